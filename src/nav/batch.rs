//! The work that one task does: answering a list of orders, a slice at a time.

use std::ops::Range;

use bevy::prelude::Entity;

use super::request::Ticket;
use crate::grid::{Cost, Doors, Grid, Tile};
use crate::search::{Answer, Ending, Pathfinder, Progress, Query, Unobserved};

/// One request, as it stood when it was sent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    pub entity: Entity,
    pub ticket: Ticket,
    pub query: Query,
    pub doors: Doors,
    pub fork: Option<Fork>,
}

/// The choice that faces a walker between two tiles, which may be better off turning round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    pub behind: Tile,
    pub cost_back: Cost,
    pub cost_on: Cost,
}

#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub entity: Entity,
    pub ticket: Ticket,
    pub goal: Tile,
    pub doors: Doors,
    pub ending: Ending,
    pub cost: Cost,
    /// Where its path is in [`Replies::tiles`].
    pub path: Range<usize>,
}

/// Paths share one array, so that a crowd's answers cost one allocation and not thousands.
#[derive(Debug, Default)]
pub(super) struct Replies {
    pub list: Vec<Reply>,
    pub tiles: Vec<Tile>,
}

impl Replies {
    fn push(
        &mut self,
        order: &Order,
        ending: Ending,
        cost: Cost,
        path: impl Iterator<Item = Tile>,
    ) {
        let start = self.tiles.len();
        self.tiles.extend(path);
        let Order { entity, ticket, doors, query, .. } = *order;
        let path = start..self.tiles.len();
        self.list.push(Reply { entity, ticket, goal: query.goal, doors, ending, cost, path });
    }
}

#[derive(Debug)]
pub(super) struct Batch {
    pub grid: Grid,
    pub pathfinder: Pathfinder,
    pub replies: Replies,
    /// The orders not yet begun, last first.
    orders: Vec<Order>,
    current: Option<Search>,
}

#[derive(Debug)]
struct Search {
    order: Order,
    /// The route from the tile ahead, while the one from the tile behind is being found.
    onward: Option<Answer>,
}

impl Batch {
    pub(super) fn new(grid: Grid, pathfinder: Pathfinder, mut orders: Vec<Order>) -> Self {
        orders.reverse();
        Self { grid, pathfinder, replies: Replies::default(), orders, current: None }
    }

    pub(super) fn progress(&self) -> Progress {
        if self.current.is_none() && self.orders.is_empty() {
            Progress::Done
        } else {
            Progress::Working
        }
    }

    /// Expands up to `budget` tiles of one search.
    pub(super) fn step(&mut self, budget: usize) {
        if self.current.is_none()
            && let Some(order) = self.orders.pop()
        {
            self.pathfinder.begin(&self.grid.with_doors(order.doors), order.query);
            self.current = Some(Search { order, onward: None });
        }
        let Some(answer) = self.pathfinder.step(budget, &mut Unobserved) else { return };
        let Some(Search { order, onward }) = self.current.take() else { return };
        let answer = match (order.fork, onward) {
            (Some(fork), None) if answer.path.get(1).is_some_and(|&next| next != fork.behind) => {
                let from_behind = Query { start: fork.behind, ..order.query };
                self.pathfinder.begin(&self.grid.with_doors(order.doors), from_behind);
                return self.current = Some(Search { order, onward: Some(answer) });
            }
            (Some(fork), Some(onward)) => {
                let is_quicker = fork.cost_back + answer.cost < fork.cost_on + onward.cost;
                if is_quicker && answer.ending == onward.ending { answer } else { onward }
            }
            _ => answer,
        };
        self.replies.push(&order, answer.ending, answer.cost, answer.path.into_iter());
    }
}
