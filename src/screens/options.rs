//! What holds for every game in this run of the program.

use bevy::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::import;
use crate::level::Brains;
use crate::rules::Difficulty;
use crate::storage::profile::Profile;

/// They come from the command line.
#[derive(Resource, Clone, Debug, Default)]
pub struct PlayOptions {
    pub seed: Option<u64>,
    pub ghosts: Option<usize>,
    /// Whether the first game begins with the autopilot on. Later games begin as the last was left.
    pub starts_watching: bool,
    pub invincible: bool,
    /// In place of the saved setting, until the player picks one.
    pub difficulty: Option<Difficulty>,
    /// In place of each level's own. The Brains button sets it too.
    pub brains: Option<Brains>,
    /// How to read the level or the folder that was named.
    pub reading: import::Options,
}

impl PlayOptions {
    pub(super) fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    pub(super) fn difficulty_for(&self, profile: &Profile) -> Difficulty {
        self.difficulty.unwrap_or(profile.difficulty)
    }
}

/// A seed that differs from one call to the next.
pub(super) fn fresh_seed() -> u64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    now.unwrap_or_default().as_micros() as u64
}
