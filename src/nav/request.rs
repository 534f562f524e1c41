//! Asking for a route.

use bevy::prelude::*;

use super::{Route, Walker};
use crate::grid::{Direction, Doors, Tile};
use crate::search::{Method, Query};

/// Requests of each priority are served by a task of their own, so none waits behind another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    /// For whoever the player is steering.
    Player,
    /// For everyone else.
    #[default]
    Crowd,
    /// For routes that are only shown.
    Preview,
}

impl Priority {
    pub(super) const COUNT: usize = 3;
}

/// Marks the one answer that a request is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ticket(pub u32);

/// An order to find a route. It stays on the entity, and is asked again if the grid changes.
///
/// Inserting another replaces it: the old route is dropped at once, and a search for it is
/// cancelled. To follow something that moves, [`refresh`](Self::refresh) it instead. Removing it
/// halts the walker.
#[derive(Component, Clone, Copy, Debug)]
#[require(Route)]
pub struct PathRequest {
    /// The start is filled in on dispatch, unless `has_own_start`.
    query: Query,
    has_own_start: bool,
    pub(super) may_turn_back: bool,
    pub(super) doors: Doors,
    pub(super) priority: Priority,
    pub(super) standing: Standing,
    pub(super) in_flight: Option<Ticket>,
}

/// Where a request is in the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// A new order, whose predecessor's route has yet to be dropped.
    New,
    /// To be sent as soon as nothing is in flight for it.
    Waiting,
    /// Sent, and perhaps answered.
    Sent,
    /// It asks for nothing.
    Withdrawn,
}

impl PathRequest {
    /// Asks for the cheapest route from where the walker is to `goal`.
    pub fn to(goal: Tile) -> Self {
        Self {
            query: Query::new(goal, goal),
            has_own_start: false,
            may_turn_back: true,
            doors: Doors::Shut,
            priority: Priority::default(),
            standing: Standing::New,
            in_flight: None,
        }
    }

    /// A request for nothing, which can be refreshed into a real one.
    pub fn none() -> Self {
        Self {
            standing: Standing::Withdrawn,
            ..Self::to(Tile::default())
        }
    }

    /// Starts the route at `start`. An entity that is not a [`Walker`] must give one.
    pub fn starting_at(self, start: Tile) -> Self {
        Self {
            query: Query {
                start,
                ..self.query
            },
            has_own_start: true,
            ..self
        }
    }

    /// Searches by another [`Algorithm`](crate::search::Algorithm) or [`Method`].
    pub fn by(self, method: impl Into<Method>) -> Self {
        Self {
            query: self.query.by(method),
            ..self
        }
    }

    /// Settles for the nearest reachable tile if the goal is out of reach.
    pub fn or_nearest(self) -> Self {
        Self {
            query: self.query.or_nearest(),
            ..self
        }
    }

    /// Gives up after expanding `limit` tiles.
    pub fn within(self, limit: usize) -> Self {
        Self {
            query: Query {
                limit: Some(limit),
                ..self.query
            },
            ..self
        }
    }

    /// Forbids a first step, except from a dead end, and forbids turning round between two tiles.
    /// Barring the opposite of its heading keeps a walker from ever going back by choice.
    pub fn barring(self, barred_first_step: Option<Direction>) -> Self {
        Self {
            query: Query {
                barred_first_step,
                ..self.query
            },
            may_turn_back: false,
            ..self
        }
    }

    /// Says whether doors open for this route.
    pub fn with_doors(self, doors: Doors) -> Self {
        Self { doors, ..self }
    }

    /// Says which task serves it.
    pub fn with_priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// Changes what is asked without disturbing the walker. A search in flight is left to finish
    /// and only the latest refresh waits behind it, so constant refreshing cannot starve a walker.
    pub fn refresh(&mut self, request: Self) {
        let standing = if self.standing == Standing::New {
            Standing::New
        } else {
            Standing::Waiting
        };
        *self = Self {
            standing,
            in_flight: self.in_flight,
            ..request
        };
    }

    /// Stops asking, and leaves the [`Route`] as it is for the caller to steer by hand.
    pub fn withdraw(&mut self) {
        (self.standing, self.in_flight) = (Standing::Withdrawn, None);
    }

    /// The tile that is asked for, unless the request is withdrawn.
    pub fn goal(&self) -> Option<Tile> {
        (self.standing != Standing::Withdrawn).then_some(self.query.goal)
    }

    /// Whether an answer is still to come.
    pub fn is_pending(&self) -> bool {
        self.in_flight.is_some() || matches!(self.standing, Standing::New | Standing::Waiting)
    }

    pub(super) fn ask_again(&mut self) {
        if self.standing == Standing::Sent {
            self.standing = Standing::Waiting;
        }
    }

    /// The query to run, or none if there is nowhere to start from.
    pub(super) fn query(&self, walker: Option<&Walker>) -> Option<Query> {
        let start = if self.has_own_start {
            self.query.start
        } else {
            walker?.next_tile()
        };
        Some(Query {
            start,
            ..self.query
        })
    }
}
