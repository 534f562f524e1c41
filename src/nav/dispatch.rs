//! Handing waiting requests to the task pool.

use bevy::prelude::*;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use web_time::Instant;

use super::batch::{Batch, Fork, Order, Tools};
use super::request::{Standing, Ticket};
use super::{MemoryBudget, NavGrid, NavIndex, Pacing, PathRequest, Priority, Route, Walker};
use crate::grid::Grid;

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
    pub tools: Tools,
    pub sent_at: Option<Instant>,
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
    index: Res<NavIndex>,
    budget: Res<MemoryBudget>,
    lanes: ResMut<Lanes>,
    mut requests: Query<(Entity, &mut PathRequest, &mut Route, Option<&Walker>)>,
) {
    let Lanes { lanes, last_ticket } = lanes.into_inner();
    for lane in lanes.iter_mut().filter(|lane| !lane.is_free()) {
        let is_wanted = lane.customers.iter().any(|&(entity, ticket)| {
            requests
                .get(entity)
                .is_ok_and(|(_, request, ..)| request.in_flight == Some(ticket))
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
        let fork = walker
            .filter(|_| request.may_turn_back)
            .and_then(|w| fork_of(w, &grid));
        orders[lane].push(Order {
            entity,
            ticket: *last_ticket,
            query,
            doors: request.doors,
            fork,
            wants_whole_route: walker.is_none() || request.priority != Priority::Crowd,
        });
    }

    for (place, (lane, orders)) in lanes.iter_mut().zip(orders).enumerate() {
        if !orders.is_empty() {
            lane.customers.clear();
            lane.customers
                .extend(orders.iter().map(|order| (order.entity, order.ticket)));
            let mut tools = std::mem::take(&mut lane.tools);
            tools.pathfinder.use_index(index.index.clone());
            tools
                .cache
                .prepare(&grid, budget.for_caches(place == Priority::Crowd as usize));
            (lane.paused, lane.sent_at) = (
                Some(Batch::new(grid.0.clone(), tools, orders)),
                Some(Instant::now()),
            );
        }
        if let Some(mut batch) = lane.paused.take() {
            let pacing = *pacing;
            lane.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                pacing.work(|budget| batch.step(budget)).await;
                batch
            }));
        }
    }
}

fn fork_of(walker: &Walker, grid: &Grid) -> Option<Fork> {
    let cost_back = walker.way_back(grid)?.remaining;
    Some(Fork {
        behind: walker.last_tile(),
        cost_back,
        cost_on: walker.remaining(),
    })
}
