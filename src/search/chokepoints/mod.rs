//! Which single walls would cut a tile off from a goal.

mod dominators;
mod tiles;

pub use tiles::Chokepoints;
