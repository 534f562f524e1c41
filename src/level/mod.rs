//! Levels, and the files that hold them.

mod builtin;
mod diagnostic;
mod draft;
mod folder;
mod header;
mod model;
mod source;
mod square;
mod start;
mod text;

pub use builtin::{BUILT_IN, BuiltIn};
pub use diagnostic::{Diagnostic, LevelError, Place, Severity, printable};
pub use folder::level_files;
pub use header::{Brains, Header};
pub use model::{GhostStart, Level};
pub use source::{LevelFile, MAX_FILE_BYTES, Origin};
#[cfg(feature = "game")]
pub(crate) use source::{decode, read_limited};
pub use square::{Personality, Square};
