//! What is sent to a task, and what comes back.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::Entity;

use super::offset::Offset;
use super::request::Ticket;
use crate::grid::{Cost, Doors, Tile};
use crate::search::{Aim, Ending, Query};

/// One request, as it stood when it was sent.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub entity: Entity,
    pub ticket: Ticket,
    pub query: Query,
    pub aim: Option<Arc<Aim>>,
    pub is_any_angle: bool,
    pub doors: Doors,
    pub fork: Option<Fork>,
    pub wants_whole_route: bool,
    pub has_met_edits: bool,
}

/// The choice that faces a walker between two tiles, which may be better off turning round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    pub behind: Tile,
    pub cost_back: Cost,
    pub cost_on: Cost,
}

impl Fork {
    /// Whether to turn round, given what the rest of the way costs from each of the two tiles.
    pub(super) fn is_back_cheaper(&self, from_behind: Cost, from_ahead: Cost) -> bool {
        self.cost_back + from_behind < self.cost_on + from_ahead
    }
}

/// The answer to one question.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub entity: Entity,
    pub ticket: Ticket,
    pub goal: Tile,
    pub doors: Doors,
    pub ending: Ending,
    pub cost: Cost,
    /// The part of that which lies past the end of its path.
    pub beyond: Cost,
    pub offsets: Option<Arc<Vec<Offset>>>,
    /// Where its path is in [`Replies::tiles`].
    path: Range<usize>,
}

/// Paths share one array, so that a crowd's answers cost one allocation and not thousands.
#[derive(Debug, Default)]
pub(super) struct Replies {
    list: Vec<Reply>,
    tiles: Vec<Tile>,
}

impl Replies {
    pub(super) fn push(
        &mut self,
        question: &Question,
        ending: Ending,
        cost: Cost,
        path: impl IntoIterator<Item = Tile>,
    ) -> &mut Reply {
        let start = self.tiles.len();
        self.tiles.extend(path);
        self.list.push_mut(Reply {
            entity: question.entity,
            ticket: question.ticket,
            goal: question.query.goal,
            doors: question.doors,
            ending,
            cost,
            beyond: Cost::ZERO,
            offsets: None,
            path: start..self.tiles.len(),
        })
    }

    /// Each reply, with its path.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&Reply, &[Tile])> {
        self.list
            .iter()
            .map(|reply| (reply, &self.tiles[reply.path.clone()]))
    }
}
