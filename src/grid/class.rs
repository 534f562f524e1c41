//! Kinds of walker that share one map, each of which sees a grid of its own.

use std::collections::BTreeMap;
use std::ops::BitOr;

use super::footprint::Footprints;
use super::{Cell, Direction, Directions, Grid, Tile};

/// A kind of walker: what each cell is to it, and how large it is. The default is the ordinary one.
///
/// A walker of size N covers N × N tiles. Its tile is the top left one, and it pays for the dearest
/// that it covers. On a map that wraps it may straddle the edge.
///
/// It jumps when its own tile is a portal and it fits at the twin. It obeys every arrow that it
/// covers, before a step and after it, and cannot stand on two that point against each other.
///
/// ```
/// use ghostgrid::grid::{Cell, Cost, MovementClass, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::find_path;
///
/// let grid = "~~~\n___\n_#_".parse::<Level>()?.grid();
/// let water = Cell::costing(5);
/// let boat = MovementClass::default().treating(water, Cell::FLOOR).treating_others(Cell::Wall);
/// let voyage = find_path(&boat.view(&grid), Tile::new(0, 0), Tile::new(2, 0)).unwrap();
/// assert_eq!(voyage.cost, Cost::steps(2));
///
/// let tank = MovementClass::default().with_size(2).view(&grid);
/// assert_eq!(tank.cell(Tile::new(0, 0)), water);
/// assert_eq!(tank.cell(Tile::new(0, 1)), Cell::Wall);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MovementClass {
    named: BTreeMap<Hindrance, Hindrance>,
    others: Option<Hindrance>,
    size: u8,
}

/// A cell as a number, in order of how much it hinders: ground by its cost, a door, then a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Hindrance(u16);

impl Hindrance {
    const DOOR: Self = Self(256);
    const WALL: Self = Self(257);

    fn of(cell: Cell) -> Self {
        match cell {
            Cell::Ground(cost) => Self(cost.get().into()),
            Cell::Door => Self::DOOR,
            Cell::Wall => Self::WALL,
        }
    }

    fn cell(self) -> Cell {
        match self {
            Self::DOOR => Cell::Door,
            Self::WALL => Cell::Wall,
            Self(cost) => Cell::costing(cost as u8),
        }
    }
}

impl Default for MovementClass {
    fn default() -> Self {
        Self {
            named: BTreeMap::new(),
            others: None,
            size: 1,
        }
    }
}

impl MovementClass {
    /// The same class, for which each `cell` of the map is `as_cell`.
    pub fn treating(mut self, cell: Cell, as_cell: Cell) -> Self {
        self.named
            .insert(Hindrance::of(cell), Hindrance::of(as_cell));
        self
    }

    /// The same class, for which every cell that [`treating`](Self::treating) does not name is
    /// `as_cell`. That includes walls, but never what lies off the map.
    pub fn treating_others(mut self, as_cell: Cell) -> Self {
        self.others = Some(Hindrance::of(as_cell));
        self
    }

    /// The same class, covering `size` × `size` tiles. A size of 0 counts as 1.
    pub fn with_size(mut self, size: u8) -> Self {
        self.size = size.max(1);
        self
    }

    /// How many tiles it covers each way.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The grid as this class sees it, on which any search finds its routes.
    ///
    /// Where the walker would cover a door and no wall, the view has a door. To open doors to it
    /// and still have it pay for what else it covers, treat them as floor.
    pub fn view(&self, grid: &Grid) -> Grid {
        if *self == Self::default() {
            return grid.clone();
        }
        let covered = self.covered(grid, [Tile::new(0, 0), grid.size().last_tile()]);
        let mut view = Grid::from_fn(grid.size(), |tile| covered.cell(tile))
            .with_moves(grid.moves())
            .with_wrap(grid.wraps());
        if grid.has_arrows() {
            for tile in grid.size().tiles() {
                view.set_arrow(tile, covered.arrow(tile));
            }
        }
        for [end, twin] in grid.portals() {
            view.link(end, twin);
        }
        view
    }

    /// Mends this class's `view` of `grid`, after the cell, arrow or portal at `tile` was edited.
    pub fn update(&self, view: &mut Grid, grid: &Grid, tile: Tile) {
        if !grid.size().contains(tile) {
            return;
        }
        let first = tile.shifted(Direction::UpLeft, i32::from(self.size) - 1);
        let covered = self.covered(grid, [first, tile]);
        for place in first.rectangle_to(tile) {
            view.set(wrapped(grid, place), covered.cell(place));
            view.set_arrow(wrapped(grid, place), covered.arrow(place));
        }
        match grid.portals().find(|pair| pair.contains(&tile)) {
            Some([end, twin]) => view.link(end, twin),
            None => view.unlink(tile),
        }
    }

    /// What the walker covers on each tile of the rectangle with these first and last tiles.
    fn covered(&self, grid: &Grid, corners: [Tile; 2]) -> Covered {
        let hindrance_at = |tile| self.hindrance(grid, wrapped(grid, tile));
        let barred_at = |tile| steps_against(grid.arrow(wrapped(grid, tile)));
        let barred = || Footprints::new(corners, self.size, barred_at, BitOr::bitor);
        Covered {
            worst: Footprints::new(corners, self.size, hindrance_at, Ord::max),
            barred: grid.has_arrows().then(barred),
        }
    }

    #[inline]
    fn hindrance(&self, grid: &Grid, tile: Tile) -> Hindrance {
        if !grid.size().contains(tile) {
            return Hindrance::WALL;
        }
        let own = Hindrance::of(grid.cell(tile));
        self.named.get(&own).copied().or(self.others).unwrap_or(own)
    }
}

/// What lies under a walker, for each tile that it might be on.
struct Covered {
    worst: Footprints<Hindrance>,
    /// The straight steps that arrows forbid, if the map has any.
    barred: Option<Footprints<Directions>>,
}

impl Covered {
    #[inline]
    fn cell(&self, tile: Tile) -> Cell {
        if self.barred(tile).is_empty() || self.arrow(tile).is_some() {
            self.worst.at(tile).cell()
        } else {
            Cell::Wall
        }
    }

    /// The one arrow that forbids the same steps as all that are covered, if there is one.
    fn arrow(&self, tile: Tile) -> Option<Direction> {
        let barred = self.barred(tile);
        if barred.is_empty() {
            return None;
        }
        let mut arrows = Direction::ALL.into_iter();
        arrows.find(|&arrow| steps_against(Some(arrow)) == barred)
    }

    #[inline]
    fn barred(&self, tile: Tile) -> Directions {
        let barred = self.barred.as_ref();
        barred.map(|barred| barred.at(tile)).unwrap_or_default()
    }
}

/// The straight steps that an arrow forbids: one, or two if it is diagonal.
fn steps_against(arrow: Option<Direction>) -> Directions {
    let Some(arrow) = arrow else {
        return Directions::default();
    };
    let against = Directions::those(|step| step.dx() * arrow.dx() + step.dy() * arrow.dy() < 0);
    against & Directions::STRAIGHT
}

#[inline]
fn wrapped(grid: &Grid, tile: Tile) -> Tile {
    if grid.wraps() {
        grid.size().wrap(tile)
    } else {
        tile
    }
}
