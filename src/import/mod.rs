//! Other people's map formats, told apart by their extensions.
//!
//! ```
//! use std::path::Path;
//!
//! let file = ghostgrid::import::parse(Path::new("grid.csv"), b"2,0,1\n0,0,3")?;
//! assert_eq!(file.level.to_string(), "name = grid\n---\nP #\n_ X\n");
//! # Ok::<(), ghostgrid::level::LevelError>(())
//! ```

mod cells;
mod folder;
mod format;
mod json;
mod layout;
mod moving_ai;
mod scenario;
mod spreadsheet;
mod tmx;

use std::path::Path;

pub use folder::level_files;
pub use format::Format;
pub use scenario::Scenario;

use crate::level::{LevelError, LevelFile, Origin};

/// Reads a built-in level, or a file in any format.
pub fn load(origin: &Origin) -> Result<LevelFile, LevelError> {
    origin.load_with(parse)
}

/// Reads the contents of a file in any format. `path` gives that format, and the default name.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<LevelFile, LevelError> {
    let format = Format::of(path).unwrap_or(Format::Level);
    LevelFile::parse_with(format.reader(), path, bytes)
}
