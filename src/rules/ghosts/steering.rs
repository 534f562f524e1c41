//! Each tick, every ghost that has begun a new step decides what to do at the end of it.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::ghost::Errand;
use super::{CustomMind, Ghost, Mood, Release, Sighting, Timetable, choose_exit, frightened_exit};
use crate::grid::{Direction, Doors, Grid, Region, Tile};
use crate::level::Brains;
use crate::nav::{NavGrid, PathRequest, Route, Walker};
use crate::rules::tables::{EYES_SPEED, LEAVING_SPEED};
use crate::rules::{Board, Game, GameSetup, Hero, Phase};

/// A ghost eaten on its own start tile would otherwise revive at once, on top of the hero.
const LEAST_TICKS_AS_EYES: u32 = 90;

/// What all the ghosts go by on one tick.
struct Mind<'a> {
    grid: &'a Grid,
    board: &'a Board,
    game: &'a mut Game,
    sighting: Sighting,
    mood: Mood,
    /// The first chaser's late speed-up.
    rush: Option<usize>,
    /// Targets that have been moved onto open ground. A crowd has only a few between them.
    goals: HashMap<(Tile, Region), Tile>,
}

/// One ghost's components.
struct Body<'a> {
    ghost: &'a mut Ghost,
    walker: &'a Walker,
    route: &'a mut Route,
    request: &'a mut PathRequest,
    custom: Option<&'a CustomMind>,
}

pub(in crate::rules) fn direct_ghosts(
    grid: Res<NavGrid>,
    setup: Res<GameSetup>,
    board: Res<Board>,
    timetable: Res<Timetable>,
    mut game: ResMut<Game>,
    mut release: ResMut<Release>,
    mut shared_sighting: ResMut<Sighting>,
    hero: Single<&Walker, (With<Hero>, Without<Ghost>)>,
    mut ghosts: Query<(
        Entity,
        &mut Ghost,
        &mut Walker,
        &mut Route,
        &mut PathRequest,
        Option<&CustomMind>,
    )>,
) {
    let chaser = ghosts.iter().find(|(_, ghost, ..)| ghost.is_first_chaser());
    let sighting = Sighting::new(
        &hero,
        chaser.map(|(_, _, walker, ..)| walker.tile()),
        grid.size(),
        setup.brains,
    );
    *shared_sighting = sighting;
    if game.phase != Phase::Playing {
        return ghosts
            .iter_mut()
            .for_each(|(_, _, mut walker, ..)| walker.tiles_per_second = 0.0);
    }
    let rush = game
        .rules
        .rush(board.dots_left)
        .filter(|_| !release.holds_back_rush());
    let (mood, goals) = (timetable.mood(), HashMap::new());
    let mut mind = Mind {
        grid: &grid,
        board: &board,
        game: &mut game,
        sighting,
        mood,
        rush,
        goals,
    };
    let paces = Paces::new(&mind);

    for (entity, mut ghost, mut walker, mut route, mut request, custom) in &mut ghosts {
        if let Errand::GoingHome { eaten_on } = ghost.errand
            && (walker.tile(), walker.is_moving()) == (ghost.start, false)
            && mind.game.tick >= eaten_on + LEAST_TICKS_AS_EYES
        {
            request.withdraw();
            route.clear();
            walker.teleport(ghost.start);
            ghost.revive(entity, &mut release);
        }
        if ghost.decided_on != Some(walker.steps()) || route.is_empty() {
            let (ghost, route, request) = (&mut *ghost, &mut *route, &mut *request);
            mind.direct(Body {
                ghost,
                walker: &walker,
                route,
                request,
                custom,
            });
        }
        walker.tiles_per_second = paces.of(&ghost);
    }
}

