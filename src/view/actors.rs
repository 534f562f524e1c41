//! The hero, its route, the ghosts and the fruit.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::camera::MapCamera;
use super::crowd::Specks;
use super::effects::map_painter;
use super::pen::{Layer, Pen, Stamp};
use super::sheet::{self, Strip};
use super::{FrameSystems, Presentation, palette};
use crate::level::Personality;
use crate::nav::{Route, Walker};
use crate::rules::{Board, Game, Ghost, GhostMode, Hero, Phase, TICKS_PER_SECOND, Timetable};

/// Walkers overlap the walls' glow a little, since their pictures have a margin.
const WALKER_TILES: f32 = 1.4;
/// However far out the view is, a walker stays this many points across.
const SMALLEST_WALKER: f32 = 16.0;
/// With more ghosts than this in view, those that share a tile share a sprite; and if that still
/// leaves too many, or they would hide the map, they become specks.
const CROWD: usize = 80;
const MOST_SPRITES: usize = 600;
const DEATH_SECONDS: f32 = 1.2;

/// Where walkers are between two ticks, and the game's own clock for animating them.
#[derive(SystemParam)]
pub struct Moment<'w> {
    fixed: Res<'w, Time<Fixed>>,
    game: Res<'w, Game>,
}

impl Moment<'_> {
    pub fn position(&self, walker: &Walker) -> Vec2 {
        walker.interpolated(self.fixed.overstep_fraction())
    }

    pub fn seconds_since(&self, tick: u32) -> f32 {
        (self.game.tick.saturating_sub(tick) as f32 + self.fixed.overstep_fraction())
            / TICKS_PER_SECOND as f32
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_hero, draw_ghosts, draw_fruit)
            .chain()
            .in_set(FrameSystems::Game),
    );
}

pub fn walker_size(camera: &MapCamera) -> f32 {
    WALKER_TILES.max(SMALLEST_WALKER / camera.points_per_tile())
}

pub fn ghost_body(personality: Personality) -> Strip {
    [sheet::CHASER, sheet::AMBUSHER, sheet::FLANKER, sheet::SHY][personality as usize]
}

/// Draws a ghost's eyes, looking along `gaze`.
pub fn draw_eyes(pen: &mut Pen, position: Vec2, size: f32, gaze: Vec2) {
    for (part, reach) in [(sheet::EYES, 0.025), (sheet::PUPILS, 0.065)] {
        pen.draw(Stamp::new(part.first, position + gaze * reach * size, Layer::Ghosts).sized(size));
    }
}

fn draw_hero(
    time: Res<Time>,
    moment: Moment,
    camera: Res<MapCamera>,
    presentation: Res<Presentation>,
    hero: Single<(&Walker, &Route), With<Hero>>,
    mut pen: ResMut<Pen>,
    mut angle: Local<f32>,
) {
    let (walker, route) = *hero;
    let (position, size) = (moment.position(walker), walker_size(&camera));
    let facing = walker
        .heading()
        .map_or(PI, |heading| Vec2::from(heading).to_angle());
    let turn = (facing - *angle + PI).rem_euclid(TAU) - PI;
    let is_instant =
        presentation.reduced_motion || walker.heading().is_none() || time.delta_secs() == 0.0;
    *angle += turn
        * if is_instant {
            1.0
        } else {
            (time.delta_secs() * 24.0).min(1.0)
        };
    let stamp = |frame| Stamp::new(sheet::HERO.frame(frame), position, Layer::Hero);

    if let Phase::Caught(tick) | Phase::Lost(tick) = moment.game.phase {
        let gone = (moment.seconds_since(tick) / DEATH_SECONDS).min(1.0);
        let fading = stamp(3).tinted(Color32::WHITE.gamma_multiply(1.0 - gone.powi(4)));
        return pen.draw(if presentation.reduced_motion {
            fading.sized(size).turned(*angle)
        } else {
            fading
                .sized(size * (1.0 + gone - 2.0 * gone * gone))
                .turned(*angle + gone * gone * 3.0 * TAU)
        });
    }
    if route.destination().is_some() {
        let tiles = std::iter::once(walker.next_tile()).chain(route.waypoints());
        pen.route(&camera, position, tiles, Vec2::ZERO, palette::HERO);
    }
    let frames_a_second = match (walker.is_moving(), presentation.reduced_motion) {
        (true, _) => 22.0,
        (false, false) => 4.0,
        (false, true) => 0.0,
    };
    pen.draw(
        stamp((moment.seconds_since(0) * frames_a_second) as u32)
            .sized(size)
            .turned(*angle),
    );
}

