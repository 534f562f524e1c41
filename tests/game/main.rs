//! Tests of the pipeline and the rules, through the real systems with no window.
#![cfg(feature = "ecs")]

mod arcade_rules;
#[path = "../common/mod.rs"]
mod common;
mod crowds;
mod ghosts;
mod hero;
mod pipeline;
mod reloading;
#[cfg(feature = "cli")]
mod simulate_command;
mod soak;

use ghostgrid::level::{BuiltIn, Level, Origin};
use ghostgrid::rules::{GameSetup, Simulation};

fn play(text: &str) -> Simulation {
    Simulation::new(GameSetup::new(common::level(text)))
}

fn play_invincible(level: Level) -> Simulation {
    Simulation::new(GameSetup {
        invincible: true,
        ..GameSetup::new(level)
    })
}

fn built_in(level: &'static BuiltIn) -> Level {
    Origin::BuiltIn(level).load().unwrap().level
}

/// Plays until `is_done`, and gives how many ticks that took. It fails after `most` ticks.
#[track_caller]
fn run_until(
    simulation: &mut Simulation,
    most: u32,
    mut is_done: impl FnMut(&Simulation) -> bool,
) -> u32 {
    for ticks in 0..=most {
        if is_done(simulation) {
            return ticks;
        }
        simulation.run(1);
    }
    panic!(
        "not done after {most} ticks on\n{}",
        simulation.board().level()
    );
}
