//! Searching for a way out, where pushing only sends a few walkers to and fro.
//!
//! Those near a walker that is making no headway are planned for together, as far as their routes
//! stay in the neighbourhood. They then follow that script in step, and others keep off its tiles.
//! Each time that this fails to help, the neighbourhood and the search are twice as large.

use std::collections::BTreeMap;

use bevy::platform::collections::HashSet;

use super::footing::{Intent, Script};
use super::ground::Ground;
use super::member::Member;
use super::scout::Survey;
use super::way::is_step;
use crate::grid::{Cost, Tile};
use crate::together::guide::Who;
use crate::together::{Trip, untangle};

/// A walker is in a knot once it has lost the time of this much walking.
const PATIENCE: Cost = Cost::steps(16);

const FIRST_TILES: usize = 24;
const MOST_WALKERS: usize = 32;
const MOST_DOUBLINGS: u8 = 5;

/// Work is counted in tries at one walker's step.
const FIRST_WORK: usize = 4000;

/// After a search, the next waits one round for each this much work that it was allowed.
const WORK_EACH_ROUND: usize = 2000;

/// Plans for the worst knot, if there is one and it is time to.
pub(super) fn untangle_one(ground: &mut Ground, members: &mut [Member], ready: &[Who]) {
    if ground.round < ground.next_knot {
        return;
    }
    let overdue = |&who: &Who| {
        let member = &members[who as usize];
        let headway = member.footing.headway;
        let due = PATIENCE * (u32::from(headway.knots) + 1);
        let is_stuck = headway.lost > due && member.is_ready() && !member.is_large();
        (is_stuck && !member.route.is_empty()).then(|| (headway.lost - due, who))
    };
    let Some((_, who)) = ready.iter().filter_map(overdue).max() else {
        return;
    };
    let headway = &mut members[who as usize].footing.headway;
    let attempt = headway.knots;
    headway.knots = headway.knots.wrapping_add(1);
    headway.lost = PATIENCE * u32::from(headway.knots);
    let scale = 1 << (attempt % (MOST_DOUBLINGS + 1));
    ground.next_knot = ground.round + (FIRST_WORK * scale / WORK_EACH_ROUND) as u64;

    let knot = Knot::round(ground, members, who, FIRST_TILES * scale);
    if knot.walkers.len() < 2 {
        return;
    }
    let trips = knot.trips(members, attempt.into());
    let tries = FIRST_WORK * scale / trips.len();
    let Some(paths) = untangle(&members[who as usize].grid, knot.tiles, &trips, tries) else {
        return;
    };
    for (who, path) in knot.walkers.into_iter().zip(paths) {
        let member = &mut members[who as usize];
        let mut stage = Vec::from_iter(path.iter().map(|&tile| member.place(tile)));
        stage.sort_unstable();
        stage.dedup();
        if stage.len() > 1 {
            for &place in &stage {
                ground.reserve(who, place);
            }
            member.footing.errand.clear();
            member.footing.script = Some(Box::new(Script {
                knot: ground.round,
                tiles: path.into(),
                stage,
            }));
        }
    }
}

/// Some tiles, nearest first, and the walkers on them.
struct Knot {
    tiles: Vec<Tile>,
    walkers: Vec<Who>,
}

impl Knot {
    fn round(ground: &mut Ground, members: &[Member], who: Who, limit: usize) -> Self {
        let member = &members[who as usize];
        let occupant = |tile| ground.pibt.standing().get(member.place(tile));
        let can_join = |other: Who| {
            let other = &members[other as usize];
            other.stride > Cost::ZERO && !other.is_large() && other.footing.script.is_none()
        };
        let may_enter = |tile| {
            let is_staged = ground.reserved.get(member.place(tile)).is_some();
            !is_staged && occupant(tile).is_none_or(can_join)
        };
        let survey = Survey {
            grid: &member.grid,
            start: member.here(),
            limit,
        };
        let mut knot = Self {
            tiles: Vec::new(),
            walkers: Vec::new(),
        };
        for tile in ground.scout.tiles_near(survey, may_enter) {
            knot.tiles.push(tile);
            knot.walkers.extend(occupant(tile));
            if knot.walkers.len() == MOST_WALKERS {
                break;
            }
        }
        knot
    }

