//! The whole map in a corner, while only part of it is in view. A click or a drag looks there.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, StrokeKind, TextureHandle, TextureOptions};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::nav::Walker;
use crate::rules::{Ghost, Hero};
use crate::view::camera::MapCamera;
use crate::view::scenery::Scenery;
use crate::view::{FrameSystems, palette, picture};

const LARGEST: egui::Vec2 = egui::vec2(200.0, 150.0);
/// An eaten dot is hardly a pixel here, so the picture may lag by this long.
const REFRESH_SECONDS: f32 = 1.0;
const MOST_GHOSTS: usize = 300;

#[derive(Default)]
struct Picture {
    texture: Option<TextureHandle>,
    has_small_changes: bool,
    painted_at: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_minimap.in_set(FrameSystems::Sheets),
    );
}

fn show_minimap(
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    scenery: Res<Scenery>,
    hero: Query<&Walker, With<Hero>>,
    ghosts: Query<(&Ghost, &Walker)>,
    mut camera: ResMut<MapCamera>,
    mut picture: Local<Picture>,
) -> Result {
    picture.has_small_changes |= !scenery.changed.is_empty();
    if scenery.is_new
        || (picture.has_small_changes && time.elapsed_secs() - picture.painted_at > REFRESH_SECONDS)
    {
        *picture = Picture {
            painted_at: time.elapsed_secs(),
            ..default()
        };
    }
    let Some(level) = scenery.level().filter(|_| !camera.shows_whole_map()) else {
        return Ok(());
    };
    let context = contexts.ctx_mut()?;
    let texture = picture.texture.get_or_insert_with(|| {
        context.load_texture(
            "minimap",
            picture::thumbnail(level, LARGEST.x * 1.5, hero.is_empty()),
            TextureOptions::LINEAR,
        )
    });

    let tiles = egui::vec2(level.size().width() as f32, level.size().height() as f32);
    let scale = (LARGEST.min(camera.viewport.size() / 3.5) / tiles).min_elem();
    let corner = camera.viewport.right_bottom() - egui::Vec2::splat(8.0);
    egui::Area::new("minimap".into())
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(corner)
        .show(context, |ui| {
            let (area, response) = ui.allocate_exact_size(
                (tiles * scale).max(egui::Vec2::splat(6.0)),
                Sense::click_and_drag(),
            );
            let point = |position: Vec2| {
                area.min + egui::vec2(position.x + 0.5, position.y + 0.5) * area.size() / tiles
            };
            ui.painter()
                .rect_stroke(area, 2.0, (2.0, palette::OUTLINE), StrokeKind::Outside);
            let painter = ui.painter_at(area);
            picture::stretch(&painter, texture, area);
            for (ghost, walker) in ghosts.iter().take(MOST_GHOSTS) {
                painter.rect_filled(
                    egui::Rect::from_center_size(point(walker.position()), egui::Vec2::splat(2.5)),
                    0.0,
                    palette::ghost(ghost.personality),
                );
            }
            let in_view =
                egui::Rect::from_min_max(point(camera.visible().min), point(camera.visible().max));
            painter.rect_stroke(
                in_view.intersect(area),
                0.0,
                (1.0, palette::TEXT),
                StrokeKind::Inside,
            );
            for walker in hero {
                painter.circle(
                    point(walker.position()),
                    3.5,
                    palette::HERO,
                    (1.0, palette::BACKDROP),
                );
            }
            if let Some(pressed) = response.interact_pointer_pos() {
                let position = (pressed - area.min) / area.size() * tiles;
                camera.look_at(Vec2::new(position.x, position.y) - 0.5);
            }
        });
    Ok(())
}
