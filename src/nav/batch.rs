//! The work that one task does: answering a list of orders, a slice at a time.

use std::ops::Range;

use bevy::platform::collections::HashMap;
use bevy::prelude::Entity;

use super::cache::Cache;
use super::request::Ticket;
use crate::grid::{Cost, Doors, Grid, Tile};
use crate::search::{Answer, Ending, Pathfinder, Progress, Query, Unobserved};

/// This many orders for one goal are worth a distance field.
const SMALLEST_PARTY: usize = 4;
/// A walker in a crowd is given this many tiles at a time, its own included.
const WAYPOINTS_SHARED: usize = 6;
/// What a typical search, and reading a few waypoints from a field, cost in tiles expanded.
const TILES_PER_SEARCH: usize = 400;
const TILES_PER_READING: usize = 2;

/// One request, as it stood when it was sent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    pub entity: Entity,
    pub ticket: Ticket,
    pub query: Query,
    pub doors: Doors,
    pub fork: Option<Fork>,
    pub wants_whole_route: bool,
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
        let Order {
            entity,
            ticket,
            doors,
            query,
            ..
        } = *order;
        let path = start..self.tiles.len();
        self.list.push(Reply {
            entity,
            ticket,
            goal: query.goal,
            doors,
            ending,
            cost,
            path,
        });
    }
}

/// What a lane keeps from one batch to the next.
#[derive(Debug, Default)]
pub(super) struct Tools {
    pub pathfinder: Pathfinder,
    pub cache: Cache,
}

#[derive(Debug)]
pub(super) struct Batch {
    pub grid: Grid,
    pub tools: Tools,
    pub replies: Replies,
    /// Those that need a search of their own, last first.
    orders: Vec<Order>,
    parties: Vec<Party>,
    current: Option<Search>,
}

/// Orders that could be answered from one distance field.
#[derive(Debug)]
struct Party {
    goal: Tile,
    doors: Doors,
    orders: Vec<Order>,
}

#[derive(Debug)]
struct Search {
    order: Order,
    query: Query,
    /// The route from the tile ahead, while the one from the tile behind is being found.
    onward: Option<Answer>,
}

impl Batch {
    pub(super) fn new(grid: Grid, tools: Tools, orders: Vec<Order>) -> Self {
        let (mut parties, mut places, mut loners) =
            (Vec::<Party>::new(), HashMap::new(), Vec::new());
        for order in orders.into_iter().rev() {
            // A field knows the way round a barred step only for a few tiles at a time.
            if !order.query.is_auto()
                || (order.wants_whole_route && order.query.barred_first_step.is_some())
            {
                loners.push(order);
                continue;
            }
            let (goal, doors) = (order.query.goal, order.doors);
            let place = *places.entry((goal, doors)).or_insert_with(|| {
                parties.push(Party {
                    goal,
                    doors,
                    orders: Vec::new(),
                });
                parties.len() - 1
            });
            parties[place].orders.push(order);
        }
        Self {
            grid,
            tools,
            replies: Replies::default(),
            orders: loners,
            parties,
            current: None,
        }
    }

    pub(super) fn progress(&self) -> Progress {
        if self.current.is_none() && self.orders.is_empty() && self.parties.is_empty() {
            Progress::Done
        } else {
            Progress::Working
        }
    }

    /// Does about as much as expanding `budget` tiles.
    pub(super) fn step(&mut self, budget: usize) -> Progress {
        if self.current.is_some() {
            self.search(budget);
        } else if let Some(party) = self.parties.pop() {
            self.share(party, budget);
        } else {
            // Most searches are over long before the budget is, so several go in one step.
            for _ in 0..budget.div_ceil(TILES_PER_SEARCH) {
                let Some(order) = self.orders.pop_if(|_| self.current.is_none()) else {
                    break;
                };
                self.begin(Search {
                    order,
                    query: order.query,
                    onward: None,
                });
                self.search(budget.min(TILES_PER_SEARCH));
            }
        }
        self.progress()
    }

    /// Answers a party from its field, or else leaves its members to be searched for one by one.
    fn share(&mut self, mut party: Party, budget: usize) {
        let grid = self.grid.with_doors(party.doors);
        let is_wanted = party.orders.len() >= SMALLEST_PARTY && grid.is_open(party.goal);
        let Some(field) = self.tools.cache.field(&grid, party.goal, is_wanted) else {
            return self.orders.append(&mut party.orders);
        };
        for _ in 0..budget.div_ceil(TILES_PER_READING) {
            let Some(&order) = party.orders.last() else {
                return;
            };
            let start = order.query.start;
            if grid.is_open(start) && !field.covers(start, WAYPOINTS_SHARED as u32) {
                field.step(budget);
                break;
            }
            party.orders.pop();
            let Some(cost) = field.cost(start) else {
                self.orders.push(order);
                continue;
            };
            let back = order.fork.and_then(|fork| {
                let from_behind = field.cost(fork.behind)?;
                (fork.cost_back + from_behind < fork.cost_on + cost)
                    .then_some((fork.behind, from_behind))
            });
            let (start, cost) = back.unwrap_or((start, cost));
            let length = if order.wants_whole_route {
                usize::MAX
            } else {
                WAYPOINTS_SHARED
            };
            self.replies.push(
                &order,
                Ending::Found,
                cost,
                field
                    .route(start, order.query.barred_first_step)
                    .take(length),
            );
        }
        self.parties
            .extend((!party.orders.is_empty()).then_some(party));
    }

    fn begin(&mut self, search: Search) {
        if let Some(answer) = self.tools.cache.route(search.query, search.order.doors) {
            return self.conclude(search, answer.clone());
        }
        self.tools
            .pathfinder
            .begin(&self.grid.with_doors(search.order.doors), search.query);
        self.current = Some(search);
    }

    fn search(&mut self, budget: usize) {
        if let Some(answer) = self
            .current
            .as_ref()
            .and_then(|_| self.tools.pathfinder.step(budget, &mut Unobserved))
            && let Some(search) = self.current.take()
        {
            self.tools
                .cache
                .keep_route(search.query, search.order.doors, &answer);
            self.conclude(search, answer);
        }
    }

    fn conclude(&mut self, Search { order, onward, .. }: Search, answer: Answer) {
        let answer = match (order.fork, onward) {
            (Some(fork), None) if answer.path.get(1).is_some_and(|&next| next != fork.behind) => {
                return self.begin(Search {
                    order,
                    query: Query {
                        start: fork.behind,
                        ..order.query
                    },
                    onward: Some(answer),
                });
            }
            (Some(fork), Some(onward)) => {
                let is_quicker = fork.cost_back + answer.cost < fork.cost_on + onward.cost;
                if is_quicker && answer.ending == onward.ending {
                    answer
                } else {
                    onward
                }
            }
            _ => answer,
        };
        self.replies
            .push(&order, answer.ending, answer.cost, answer.path.into_iter());
    }
}