impl Mind<'_> {
    fn direct(&mut self, mut body: Body) {
        let next = body.walker.next_tile();
        let is_new_errand = body.ghost.decided_on.is_none();
        let is_new_tile =
            body.ghost.decided_on.replace(body.walker.steps()) != Some(body.walker.steps());
        match body.ghost.errand {
            Errand::Waiting => return,
            Errand::Leaving if self.grid.regions().connected(next, self.sighting.hero) => {
                body.ghost.begin(Errand::Roaming);
                body.request.withdraw();
                body.route.clear();
                return self.direct(body);
            }
            Errand::Leaving => {
                let doorstep = body.ghost.doorstep.unwrap_or(next);
                return body.ask_once(is_new_errand, doorstep);
            }
            Errand::GoingHome { .. } => {
                body.ask_once(is_new_errand, body.ghost.start);
                if next == body.ghost.start {
                    return;
                }
            }
            Errand::Roaming if is_new_tile => self.roam(&mut body),
            Errand::Roaming => {}
        }
        // With no route yet, or none to be had, a ghost keeps going by the arcade's rule.
        if body.route.is_empty() {
            let heading = body.walker.heading();
            let exit = if body.ghost.is_frightened {
                let drawn = self.grid.moves().directions().choose(&mut self.game.rng);
                drawn.and_then(|&drawn| frightened_exit(self.grid, next, heading, drawn))
            } else {
                choose_exit(self.grid, next, heading, body.ghost.target.unwrap_or(next))
            };
            if let Some(tile) = exit.and_then(|exit| self.grid.step(next, exit)) {
                body.route.follow([tile]);
            }
        }
    }

    fn roam(&mut self, body: &mut Body) {
        let (ghost, next) = (&mut *body.ghost, body.walker.next_tile());
        let way_back = body.walker.heading().map(Direction::opposite);
        ghost.is_in_tunnel = self.grid.wraps() && self.board.is_slow_tunnel(next);
        let is_rushing = self.rush.is_some() && ghost.is_first_chaser();
        ghost.mood = if is_rushing { Mood::Chase } else { self.mood };
        ghost.target = match (ghost.mood, body.custom) {
            _ if ghost.is_frightened => None,
            (Mood::Scatter, _) => Some(self.sighting.scatter_target(ghost.personality)),
            (Mood::Chase, Some(custom)) => Some((custom.chase_target)(&self.sighting, next)),
            (Mood::Chase, None) => Some(self.sighting.chase_target(ghost.personality, next)),
        };

        let must_reverse = std::mem::take(&mut ghost.must_reverse);
        let behind = way_back
            .filter(|_| must_reverse)
            .and_then(|back| self.grid.step(next, back));
        let is_smart = self.sighting.brains == Brains::Smart && behind.is_none();
        match ghost
            .target
            .filter(|_| is_smart)
            .and_then(|target| self.goal_for(target, next))
        {
            // The rest of a cheapest route is still a cheapest route.
            Some(goal)
                if body.route.waypoints().last() == Some(goal)
                    && body.request.goal() == Some(goal)
                    && !body.request.is_pending() => {}
            Some(goal) => body
                .request
                .refresh(PathRequest::to(goal).barring(way_back)),
            None => {
                body.request.withdraw();
                body.route.follow(behind);
            }
        }
    }

    /// The tile nearest to `target` that a ghost on `from` can reach.
    fn goal_for(&mut self, target: Tile, from: Tile) -> Option<Tile> {
        let (regions, target) = (self.grid.regions(), self.grid.size().clamp(target));
        let region = regions.at(from)?;
        Some(
            *self
                .goals
                .entry((target, region))
                .or_insert_with(|| regions.nearest(region, target)[0]),
        )
    }
}

impl Body<'_> {
    /// Asks for a route through the ghost's own door, at the start of an errand.
    fn ask_once(&mut self, is_new_errand: bool, goal: Tile) {
        let has_lost_its_way = self.route.destination() != Some(goal)
            && self.walker.next_tile() != goal
            && !self.request.is_pending();
        if is_new_errand || has_lost_its_way {
            let doors = if self.ghost.doorstep.is_some() {
                Doors::Open
            } else {
                Doors::Shut
            };
            self.ghost.target = Some(goal);
            self.request.withdraw();
            self.request
                .refresh(PathRequest::to(goal).with_doors(doors));
        }
    }
}

/// This tick's speeds, in tiles a second.
struct Paces {
    plain: f32,
    first_chaser: f32,
    frightened: f32,
    in_tunnel: f32,
    leaving: f32,
    eyes: f32,
}

impl Paces {
    fn new(mind: &Mind) -> Self {
        let (rules, speeds) = (&mind.game.rules, mind.game.rules.speeds());
        Self {
            plain: rules.ghost_speed(speeds.ghost),
            first_chaser: rules
                .ghost_speed(mind.rush.map_or(speeds.ghost, |rush| speeds.rush[rush])),
            frightened: rules.ghost_speed(speeds.frightened),
            in_tunnel: rules.ghost_speed(speeds.in_tunnel),
            leaving: rules.ghost_speed(LEAVING_SPEED),
            eyes: rules.hero_speed(EYES_SPEED),
        }
    }

    #[inline]
    fn of(&self, ghost: &Ghost) -> f32 {
        match ghost.errand {
            Errand::Waiting | Errand::Leaving => self.leaving,
            Errand::GoingHome { .. } => self.eyes,
            Errand::Roaming if ghost.is_in_tunnel => self.in_tunnel,
            Errand::Roaming if ghost.is_frightened => self.frightened,
            Errand::Roaming if ghost.is_first_chaser() => self.first_chaser,
            Errand::Roaming => self.plain,
        }
    }
}
