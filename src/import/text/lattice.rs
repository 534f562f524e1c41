//! Cells with thin walls between them, as tiles: one for each cell, wall and post.

use super::cells::our_symbols;
use crate::grid::{Direction, Size, Tile};
use crate::import::named::{Builder, Family, NamedCells};
use crate::level::draft::checked_size;
use crate::level::{Diagnostic, Square};

pub(super) const EACH_A_TILE: &str = "each cell, wall and post of the maze is one tile";

/// Tiles for a maze of `columns` by `rows` cells. A wall stands where either cell beside it says.
pub(super) fn build(
    columns: usize,
    rows: usize,
    is_walled: impl Fn(Tile, Direction) -> bool,
) -> Result<Builder, Diagnostic> {
    let cells = checked_size(columns, rows)?;
    let size = checked_size(2 * columns + 1, 2 * rows + 1)?;
    let mut builder = Builder::new(Family::Characters, size);
    let wall = builder.kinds.named("wall", Some(Square::Wall))?;
    let floor = builder.kinds.named("floor", Some(Square::Floor))?;
    let says = |cell: Tile, side| cells.contains(cell) && is_walled(cell, side);
    for tile in size.tiles() {
        let cell = Tile::new(tile.x / 2, tile.y / 2);
        let left = Tile::new(cell.x - 1, cell.y);
        let above = Tile::new(cell.x, cell.y - 1);
        let is_wall = match (tile.x % 2, tile.y % 2) {
            (0, 0) => true,
            (0, _) => says(cell, Direction::Left) || says(left, Direction::Right),
            (_, 0) => says(cell, Direction::Up) || says(above, Direction::Down),
            _ => false,
        };
        builder.add(tile, if is_wall { wall } else { floor })?;
    }
    Ok(builder)
}

pub(super) fn mark(builder: &mut Builder, cell: Tile, name: &str) -> Result<(), Diagnostic> {
    let kind = builder.kinds.named(name, our_symbols(name))?;
    builder.add(Tile::new(2 * cell.x + 1, 2 * cell.y + 1), kind)
}

pub(super) fn finish(builder: Builder) -> NamedCells {
    let mut cells = builder.finish();
    cells.reshaped(EACH_A_TILE);
    cells
}

/// Whether neighbours agree on the walls between them, and the outer wall has two gaps at most.
/// Digits that mean anything else do not do so by chance.
pub(super) fn sides_agree(size: Size, is_walled: impl Fn(Tile, Direction) -> bool) -> bool {
    const MOST_GAPS: usize = 2;
    let sides = size
        .tiles()
        .flat_map(|cell| Direction::STRAIGHT.map(|side| (cell, side)));
    let mut gaps = 0;
    for (cell, side) in sides {
        let next = cell.shifted(side, 1);
        if size.contains(next) && is_walled(cell, side) != is_walled(next, side.opposite()) {
            return false;
        }
        if !size.contains(next) && !is_walled(cell, side) {
            gaps += 1;
        }
        if gaps > MOST_GAPS {
            return false;
        }
    }
    true
}
