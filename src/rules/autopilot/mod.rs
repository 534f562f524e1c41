//! An agent that plays the hero. It sees only what a player sees, and sends ordinary requests.

mod plan;
mod reach;
mod threats;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::Board;
use super::game::{Game, Phase};
use super::ghosts::Ghost;
use super::hero::{Hero, walk_to};
use super::setup::GameSetup;
use super::timetable::Timetable;
use crate::grid::Tile;
use crate::nav::{NavGrid, PathRequest, Walker};
use plan::{Barren, Planner};
use threats::Threats;

/// How often it thinks again while the hero is on one step, or standing.
const PATIENCE_TICKS: u32 = 6;

/// What the agent remembers between decisions.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(super) struct Pilot {
    decided_on_step: Option<u32>,
    decided_on_tick: u32,
    /// What it is making for when there is nothing to eat in sight.
    long_term_goal: Option<Tile>,
}

/// What a player could see on the screen, besides the hero.
#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    grid: Res<'w, NavGrid>,
    board: Res<'w, Board>,
    timetable: Res<'w, Timetable>,
    ghosts: Query<'w, 's, (&'static Ghost, &'static Walker)>,
}

/// The autopilot gives no first order, so it must not be waited for.
pub(super) fn skip_wait(setup: Res<GameSetup>, mut game: ResMut<Game>) {
    if setup.autopilot && game.phase == Phase::Ready {
        game.phase = Phase::Playing;
    }
}

pub(super) fn pilot_hero(
    setup: Res<GameSetup>,
    game: Res<Game>,
    scene: Scene,
    hero: Single<(&mut Hero, &mut Pilot, &Walker, &mut PathRequest)>,
    mut barren: Local<Option<Barren>>,
) {
    // An edited level may have as many dots as before, in other places.
    if setup.is_changed() {
        *barren = None;
    }
    let (mut hero, mut pilot, walker, mut request) = hero.into_inner();
    let is_due = pilot.decided_on_step != Some(walker.steps())
        || game.tick >= pilot.decided_on_tick + PATIENCE_TICKS;
    if !setup.autopilot || game.phase != Phase::Playing || !is_due {
        return;
    }
    pilot.decided_on_step = Some(walker.steps());
    pilot.decided_on_tick = game.tick;
    hero.forget_orders();

    let rules = &game.rules;
    let planner = Planner {
        grid: &scene.grid,
        board: &scene.board,
        hero: walker,
        hero_speed: rules.hero_speed(rules.speeds().hero),
        seed: setup.seed,
        threats: Threats::new(
            &scene.grid,
            rules,
            &scene.timetable,
            walker.tile(),
            setup.invincible,
            scene.ghosts.iter(),
        ),
    };
    if let Some(goal) = planner.choose_goal(&mut pilot.long_term_goal, &mut barren)
        && (request.goal() != Some(goal) || !walker.is_moving())
    {
        request.refresh(walk_to(goal, &setup));
    }
}
