//! An agent that plays the hero. It sees only what a player sees, and sends ordinary requests.

mod outlook;
mod plan;

use bevy::prelude::*;

use super::hero::walk_to;
use super::{Board, Game, GameSetup, Ghost, Hero, Phase, Timetable};
use crate::grid::Tile;
use crate::nav::{NavGrid, PathRequest, Walker};
use plan::Scene;

/// How often it thinks again while the hero is on one step, or standing.
const PATIENCE_TICKS: u32 = 6;

/// What the agent remembers between decisions.
#[derive(Component, Debug, Default)]
pub(super) struct Pilot {
    decided_on_step: Option<u32>,
    decided_on_tick: u32,
    /// What it is making for when there is nothing to eat in sight.
    errand: Option<Tile>,
}

pub(super) fn pilot_hero(
    setup: Res<GameSetup>,
    grid: Res<NavGrid>,
    board: Res<Board>,
    timetable: Res<Timetable>,
    mut game: ResMut<Game>,
    hero: Single<(&mut Hero, &mut Pilot, &Walker, &mut PathRequest)>,
    ghosts: Query<(&Ghost, &Walker)>,
) {
    if setup.autopilot && game.phase == Phase::Ready {
        game.phase = Phase::Playing;
    }
    let (mut hero, mut pilot, walker, mut request) = hero.into_inner();
    let is_due = pilot.decided_on_step != Some(walker.steps())
        || game.tick >= pilot.decided_on_tick + PATIENCE_TICKS;
    if !setup.autopilot || game.phase != Phase::Playing || !is_due {
        return;
    }
    (pilot.decided_on_step, pilot.decided_on_tick) = (Some(walker.steps()), game.tick);
    hero.forget_orders();

    let scene = Scene::new(
        &grid,
        &board,
        &game.rules,
        &setup,
        &timetable,
        walker,
        ghosts.iter(),
    );
    if let Some(goal) = scene.choose_goal(&mut pilot.errand)
        && (request.goal() != Some(goal) || !walker.is_moving())
    {
        request.refresh(walk_to(goal, &setup));
    }
}
