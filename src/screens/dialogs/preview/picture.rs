//! The maze as it would be, fitted into a box.

use bevy_egui::egui::{self, Align2, FontId, Sense, TextureHandle, TextureOptions, Ui};

use crate::grid::Tile;
use crate::level::{Level, Square};
use crate::view::{palette, picture};

const LARGEST_TILE: f32 = 40.0;
/// However large the maze, its two ends are marked at least this large.
const SMALLEST_MARK: f32 = 7.0;

/// `kept` holds the picture from one frame to the next.
pub(super) fn show(ui: &mut Ui, room: egui::Vec2, level: &Level, kept: &mut Option<Picture>) {
    let Picture { texture, ends } = kept.get_or_insert_with(|| Picture::of(level, ui, room));
    let (frame, _) = ui.allocate_exact_size(room, Sense::hover());
    let tiles = egui::Vec2::from(picture::extent(level.size()).to_array());
    let inside = room - egui::Vec2::splat(16.0);
    let side = (inside / tiles).min_elem().min(LARGEST_TILE);
    let area = egui::Rect::from_center_size(frame.center(), tiles * side);

    let painter = ui.painter();
    painter.rect_filled(frame, 8.0, palette::RAISED);
    picture::stretch(painter, texture, area);
    for end in ends {
        let centre = area.min + egui::vec2(end.tile.x as f32 + 0.5, end.tile.y as f32 + 0.5) * side;
        let radius = (side * 0.5).max(SMALLEST_MARK);
        painter.circle(centre, radius, end.colour, (1.5, palette::BACKDROP));
        let font = FontId::monospace((radius * 1.4).round());
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            end.letter,
            font,
            palette::BACKDROP,
        );
    }
}

pub(super) struct Picture {
    texture: TextureHandle,
    ends: Vec<End>,
}

struct End {
    tile: Tile,
    letter: char,
    colour: egui::Color32,
}

impl Picture {
    fn of(level: &Level, ui: &Ui, room: egui::Vec2) -> Self {
        let image = picture::thumbnail(level, 2.0 * room.max_elem(), true);
        let options = TextureOptions {
            magnification: egui::TextureFilter::Nearest,
            ..TextureOptions::LINEAR
        };
        let mut ends = Vec::new();
        for (square, colour) in [(Square::Hero, palette::HERO), (Square::Goal, palette::GOOD)] {
            let letter = square.symbol();
            ends.extend(level.find(square).map(|tile| End {
                tile,
                letter,
                colour,
            }));
        }
        Self {
            texture: ui.ctx().load_texture("preview", image, options),
            ends,
        }
    }
}
