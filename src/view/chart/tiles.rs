//! The colour of each tile in view.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, ColorImage};

use super::subject::Subject;
use crate::grid::{Cost, Tile};
use crate::level::Square;
use crate::search::{Half, NodeState};
use crate::view::camera::MapCamera;
use crate::view::palette::{self, rgb};

const FLOOR: Color32 = rgb(0x131a36);
const WALL: Color32 = rgb(0x7c8296);
/// The two ends of the ripple, for the search from the start and for one from the goal.
const RIPPLES: [[Color32; 2]; 2] = [
    [rgb(0x2b3a9c), rgb(0x7a45c4)],
    [rgb(0x7d2758), rgb(0xb3544a)],
];
const SMALLEST_MARKED: f32 = 9.0;
const SHADES: usize = 64;
/// The texture has at most about this many pixels, which is what a frame can afford to paint.
const MOST_PIXELS: usize = 300_000;

/// The tiles in view, and how many of them lie between two pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sampling {
    pub first: Tile,
    pub last: Tile,
    stride: usize,
    /// Whether there is room for a shape on each tile.
    pub has_marks: bool,
}

impl Sampling {
    pub(super) fn of(camera: &MapCamera) -> Self {
        let [first, last] = camera.visible_tiles();
        let area = (last.x - first.x + 1) as usize * (last.y - first.y + 1) as usize;
        // Odd, because every other tile of a maze is a wall post.
        let stride = (1..)
            .step_by(2)
            .find(|stride| area / (stride * stride) <= MOST_PIXELS)
            .unwrap_or(1);
        Self {
            first,
            last,
            stride,
            has_marks: camera.points_per_tile() >= SMALLEST_MARKED,
        }
    }
}

pub(super) fn paint(
    Sampling {
        first,
        last,
        stride,
        has_marks,
    }: Sampling,
    subject: &Subject,
) -> ColorImage {
    let size = subject.level.size();
    let ripples = RIPPLES.map(|[near, far]| -> [Color32; SHADES] {
        std::array::from_fn(|shade| {
            near.lerp_to_gamma(far, 0.5 - 0.5 * (shade as f32 / SHADES as f32 * TAU).cos())
        })
    });
    let wavelength = Cost::steps((size.width().max(size.height()) as u32 / 3).max(8));
    // A fraction in 32 bits, since dividing for each pixel would take most of the time.
    let shades_per_unit = ((SHADES as u64) << 32) / wavelength.0;
    let waiting = FLOOR.lerp_to_gamma(palette::FRONTIER, if has_marks { 0.16 } else { 0.9 });
    let visited = |half: Half, cost: Cost| {
        ripples[half as usize][(cost.0.wrapping_mul(shades_per_unit) >> 32) as usize % SHADES]
    };

    let columns = (first.x..=last.x).step_by(stride);
    let rows = (first.y..=last.y).step_by(stride);
    let extent = [columns.count(), rows.clone().count()];
    let mut pixels = Vec::with_capacity(extent[0] * extent[1]);
    for (y, row) in rows.zip(subject.level.rows().skip(first.y as usize).step_by(stride)) {
        let row_start = size.index(Tile::new(0, y));
        pixels.extend((0..extent[0]).map(|column| {
            let x = first.x as usize + column * stride;
            let ground = match row[x] {
                Square::Wall => return WALL,
                Square::Door => return WALL.lerp_to_gamma(palette::DOOR, 0.4),
                Square::Mud => palette::MUD,
                Square::Water => palette::WATER,
                _ => FLOOR,
            };
            let colour = match subject
                .replay
                .and_then(|replay| replay.node_state(row_start + x))
            {
                None => return ground,
                Some(NodeState {
                    is_on_frontier: true,
                    ..
                }) => waiting,
                Some(NodeState { half, cost, .. }) => visited(half, cost),
            };
            if ground == FLOOR {
                colour
            } else {
                ground.lerp_to_gamma(colour, 0.3)
            }
        }));
    }
    ColorImage::new(extent, pixels)
}
