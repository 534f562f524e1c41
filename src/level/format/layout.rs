//! `.lay`: the layouts of UC Berkeley's Pac-Man projects.

use super::rows;
use crate::grid::{Size, Tile};
use crate::level::diagnostic::Line;
use crate::level::draft::{Draft, checked_size};
use crate::level::{Diagnostic, Level, LevelError, Square};

pub(super) fn map_rows(text: &str) -> Vec<Line<'_>> {
    rows::trimmed(Line::all(text), |line| line.is_blank())
}

fn length(row: Line) -> usize {
    row.text.trim().chars().count()
}

pub(super) fn read(text: &str) -> Result<Level, LevelError> {
    let rows = map_rows(text);
    rows::check_count(&rows)?;
    let width = rows.first().map_or(0, |&row| length(row));
    if width > Size::MAX_SIDE {
        return Err(rows::too_many("columns")
            .at(rows[0].place(Size::MAX_SIDE))
            .into());
    }
    let mut draft =
        Draft::new(checked_size(width, rows.len()).map_err(|error| error.at(rows::end_of(text)))?);
    for (&row, y) in rows.iter().zip(0..) {
        if row.is_blank() && !draft.is_hopeless() {
            draft.errors.push(rows::blank_inside(row, "_"));
        }
        let symbols = row.text.trim();
        for ((offset, symbol), x) in symbols.char_indices().zip(0..width as i32) {
            let square = match symbol {
                '%' => Square::Wall,
                '.' => Square::Dot,
                'o' => Square::Pellet,
                'P' => Square::Hero,
                'G' | '1'..='4' => Square::AnyGhost,
                _ => Square::Floor,
            };
            draft.put(Tile::new(x, y), square, || {
                Some(row.place_of(&symbols[offset..]))
            });
        }
    }
    draft.finish(Some(rows[0].place(0)))
}

pub(super) fn slips(text: &str) -> Vec<Diagnostic> {
    let rows = map_rows(text);
    rows::short_rows(&rows, length(rows[0]), length, "_")
}
