//! Building the query index in the background, whenever the grid has settled.

use std::sync::Arc;

use bevy::prelude::*;

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::{NavGrid, Pacing};
use crate::grid::Revision;
use crate::search::{Index, IndexBuilder, Progress};

/// On a smaller grid a search is too quick for an index to repay.
const FEWEST_TILES: usize = 64 * 64;
/// A build begins once the grid has stood still for this many ticks and frames, so that a burst of
/// edits causes just one.
const QUIET_SPELL: u32 = 20;

/// The memory that the index, the shared distance fields and the cached routes may take between
/// them. What does not fit is done without, and the answers stay exact.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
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
    fn for_index(self) -> usize {
        self.bytes / 2
    }

    /// The crowd's lane gets nearly all of the other half.
    pub(super) fn for_caches(self, is_crowd: bool) -> usize {
        self.bytes / 32 * if is_crowd { 14 } else { 1 }
    }
}

/// The index of the [`NavGrid`], when there is one.
#[derive(Resource, Default)]
pub struct NavIndex {
    pub(super) index: Option<Arc<Index>>,
    revision: Option<Revision>,
    quiet_for: u32,
    task: Option<Task<(IndexBuilder, Progress)>>,
    builds: u32,
}

impl NavIndex {
    /// The memory that it holds, once it is ready.
    pub fn bytes(&self) -> Option<usize> {
        self.index.as_deref().map(Index::bytes)
    }

    /// How many builds have been begun.
    pub fn builds(&self) -> u32 {
        self.builds
    }
}

pub(super) fn keep_index(
    grid: Res<NavGrid>,
    pacing: Res<Pacing>,
    budget: Res<MemoryBudget>,
    state: ResMut<NavIndex>,
) {
    let (state, pacing) = (state.into_inner(), *pacing);
    if state.revision.replace(grid.revision()) != state.revision {
        (state.index, state.task, state.quiet_for) = (None, None, 0);
    }
    state.quiet_for = state.quiet_for.saturating_add(1);

    // In lockstep it lands on the same tick however long it takes, so a game still repeats.
    let mut builder = match pacing.take_result(&mut state.task) {
        Some((builder, Progress::Done)) => {
            state.index = builder.finish().map(Arc::new);
            return;
        }
        Some((builder, Progress::Working)) => builder,
        None if state.quiet_for == QUIET_SPELL && grid.size().area() >= FEWEST_TILES => {
            state.builds += 1;
            IndexBuilder::new(&grid, budget.for_index())
        }
        None => return,
    };
    state.task = Some(AsyncComputeTaskPool::get().spawn(async move {
        let progress = pacing.work(|budget| builder.step(budget)).await;
        (builder, progress)
    }));
}
