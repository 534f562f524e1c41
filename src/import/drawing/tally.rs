//! One note for all the things that met with the same trouble.

use crate::grid::Tile;
use crate::level::Diagnostic;
use crate::level::diagnostic::quoted;

#[derive(Default)]
pub(super) struct Tally {
    /// The first one's name and tile.
    first: Option<(String, Tile)>,
    count: usize,
}

impl Tally {
    pub(super) fn add(&mut self, name: &str, tile: Tile) {
        self.first.get_or_insert_with(|| (quoted(name), tile));
        self.count += 1;
    }

    /// `trouble` follows the first one's name and tile.
    pub(super) fn note(&self, trouble: &str, remedy: &str) -> Option<Diagnostic> {
        let (name, tile) = self.first.as_ref()?;
        let problem = format!("{name} at {tile} {trouble}{}", and_more(self.count));
        Some(Diagnostic::note(problem, remedy))
    }
}

/// What follows a note that names the first of `count`.
pub(in crate::import) fn and_more(count: usize) -> String {
    match count {
        0 | 1 => String::new(),
        _ => format!(" (and {} more)", count - 1),
    }
}
