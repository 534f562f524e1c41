//! How much time and memory the background work may take.

use bevy::prelude::*;

use super::request::Priority;
use crate::search::Index;

/// What a browser's task may do in one frame: about four milliseconds of work.
const BROWSER_WORK_PER_FRAME: usize = 80_000;

/// How searches keep pace with the game.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct Pacing {
    /// Whether each tick finishes the work that the last one started. Then a game repeats exactly,
    /// however slow the machine; but a long search holds up the frame.
    pub lockstep: bool,
    /// How many tiles a task may expand before it must hand back and go on in a later frame.
    /// A browser cannot paint while a task runs, so there it is limited by default.
    pub work_per_frame: Option<usize>,
}

impl Pacing {
    /// Every request is answered on the tick after it is made. While time is paused, those of
    /// [`Priority::Preview`] are answered on the next frame.
    pub const LOCKSTEP: Self = Self {
        lockstep: true,
        work_per_frame: None,
    };
}

impl Default for Pacing {
    fn default() -> Self {
        let work_per_frame = if cfg!(target_family = "wasm") {
            Some(BROWSER_WORK_PER_FRAME)
        } else {
            None
        };
        Self {
            lockstep: false,
            work_per_frame,
        }
    }
}

/// The memory that the index, the shared distance fields and the cached routes may take between
/// them. What does not fit is done without, and the answers stay exact.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct MemoryBudget {
    /// In bytes.
    pub bytes: usize,
}

impl Default for MemoryBudget {
    fn default() -> Self {
        Self {
            bytes: Index::DEFAULT_BUDGET,
        }
    }
}

impl MemoryBudget {
    pub(super) fn for_index(self) -> usize {
        self.bytes / 2
    }

    /// The crowd's cache gets nearly all of the other half.
    pub(super) fn for_cache(self, priority: Priority) -> usize {
        match priority {
            Priority::Crowd => self.bytes / 32 * 14,
            Priority::Player | Priority::Preview => self.bytes / 32,
        }
    }
}
