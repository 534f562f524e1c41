//! Turning finished searches into routes.
//!
//! An answer may be late: the order may have been replaced, the grid edited, or the walker may
//! have moved on or be gone. This is where each of those is dealt with.

use std::time::Duration;

use bevy::prelude::*;

use super::batch::Reply;
use super::dispatch::Lanes;
use super::{NavGrid, Pacing, PathRequest, Priority, Route, RouteFailed, Walker};
use crate::grid::{Grid, Tile};
use crate::search::{Ending, Progress};

/// How the pipeline has been doing.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct NavStats {
    /// How many requests have been answered in all.
    pub answered: u64,
    latencies: [Duration; Priority::COUNT],
}

impl NavStats {
    /// How long the latest batch of this priority took, from being sent to being collected.
    pub fn latency(&self, priority: Priority) -> Duration {
        self.latencies[priority as usize]
    }
}

pub(super) fn collect_answers(
    mut stats: ResMut<NavStats>,
    grid: Res<NavGrid>,
    pacing: Res<Pacing>,
    mut lanes: ResMut<Lanes>,
    mut requests: Query<(&mut PathRequest, &mut Route, Option<&mut Walker>)>,
    mut failures: MessageWriter<RouteFailed>,
) {
    for (place, lane) in lanes.lanes.iter_mut().enumerate() {
        let Some(mut batch) = pacing.take_result(&mut lane.task) else {
            continue;
        };
        let is_stale = batch.grid.revision() != grid.revision();
        let replies = std::mem::take(&mut batch.replies);
        stats.answered += replies.list.len() as u64;
        stats.latencies[place] = lane.sent_at.map_or(Duration::ZERO, |sent| sent.elapsed());
        for reply in &replies.list {
            let Ok((mut request, mut route, walker)) = requests.get_mut(reply.entity) else {
                continue;
            };
            if request.in_flight != Some(reply.ticket) {
                continue;
            }
            request.in_flight = None;
            let path = &replies.tiles[reply.path.clone()];
            if is_stale {
                request.ask_again();
                if reply.ending != Ending::Found
                    || grid.with_doors(reply.doors).path_cost(path).is_none()
                {
                    continue;
                }
            }
            let ahead = match walker {
                Some(mut walker) if !path.is_empty() => join(&grid, &mut walker, &request, path),
                _ => Some(path),
            };
            let Some(ahead) = ahead else {
                // A walker that may turn round waits where it is, so the next answer is sure to
                // fit.
                if request.may_turn_back {
                    route.clear();
                }
                request.ask_again();
                continue;
            };
            adopt(&mut route, reply, ahead, path.last().copied());
            if reply.ending != Ending::Found {
                let Reply {
                    entity,
                    goal,
                    ending,
                    ..
                } = *reply;
                failures.write(RouteFailed {
                    entity,
                    goal,
                    ending,
                });
            }
        }
        match batch.progress() {
            Progress::Working => lane.paused = Some(batch),
            Progress::Done => lane.tools = batch.tools,
        }
    }
}

/// Finds the walker on `path`, turning it round if the path runs the other way, and gives the
/// part that is still ahead. Gives none if the walker has strayed from it.
fn join<'a>(
    grid: &Grid,
    walker: &mut Walker,
    request: &PathRequest,
    path: &'a [Tile],
) -> Option<&'a [Tile]> {
    let after = |tile| {
        path.iter()
            .position(|&other| other == tile)
            .map(|at| &path[at + 1..])
    };
    let (next, last) = (walker.next_tile(), walker.last_tile());
    let ahead = after(next);
    let leads_back = ahead.is_none_or(|ahead| ahead.first() == Some(&last));
    if !walker.is_moving() || !leads_back {
        return ahead;
    }
    if !request.may_turn_back || walker.way_back(grid).is_none() {
        return ahead.filter(|_| request.may_turn_back || grid.exits(next).len() == 1);
    }
    let behind = ahead.map_or_else(|| after(last), |ahead| Some(&ahead[1..]))?;
    walker.turn_back(grid);
    Some(behind)
}

fn adopt(route: &mut Route, reply: &Reply, ahead: &[Tile], last: Option<Tile>) {
    route.follow(ahead.iter().copied());
    route.is_partial = reply.ending == Ending::Found && last != Some(reply.goal);
    (route.doors, route.destination) = (
        reply.doors,
        if route.is_partial {
            Some(reply.goal)
        } else {
            last
        },
    );
    (route.ending, route.cost) = (Some(reply.ending), reply.cost);
}
