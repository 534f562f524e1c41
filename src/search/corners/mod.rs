//! The fast search for plain floor: A* from corner to corner.
//!
//! A shortest route turns only at corners, and between two of them it is one sweep and then one
//! branch, as [`pruning`](super::pruning) explains. The corners that follow a corner are either
//! found on the spot, which needs no preparation, or read from an [`Index`](super::Index).

mod legs;
mod search;
mod sight;
mod source;

pub(super) use legs::{Leg, Plain};
pub(super) use search::CornerSearch;
pub(super) use sight::Sight;
pub(super) use source::{Corners, Unindexed};