    /// Sends each walker as far along its route as the tiles go, or as is left free by the others.
    /// Where that is nowhere, `variant` picks among the nearest free tiles.
    fn trips(&self, members: &[Member], variant: usize) -> Vec<Trip> {
        let inside: HashSet<Tile> = self.tiles.iter().copied().collect();
        let member = |number: usize| &members[self.walkers[number] as usize];
        let ends_inside = |member: &Member| {
            let berth = member.footing.berth;
            berth.is_some_and(|berth| inside.contains(&berth.spot))
        };
        let mut order = Vec::from_iter(0..self.walkers.len());
        order.sort_by_key(|&number| {
            let member = member(number);
            (
                member.resting_at().is_none(),
                !ends_inside(member),
                member.route.is_empty(),
            )
        });

        let mut free = inside.clone();
        let mut trips = Vec::from_iter((0..order.len()).map(|number| {
            let start = member(number).next_stand();
            Trip { start, goal: start }
        }));
        for number in order {
            let Trip { start, goal } = &mut trips[number];
            let ahead = member(number)
                .route
                .waypoints()
                .take_while(|tile| inside.contains(tile));
            let on_route = [*start]
                .into_iter()
                .chain(ahead)
                .filter(|tile| free.contains(tile));
            *goal = on_route.last().unwrap_or_else(|| {
                let mut others = self.tiles.clone();
                others.retain(|tile| free.contains(tile));
                others.sort_by_key(|tile| tile.distance_squared(*start));
                others[variant % others.len()]
            });
            free.remove(goal);
        }
        trips
    }
}

/// Keeps each knot's tiles for it, and cues its next step once all of its walkers are there.
pub(super) fn follow_scripts(ground: &mut Ground, members: &mut [Member]) {
    let mut casts: BTreeMap<u64, Vec<Who>> = BTreeMap::new();
    for (who, member) in (0..).zip(members.iter()) {
        if let Some(script) = &member.footing.script {
            casts.entry(script.knot).or_default().push(who);
            for &place in &script.stage {
                ground.reserve(who, place);
            }
        }
    }
    for cast in casts.values() {
        let is_stepping = |&who: &Who| {
            let member = &members[who as usize];
            !member.is_standing() && member.is_seated() && member.stride > Cost::ZERO
        };
        if cast.iter().any(is_stepping) {
            continue;
        }
        let steps = cast
            .iter()
            .map(|&who| next_step(ground, members, cast, who));
        match steps.collect::<Option<Vec<Tile>>>() {
            Some(steps) => cue(ground, members, cast, steps),
            None => {
                for &who in cast {
                    members[who as usize].footing.script = None;
                }
            }
        }
    }
}

/// There is none at the end of the script, or if the world has changed under it.
fn next_step(ground: &Ground, members: &[Member], cast: &[Who], who: Who) -> Option<Tile> {
    let member = &members[who as usize];
    let tiles = &member.footing.script.as_ref()?.tiles;
    let from = *tiles.front()?;
    let to = *tiles.get(1)?;
    let is_possible = member.is_standing()
        && member.stride > Cost::ZERO
        && !member.is_large()
        && from == member.here()
        && (from == to || is_step(&member.grid, from, to))
        && (ground.pibt.standing().get(member.place(to))).is_none_or(|other| cast.contains(&other));
    is_possible.then_some(to)
}

fn cue(ground: &mut Ground, members: &mut [Member], cast: &[Who], steps: Vec<Tile>) {
    for &who in cast {
        let member = &members[who as usize];
        ground.pibt.vacate(member.place(member.here()));
    }
    for (&who, to) in cast.iter().zip(steps) {
        let member = &mut members[who as usize];
        if let Some(script) = &mut member.footing.script {
            script.tiles.pop_front();
        }
        if to != member.here() {
            member.footing.intent = Some(Intent {
                to,
                is_giving_way: true,
            });
        }
        ground.stand(who, member, to);
    }
}
