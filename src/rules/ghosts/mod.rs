//! The ghosts: what they aim at, how they get there, and when they leave home.

mod brain;
mod exits;
mod ghost;
mod houses;
mod release;
mod spawn;
mod targets;
mod timetable;

pub(super) use brain::direct_ghosts;
pub use exits::{choose_exit, frightened_exit};
pub use ghost::{Ghost, GhostMode};
pub(super) use release::{Release, release_ghosts};
pub(super) use spawn::resettle_ghosts;
pub use spawn::{set_ghost_count, spawn_ghosts};
pub use targets::{CustomMind, SHY_RADIUS, Sighting};
pub use timetable::{Mood, Timetable};
pub(super) use timetable::{advance_timetable, frighten_ghosts};
