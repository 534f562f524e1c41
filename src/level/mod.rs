//! Levels, and the files that hold them.

mod builtin;
mod check;
mod diagnostic;
mod draft;
mod editor;
mod folder;
mod format;
mod header;
mod link;
mod model;
mod scenario;
pub mod shapes;
mod source;
mod square;
mod start;

pub use builtin::{BUILT_IN, BuiltIn};
pub use diagnostic::{Diagnostic, LevelError, Place, Severity, printable};
pub use editor::{Changes, Editor, Version};
pub use folder::level_files;
pub use format::Format;
pub use header::{Brains, Header};
pub use model::{GhostStart, Level};
pub use scenario::Scenario;
pub use source::{LevelFile, MAX_FILE_BYTES, Origin};
#[cfg(feature = "game")]
pub(crate) use source::{decode, read_limited};
pub use square::{Personality, Square};
