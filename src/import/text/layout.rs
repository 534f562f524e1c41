//! `.lay`: the layouts of UC Berkeley's Pac-Man projects.

use super::characters::{self, Spacing};
use super::file::TextFile;
use crate::import::named::{Family, NamedCells};
use crate::import::reading::listed;
use crate::level::diagnostic::Line;
use crate::level::{Diagnostic, Square, rows};

fn convention(cell: &str) -> Option<Square> {
    Some(match cell {
        "%" => Square::Wall,
        "." => Square::Dot,
        "o" => Square::Pellet,
        "P" => Square::Hero,
        "G" | "1" | "2" | "3" | "4" => Square::AnyGhost,
        _ => Square::Floor,
    })
}

pub(super) fn read(file: TextFile) -> Result<NamedCells, Diagnostic> {
    let mut rows = rows::trimmed(Line::all(file.text), Line::is_blank);
    rows::check_count(&rows)?;
    let width = rows
        .first()
        .map_or(0, |row| row.text.trim().chars().count());
    let mut first_cut = None;
    for row in &mut rows {
        if row.is_blank() {
            return Err(rows::blank_inside(*row, "_"));
        }
        let symbols = row.text.trim();
        let end = symbols.char_indices().nth(width);
        let (kept, cut) = symbols.split_at(end.map_or(symbols.len(), |(offset, _)| offset));
        if !cut.is_empty() {
            first_cut.get_or_insert_with(|| row.place_of(cut));
        }
        row.text = kept;
    }
    let mut cells = characters::read(file, &rows, Spacing::PACKED, convention)?;
    cells.family = Family::Fixed;
    if let Some(place) = first_cut {
        let problem = "the first row sets the width, so the end of a longer row is dropped";
        let note = Diagnostic::note(problem, "make the rows the same length");
        cells.notes.push(note.at(place));
    }
    let floors = cells.kinds().iter();
    let unknown: Vec<_> = floors
        .filter(|kind| kind.convention == Some(Square::Floor))
        .filter(|kind| !["space", "_"].contains(&kind.name.as_str()))
        .filter(|kind| file.input.options.legend.meaning(&kind.name).is_none())
        .collect();
    if !unknown.is_empty() {
        let problem = format!("a layout has no {}, so that is floor", listed(&unknown));
        let note = Diagnostic::note(problem, "give it another meaning with --legend");
        cells.notes.push(note);
    }
    Ok(cells)
}
