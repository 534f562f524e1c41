//! The messages that a Tiled map's troubles have in common.

use std::fmt::Display;

use crate::level::Diagnostic;

/// A parser's message may quote a whole attribute, however long.
const LONGEST_MESSAGE: usize = 300;

/// Something that Tiled itself would not have written.
pub(super) fn damaged(problem: impl Display) -> Diagnostic {
    let problem: String = problem.to_string().chars().take(LONGEST_MESSAGE).collect();
    Diagnostic::error(problem, "open the map in Tiled and save it again")
}

pub(super) fn unsupported_layer_format() -> Diagnostic {
    Diagnostic::error(
        "this way of storing a layer is not supported",
        "set the tile layer format to CSV or Base64, under Map Properties",
    )
}
