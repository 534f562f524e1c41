//! Close up, each tile's numbers and the arrow to its parent.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Shape, Stroke, vec2};

use crate::grid::{Cost, Direction, Tile};
use crate::search::{Algorithm, Label, Replay};
use crate::view::camera::MapCamera;
use crate::view::palette;

/// Points to a tile, from which there is room for arrows, for one number, and for three.
const FOR_ARROWS: f32 = 16.0;
pub(super) const FOR_ONE: f32 = 22.0;
const FOR_THREE: f32 = 44.0;

pub(super) fn draw(
    painter: &Painter,
    camera: &MapCamera,
    replay: &Replay,
    ends: Option<[Tile; 2]>,
) {
    if camera.points_per_tile() < FOR_ARROWS {
        return;
    }
    let [first, last] = camera.visible_tiles();
    for label in first
        .rectangle_to(last)
        .filter_map(|tile| replay.label(tile))
    {
        draw_arrow(painter, camera, replay, &label);
        if camera.points_per_tile() >= FOR_ONE
            && !ends.is_some_and(|ends| ends.contains(&label.tile))
        {
            draw_numbers(painter, camera, replay.method().algorithm, &label);
        }
    }
}

/// It sits on the border that is crossed on the way to the parent.
fn draw_arrow(painter: &Painter, camera: &MapCamera, replay: &Replay, label: &Label) {
    let Some(parent) = label.parent else { return };
    let side = camera.points_per_tile();
    let centre = camera.to_screen(label.tile);
    let colour = Color32::from_white_alpha(120);
    let Some(direction) = replay
        .grid()
        .direction_between(label.tile, parent)
        .or(Direction::toward(label.tile, parent))
    else {
        return;
    };
    if replay.method().algorithm == Algorithm::Jps {
        painter.extend(Shape::dashed_line(
            &[centre, camera.to_screen(parent)],
            Stroke::new(1.0, colour),
            4.0,
            4.0,
        ));
    }
    let step = vec2(direction.dx() as f32, direction.dy() as f32);
    let border = centre + step * side * 0.5;
    let along = step.normalized() * side * 0.09;
    painter.add(Shape::convex_polygon(
        vec![
            border + along,
            border - along - along.rot90(),
            border - along + along.rot90(),
        ],
        colour,
        Stroke::NONE,
    ));
}

fn draw_numbers(painter: &Painter, camera: &MapCamera, algorithm: Algorithm, label: &Label) {
    let side = camera.points_per_tile();
    let area = camera.tile_rect(label.tile);
    let write = |at, anchor, number: Cost, share: f32, colour| {
        let text = format!(
            "{number:.decimals$}",
            decimals = usize::from(side >= 30.0 && number < Cost::steps(100))
        );
        // Whole sizes, since each size of letter is drawn and kept separately.
        let size = (side * share * (3.0 / text.len() as f32).min(1.0))
            .clamp(8.0, 30.0)
            .round();
        painter.text(at, anchor, text, FontId::proportional(size), colour);
    };
    match label.estimate {
        None => write(
            area.center(),
            Align2::CENTER_CENTER,
            label.cost,
            0.42,
            palette::TEXT,
        ),
        Some(estimate) if algorithm == Algorithm::Greedy => write(
            area.center(),
            Align2::CENTER_CENTER,
            estimate,
            0.42,
            palette::TEXT,
        ),
        Some(estimate) if side < FOR_THREE => write(
            area.center(),
            Align2::CENTER_CENTER,
            label.cost + estimate,
            0.42,
            palette::TEXT,
        ),
        Some(estimate) => {
            let inside = area.shrink(side * 0.08);
            write(
                inside.left_top(),
                Align2::LEFT_TOP,
                label.cost,
                0.22,
                palette::START,
            );
            write(
                inside.right_top(),
                Align2::RIGHT_TOP,
                estimate,
                0.22,
                palette::DOOR,
            );
            write(
                area.center() + vec2(0.0, side * 0.1),
                Align2::CENTER_CENTER,
                label.cost + estimate,
                0.36,
                palette::TEXT,
            );
        }
    }
}
