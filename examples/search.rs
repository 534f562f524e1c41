//! A search with no Bevy: `cargo run --example search --no-default-features`

use ghostgrid::grid::{Cell, Grid, Moves, Size, SizeError, Tile};
use ghostgrid::search::{Pathfinder, Query};

fn main() -> Result<(), SizeError> {
    // A river down the middle, which costs 9 to wade.
    let ground = |tile: Tile| {
        if tile.x == 5 {
            Cell::costing(9)
        } else {
            Cell::FLOOR
        }
    };
    let mut grid = Grid::from_fn(Size::new(11, 7)?, ground).with_moves(Moves::Eight);
    let query = Query::new(Tile::new(0, 0), Tile::new(10, 0));
    let mut pathfinder = Pathfinder::default();
    println!("Wading costs {}.", pathfinder.find(&grid, query).cost);

    grid.set(Tile::new(5, 4), Cell::FLOOR);
    let answer = pathfinder.find(&grid, query);
    let tiles: Vec<String> = answer.path.iter().map(Tile::to_string).collect();
    println!(
        "By the new bridge it costs {}: {}",
        answer.cost,
        tiles.join(" ")
    );
    Ok(())
}
