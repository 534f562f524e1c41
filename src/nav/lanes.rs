//! Each [`Priority`] has a lane, which carries one batch at a time.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use web_time::Instant;

use super::batch::{Batch, Workspace};
use super::cache::FieldKey;
use super::indexing::NavIndex;
use super::job::Job;
use super::map::NavGrid;
use super::pacing::{MemoryBudget, Pacing};
use super::question::Question;
use super::request::{Priority, Ticket};
use crate::grid::Revision;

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

#[derive(Resource, Default)]
pub(super) struct Lanes {
    pub lanes: ByPriority<Lane>,
    last_ticket: Ticket,
}

impl Lanes {
    pub(super) fn next_ticket(&mut self) -> Ticket {
        self.last_ticket = Ticket(self.last_ticket.0.wrapping_add(1));
        self.last_ticket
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

/// All that a batch is given, besides its questions.
#[derive(SystemParam)]
pub(super) struct BatchContext<'w> {
    pub grid: Res<'w, NavGrid>,
    pacing: Res<'w, Pacing>,
    index: Res<'w, NavIndex>,
    budget: Res<'w, MemoryBudget>,
}

impl BatchContext<'_> {
    /// Fits a free lane's workspace to the grid and the index as they are now.
    pub(super) fn prepare(&self, lane: &mut Lane, priority: Priority) {
        let most_bytes = match priority {
            Priority::Crowd => self.budget.for_crowd_cache(),
            Priority::Player | Priority::Preview => self.budget.for_other_cache(),
        };
        let index = self.index.usable_on(&self.grid);
        let Workspace { pathfinder, cache } = &mut lane.workspace;
        cache.prepare(&self.grid, most_bytes, index.is_some());
        pathfinder.use_index(index);
    }

    /// Puts a batch in a lane that has been prepared. Its job has still to be started.
    pub(super) fn load(&self, lane: &mut Lane, questions: Arc<Vec<Question>>) {
        let workspace = std::mem::take(&mut lane.workspace);
        let field_keys = workspace.cache.field_keys(&self.grid);
        let batch = Batch::new(self.grid.0.clone(), workspace, questions.clone());
        lane.in_flight = Some(InFlight {
            job: Job::new(batch, *self.pacing),
            questions,
            field_keys,
            revision: self.grid.revision(),
            sent_at: Instant::now(),
        });
    }
}
