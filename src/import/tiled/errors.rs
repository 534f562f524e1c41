//! The message that a Tiled map's troubles have in common.

use std::fmt::Display;

use crate::level::Diagnostic;

/// A parser's message may quote a whole attribute, however long.
const LONGEST_MESSAGE: usize = 300;

/// Something that Tiled itself would not have written.
pub(super) fn damaged(problem: impl Display) -> Diagnostic {
    let problem: String = problem.to_string().chars().take(LONGEST_MESSAGE).collect();
    Diagnostic::error(problem, "save or export the map again from Tiled")
}
