//! How background work keeps pace with the game.

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy::tasks::futures::check_ready;
use bevy::tasks::futures_lite::future::yield_now;

use crate::search::Progress;

/// Tiles expanded between two yields, which is about a tenth of a millisecond. A yield is where
/// a dropped task stops, and where another gets its turn on a pool that may have one thread.
const SLICE: usize = 2000;

/// How searches keep pace with the game.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pacing {
    /// Whether each tick waits for the tasks that the last one started. Then a game repeats
    /// exactly, however slow the machine; but frames wait too, so it is for replays and tests.
    pub lockstep: bool,
    /// How many tiles a task may expand before it must hand back and go on in a later frame.
    /// A browser cannot paint while a task runs, so there it is limited by default.
    pub work_per_frame: Option<usize>,
}

impl Pacing {
    /// Every request is answered on the tick after it is made.
    pub const LOCKSTEP: Self = Self {
        lockstep: true,
        work_per_frame: None,
    };

    /// Takes the result of the task in `slot` if it has ended, or in lockstep once it has.
    pub(super) fn take_result<T>(self, slot: &mut Option<Task<T>>) -> Option<T> {
        let task = slot.as_mut()?;
        let result = if self.lockstep {
            bevy::tasks::block_on(task)
        } else {
            check_ready(task)?
        };
        *slot = None;
        Some(result)
    }

    /// Calls `step` a slice at a time, until it is done or has had its share of this frame.
    pub(super) async fn work(self, mut step: impl FnMut(usize) -> Progress) -> Progress {
        let mut allowance = self.work_per_frame.unwrap_or(usize::MAX).max(1);
        while step(allowance.min(SLICE)) == Progress::Working {
            allowance = allowance.saturating_sub(SLICE);
            if allowance == 0 {
                return Progress::Working;
            }
            yield_now().await;
        }
        Progress::Done
    }
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            lockstep: false,
            work_per_frame: cfg!(target_family = "wasm").then_some(40 * SLICE),
        }
    }
}
