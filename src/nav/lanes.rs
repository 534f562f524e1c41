//! On each layer, each [`Priority`] has a lane, which carries one batch at a time.

use std::sync::Arc;

use bevy::prelude::*;
use web_time::Instant;

use super::batch::{Batch, Workspace};
use super::cache::FieldKey;
use super::job::Job;
use super::pacing::Pacing;
use super::question::Question;
use super::request::Priority;
use crate::grid::{Grid, Revision};
use crate::search::Index;

/// Whose requests one pass through the pipeline deals with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    All,
    Previews,
}

impl Scope {
    pub(super) fn priorities(self) -> &'static [Priority] {
        match self {
            Self::All => &Priority::ALL,
            Self::Previews => &[Priority::Preview],
        }
    }
}

/// A value for each [`Priority`].
#[derive(Reflect, Clone, Copy, Debug, Default)]
pub(super) struct ByPriority<T>([T; Priority::ALL.len()]);

impl<T> std::ops::Index<Priority> for ByPriority<T> {
    type Output = T;

    fn index(&self, priority: Priority) -> &T {
        &self.0[priority as usize]
    }
}

impl<T> std::ops::IndexMut<Priority> for ByPriority<T> {
    fn index_mut(&mut self, priority: Priority) -> &mut T {
        &mut self.0[priority as usize]
    }
}

#[derive(Default)]
pub(super) struct Lane {
    pub in_flight: Option<InFlight>,
    /// It is lent to the batch while it is in flight.
    pub workspace: Workspace,
}

/// A batch that has been sent, and what it was sent with.
pub(super) struct InFlight {
    pub job: Job<Batch>,
    pub questions: Arc<Vec<Question>>,
    pub field_keys: Vec<FieldKey>,
    pub revision: Revision,
    pub sent_at: Instant,
}

impl Lane {
    /// Fits a free lane's workspace to the grid and the index as they are now.
    pub(super) fn prepare(&mut self, grid: &Grid, index: Option<Arc<Index>>, cache_bytes: usize) {
        let Workspace { searcher, cache } = &mut self.workspace;
        cache.prepare(grid, cache_bytes, index.is_some());
        searcher.use_index(index);
    }

    /// Puts a batch in a lane that has been prepared. Its job has still to be started.
    pub(super) fn load(&mut self, grid: &Grid, questions: Arc<Vec<Question>>, pacing: Pacing) {
        let workspace = std::mem::take(&mut self.workspace);
        let field_keys = workspace.cache.field_keys();
        let batch = Batch::new(grid.clone(), workspace, questions.clone());
        self.in_flight = Some(InFlight {
            job: Job::new(batch, pacing),
            questions,
            field_keys,
            revision: grid.revision(),
            sent_at: Instant::now(),
        });
    }
}
