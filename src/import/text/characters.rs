//! Maps with one character to a tile: packed, spaced out, or each drawn twice.

use super::cells::{Cells, Convention, our_symbols};
use super::file::{TextFile, first_line};
use crate::import::named::{Family, NamedCells};
use crate::level::diagnostic::Line;
use crate::level::legend::EMOJI_STYLE;
use crate::level::text::tab_inside;
use crate::level::{Diagnostic, Square};

/// What a legend calls the columns between spaced cells. Giving it a meaning makes them tiles.
pub(in crate::import) const GAP: &str = "gap";

/// Which characters of a row are cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spacing {
    first: usize,
    stride: usize,
}

impl Spacing {
    pub(super) const PACKED: Self = Self {
        first: 0,
        stride: 1,
    };

    fn is_cell(self, column: usize) -> bool {
        column >= self.first && (column - self.first).is_multiple_of(self.stride)
    }
}

pub(super) fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    row.trim_end().chars().filter(|&c| c != EMOJI_STYLE)
}

/// Whether every character is one of our own format's, so that the rows could be a level as is.
pub(super) fn are_all_ours(rows: &[Line]) -> bool {
    let is_ours = |row: &Line| symbols(row.text).all(|c| Square::from_symbol(c).is_some());
    rows.iter().all(is_ours)
}

/// The fewest spaces that any written row begins with.
pub(super) fn indent(rows: &[Line]) -> usize {
    let written = rows.iter().filter(|row| !row.is_blank());
    let spaces = |row: &Line| row.text.len() - row.text.trim_start_matches(' ').len();
    written.map(spaces).min().unwrap_or(0)
}

/// The spacing, if cells stand in every second or third column with only `filler` between them.
pub(super) fn spaced_by(rows: &[Line], filler: char) -> Option<Spacing> {
    let first = indent(rows);
    let fits = |spacing: &Spacing| {
        let is_filled = |row: &Line| {
            let mut columns = symbols(row.text).enumerate().skip(first);
            columns.all(|(column, symbol)| spacing.is_cell(column) || symbol == filler)
        };
        rows.iter().all(is_filled)
    };
    let spacing = [2, 3]
        .map(|stride| Spacing { first, stride })
        .into_iter()
        .find(fits)?;

    // `P G X` is a fine level as it stands, so it takes a few full rows to show a pattern. And with
    // no two cells side by side anywhere, the spaces are floor between scattered things.
    let is_full = |row: &&Line| {
        let cells = symbols(row.text).skip(first).step_by(spacing.stride);
        cells.filter(|&symbol| symbol != ' ').take(3).count() == 3
    };
    let full_rows = rows.iter().filter(is_full).count();
    let has_pattern = full_rows >= 2;
    let has_gaps = rows.iter().any(|row| row.text.trim().contains(filler));
    (has_pattern || (has_gaps && !are_all_ours(rows))).then_some(spacing)
}

/// One slip in a map of spaced cells must not make all its gaps floor, as holes in every wall.
pub(super) fn check_is_not_nearly_spaced(rows: &[Line]) -> Result<(), Diagnostic> {
    const FEWEST_CELLS: usize = 4;
    let is_spaced = |row: &Line| {
        let mut gaps = symbols(row.text.trim_start()).skip(1).step_by(2);
        gaps.all(|symbol| symbol == ' ')
    };
    let is_spaced_wall = |row: &Line| {
        let cells = || row.text.split_whitespace();
        let count = cells().count();
        is_spaced(row) && count >= FEWEST_CELLS && 2 * count > symbols(row.text.trim()).count()
    };
    let spaced_walls = rows.iter().filter(|row| is_spaced_wall(row)).count();
    let slips: Vec<&Line> = rows.iter().filter(|row| !is_spaced(row)).collect();
    match slips.first() {
        Some(slip) if spaced_walls >= 2 && is_spaced(&rows[0]) && 4 * slips.len() <= rows.len() => {
            let problem = "most rows have a space after each cell, but this one does not";
            let remedy = format!("mend it; or if the spaces are tiles, add --legend '{GAP}=floor'");
            Err(Diagnostic::error(problem, remedy).at(slip.place(0)))
        }
        _ => Ok(()),
    }
}

