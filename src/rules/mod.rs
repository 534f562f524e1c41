//! The game: a hero, ghosts, dots, score and lives. It runs the same with a window or without.

mod autopilot;
mod board;
mod contact;
mod eating;
mod game;
mod ghosts;
mod hero;
mod reload;
mod setup;
mod simulation;
mod tables;

use bevy::prelude::*;

pub use board::{Board, Fruit};
pub use game::{Game, GameEvent, Outcome, Phase, Purse};
pub use ghosts::{
    CustomMind, Ghost, GhostMode, Mood, SHY_RADIUS, Sighting, Timetable, choose_exit,
    frightened_exit, set_ghost_count, spawn_ghosts,
};
pub use hero::{Hero, HeroOrder};
pub use reload::carry_on_with;
pub use setup::{GameSetup, end_game, start_game};
pub use simulation::Simulation;
pub use tables::{Difficulty, Rules, Stage};

use crate::nav::{NavPlugin, NavSystems};

/// Ticks in a second of play.
pub const TICKS_PER_SECOND: u32 = 60;

/// The parts of a tick that surround those of [`NavSystems`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RulesSystems {
    /// Walkers choose where to go, and how fast.
    Decide,
    /// Everyone has moved: things are eaten, and clocks advance.
    Resolve,
}

/// Plays whatever game [`start_game`] sets up, at 60 ticks a second. It adds [`NavPlugin`].
#[derive(Debug, Default)]
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(NavPlugin)
            .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
            .add_message::<GameEvent>()
            .add_observer(hero::obey_order)
            .configure_sets(
                FixedUpdate,
                (
                    RulesSystems::Decide
                        .after(NavSystems::Collect)
                        .before(NavSystems::Dispatch),
                    RulesSystems::Resolve.after(NavSystems::Steer),
                )
                    .run_if(resource_exists::<Game>),
            );

        let is_playing = |game: Option<Res<Game>>| game.is_some_and(|g| g.phase == Phase::Playing);
        let decide = (
            autopilot::pilot_hero,
            hero::drive_hero,
            ghosts::release_ghosts.run_if(is_playing),
            ghosts::direct_ghosts,
        );
        let while_playing = (
            eating::eat_food,
            eating::tend_fruit,
            ghosts::frighten_ghosts,
            contact::meet_ghosts,
            ghosts::advance_timetable,
        );
        let resolve = (
            hero::note_arrival,
            while_playing.chain().run_if(is_playing),
            game::end_tick,
            setup::restart_after_capture,
        );
        app.add_systems(
            FixedUpdate,
            (
                decide.chain().in_set(RulesSystems::Decide),
                resolve.chain().in_set(RulesSystems::Resolve),
            ),
        );
    }
}
