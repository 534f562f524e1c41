//! Tiles, moves and costs: the world that every search runs on.

mod arrows;
mod bit_set;
mod cell;
mod class;
mod closest;
mod cost;
mod direction;
mod disjoint_sets;
mod edges;
mod edits;
mod footprint;
mod map;
mod nearest;
mod passages;
mod portals;
mod regions;
mod runs;
mod spares;
mod steps;
mod stops;
mod tables;
mod tile;
mod twins;

pub(crate) use bit_set::BitSet;
pub use cell::Cell;
pub use class::MovementClass;
pub(crate) use closest::Nearest;
pub use cost::Cost;
pub use direction::{Direction, Directions, Moves};
pub(crate) use disjoint_sets::DisjointSets;
pub use edits::Edit;
pub use map::{Doors, Grid, Revision};
pub(crate) use passages::{Mouth, Passages};
pub use regions::{Region, Regions};
pub(crate) use runs::{Runs, turns};
pub use tile::{Size, SizeError, Tile};
