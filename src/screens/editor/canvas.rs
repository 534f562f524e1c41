//! Drawing on the map, and the guides and walkers that are shown over it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Stroke as Line};

use super::Document;

use crate::level::shapes::Mirror;
use crate::level::{Changes, Square};
use crate::screens::brush::{Shape, Stroke};
use crate::screens::pointer::{Button, Gesture, Pointer};
use crate::view::actors::{draw_eyes, ghost_body, walker_size};
use crate::view::camera::MapCamera;
use crate::view::effects::{grid_lines, map_painter};
use crate::view::pen::{Layer, Pen, Stamp};
use crate::view::scenery::Scenery;
use crate::view::{palette, sheet};

/// Walkers are looked for while there are at least this many points to a tile, and this many drawn.
const SMALLEST_FOR_WALKERS: f32 = 1.5;
const MOST_WALKERS: usize = 600;

#[derive(Resource)]
pub(super) struct Tools {
    pub square: Square,
    pub shape: Shape,
    pub mirror: Mirror,
    pub is_picking: bool,
    stroke: Option<Stroke>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            square: Square::Wall,
            shape: default(),
            mirror: default(),
            is_picking: false,
            stroke: None,
        }
    }
}

pub(super) fn use_tools(
    mut contexts: EguiContexts,
    mut pointer: ResMut<Pointer>,
    mut camera: ResMut<MapCamera>,
    mut tools: ResMut<Tools>,
    mut document: ResMut<Document>,
) -> Result {
    for gesture in pointer.read(contexts.ctx_mut()?, &mut camera) {
        if let Gesture::Press { button, tile, .. } = gesture {
            let square = if button == Button::Right {
                Square::Floor
            } else {
                tools.square
            };
            tools.stroke = Some(Stroke {
                square,
                shape: tools.shape,
                mirror: tools.mirror,
                anchor: tile,
            });
            if button == Button::Left && std::mem::take(&mut tools.is_picking) {
                (tools.square, tools.stroke) = (document.editor.level().at(tile), None);
            }
        }
        if let Some(stroke) = tools.stroke {
            stroke.follow(gesture, &mut document.editor, &[]);
        }
    }
    Ok(())
}

pub(super) fn show_changes(
    mut document: ResMut<Document>,
    mut scenery: ResMut<Scenery>,
    mut camera: ResMut<MapCamera>,
) {
    let changes = document.editor.take_changes();
    let level = document.editor.level();
    match changes {
        Changes::Tiles(tiles) => tiles
            .into_iter()
            .for_each(|tile| scenery.set(tile, level.at(tile))),
        Changes::Everything => scenery.show(Some(level.clone())),
    }
    camera.keep_up_with(level.size());
}

pub(super) fn draw_guides(
    mut contexts: EguiContexts,
    camera: Res<MapCamera>,
    pointer: Res<Pointer>,
    tools: Res<Tools>,
    mut pen: ResMut<Pen>,
) -> Result {
    let (painter, size) = (map_painter(contexts.ctx_mut()?, &camera), camera.size());
    let map = camera.map_rect();
    if camera.points_per_tile() >= 10.0 {
        grid_lines(&painter, &camera, egui::Color32::from_white_alpha(9));
    }
    painter.rect_stroke(
        map,
        0.0,
        Line::new(1.0, palette::OUTLINE),
        egui::StrokeKind::Outside,
    );
    let axis = Line::new(1.0, palette::ACCENT.gamma_multiply(0.5));
    if matches!(tools.mirror, Mirror::LeftRight | Mirror::Both) {
        painter.vline(map.center().x, map.y_range(), axis);
    }
    if matches!(tools.mirror, Mirror::TopBottom | Mirror::Both) {
        painter.hline(map.x_range(), map.center().y, axis);
    }
    for tile in pointer
        .hover
        .into_iter()
        .flat_map(|tile| tools.mirror.images(size, tile))
    {
        pen.draw(
            Stamp::new(sheet::BRACKETS.first, tile, Layer::Effects)
                .sized(walker_size(&camera) / 1.4),
        );
    }
    Ok(())
}

pub(super) fn draw_walkers(document: Res<Document>, camera: Res<MapCamera>, mut pen: ResMut<Pen>) {
    let ([first, last], level, size) = (
        camera.visible_tiles(),
        document.editor.level(),
        walker_size(&camera) * 0.85,
    );
    let in_view = first
        .rectangle_to(last)
        .take_while(|_| camera.points_per_tile() >= SMALLEST_FOR_WALKERS);
    for tile in in_view
        .filter(|&tile| level.at(tile) == Square::Hero || level.at(tile).is_ghost())
        .take(MOST_WALKERS)
    {
        let (strip, colour) = match level.at(tile) {
            Square::Hero => (sheet::HERO, egui::Color32::WHITE),
            Square::Ghost(personality) => (ghost_body(personality), palette::ghost(personality)),
            _ => (sheet::CHASER, palette::FAINT_TEXT),
        };
        pen.draw(
            Stamp::new(strip.first, tile, Layer::Ghosts)
                .sized(size)
                .tinted(colour),
        );
        if strip != sheet::HERO {
            draw_eyes(&mut pen, tile.into(), size, Vec2::ZERO);
        }
    }
}
