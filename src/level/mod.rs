//! Levels, and the `.level` files that hold them.

mod alphabet;
mod area;
mod builtin;
mod check;
pub(crate) mod diagnostic;
pub(crate) mod draft;
mod editor;
mod encoding;
mod file;
mod header;
pub(crate) mod legend;
mod link;
mod model;
mod origin;
pub(crate) mod rows;
mod selection;
pub mod shapes;
pub(crate) mod source;
mod square;
mod start;
pub(crate) mod text;

pub use area::{Area, Turn};
pub use builtin::{BUILT_IN, BuiltIn};
pub use diagnostic::{Diagnostic, LevelError, Place, Severity, printable};
pub use editor::{Changes, Editor, Version};
pub(crate) use encoding::decode;
#[cfg(feature = "import")]
pub(crate) use file::check_length;
pub(crate) use file::read_limited;
pub use file::{LevelFile, MAX_FILE_BYTES};
pub use header::{Brains, Header};
pub use legend::{Legend, LegendError};
pub use model::{GhostStart, Level};
pub use origin::Origin;
pub use selection::{DoesNotFit, Selection};
pub use square::{Personality, Square};
