//! Straight lines between the centres of tiles, in whole numbers.

use std::cmp::Ordering;

use crate::grid::{Grid, Tile};

/// The tiles that the straight line between two centres passes through, both ends included.
///
/// Each is a straight step from the last. Through an exact corner it goes up or down first.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::search::tiles_on_line;
///
/// let tiles: Vec<_> = tiles_on_line(Tile::new(0, 0), Tile::new(2, 1)).collect();
/// assert_eq!(tiles, [(0, 0), (1, 0), (1, 1), (2, 1)].map(|(x, y)| Tile::new(x, y)));
/// ```
pub fn tiles_on_line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let entered = crossings(from, to).flat_map(|crossing| {
        let beside = crossing.grazed.map(|[beside, _]| beside);
        beside.into_iter().chain([crossing.entered])
    });
    std::iter::once(from).chain(entered)
}

/// Whether the straight line between two centres touches no wall, not even at a corner.
///
/// A shut door is a wall. Nothing is seen through a portal, or round an edge that wraps.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
/// use ghostgrid::search::has_line_of_sight;
///
/// let grid = "___\n___\n_#_".parse::<Level>()?.grid();
/// assert!(has_line_of_sight(&grid, Tile::new(0, 0), Tile::new(2, 1)));
/// // This one touches the wall's top right corner.
/// assert!(!has_line_of_sight(&grid, Tile::new(0, 0), Tile::new(2, 2)));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn has_line_of_sight(grid: &Grid, from: Tile, to: Tile) -> bool {
    let size = grid.size();
    let entry_costs = grid.entry_costs();
    // With both ends on the map, so is all that the line touches.
    let is_open = |tile| entry_costs[size.index(tile)] != 0;
    grid.is_open(from)
        && grid.is_open(to)
        && crossings(from, to).all(|crossing| crossing.touches_only(is_open))
}

/// A place where a line passes from one tile into the next.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub entered: Tile,
    /// If it is exactly at a corner, the two other tiles that meet there.
    pub grazed: Option<[Tile; 2]>,
}

impl Crossing {
    #[inline]
    pub(super) fn touches_only(self, is_allowed: impl Fn(Tile) -> bool) -> bool {
        is_allowed(self.entered)
            && self
                .grazed
                .is_none_or(|[a, b]| is_allowed(a) && is_allowed(b))
    }
}

/// The crossings of the line between two centres, in order.
#[inline]
pub(super) fn crossings(from: Tile, to: Tile) -> impl Iterator<Item = Crossing> {
    let width = i64::from(from.x.abs_diff(to.x));
    let height = i64::from(from.y.abs_diff(to.y));
    let step_x = to.x.cmp(&from.x) as i32;
    let step_y = to.y.cmp(&from.y) as i32;
    let mut tile = from;
    // How much sooner the line meets the next column than the next row, scaled to a whole number.
    let mut lead = width - height;
    std::iter::from_fn(move || {
        if tile == to {
            return None;
        }
        let mut grazed = None;
        match lead.cmp(&0) {
            Ordering::Greater => {
                tile.x += step_x;
                lead -= 2 * height;
            }
            Ordering::Less => {
                tile.y += step_y;
                lead += 2 * width;
            }
            Ordering::Equal => {
                let next = Tile::new(tile.x + step_x, tile.y + step_y);
                grazed = Some([Tile::new(tile.x, next.y), Tile::new(next.x, tile.y)]);
                tile = next;
                lead += 2 * (width - height);
            }
        }
        Some(Crossing {
            entered: tile,
            grazed,
        })
    })
}