/// Blocks are half as wide as they are tall, so programs print each twice: `██  ██`.
pub(super) fn is_doubled(rows: &[Line]) -> bool {
    let is_block = |symbol: char| ('\u{2580}'..='\u{25a0}').contains(&symbol);
    let is_paired = |row: &Line| {
        let mut rest = symbols(row.text);
        while let Some(left) = rest.next() {
            let right = rest.next().unwrap_or(' ');
            let is_padded = [left, right].contains(&' ') && !is_block(left) && !is_block(right);
            if left != right && !is_padded {
                return false;
            }
        }
        true
    };
    rows.iter().all(is_paired) && rows.iter().any(|row| row.text.contains(is_block))
}

pub(super) fn read_doubled(file: TextFile, rows: &[Line]) -> Result<NamedCells, Diagnostic> {
    let spacing = Spacing {
        first: 0,
        stride: 2,
    };
    let mut cells = read_each(file, rows, spacing, our_symbols, |cells, row| {
        let mut rest = symbols(row);
        while let Some(left) = rest.next() {
            let right = rest.next().unwrap_or(' ');
            cells.push_character(if left == ' ' { right } else { left })?;
        }
        Ok(())
    })?;
    cells.reshaped("each tile is drawn two characters wide");
    Ok(cells)
}

/// Reads the cells that `spacing` picks out.
pub(super) fn read(
    file: TextFile,
    rows: &[Line],
    spacing: Spacing,
    convention: Convention,
) -> Result<NamedCells, Diagnostic> {
    let lengths = rows.iter().map(|row| row.text.trim_end().chars().count());
    let width = lengths.max().unwrap_or(0);
    read_each(file, rows, spacing, convention, |cells, row| {
        // Spaces at the end of a row are cells as far as the widest row goes.
        let drawn = row.trim_end();
        let spaces = row[drawn.len()..].chars().filter(|&symbol| symbol == ' ');
        let all = symbols(drawn).chain(spaces).take(width);
        for symbol in all.skip(spacing.first).step_by(spacing.stride) {
            match symbol {
                '\t' => return Err(tab_inside()),
                // Web pages and word processors keep their spaces from collapsing in this way.
                '\u{a0}' => cells.push_character(' ')?,
                _ => cells.push_character(symbol)?,
            }
        }
        Ok(())
    })
}

/// Reads every character as a tile, with those between the cells named [`GAP`].
pub(super) fn read_with_gaps(
    file: TextFile,
    rows: &[Line],
    spacing: Spacing,
) -> Result<NamedCells, Diagnostic> {
    read_each(file, rows, Spacing::PACKED, our_symbols, |cells, row| {
        for (column, symbol) in symbols(row).enumerate() {
            if spacing.is_cell(column) {
                cells.push_character(symbol)?;
            } else {
                cells.push_cell(GAP)?;
            }
        }
        Ok(())
    })
}

fn read_each(
    file: TextFile,
    rows: &[Line],
    spacing: Spacing,
    convention: Convention,
    read_row: impl Fn(&mut Cells, &str) -> Result<(), Diagnostic>,
) -> Result<NamedCells, Diagnostic> {
    let column_of = move |x: usize| spacing.first + x * spacing.stride;
    let mut cells = Cells::new(convention);
    for row in rows {
        read_row(&mut cells, row.text)
            .and_then(|()| cells.end_row())
            .map_err(|error| error.at(row.place(column_of(cells.column()))))?;
    }
    let mut cells = cells.finish(Family::Characters)?;
    let starts = rows.iter().map(|row| file.offset_of(row.text)).collect();
    cells.source = file.source(starts, move |rest, x| {
        let (offset, _) = first_line(rest).char_indices().nth(column_of(x))?;
        Some(offset)
    });
    Ok(cells)
}
