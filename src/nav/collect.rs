//! Turning finished searches into routes.
//!
//! An answer may be late: the order may have been replaced, the grid edited, or the walker may
//! have moved on or be gone. This is where each of those is dealt with.

use std::time::Duration;

use bevy::prelude::*;

use super::job::Job;
use super::lanes::{ByPriority, Scope};
use super::layer::NavLayers;
use super::pacing::Pacing;
use super::question::{Replies, Reply};
use super::request::{PathRequest, Priority};
use super::route::{LayerId, Route, RouteFailed, Summary};
use super::solid::Footing;
use super::walker::Walker;
use crate::grid::{Cost, Grid, Revision, Tile};
use crate::search::{Ending, Progress};

/// How the pipeline has been doing.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Resource, Default)]
pub struct NavStats {
    /// How many requests have been answered in all.
    pub answered: u64,
    latencies: ByPriority<Duration>,
}

impl NavStats {
    /// How long the latest batch of this priority took, from being sent to being collected.
    pub fn latency(&self, priority: Priority) -> Duration {
        self.latencies[priority]
    }
}

/// What has come back from one lane.
pub(super) struct Delivery {
    layer: LayerId,
    replies: Replies,
    /// The grid that they were found on.
    revision: Revision,
}

pub(super) fn gather_replies(
    In(scope): In<Scope>,
    pacing: Res<Pacing>,
    mut layers: ResMut<NavLayers>,
    mut stats: ResMut<NavStats>,
) -> Vec<Delivery> {
    let mut deliveries = Vec::new();
    for (id, layer) in layers.iter_mut() {
        for &priority in scope.priorities() {
            let lane = &mut layer.lanes[priority];
            let Some(in_flight) = &mut lane.in_flight else {
                continue;
            };
            let Some(share) = in_flight.job.finish(*pacing) else {
                continue;
            };
            let mut batch = share.work;
            let replies = std::mem::take(&mut batch.replies);
            stats.answered += replies.iter().len() as u64;
            stats.latencies[priority] = in_flight.sent_at.elapsed();
            deliveries.push(Delivery {
                layer: id,
                replies,
                revision: in_flight.revision,
            });
            match share.progress {
                Progress::Working => in_flight.job = Job::new(batch, *pacing),
                Progress::Done => {
                    lane.workspace = batch.workspace;
                    lane.in_flight = None;
                }
            }
        }
    }
    deliveries
}

pub(super) fn deliver_replies(
    In(deliveries): In<Vec<Delivery>>,
    layers: Res<NavLayers>,
    mut requests: Query<(
        &mut PathRequest,
        &mut Route,
        Option<&mut Walker>,
        Option<&Footing>,
    )>,
    mut failures: MessageWriter<RouteFailed>,
) {
    for delivery in deliveries {
        let Some(grid) = layers.get(delivery.layer).map(|layer| &layer.grid) else {
            continue;
        };
        for (reply, path) in delivery.replies.iter() {
            let Ok((mut request, mut route, walker, footing)) = requests.get_mut(reply.entity)
            else {
                continue;
            };
            // Another ticket, or none, means that the order was replaced or withdrawn.
            if request.in_flight != Some(reply.ticket) {
                continue;
            }
            request.in_flight = None;

            // An answer from an older grid may no longer be the best, but serves until the next.
            if delivery.revision != grid.revision() {
                request.ask_again();
                if !still_leads_to_goal(grid, reply, path) {
                    continue;
                }
            }

            // A walker that is as blocked as it was has been told so already.
            let was_retry = std::mem::take(&mut request.is_retry);
            if was_retry && path.len() <= 1 && route.ending() == Some(reply.ending) {
                continue;
            }

            let ahead = match walker {
                Some(walker) if footing.is_some_and(Footing::is_giving_way) && !path.is_empty() => {
                    join_after_giving_way(&walker, path)
                }
                Some(mut walker) if !path.is_empty() => {
                    join(grid, &mut walker, request.may_turn_back, path)
                }
                _ => Some(path),
            };
            let Some(ahead) = ahead else {
                // A walker that may turn round waits where it is, so the next answer will fit.
                if request.may_turn_back {
                    route.clear();
                }
                request.ask_again();
                continue;
            };
            route.set(ahead, summarise(reply, path));
            route.offsets = reply.offsets.clone();
            if reply.ending != Ending::Found {
                failures.write(RouteFailed {
                    entity: reply.entity,
                    goal: reply.goal,
                    ending: reply.ending,
                });
            }
        }
    }
}

fn still_leads_to_goal(grid: &Grid, reply: &Reply, path: &[Tile]) -> bool {
    reply.ending == Ending::Found && grid.with_doors(reply.doors).path_cost(path).is_some()
}

/// Finds the walker on `path`, turning it round if the path runs the other way, and gives the
/// part that is still ahead. Gives none if the walker has strayed from it.
fn join<'a>(
    grid: &Grid,
    walker: &mut Walker,
    may_turn_back: bool,
    path: &'a [Tile],
) -> Option<&'a [Tile]> {
    let next = walker.next_tile();
    let last = walker.last_tile();

    // The walker has gone on since it asked, so the path's first few tiles may be behind it.
    let ahead = after(path, next);

    // At rest it has no direction to keep to: it is on the path or it is not.
    if !walker.is_moving() {
        return ahead;
    }

    // The usual case: the path goes on from the tile that the walker is entering.
    if ahead.is_some_and(|ahead| ahead.first() != Some(&last)) {
        return ahead;
    }

    // Otherwise the path leads back, or misses that tile. One that may not turn round by choice
    // takes it only out of a dead end.
    if !may_turn_back {
        let is_dead_end = grid.exits(next).len() == 1;
        return if is_dead_end { ahead } else { None };
    }

    // It cannot turn onto a tile that has closed behind it, so it finishes this step first.
    if walker.way_back(grid).is_none() {
        return ahead;
    }

    // Turning here saves walking to the next tile and back. The tile that it was leaving becomes
    // the one that it is entering, so the waypoints begin after that.
    let behind = match ahead {
        Some(ahead) => &ahead[1..],
        None => after(path, last)?,
    };
    walker.turn_back(grid);
    Some(behind)
}

/// A solid walker that is stepping aside finishes that step, and comes back if it must.
fn join_after_giving_way<'a>(walker: &Walker, path: &'a [Tile]) -> Option<&'a [Tile]> {
    let left = path.iter().position(|&tile| tile == walker.last_tile());
    after(path, walker.next_tile()).or(left.map(|place| &path[place..]))
}

/// The part of `path` that comes after `tile`, if `tile` is on it.
fn after(path: &[Tile], tile: Tile) -> Option<&[Tile]> {
    let place = path.iter().position(|&other| other == tile)?;
    Some(&path[place + 1..])
}

fn summarise(reply: &Reply, path: &[Tile]) -> Summary {
    let end = path.last().copied();
    let is_partial = reply.beyond > Cost::ZERO;
    Summary {
        doors: reply.doors,
        destination: if is_partial { Some(reply.goal) } else { end },
        ending: Some(reply.ending),
        cost: reply.cost,
        beyond: reply.beyond,
    }
}
