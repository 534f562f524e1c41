//! Mazes that say which sides of each cell are walled, in bits, in a table, or with `_` and `|`.

use super::captions::is_separator;
use super::characters::indent;
use super::file::TextFile;
use super::lattice::{self, finish, mark, sides_agree};
use crate::grid::{Direction, Size, Tile};
use crate::import::divisor::greatest_common_divisor;
use crate::import::named::NamedCells;
use crate::level::Diagnostic;
use crate::level::diagnostic::{Line, quoted};
use crate::level::draft::checked_size;

/// A cell is `_` if it has a wall below it, and `|` stands between cells.
///
/// ```text
///  _____
/// | |_  |
/// |_____|
/// ```
pub(super) fn read_underscores(rows: &[Line]) -> Option<Result<NamedCells, Diagnostic>> {
    let (top, below) = rows.split_first()?;
    let is_roof = top.text.contains('_') && top.text.chars().all(|c| "_ .,\r".contains(c));
    let is_drawn = |row: &Line| row.text.is_ascii() && row.text.contains('|');
    if !is_roof || below.is_empty() || !below.iter().all(is_drawn) {
        return None;
    }
    let indent = indent(rows);
    let row = |y: i32| &rows[y as usize].text.trim_end().as_bytes()[indent..];
    let height = below.len() as i32;
    let mut pitch = 0;
    for y in 1..=height {
        for (x, _) in row(y).iter().enumerate().filter(|&(_, &byte)| byte == b'|') {
            pitch = greatest_common_divisor(x, pitch);
        }
    }
    if pitch < 2 {
        return None;
    }
    let width = (0..=height).map(|y| row(y).len()).max()? / pitch;
    let inside = |cell: Tile| {
        let from_its_left = row(cell.y + 1).iter().skip(cell.x as usize * pitch + 1);
        from_its_left.take(pitch - 1)
    };
    let has_bar = |x: i32, y: i32| row(y + 1).get(x as usize * pitch) == Some(&b'|');
    let is_walled = |cell: Tile, side| match side {
        Direction::Left => has_bar(cell.x, cell.y),
        Direction::Right => has_bar(cell.x + 1, cell.y),
        Direction::Up => inside(Tile::new(cell.x, cell.y - 1)).any(|&byte| byte == b'_'),
        _ => inside(cell).any(|&byte| byte == b'_'),
    };
    let read = || {
        let mut builder = lattice::build(width, below.len(), is_walled)?;
        let mut is_marked = false;
        for cell in checked_size(width, below.len())?.tiles() {
            for &byte in inside(cell).filter(|byte| !b"_ ".contains(byte)) {
                mark(&mut builder, cell, &char::from(byte).to_string())?;
                is_marked = true;
            }
        }
        if is_marked && pitch == 2 {
            builder.note(Diagnostic::note(
                "a mark hides whether its cell has a wall below it, so it is taken to have none",
                "to be sure, put back the _ or the space, and give --from X,Y and --to X,Y",
            ));
        }
        Ok(finish(builder))
    };
    Some(read())
}

/// A hexadecimal digit to a cell, whose bits are its walls: 1 north, 2 east, 4 south and 8 west.
/// Below them there may be the entry and the exit, as `x,y`, and a solution.
pub(super) fn read_bits(file: TextFile) -> Option<Result<NamedCells, Diagnostic>> {
    let mut lines = Line::all(file.text)
        .skip_while(|line| line.is_blank())
        .peekable();
    let width = lines.peek()?.text.trim().len();
    let is_row = |line: &Line| {
        let row = line.text.trim();
        row.len() == width && row.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let rows = std::iter::from_fn(|| lines.next_if(is_row)).take(Size::MAX_SIDE + 1);
    let rows: Vec<&[u8]> = rows.map(|line| line.text.trim().as_bytes()).collect();
    let is_walled = |cell: Tile, side| {
        let digit = char::from(rows[cell.y as usize][cell.x as usize]);
        let bit = match side {
            Direction::Up => 1,
            Direction::Right => 2,
            Direction::Down => 4,
            _ => 8,
        };
        digit.to_digit(16).is_some_and(|bits| bits & bit != 0)
    };
    let size = Size::new(width, rows.len()).ok()?;
    if width < 2 || rows.len() < 2 || !sides_agree(size, is_walled) {
        return None;
    }
    let read = || {
        let mut builder = lattice::build(width, rows.len(), is_walled)?;
        let mut ends = ["hero", "goal"].into_iter();
        for line in lines.filter(|line| !line.is_blank()) {
            let cell = line.text.trim().parse().ok().filter(|&c| size.contains(c));
            let Some((cell, end)) = cell.zip(ends.next()) else {
                let problem = format!("the file is skipped from {} on", quoted(line.text.trim()));
                let note = Diagnostic::note(problem, "only the maze and its two ends are read");
                builder.note(note.at(line.place(0)));
                break;
            };
            mark(&mut builder, cell, end)?;
        }
        Ok(finish(builder))
    };
    Some(read())
}

/// The table that the pyamaze package saves: `"(row, column)",E,W,N,S`, from 1, with 1 for open.
pub(super) fn read_table(file: TextFile) -> Option<Result<NamedCells, Diagnostic>> {
    let is_written =
        |line: &Line| line.text.contains(char::is_alphanumeric) && !line.text.starts_with("sep=");
    let mut lines = Line::all(file.text).filter(is_written);
    let words = lines.next()?.text.split(|c: char| !c.is_alphanumeric());
    let headings = words.filter(|word| !word.is_empty()).map(str::to_lowercase);
    if !headings.eq(["cell", "e", "w", "n", "s"]) {
        return None;
    }
    Some(read_table_rows(lines))
}

fn read_table_rows<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<NamedCells, Diagnostic> {
    const SIDES: [Direction; 4] = [
        Direction::Right,
        Direction::Left,
        Direction::Up,
        Direction::Down,
    ];
    let mut open_sides: Vec<Vec<[bool; 4]>> = Vec::new();
    for line in lines {
        let parts = line.text.split(|c| is_separator(c) || "()".contains(c));
        let numbers = parts.filter(|part| !part.is_empty()).take(7);
        let numbers: Vec<usize> = numbers.map_while(|part| part.parse().ok()).collect();
        let &[row, column, east, west, north, south] = &numbers[..] else {
            let remedy = "write a cell and its open sides, such as \"(1, 1)\",1,0,0,1";
            return Err(Diagnostic::error("this is not a cell of a maze", remedy).at(line.place(0)));
        };
        checked_size(column, row).map_err(|error| error.at(line.place(0)))?;
        open_sides.resize(open_sides.len().max(row), Vec::new());
        let cells = &mut open_sides[row - 1];
        cells.resize(cells.len().max(column), [false; 4]);
        cells[column - 1] = [east, west, north, south].map(|side| side == 1);
    }
    let width = open_sides.iter().map(Vec::len).max().unwrap_or(0);
    let is_walled = |cell: Tile, side| {
        let open = open_sides[cell.y as usize].get(cell.x as usize);
        let mut sides = SIDES.into_iter().zip(open.into_iter().flatten());
        !sides.any(|(each, &is_open)| each == side && is_open)
    };
    lattice::build(width, open_sides.len(), is_walled).map(finish)
}
