//! What every kind of level file must be able to do.

use std::fmt::Debug;
use std::path::Path;

use super::{Diagnostic, Level, LevelError, Place};
use crate::grid::Tile;

/// Finds where a tile is written in a file.
pub(crate) type Locator<'a> = Box<dyn Fn(Tile) -> Option<Place> + 'a>;

/// Reads one format.
pub(crate) trait Reader: Debug + Sync {
    /// `path` is where the text came from, since a map may refer to files beside it.
    fn read(&self, path: &Path, text: &str) -> Result<Level, LevelError>;

    /// Finds tiles in `text`, which has been read without error.
    fn locator<'a>(&self, _text: &'a str) -> Locator<'a> {
        Box::new(|_| None)
    }

    /// What in the writing of `text` is probably a slip, though it was read without error.
    fn slips(&self, _text: &str) -> Vec<Diagnostic> {
        Vec::new()
    }
}
