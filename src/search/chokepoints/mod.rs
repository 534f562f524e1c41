//! Which single walls would cut a tile off from a goal.

mod depth_first;
mod dominators;
mod semidominators;
mod squeezes;
mod tiles;

pub use tiles::Chokepoints;
