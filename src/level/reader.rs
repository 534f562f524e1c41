//! What every kind of level file must be able to do.

use std::fmt::Debug;
use std::path::Path;

use super::{Diagnostic, Level, LevelError};

pub(crate) use super::source::Locator;

/// Reads one format.
#[allow(dead_code)]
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
