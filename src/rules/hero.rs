//! The hero, and the orders that it takes.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::autopilot::Pilot;
use super::{Game, GameSetup, Phase, Timetable};
use crate::grid::{Direction, Grid, Tile};
use crate::nav::{Arrived, NavGrid, PathRequest, Priority, Route, Walker};

/// What the player can tell the hero. Trigger it at any time, also while the game is paused.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroOrder {
    /// Drop everything and walk to this tile, or as near as possible.
    GoTo(Tile),
    /// Make for this tile instead, without a pause. It is what a held button sends.
    Track(Tile),
    /// Walk to this tile after the others.
    AddStop(Tile),
    /// Turn this way at the first chance, and keep going until something is in the way.
    Run(Direction),
    /// Stop at the next tile.
    Halt,
}

/// The walker that the player steers.
#[derive(Component, Debug, Default)]
#[require(Pilot)]
pub struct Hero {
    /// The tiles to walk to after the current one.
    stops: VecDeque<Tile>,
    /// The turn that is waiting for an opening.
    running: Option<Direction>,
    /// Ticks to stand still for, chewing.
    pub(super) pause: u32,
}

impl Hero {
    /// The stops that are queued behind the current goal.
    pub fn stops(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.stops.iter().copied()
    }

    pub(super) fn forget_orders(&mut self) {
        self.stops.clear();
        self.running = None;
    }
}

pub(super) fn walk_to(goal: Tile, setup: &GameSetup) -> PathRequest {
    PathRequest::to(goal)
        .or_nearest()
        .by(setup.hero_method)
        .with_priority(Priority::Player)
}

pub(super) fn obey_order(
    order: On<HeroOrder>,
    mut game: If<ResMut<Game>>,
    mut setup: If<ResMut<GameSetup>>,
    hero: Single<(&mut Hero, &mut PathRequest, &mut Route)>,
) {
    let (mut hero, mut request, mut route) = hero.into_inner();
    match game.phase {
        Phase::Ready if *order != HeroOrder::Halt => game.phase = Phase::Playing,
        Phase::Ready | Phase::Playing => {}
        _ => return,
    }
    let was_piloted = std::mem::take(&mut setup.autopilot);
    let is_on_its_way = !was_piloted && (request.is_pending() || route.destination().is_some());
    match *order {
        HeroOrder::AddStop(tile) if is_on_its_way => return hero.stops.push_back(tile),
        HeroOrder::GoTo(tile) | HeroOrder::AddStop(tile) => *request = walk_to(tile, &setup),
        HeroOrder::Track(tile) => request.refresh(walk_to(tile, &setup)),
        HeroOrder::Run(_) | HeroOrder::Halt => {
            request.withdraw();
            route.clear();
        }
    }
    hero.forget_orders();
    if let HeroOrder::Run(direction) = *order {
        hero.running = Some(direction);
    }
}

pub(super) fn drive_hero(
    grid: Res<NavGrid>,
    game: Res<Game>,
    timetable: Res<Timetable>,
    hero: Single<(&mut Hero, &mut Walker, &mut Route, &mut PathRequest)>,
) {
    let (mut hero, mut walker, mut route, mut request) = hero.into_inner();
    let speeds = game.rules.speeds();
    let speed = if timetable.is_fright() {
        speeds.hero_in_fright
    } else {
        speeds.hero
    };
    let can_move = matches!(game.phase, Phase::Playing | Phase::Won) && hero.pause == 0;
    walker.tiles_per_second = if can_move {
        game.rules.hero_speed(speed)
    } else {
        0.0
    };
    hero.pause = hero.pause.saturating_sub(1);

    if game.phase == Phase::Won {
        // The hero finishes its step, and still arrives if that is where it was going.
        request.withdraw();
        hero.forget_orders();
        if !route.is_empty() {
            route.clear();
        }
    } else if let Some(wanted) = hero.running {
        run(&grid, &mut walker, &mut route, wanted);
    }
}

fn run(grid: &Grid, walker: &mut Walker, route: &mut Route, wanted: Direction) {
    if walker.heading() == Some(wanted.opposite()) {
        walker.turn_back(grid);
    }
    let next = walker.next_tile();
    // A walker can end a tick exactly on a tile's centre and still be under way.
    let is_under_way = walker.is_moving() || !route.is_empty();
    let straight_on = walker.heading().filter(|_| is_under_way);
    // A diagonal that is blocked slides along the wall, by whichever half of it is a turn.
    let halves = [Tile::new(wanted.dx(), 0), Tile::new(0, wanted.dy())].map(|half| {
        Direction::toward(Tile::default(), half).filter(|&half| Some(half) != straight_on)
    });
    let choices = [Some(wanted), halves[0], halves[1], straight_on];
    route.follow(
        choices
            .into_iter()
            .flatten()
            .find_map(|direction| grid.step(next, direction)),
    );
}

pub(super) fn note_arrival(
    setup: Res<GameSetup>,
    mut arrivals: MessageReader<Arrived>,
    hero: Single<(Entity, &mut Hero, &mut PathRequest)>,
) {
    let (entity, mut hero, mut request) = hero.into_inner();
    for arrival in arrivals.read().filter(|arrival| arrival.entity == entity) {
        debug!("hero arrived at {}", arrival.tile);
        if let Some(stop) = hero.stops.pop_front() {
            *request = walk_to(stop, &setup);
        }
    }
}
