//! Caves: random rock, smoothed until each tile is like most of its neighbours.

use super::Canvas;
use crate::grid::Tile;
use crate::level::Square;

const OPEN_PERCENTAGE: u8 = 56;
const SMOOTHINGS: usize = 4;
/// Of the nine tiles round a tile, itself included.
const MAJORITY: usize = 5;

pub(super) fn carve(canvas: &mut Canvas) {
    let size = canvas.level.size();
    let first = Tile::new(1, 1);
    let last = Tile::new(size.width() - 2, size.height() - 2);
    let square = |is_open| if is_open { Square::Floor } else { Square::Wall };
    for tile in first.rectangle_to(last) {
        let is_open = canvas.chance(OPEN_PERCENTAGE);
        canvas.put(tile, square(is_open));
    }
    for _ in 0..SMOOTHINGS {
        // Every tile goes by how its neighbours were before this round.
        let mut was_open = Vec::with_capacity(size.area());
        for row in canvas.level.rows() {
            was_open.extend(row.iter().map(|square| square.is_open()));
        }
        let open_in_row = |x, y| {
            let three = &was_open[size.index(Tile::new(x - 1, y))..][..3];
            three.iter().filter(|&&is_open| is_open).count()
        };
        for tile @ Tile { x, y } in first.rectangle_to(last) {
            let open = open_in_row(x, y - 1) + open_in_row(x, y) + open_in_row(x, y + 1);
            let is_open = open >= MAJORITY;
            if is_open != was_open[size.index(tile)] {
                canvas.put(tile, square(is_open));
            }
        }
    }

    // Smoothing can close a small map altogether, so its middle is always open.
    let middle = |offset: i32| {
        Tile::new(
            (size.width() / 2 + offset).clamp(1, last.x),
            (size.height() / 2 + offset).clamp(1, last.y),
        )
    };
    canvas.fill(middle(-1), middle(1), Square::Floor);
    fill_all_but_the_largest_cave(canvas);
}

fn fill_all_but_the_largest_cave(canvas: &mut Canvas) {
    let grid = canvas.level.grid();
    let regions = grid.regions();
    let largest = regions.largest();
    for region in regions.all().filter(|&region| Some(region) != largest) {
        for tile in regions.tiles(region) {
            canvas.put(tile, Square::Wall);
        }
    }
}
