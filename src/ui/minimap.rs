//! The whole map in a corner, while only part of it is in view. A click or a drag looks there.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Color32, Sense, StrokeKind, TextureHandle, TextureOptions};

use super::action::{Action, CameraMove};
use super::queue::ActionQueue;
use crate::level::{Changes, Level};
use crate::view::camera::MapCamera;
use crate::view::{palette, picture};

const LARGEST: egui::Vec2 = egui::vec2(200.0, 150.0);
/// An eaten dot is hardly a pixel here, so the picture may lag by this long.
const REFRESH_SECONDS: f32 = 1.0;

/// A walker's place on the minimap.
pub struct Blip {
    pub position: Vec2,
    pub radius: f32,
    pub colour: Color32,
}

#[derive(Resource, Default)]
pub struct MinimapPicture {
    texture: Option<TextureHandle>,
    /// When the first change came that the texture lacks.
    outdated_since: Option<f32>,
}

impl MinimapPicture {
    fn take_in(&mut self, changes: &Changes, now: f32) {
        let is_due = match changes {
            Changes::Everything => true,
            Changes::Tiles(tiles) => {
                if !tiles.is_empty() {
                    self.outdated_since.get_or_insert(now);
                }
                self.outdated_since
                    .is_some_and(|since| now - since > REFRESH_SECONDS)
            }
        };
        if is_due {
            *self = Self::default();
        }
    }
}

#[derive(SystemParam)]
pub struct Minimap<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    time: Res<'w, Time<Real>>,
    camera: Res<'w, MapCamera>,
    picture: ResMut<'w, MinimapPicture>,
    queue: ResMut<'w, ActionQueue>,
}

impl Minimap<'_, '_> {
    /// With no `blips`, it shows the walkers where the level starts them.
    pub fn show(&mut self, level: &Level, changes: &Changes, blips: &[Blip]) -> Result {
        self.picture.take_in(changes, self.time.elapsed_secs());
        if self.camera.shows_whole_map() {
            return Ok(());
        }
        let context = self.contexts.ctx_mut()?;
        let texture = self.picture.texture.get_or_insert_with(|| {
            let image = picture::thumbnail(level, LARGEST.x * 1.5, blips.is_empty());
            context.load_texture("minimap", image, TextureOptions::LINEAR)
        });
        let corner = self.camera.viewport().right_bottom() - egui::Vec2::splat(8.0);
        let shown = egui::Area::new("minimap".into())
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(corner)
            .show(context, |ui| draw(ui, texture, &self.camera, blips));
        if let Some(position) = shown.inner {
            self.queue
                .push(Action::Camera(CameraMove::LookAt(position)));
        }
        Ok(())
    }
}

/// Gives the position on the map that is being pressed, if one is.
fn draw(
    ui: &mut egui::Ui,
    texture: &TextureHandle,
    camera: &MapCamera,
    blips: &[Blip],
) -> Option<Vec2> {
    let tiles = egui::Vec2::from(picture::extent(camera.size()).to_array());
    let room = LARGEST.min(camera.viewport().size() / 3.5);
    let size = (tiles * (room / tiles).min_elem()).max(egui::Vec2::splat(6.0));
    let (area, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    let point_of = |position: Vec2| {
        area.min + egui::vec2(position.x + 0.5, position.y + 0.5) * area.size() / tiles
    };

    ui.painter()
        .rect_stroke(area, 2.0, (2.0, palette::OUTLINE), StrokeKind::Outside);
    let painter = ui.painter_at(area);
    picture::stretch(&painter, texture, area);
    let visible = camera.visible();
    let in_view = egui::Rect::from_min_max(point_of(visible.min), point_of(visible.max));
    let frame = (1.0, palette::TEXT);
    painter.rect_stroke(in_view.intersect(area), 0.0, frame, StrokeKind::Inside);
    for blip in blips {
        painter.circle_filled(point_of(blip.position), blip.radius, blip.colour);
    }

    let pressed = (response.interact_pointer_pos()? - area.min) / area.size() * tiles;
    Some(Vec2::new(pressed.x, pressed.y) - 0.5)
}
