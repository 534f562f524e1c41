//! Text and thin lines over the map, which egui draws.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Color32, FontId};

use super::camera::MapCamera;
use super::palette;
use super::pen::Pen;

/// All that a system needs to draw on the map: the pen for sprites, and a painter for the rest.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pub camera: Res<'w, MapCamera>,
    pub pen: ResMut<'w, Pen>,
}

impl Canvas<'_, '_> {
    pub fn painter(&mut self) -> Result<egui::Painter> {
        Ok(map_painter(self.contexts.ctx_mut()?, &self.camera))
    }
}

/// A painter that keeps to the camera's viewport, so that panels cover what it draws.
pub fn map_painter(context: &egui::Context, camera: &MapCamera) -> egui::Painter {
    context
        .layer_painter(egui::LayerId::background())
        .with_clip_rect(camera.viewport())
}

/// Thin lines between the tiles that are in view.
pub fn grid_lines(painter: &egui::Painter, camera: &MapCamera, colour: Color32) {
    let [first, last] = camera.visible_tiles();
    let area = camera.tile_rect(first).union(camera.tile_rect(last));
    let side = camera.points_per_tile();
    for column in 1..=last.x - first.x {
        let x = area.min.x + column as f32 * side;
        painter.vline(x, area.y_range(), (1.0, colour));
    }
    for row in 1..=last.y - first.y {
        let y = area.min.y + row as f32 * side;
        painter.hline(area.x_range(), y, (1.0, colour));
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
