//! The hero, its route, the ghosts and the fruit.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Color32;

use super::camera::MapCamera;
use super::crowd::Specks;
use super::frame::FrameSystems;
use super::painting::Canvas;
use super::palette;
use super::pen::{Layer, Pen, Stamp};
use super::presentation::Presentation;
use super::sheet::{self, Strip};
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
pub struct GameTime<'w> {
    fixed: Res<'w, Time<Fixed>>,
    time: Res<'w, Time<Virtual>>,
    game: Res<'w, Game>,
}

impl GameTime<'_> {
    pub fn position(&self, walker: &Walker) -> Vec2 {
        walker.interpolated(self.fixed.overstep_fraction())
    }

    fn seconds_since(&self, tick: u32) -> f32 {
        let ticks = self.game.tick.saturating_sub(tick) as f32 + self.fixed.overstep_fraction();
        ticks / TICKS_PER_SECOND as f32
    }

    /// A clock for wobbling and chewing. It goes by the ticks, so that it runs backward with them.
    fn animation_seconds(&self) -> f32 {
        if self.game.phase == Phase::Ready {
            // The ticks are not counted while the game waits.
            self.time.elapsed_secs_wrapped()
        } else {
            self.seconds_since(0)
        }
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

/// The side of a walker's picture, in tiles.
pub fn walker_size(camera: &MapCamera) -> f32 {
    WALKER_TILES.max(SMALLEST_WALKER / camera.points_per_tile())
}

/// The side of a mark that stands for one tile, in tiles. Far out, it grows as the walkers do.
pub fn marker_size(camera: &MapCamera) -> f32 {
    walker_size(camera) / WALKER_TILES
}

pub fn ghost_body(personality: Personality) -> Strip {
    match personality {
        Personality::Chaser => sheet::CHASER,
        Personality::Ambusher => sheet::AMBUSHER,
        Personality::Flanker => sheet::FLANKER,
        Personality::Shy => sheet::SHY,
    }
}

/// Draws a ghost's eyes, looking along `gaze`.
pub fn draw_eyes(pen: &mut Pen, position: Vec2, size: f32, gaze: Vec2) {
    for (part, reach) in [(sheet::EYES, 0.025), (sheet::PUPILS, 0.065)] {
        let shifted = position + gaze * reach * size;
        pen.draw(Stamp::new(part.first, shifted, Layer::Ghosts).sized(size));
    }
}

fn draw_hero(
    time: GameTime,
    camera: Res<MapCamera>,
    presentation: Res<Presentation>,
    hero: Single<(&Walker, &Route), With<Hero>>,
    mut pen: ResMut<Pen>,
    mut angle: Local<f32>,
) {
    let (walker, route) = *hero;
    let position = time.position(walker);
    let size = walker_size(&camera);
    let stamp = |frame| Stamp::new(sheet::HERO.frame(frame), position, Layer::Hero);

    let facing = walker
        .heading()
        .map_or(PI, |heading| Vec2::from(heading).to_angle());
    let shortest_turn = (facing - *angle + PI).rem_euclid(TAU) - PI;
    let seconds = time.time.delta_secs();
    let is_instant = presentation.reduced_motion || walker.heading().is_none() || seconds == 0.0;
    let share = if is_instant { 1.0 } else { seconds * 24.0 };
    *angle += shortest_turn * share.min(1.0);

    if let Phase::Caught(tick) | Phase::Lost(tick) = time.game.phase {
        let gone = (time.seconds_since(tick) / DEATH_SECONDS).min(1.0);
        let fading = stamp(3).tinted(Color32::WHITE.gamma_multiply(1.0 - gone.powi(4)));
        if presentation.reduced_motion {
            pen.draw(fading.sized(size).turned(*angle));
        } else {
            let swell = 1.0 + gone - 2.0 * gone * gone;
            let spin = gone * gone * 3.0 * TAU;
            pen.draw(fading.sized(size * swell).turned(*angle + spin));
        }
        return;
    }

    if route.destination().is_some() {
        let tiles = std::iter::once(walker.next_tile()).chain(route.waypoints());
        pen.route(&camera, position, tiles, Vec2::ZERO, palette::HERO);
    }
    let frames_a_second = if walker.is_moving() {
        22.0
    } else if presentation.reduced_motion {
        0.0
    } else {
        4.0
    };
    let frame = (time.animation_seconds() * frames_a_second) as u32;
    pen.draw(stamp(frame).sized(size).turned(*angle));
}

fn draw_ghosts(
    mut canvas: Canvas,
    time: GameTime,
    timetable: Res<Timetable>,
    presentation: Res<Presentation>,
    hero: Single<&Walker, With<Hero>>,
    ghosts: Query<(&Ghost, &Walker)>,
    mut specks: Local<Specks>,
) -> Result {
    let size = walker_size(&canvas.camera);
    let visible = canvas.camera.visible().inflate(2.0);
    let mut in_view: Vec<_> = ghosts
        .iter()
        .filter(|(_, walker)| visible.contains(walker.tile().into()))
        .collect();

    let is_close_up = size == WALKER_TILES;
    let is_crowd = in_view.len() > CROWD;
    if is_crowd && is_close_up {
        let mut taken = HashSet::new();
        in_view.retain(|(ghost, walker)| taken.insert((walker.tile(), ghost.is_solid())));
    }
    if is_crowd && (!is_close_up || in_view.len() > MOST_SPRITES) {
        // Specks go on top of sprites, so those that would hide the hero are left out.
        let is_clear = |walker: &Walker| walker.position().distance(hero.position()) > size * 0.6;
        let shown = in_view
            .into_iter()
            .filter(|(ghost, walker)| ghost.is_solid() && is_clear(walker))
            .map(|(ghost, walker)| (walker.position(), skin(ghost)));
        specks.draw(&canvas.painter()?, &canvas.camera, shown);
        return Ok(());
    }

    let style = if presentation.reduced_motion {
        GhostStyle {
            size,
            seconds: 0.0,
            is_warning: timetable.is_fright_ending(),
        }
    } else {
        GhostStyle {
            size,
            seconds: time.animation_seconds(),
            is_warning: timetable.is_flash(),
        }
    };
    for (ghost, walker) in in_view {
        let position = time.position(walker);
        let gaze = walker
            .heading()
            .map_or(hero.position() - position, Vec2::from);
        style.draw(&mut canvas.pen, ghost, position, gaze.normalize_or_zero());
    }
    Ok(())
}

fn skin(ghost: &Ghost) -> Color32 {
    if ghost.is_frightened() {
        palette::FRIGHTENED
    } else {
        palette::ghost(ghost.personality)
    }
}

/// What all the ghosts' pictures share on one frame.
struct GhostStyle {
    size: f32,
    seconds: f32,
    /// Whether frightened ghosts show that they are about to recover.
    is_warning: bool,
}

impl GhostStyle {
    fn draw(&self, pen: &mut Pen, ghost: &Ghost, position: Vec2, gaze: Vec2) {
        // Each is at another point of the beat, so that they do not bob as one.
        let beat = self.seconds * 9.0 + ghost.number() as f32 * 1.7;
        let is_waiting = ghost.mode() == GhostMode::Waiting;
        let bob = if is_waiting { 0.12 } else { 0.03 };
        let position = position + Vec2::Y * bob * (beat * 0.6).sin();
        let stamp = |frame| Stamp::new(frame, position, Layer::Ghosts).sized(self.size);
        let body = stamp(ghost_body(ghost.personality).frame(beat as u32));
        let scared_face = stamp(sheet::SCARED_FACE.first);

        if ghost.is_frightened() && self.is_warning {
            pen.draw(body.tinted(palette::TEXT));
            pen.draw(scared_face.tinted(palette::BAD));
        } else if ghost.is_frightened() {
            pen.draw(body.tinted(skin(ghost)));
            pen.draw(scared_face.tinted(palette::TEXT));
        } else {
            let opacity = if ghost.is_solid() { 1.0 } else { 0.04 };
            pen.draw(body.tinted(skin(ghost).gamma_multiply(opacity)));
            draw_eyes(pen, position, self.size, gaze);
        }
    }
}

fn draw_fruit(game: Res<Game>, board: Res<Board>, camera: Res<MapCamera>, mut pen: ResMut<Pen>) {
    let Some(fruit) = board.fruit else { return };
    let opacity = (fruit.ticks_left as f32 / TICKS_PER_SECOND as f32).min(1.0);
    let frame = sheet::FRUIT.frame(game.rules.stage.0 - 1);
    let stamp = Stamp::new(frame, board.start, Layer::Markers)
        .sized(walker_size(&camera) * 0.9)
        .tinted(Color32::WHITE.gamma_multiply(opacity));
    pen.draw(stamp);
}
