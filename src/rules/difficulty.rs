//! How hard the game is.

use std::fmt;

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

/// How hard the game is.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Slow ghosts, long frights and five lives.
    Relaxed,
    /// Tuned for a mouse.
    #[default]
    Normal,
    /// The arcade's own speeds and times.
    Arcade,
}

/// What a difficulty makes of the arcade's tables.
pub(super) struct Tuning {
    /// Tiles a second at 100 in the speed table.
    pub full_speed: f32,
    /// What the ghosts' speeds are multiplied by.
    pub ghost_pace: f32,
    pub extra_fright_seconds: u32,
    pub lives: u32,
}

impl Difficulty {
    /// All three, easiest first.
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Normal, Self::Arcade];

    /// The word for it on the command line and in saved files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Relaxed => "relaxed",
            Self::Normal => "normal",
            Self::Arcade => "arcade",
        }
    }

    /// What it is like, in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Self::Relaxed => "Slow ghosts, long frights and five lives",
            Self::Normal => "Tuned for a mouse",
            Self::Arcade => "The arcade's own speeds and times",
        }
    }

    /// The lives that a game begins with.
    pub fn lives(self) -> u32 {
        self.tuning().lives
    }

    pub(super) fn tuning(self) -> Tuning {
        match self {
            Self::Relaxed => Tuning {
                full_speed: 7.5,
                ghost_pace: 0.6,
                extra_fright_seconds: 6,
                lives: 5,
            },
            Self::Normal => Tuning {
                full_speed: 8.0,
                ghost_pace: 0.78,
                extra_fright_seconds: 3,
                lives: 3,
            },
            Self::Arcade => Tuning {
                full_speed: 9.375,
                ghost_pace: 1.0,
                extra_fright_seconds: 0,
                lives: 3,
            },
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
