//! What a level remembers of the file that it was read from.

use std::fmt::Debug;

use super::{Diagnostic, Place};
use crate::grid::Tile;

/// Finds where a tile is written in a file.
pub(crate) type Locator<'a> = Box<dyn Fn(Tile) -> Option<Place> + 'a>;

/// A file that has been read without error.
pub(crate) trait Source: Debug + Send + Sync {
    fn locator(&self) -> Locator<'_> {
        Box::new(|_| None)
    }

    /// What in its writing is probably a slip.
    fn slips(&self) -> Vec<Diagnostic> {
        Vec::new()
    }
}

/// A file whose tiles have no line and column, such as a picture.
#[cfg(feature = "import")]
#[derive(Debug)]
pub(crate) struct Placeless;

#[cfg(feature = "import")]
impl Source for Placeless {}
