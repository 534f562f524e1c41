//! The hero's search, rippling outward from each click.
//!
//! It is the real algorithm, run again under an observer, a slice on each frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use web_time::Instant;

use super::camera::MapCamera;
use super::pen::{Layer, Pen, Stamp};
use super::{FrameSystems, Presentation, palette, sheet};
use crate::grid::Tile;
use crate::nav::{NavGrid, Walker};
use crate::rules::{GameEvent, GameSetup, Hero, HeroOrder};
use crate::search::{Algorithm, Event as SearchEvent, Pathfinder, Query as PathQuery};

const TILES_PER_FRAME: usize = 20_000;
/// Only this many of the tiles expanded are kept, and this many of those drawn at once.
const MOST_KEPT: usize = 200_000;
const MOST_DRAWN: usize = 2500;
/// How long the wave takes to reach the goal, and how long a tile then glows for.
const SWEEP_SECONDS: f32 = 0.7;
const GLOW_SECONDS: f32 = 1.3;

#[derive(Resource, Default)]
pub struct Ripple {
    pathfinder: Pathfinder,
    algorithm: Algorithm,
    is_searching: bool,
    tiles: Vec<Tile>,
    expanded: usize,
    took: Duration,
    age: f32,
}

impl Ripple {
    /// What the latest search cost.
    pub fn caption(&self) -> Option<String> {
        let (algorithm, expanded) = (self.algorithm, self.expanded);
        let plural = if expanded == 1 { "" } else { "s" };
        (expanded > 0).then(|| {
            format!(
                "{algorithm} expanded {expanded} tile{plural} in {:.0?}",
                self.took
            )
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ripple>()
        .add_observer(begin_ripple)
        .add_systems(
            EguiPrimaryContextPass,
            (advance_ripple, draw_ripple)
                .chain()
                .in_set(FrameSystems::Game),
        );
}

fn begin_ripple(
    order: On<HeroOrder>,
    presentation: Res<Presentation>,
    setup: If<Res<GameSetup>>,
    grid: If<Res<NavGrid>>,
    hero: Single<&Walker, With<Hero>>,
    mut ripple: ResMut<Ripple>,
) {
    let (HeroOrder::GoTo(goal), true) = (*order, presentation.shows_search) else {
        return;
    };
    let mut method = setup.hero_method;
    if method.algorithm == Algorithm::Auto {
        method.algorithm = Algorithm::Bfs;
    }
    let mut pathfinder = std::mem::take(&mut ripple.pathfinder);
    pathfinder.begin(&grid, PathQuery::new(hero.next_tile(), goal).by(method));
    *ripple = Ripple {
        pathfinder,
        algorithm: method.algorithm,
        is_searching: true,
        ..default()
    };
}

fn advance_ripple(
    time: Res<Time<Real>>,
    game_time: Res<Time<Virtual>>,
    camera: Res<MapCamera>,
    mut events: MessageReader<GameEvent>,
    ripple: ResMut<Ripple>,
) {
    let ripple = ripple.into_inner();
    if events
        .read()
        .filter(|&&event| event == GameEvent::Started)
        .count()
        > 0
    {
        *ripple = Ripple::default();
    }
    if !ripple.is_searching {
        // While the game is paused, the wave runs to the goal and stays there to be looked at.
        let is_held = game_time.is_paused() && ripple.age >= SWEEP_SECONDS;
        return ripple.age += if is_held {
            0.0
        } else {
            time.delta_secs() * game_time.relative_speed()
        };
    }
    let began = Instant::now();
    let answer = ripple.pathfinder.step(TILES_PER_FRAME, &mut |event| {
        if let SearchEvent::Expanded(node) = event {
            ripple.expanded += 1;
            if ripple.tiles.len() < MOST_KEPT {
                ripple.tiles.push(camera.size().tile(node));
            }
        }
    });
    ripple.took += began.elapsed();
    ripple.is_searching = answer.is_none();
}

fn draw_ripple(
    ripple: Res<Ripple>,
    camera: Res<MapCamera>,
    presentation: Res<Presentation>,
    mut pen: ResMut<Pen>,
) {
    if !presentation.shows_search
        || ripple.is_searching
        || ripple.age > SWEEP_SECONDS + GLOW_SECONDS
    {
        return;
    }
    let (visible, count) = (camera.visible().inflate(1.0), ripple.tiles.len() as f32);
    let glow = |order: usize| {
        let lit_at = if presentation.reduced_motion {
            0.0
        } else {
            order as f32 / count * SWEEP_SECONDS
        };
        Some(1.0 - (ripple.age - lit_at) / GLOW_SECONDS).filter(|glow| (0.0..=1.0).contains(glow))
    };
    let lit = ripple
        .tiles
        .iter()
        .enumerate()
        .rev()
        .filter_map(|(order, &tile)| Some((tile, glow(order)?)));
    for (tile, glow) in lit
        .filter(|&(tile, _)| visible.contains(tile.into()))
        .take(MOST_DRAWN)
    {
        let crest = if presentation.reduced_motion {
            0.0
        } else {
            glow.powi(10)
        };
        let colour = palette::ACCENT.gamma_multiply(0.1 * glow + 0.45 * crest);
        pen.draw(
            Stamp::new(sheet::DISC.first, tile, Layer::Ripple)
                .sized(0.85 + 0.25 * crest)
                .tinted(colour),
        );
    }
}
