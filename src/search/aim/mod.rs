//! Routes with more than one place to end: the nearest of several goals, near a tile, or far from it.

mod arrivals;
mod goal_by_goal;
mod graph;
mod kinds;
mod search;
mod spread;
mod zones;

pub use kinds::Aim;
pub use search::AimedSearch;
