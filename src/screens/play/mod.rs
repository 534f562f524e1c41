//! The play screen.

mod bars;
mod clock;
mod markers;
mod meter;
mod minds_panel;
mod moments;
mod orders;
mod records;
mod reload;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) use records::{ENDLESS, clock_time};

use super::profile::Profile;
use super::{Open, Playlist, Screen, fresh_seed, log_loaded};
use crate::level::Brains;
use crate::rules::{Board, Difficulty, GameSetup, end_game, start_game};
use crate::search::Algorithm;
use crate::view::FrameSystems;
use crate::view::camera::{Framing, MapCamera};
use crate::view::scenery::Scenery;

/// What holds for every game in this run of the program, from the command line or the buttons.
#[derive(Resource, Clone, Debug, Default)]
pub struct PlayOptions {
    pub seed: Option<u64>,
    pub ghosts: Option<usize>,
    pub autopilot: bool,
    pub invincible: bool,
    /// In place of the saved setting.
    pub difficulty: Option<Difficulty>,
    /// In place of each level's own.
    pub brains: Option<Brains>,
    pub algorithm: Algorithm,
}

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.add_plugins(meter::plugin)
        .init_resource::<clock::Clock>()
        .init_resource::<orders::Controls>()
        .init_resource::<records::Standing>()
        .add_systems(
            OnEnter(Screen::Play),
            (begin_level, markers::spawn_previews).chain(),
        )
        .add_observer(open_level)
        .add_systems(OnExit(Screen::Play), leave_level)
        .add_systems(Update, reload::follow_file.run_if(in_state(Screen::Play)))
        .configure_sets(EguiPrimaryContextPass, Game.run_if(in_state(Screen::Play)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                bars::show_bars.in_set(Panels),
                (orders::follow_hero, orders::give_orders, clock::run_clock)
                    .chain()
                    .in_set(Input),
                (
                    markers::report_detours,
                    markers::preview_routes,
                    markers::draw_markers,
                )
                    .chain()
                    .in_set(Marks),
                (records::judge_game, moments::show_moment)
                    .chain()
                    .in_set(Sheets),
            )
                .run_if(in_state(Screen::Play)),
        );
}

fn open_level(open: On<Open>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    if open.screen == Screen::Play {
        commands.insert_resource(open.playlist.clone());
        screen.set(Screen::Play);
    }
}

fn begin_level(world: &mut World) {
    let (options, playlist) = (
        world.resource::<PlayOptions>(),
        world.resource::<Playlist>(),
    );
    let (level, origin) = (playlist.level().clone(), playlist.origin().cloned());
    let setup = GameSetup {
        seed: options.seed.unwrap_or_else(fresh_seed),
        ghosts: options.ghosts,
        difficulty: options
            .difficulty
            .unwrap_or(world.resource::<Profile>().settings.difficulty),
        stage: playlist.stage(),
        purse: playlist.purse,
        waits_for_player: true,
        invincible: options.invincible,
        autopilot: options.autopilot,
        brains: options.brains.unwrap_or(level.header.brains),
        hero_method: options.algorithm.into(),
        ..GameSetup::new(level.clone())
    };
    let standing = records::Standing::new(&setup);
    start_game(world, setup);
    world.insert_resource(standing);
    world.insert_resource(clock::Clock::default());
    let start = world.resource::<Board>().start;
    world.insert_resource(MapCamera::new(level.size(), Framing::Playable, start));
    world.resource_mut::<Scenery>().show(Some((*level).clone()));
    if let Some(origin) = origin {
        world.resource_mut::<Profile>().set_last_level(&origin);
    }
    log_loaded(&level);
}

fn leave_level(world: &mut World) {
    let is_watching = world.resource::<GameSetup>().autopilot;
    world.resource_mut::<PlayOptions>().autopilot = is_watching;
    world.resource_mut::<Scenery>().show(None);
    end_game(world);
}
