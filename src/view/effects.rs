//! Sparks and score pop-ups.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::camera::MapCamera;
use super::pen::{Layer, Pen, Stamp};
use super::{FrameSystems, Presentation, palette, sheet};
use crate::grid::Tile;
use crate::nav::Walker;
use crate::rules::{GameEvent, Hero};

const SECONDS: f32 = 1.1;
const SPARKS: u32 = 10;
/// In a crowd the hero can eat hundreds of ghosts at once, and nobody reads that many numbers.
const MOST_BURSTS: usize = 24;

struct Burst {
    tile: Tile,
    colour: Color32,
    label: Option<String>,
    /// Seconds since it began. It waits while this is negative.
    age: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_bursts.in_set(FrameSystems::Game),
    );
}

/// A painter for text and thin lines over the map, which panels cover.
pub fn map_painter(context: &egui::Context, camera: &MapCamera) -> egui::Painter {
    context
        .layer_painter(egui::LayerId::background())
        .with_clip_rect(camera.viewport)
}

/// Thin lines between the tiles that are in view.
pub fn grid_lines(painter: &egui::Painter, camera: &MapCamera, colour: Color32) {
    let [first, last] = camera.visible_tiles();
    let (area, side) = (
        camera.tile_rect(first).union(camera.tile_rect(last)),
        camera.points_per_tile(),
    );
    for column in 1..=last.x - first.x {
        painter.vline(
            area.min.x + column as f32 * side,
            area.y_range(),
            (1.0, colour),
        );
    }
    for row in 1..=last.y - first.y {
        painter.hline(
            area.x_range(),
            area.min.y + row as f32 * side,
            (1.0, colour),
        );
    }
}

/// Text on a dark plate, so that it reads over walls.
pub fn plate(painter: &egui::Painter, at: egui::Pos2, text: &str, size: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), FontId::proportional(size), colour);
    let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
    let shade = palette::BACKDROP.gamma_multiply(0.85 * f32::from(colour.a()) / 255.0);
    painter.rect_filled(rect.expand2(egui::vec2(4.0, 1.0)), 5.0, shade);
    painter.galley(rect.min, galley, colour);
}

fn draw_bursts(
    mut contexts: EguiContexts,
    time: Res<Time>,
    camera: Res<MapCamera>,
    presentation: Res<Presentation>,
    hero: Single<&Walker, With<Hero>>,
    mut events: MessageReader<GameEvent>,
    mut pen: ResMut<Pen>,
    mut bursts: Local<Vec<Burst>>,
) -> Result {
    for event in events.read() {
        let (tile, colour, label, age) = match *event {
            GameEvent::PelletEaten(tile) => (tile, palette::ACCENT, None, 0.0),
            GameEvent::GhostEaten { tile, points } => {
                (tile, palette::ACCENT, Some(points.to_string()), 0.0)
            }
            GameEvent::FruitEaten { tile, points } => {
                (tile, palette::GOOD, Some(points.to_string()), 0.0)
            }
            GameEvent::ExtraLife => (hero.tile(), palette::HERO, Some("Extra life".into()), -0.4),
            GameEvent::Caught => (hero.tile(), palette::HERO, None, -0.8),
            GameEvent::Won => (hero.tile(), palette::GOOD, None, 0.0),
            GameEvent::Started => {
                bursts.clear();
                continue;
            }
            GameEvent::DotEaten(_) => continue,
        };
        if bursts.len() < MOST_BURSTS {
            bursts.push(Burst {
                tile,
                colour,
                label,
                age,
            });
        }
    }
    bursts
        .iter_mut()
        .for_each(|burst| burst.age += time.delta_secs());
    bursts.retain(|burst| burst.age < SECONDS);

    let painter = map_painter(contexts.ctx_mut()?, &camera);
    for burst in bursts.iter().filter(|burst| burst.age >= 0.0) {
        let done = burst.age / SECONDS;
        let flown = if presentation.reduced_motion {
            0.0
        } else {
            1.0 - (1.0 - done).powi(3)
        };
        for spark in (0..SPARKS).filter(|_| !presentation.reduced_motion) {
            let way = Vec2::from_angle(spark as f32 / SPARKS as f32 * TAU)
                * (1.3 + 0.6 * (spark % 2) as f32);
            let stamp = Stamp::new(
                sheet::SPARK.first,
                Vec2::from(burst.tile) + way * flown,
                Layer::Effects,
            );
            pen.draw(
                stamp
                    .sized(0.6 * (1.0 - done))
                    .tinted(burst.colour)
                    .turned(done * 3.0),
            );
        }
        if let Some(label) = &burst.label {
            let at = camera.to_screen(burst.tile) - egui::vec2(0.0, 16.0 + 22.0 * flown);
            plate(
                &painter,
                at,
                label,
                20.0,
                burst.colour.gamma_multiply(1.0 - done.powi(6)),
            );
        }
    }
    Ok(())
}
