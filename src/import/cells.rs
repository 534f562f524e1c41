//! Grids with one cell to a tile, as spreadsheets and JSON have them.

use crate::grid::{Size, Tile};
use crate::level::diagnostic::quoted;
use crate::level::draft::{Draft, checked_size};
use crate::level::{Diagnostic, Level, LevelError, Place, Square};

/// What 0, 1, 2 and 3 stand for.
const NUMBERED: [Square; 4] = [Square::Floor, Square::Wall, Square::Hero, Square::Goal];

pub(super) fn from_number(number: f64) -> Option<Square> {
    NUMBERED
        .get(number as usize)
        .copied()
        .filter(|_| number == f64::from(number as u8))
}

/// The square that a cell stands for. Programs that keep their grids as floats write 1 as `1.0`.
#[inline]
pub(super) fn from_text(cell: &str) -> Option<Square> {
    match *cell.as_bytes() {
        [] => Some(Square::Floor),
        [digit @ b'0'..=b'3'] => Some(NUMBERED[usize::from(digit - b'0')]),
        [symbol] if symbol != b'\t' => Square::from_symbol(symbol.into()),
        _ if cell.trim() != cell => from_text(cell.trim()),
        _ => cell
            .parse()
            .ok()
            .filter(|_| cell.contains(['.', 'e', 'E']))
            .and_then(from_number),
    }
}

/// The digit if there is one, or else the character of the legend.
pub(super) fn symbol(square: Square) -> char {
    NUMBERED
        .iter()
        .position(|&other| other == square)
        .map_or(square.symbol(), |number| char::from(b'0' + number as u8))
}

pub(super) fn unknown(cell: &str) -> Diagnostic {
    let remedy = match cell.trim().split(' ').all(|part| from_text(part).is_some()) {
        true => "put commas, semicolons or tabs between the cells",
        false => {
            "a cell is 0 floor, 1 wall, 2 hero, 3 goal, or one of # _ . o , ~ = \
             P X G C A F Y; leave out titles and headings"
        }
    };
    Diagnostic::error(format!("unknown cell {}", quoted(cell.trim())), remedy)
}

/// The squares read so far. Rows may differ in length, and the short ones end in floor.
#[derive(Default)]
pub(super) struct Cells {
    rows: Vec<Vec<Square>>,
    row: Vec<Square>,
    /// How many rows there are up to the last that was not blank.
    height: usize,
    is_row_written: bool,
}

impl Cells {
    /// The tile that the next cell will be.
    pub(super) fn next_tile(&self) -> Tile {
        Tile::new(self.row.len() as i32, self.rows.len() as i32)
    }

    /// Past the limit, the error says whether there are too many rows or columns.
    #[inline]
    pub(super) fn push(&mut self, square: Square, is_blank: bool) -> Result<(), &'static str> {
        if self.row.len() == Size::MAX_SIDE {
            return Err("columns");
        }
        if self.rows.len() == Size::MAX_SIDE && !is_blank {
            return Err("rows");
        }
        self.is_row_written |= !is_blank;
        self.row.push(square);
        Ok(())
    }

    pub(super) fn end_row(&mut self) {
        let (row, is_written) = (
            std::mem::take(&mut self.row),
            std::mem::take(&mut self.is_row_written),
        );
        if is_written || (1..Size::MAX_SIDE).contains(&self.rows.len()) {
            self.rows.push(row);
        }
        if is_written {
            self.height = self.rows.len();
        }
    }

    pub(super) fn finish(
        self,
        locate: impl Fn(Tile) -> Option<Place>,
    ) -> Result<Level, LevelError> {
        let rows = &self.rows[..self.height];
        let mut draft = Draft::new(checked_size(
            rows.iter().map(Vec::len).max().unwrap_or(0),
            rows.len(),
        )?);
        for (row, y) in rows.iter().zip(0..) {
            for (&square, tile) in row.iter().zip((0..).map(|x| Tile::new(x, y))) {
                draft.put(tile, square, || locate(tile));
            }
        }
        draft.finish(locate(Tile::default()))
    }
}
