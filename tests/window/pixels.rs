//! Finding things on the screen by their colours, as a player does.

use std::path::Path;

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::Color32;
use ghostgrid::view::sheet;

pub const WIDTH: usize = 1700;
pub const HEIGHT: usize = 1300;

/// The colour of the middle of a pool, as the sprite sheet has it.
pub fn painted_water() -> Color32 {
    let picture = image::load_from_memory(include_bytes!("../../assets/sheet.png")).unwrap();
    let all_water = sheet::WATER.frame(0b1111);
    let [x, y] = sheet::corner(all_water).map(|pixel| pixel + sheet::CELL / 2);
    let [red, green, blue, _] = picture.into_rgba8().get_pixel(x, y).0;
    Color32::from_rgb(red, green, blue)
}

pub fn is_about(colour: Color32, pixel: [u8; 3]) -> bool {
    (0..3).all(|channel| colour[channel].abs_diff(pixel[channel]) <= 1)
}

/// The smallest box round the pixels of `colour`, in the file where Xvfb keeps its screen.
pub fn bounds_of(colour: Color32, screen: &Path) -> Option<Rect> {
    let dump = std::fs::read(screen).unwrap();
    let header_length = dump.len() - WIDTH * HEIGHT * 4;
    let (pixels, _) = dump[header_length..].as_chunks::<4>();
    let matches = |&[blue, green, red, _]: &[u8; 4]| is_about(colour, [red, green, blue]);

    let mut bounds: Option<Rect> = None;
    // Three in a row, so that a blend of two other colours along an edge does not count.
    for (place, run) in pixels.windows(3).enumerate() {
        if run.iter().all(matches) {
            let point = Vec2::new((place % WIDTH + 1) as f32, (place / WIDTH) as f32);
            let so_far = bounds.unwrap_or(Rect::from_corners(point, point));
            bounds = Some(so_far.union_point(point));
        }
    }
    bounds
}
