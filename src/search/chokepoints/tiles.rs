//! Dominators, put to work on a grid.

use super::dominators::Dominators;
use crate::grid::{Grid, Moves, Size, Tile};

/// Tells whether one more wall would cut tiles off from a goal, without searching.
///
/// Make one after each edit, which takes a few passes over the map, and ask it as often as you like.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
/// use ghostgrid::search::Chokepoints;
///
/// let grid = "__#__\n_____".parse::<Level>()?.grid();
/// let chokepoints = Chokepoints::new(&grid, Tile::new(4, 0));
/// let spawns = [Tile::new(0, 0)];
/// assert!(chokepoints.would_cut(Tile::new(2, 1), spawns));
/// assert!(!chokepoints.would_cut(Tile::new(1, 0), spawns));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chokepoints {
    size: Size,
    dominators: Dominators,
}

impl Chokepoints {
    /// Finds the chokepoints on every way to `goal`.
    pub fn new(grid: &Grid, goal: Tile) -> Self {
        let size = grid.size();
        let grid = &grid.clone().with_moves(Moves::Four);
        let beside = |index| {
            grid.exits_at(index)
                .map(move |exit| grid.index_after(index, exit))
        };
        let dominators = if grid.is_open(goal) {
            Dominators::new(size.area(), size.index(goal), beside, beside)
        } else {
            Dominators::default()
        };
        Self { size, dominators }
    }

    /// Whether a wall on `wall` would leave any tile of `from` with no way to the goal.
    ///
    /// A tile that has none already does not count. A wall on the tile itself, or on the goal, does
    /// cut it off.
    pub fn would_cut(&self, wall: Tile, from: impl IntoIterator<Item = Tile>) -> bool {
        let size = self.size;
        let mut from = from.into_iter().filter(|&tile| size.contains(tile));
        size.contains(wall)
            && from.any(|tile| {
                self.dominators
                    .dominates(size.index(wall), size.index(tile))
            })
    }
}
