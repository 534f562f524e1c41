//! Grids with one cell to a tile, as spreadsheets and JSON have them.

use crate::grid::{Size, Tile};
use crate::level::diagnostic::quoted;
use crate::level::draft::{Draft, checked_size};
use crate::level::{Diagnostic, Level, LevelError, Place, Square, rows};

/// What 0, 1, 2 and 3 stand for.
const NUMBERED: [Square; 4] = [Square::Floor, Square::Wall, Square::Hero, Square::Goal];

pub(super) fn from_number(number: f64) -> Option<Square> {
    if number < 0.0 || number.fract() != 0.0 {
        return None;
    }
    NUMBERED.get(number as usize).copied()
}

/// The square that a cell stands for. Programs that keep their grids as floats write 1 as `1.0`.
#[inline]
pub(super) fn from_text(cell: &str) -> Option<Square> {
    match *cell.as_bytes() {
        [] => Some(Square::Floor),
        [digit @ b'0'..=b'3'] => Some(NUMBERED[usize::from(digit - b'0')]),
        [symbol] if symbol != b'\t' => Square::from_symbol(symbol.into()),
        _ if cell.trim() != cell => from_text(cell.trim()),
        _ if cell.contains(['.', 'e', 'E']) => from_number(cell.parse().ok()?),
        _ => None,
    }
}

/// The digit if there is one, or else the character of the legend.
pub(super) fn symbol(square: Square) -> char {
    match NUMBERED.iter().position(|&other| other == square) {
        Some(number) => char::from(b'0' + number as u8),
        None => square.symbol(),
    }
}

pub(super) fn unknown(cell: &str) -> Diagnostic {
    let is_several_cells = cell.trim().split(' ').all(|part| from_text(part).is_some());
    let remedy = if is_several_cells {
        "put commas, semicolons or tabs between the cells"
    } else {
        "a cell is 0 floor, 1 wall, 2 hero, 3 goal, or one of # _ . o , ~ = \
         P X G C A F Y; leave out titles and headings"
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

    /// Adds a cell that has something written in it.
    #[inline]
    pub(super) fn push(&mut self, square: Square) -> Result<(), Diagnostic> {
        if self.rows.len() == Size::MAX_SIDE {
            return Err(rows::too_many_rows());
        }
        self.is_row_written = true;
        self.extend_row(square)
    }

    /// Adds a blank cell. It is floor, unless its whole row is blank and lies outside the map.
    pub(super) fn push_blank(&mut self) -> Result<(), Diagnostic> {
        self.extend_row(Square::Floor)
    }

    #[inline]
    fn extend_row(&mut self, square: Square) -> Result<(), Diagnostic> {
        if self.row.len() == Size::MAX_SIDE {
            return Err(rows::too_many_columns());
        }
        self.row.push(square);
        Ok(())
    }

    pub(super) fn end_row(&mut self) {
        let row = std::mem::take(&mut self.row);
        if self.is_row_written {
            self.rows.push(row);
            self.height = self.rows.len();
        } else if !self.rows.is_empty() && self.rows.len() < Size::MAX_SIDE {
            // A blank row counts only if a written one follows, which is not known yet.
            self.rows.push(row);
        }
        self.is_row_written = false;
    }

    pub(super) fn finish(
        self,
        locate: impl Fn(Tile) -> Option<Place>,
    ) -> Result<Level, LevelError> {
        let rows = &self.rows[..self.height];
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut draft = Draft::new(checked_size(width, rows.len())?);
        for (row, y) in rows.iter().zip(0..) {
            for (&square, x) in row.iter().zip(0..) {
                let tile = Tile::new(x, y);
                draft.put(tile, square, || locate(tile));
            }
        }
        draft.finish(|| locate(Tile::default()))
    }
}
