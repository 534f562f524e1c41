//! Handing waiting requests to the task pool.

use bevy::prelude::*;
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::batch::{Batch, Fork, Order};
use super::request::{Standing, Ticket};
use super::{NavGrid, PathRequest, Priority, Route, Walker};
use crate::grid::Grid;
use crate::search::{Pathfinder, Progress};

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
    pub const LOCKSTEP: Self = Self { lockstep: true, work_per_frame: None };
}

impl Default for Pacing {
    fn default() -> Self {
        let work_per_frame = cfg!(target_family = "wasm").then_some(20 * SLICE);
        Self { lockstep: false, work_per_frame }
    }
}

/// One task's worth of state for each [`Priority`].
#[derive(Resource, Default)]
pub(super) struct Lanes {
    pub lanes: [Lane; Priority::COUNT],
    last_ticket: Ticket,
}

#[derive(Default)]
pub(super) struct Lane {
    pub task: Option<Task<Batch>>,
    /// A batch that ran out of this frame's work.
    pub paused: Option<Batch>,
    /// The last batch's pathfinder, kept for its memory.
    pub pathfinder: Pathfinder,
    /// Who the batch is for. When none of them wants it any more, it is cancelled.
    customers: Vec<(Entity, Ticket)>,
}

impl Lane {
    fn is_free(&self) -> bool {
        self.task.is_none() && self.paused.is_none()
    }
}

pub(super) fn dispatch_requests(
    grid: Res<NavGrid>,
    pacing: Res<Pacing>,
    lanes: ResMut<Lanes>,
    mut requests: Query<(Entity, &mut PathRequest, &mut Route, Option<&Walker>)>,
) {
    let Lanes { lanes, last_ticket } = lanes.into_inner();
    for lane in lanes.iter_mut().filter(|lane| !lane.is_free()) {
        let is_wanted = lane.customers.iter().any(|&(entity, ticket)| {
            requests.get(entity).is_ok_and(|(_, request, ..)| request.in_flight == Some(ticket))
        });
        if !is_wanted {
            (lane.task, lane.paused) = (None, None);
        }
    }

    let mut orders: [Vec<Order>; Priority::COUNT] = default();
    for (entity, mut request, mut route, walker) in &mut requests {
        if request.standing == Standing::New {
            route.clear();
            request.standing = Standing::Waiting;
        }
        let lane = request.priority as usize;
        if request.standing != Standing::Waiting
            || request.in_flight.is_some()
            || !lanes[lane].is_free()
        {
            continue;
        }
        let Some(query) = request.query(walker) else {
            warn!("{entity} has a PathRequest, but neither a Walker nor `starting_at`");
            request.withdraw();
            continue;
        };
        last_ticket.0 = last_ticket.0.wrapping_add(1);
        (request.standing, request.in_flight) = (Standing::Sent, Some(*last_ticket));
        let fork = walker.filter(|_| request.may_turn_back).and_then(|w| fork_of(w, &grid));
        orders[lane].push(Order {
            entity,
            ticket: *last_ticket,
            query,
            doors: request.doors,
            fork,
        });
    }

    for (lane, orders) in lanes.iter_mut().zip(orders) {
        if !orders.is_empty() {
            lane.customers.clear();
            lane.customers.extend(orders.iter().map(|order| (order.entity, order.ticket)));
            let pathfinder = std::mem::take(&mut lane.pathfinder);
            lane.paused = Some(Batch::new(grid.0.clone(), pathfinder, orders));
        }
        if let Some(batch) = lane.paused.take() {
            lane.task = Some(AsyncComputeTaskPool::get().spawn(work_on(batch, *pacing)));
        }
    }
}

fn fork_of(walker: &Walker, grid: &Grid) -> Option<Fork> {
    let cost_back = walker.way_back(grid)?.remaining;
    Some(Fork { behind: walker.last_tile(), cost_back, cost_on: walker.remaining() })
}

async fn work_on(mut batch: Batch, pacing: Pacing) -> Batch {
    let mut allowance = pacing.work_per_frame.unwrap_or(usize::MAX).max(1);
    while allowance > 0 && batch.progress() == Progress::Working {
        let budget = allowance.min(SLICE);
        batch.step(budget);
        allowance -= budget;
        yield_now().await;
    }
    batch
}
