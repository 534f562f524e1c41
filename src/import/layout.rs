//! `.lay`: the layouts of UC Berkeley's Pac-Man projects.

use std::path::Path;

use crate::grid::{Size, Tile};
use crate::level::diagnostic::Line;
use crate::level::draft::{Draft, checked_size};
use crate::level::reader::{Locator, Reader};
use crate::level::rows;
use crate::level::{Diagnostic, Level, LevelError, Square};

#[derive(Debug)]
pub(super) struct Layout;

impl Reader for Layout {
    fn read(&self, _: &Path, text: &str) -> Result<Level, LevelError> {
        read(text)
    }

    fn locator<'a>(&self, text: &'a str) -> Locator<'a> {
        let rows = map_rows(text);
        Box::new(move |tile| {
            let row = rows.get(tile.y as usize)?;
            let indent = row.text.chars().take_while(|symbol| symbol.is_whitespace());
            Some(row.place(indent.count() + tile.x as usize))
        })
    }

    fn slips(&self, text: &str) -> Vec<Diagnostic> {
        let rows = map_rows(text);
        rows::short_rows(&rows, length(rows[0]), length, "_")
    }
}

fn map_rows(text: &str) -> Vec<Line<'_>> {
    rows::trimmed(Line::all(text), |line| line.is_blank())
}

fn length(row: Line) -> usize {
    row.text.trim().chars().count()
}

fn read(text: &str) -> Result<Level, LevelError> {
    let rows = map_rows(text);
    rows::check_count(&rows)?;
    let width = rows.first().map_or(0, |&row| length(row));
    if width > Size::MAX_SIDE {
        return Err(rows::too_many_columns()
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
    draft.finish(|| Some(rows[0].place(0)))
}
