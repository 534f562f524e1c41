//! Caves: random rock, smoothed until each tile is like most of its neighbours.

use rand::RngExt;

use super::Canvas;
use crate::grid::Tile;
use crate::level::Square;

const OPEN_PERCENTAGE: u8 = 56;
const SMOOTHINGS: usize = 4;

pub(super) fn carve(canvas: &mut Canvas) {
    let size = canvas.level.size();
    let (first, last) = (
        Tile::new(1, 1),
        Tile::new(size.width() - 2, size.height() - 2),
    );
    let mut is_open = vec![0_u8; size.area()];
    let set = |canvas: &mut Canvas, table: &mut [u8], tile: Tile, opens: bool| {
        if std::mem::replace(&mut table[size.index(tile)], opens.into()) != u8::from(opens) {
            canvas.put(tile, if opens { Square::Floor } else { Square::Wall });
        }
    };
    for tile in first.rectangle_to(last) {
        let opens = canvas.rng.random_range(0..100) < OPEN_PERCENTAGE;
        set(canvas, &mut is_open, tile, opens);
    }
    for _ in 0..SMOOTHINGS {
        let before = is_open.clone();
        for tile in first.rectangle_to(last) {
            let row = |y| {
                before[size.index(Tile::new(tile.x - 1, y))..][..3]
                    .iter()
                    .sum::<u8>()
            };
            set(
                canvas,
                &mut is_open,
                tile,
                row(tile.y - 1) + row(tile.y) + row(tile.y + 1) >= 5,
            );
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
        regions
            .tiles(region)
            .for_each(|tile| canvas.put(tile, Square::Wall));
    }
}
