//! Long work is done a slice at a time, by a `step(budget)` that says how far it has got.

/// Whether a piece of resumable work needs another call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The budget ran out first.
    Working,
    /// There is nothing left to do.
    Done,
}