fn draw_ghosts(
    moment: Moment,
    camera: Res<MapCamera>,
    timetable: Res<Timetable>,
    presentation: Res<Presentation>,
    hero: Single<&Walker, With<Hero>>,
    ghosts: Query<(&Ghost, &Walker)>,
    mut pen: ResMut<Pen>,
    mut contexts: EguiContexts,
    mut specks: Local<Specks>,
) -> Result {
    let (size, visible) = (walker_size(&camera), camera.visible().inflate(2.0));
    let seconds = if presentation.reduced_motion {
        0.0
    } else {
        moment.seconds_since(0)
    };
    let is_warning = if presentation.reduced_motion {
        timetable.is_fright_ending()
    } else {
        timetable.is_flash()
    };
    let mut in_view: Vec<_> = ghosts
        .iter()
        .filter(|(_, walker)| visible.contains(walker.tile().into()))
        .collect();
    if in_view.len() > CROWD {
        let (mut taken, has_room) = (HashSet::new(), size == WALKER_TILES);
        if has_room {
            in_view.retain(|(ghost, walker)| taken.insert((walker.tile(), ghost.is_solid())));
        }
        if !has_room || in_view.len() > MOST_SPRITES {
            let colour = |ghost: &Ghost| {
                if ghost.is_frightened() {
                    palette::FRIGHTENED
                } else {
                    palette::ghost(ghost.personality)
                }
            };
            // Specks go on top of sprites, so those that would hide the hero are left out.
            let is_clear =
                |walker: &Walker| walker.position().distance(hero.position()) > size * 0.6;
            let solid = in_view
                .drain(..)
                .filter(|(ghost, walker)| ghost.is_solid() && is_clear(walker));
            specks.draw(
                &map_painter(contexts.ctx_mut()?, &camera),
                &camera,
                solid.map(|(ghost, walker)| (walker.position(), colour(ghost))),
            );
        }
    }
    for (ghost, walker) in in_view {
        let beat = seconds * 9.0 + ghost.number() as f32 * 1.7;
        let bob = if ghost.mode() == GhostMode::Waiting {
            0.12
        } else {
            0.03
        };
        let position = moment.position(walker) + Vec2::Y * bob * (beat * 0.6).sin();
        let toward_hero = || (hero.position() - position).normalize_or_zero();
        let gaze = walker
            .heading()
            .map_or_else(toward_hero, |heading| Vec2::from(heading).normalize());
        let stamp = |frame| Stamp::new(frame, position, Layer::Ghosts).sized(size);
        let body = stamp(ghost_body(ghost.personality).frame(beat as u32));
        if ghost.is_frightened() {
            let [skin, face] = if is_warning {
                [palette::TEXT, palette::BAD]
            } else {
                [palette::FRIGHTENED, palette::TEXT]
            };
            pen.draw(body.tinted(skin));
            pen.draw(stamp(sheet::SCARED_FACE.first).tinted(face));
        } else {
            let solidity = if ghost.is_solid() { 1.0 } else { 0.04 };
            pen.draw(body.tinted(palette::ghost(ghost.personality).gamma_multiply(solidity)));
            draw_eyes(&mut pen, position, size, gaze);
        }
    }
    Ok(())
}

fn draw_fruit(moment: Moment, board: Res<Board>, camera: Res<MapCamera>, mut pen: ResMut<Pen>) {
    if let Some(fruit) = board.fruit {
        let last_second = (fruit.ticks_left as f32 / TICKS_PER_SECOND as f32).min(1.0);
        let stamp = Stamp::new(
            sheet::FRUIT.frame(moment.game.rules.stage.0 - 1),
            board.start,
            Layer::Markers,
        );
        pen.draw(
            stamp
                .sized(walker_size(&camera) * 0.9)
                .tinted(Color32::WHITE.gamma_multiply(last_second)),
        );
    }
}
