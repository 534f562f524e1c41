//! Too many ghosts to give each a sprite, drawn as specks on one small texture.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, ColorImage, TextureHandle, TextureOptions};

use super::camera::MapCamera;

/// The side of a speck in points, at least and at most.
const SPECK: [f32; 2] = [3.0, 8.0];

#[derive(Default)]
pub(super) struct Specks {
    texture: Option<TextureHandle>,
}

impl Specks {
    pub(super) fn draw(
        &mut self,
        painter: &egui::Painter,
        camera: &MapCamera,
        ghosts: impl Iterator<Item = (Vec2, Color32)>,
    ) {
        let side = (camera.points_per_tile() * 0.6)
            .clamp(SPECK[0], SPECK[1])
            .round();
        let extent = (camera.viewport().size() / side)
            .ceil()
            .max(egui::Vec2::splat(1.0));
        let mut image =
            ColorImage::filled([extent.x as usize, extent.y as usize], Color32::TRANSPARENT);
        for (position, colour) in ghosts {
            let pixel = (camera.to_screen(position) - camera.viewport().min) / side;
            if pixel.min_elem() >= 0.0 && pixel.x < extent.x && pixel.y < extent.y {
                image[(pixel.x as usize, pixel.y as usize)] = colour;
            }
        }
        let texture = super::picture::upload(
            &mut self.texture,
            painter.ctx(),
            image,
            TextureOptions::NEAREST,
        );
        super::picture::stretch(
            painter,
            texture,
            egui::Rect::from_min_size(camera.viewport().min, extent * side),
        );
    }
}
