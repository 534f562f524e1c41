//! Kinds of walker that share one map, each of which sees a grid of its own.

use std::collections::BTreeMap;

use super::{Cell, Grid, Tile};

/// A kind of walker: what each cell is to it, and how large it is. The default is the ordinary one.
///
/// A walker of size N covers N × N tiles. Its tile is the top left one, and it pays for the dearest
/// that it covers. On a map that wraps it may straddle the edge.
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
    /// Where the walker would cover a door and no wall, the view has a door.
    pub fn view(&self, grid: &Grid) -> Grid {
        if *self == Self::default() {
            return grid.clone();
        }
        let worst = self.worst_covered(grid, Tile::new(0, 0), grid.size().last_tile());
        Grid::from_fn(grid.size(), |tile| worst.at(tile).cell())
            .with_moves(grid.moves())
            .with_wrap(grid.wraps())
    }

    /// Mends this class's `view` of `grid`, after `tile` of the grid was edited.
    pub fn update(&self, view: &mut Grid, grid: &Grid, tile: Tile) {
        if !grid.size().contains(tile) {
            return;
        }
        let first = Tile::new(tile.x - self.reach(), tile.y - self.reach());
        let worst = self.worst_covered(grid, first, tile);
        for place in first.rectangle_to(tile) {
            view.set(wrapped(grid, place), worst.at(place).cell());
        }
    }

    /// How far it extends past its own tile.
    fn reach(&self) -> i32 {
        i32::from(self.size) - 1
    }

    /// The worst that the walker covers, on each tile from `first` to `last`.
    fn worst_covered(&self, grid: &Grid, first: Tile, last: Tile) -> Patch {
        let last_covered = Tile::new(last.x + self.reach(), last.y + self.reach());
        let mut values = Vec::new();
        for y in first.y..=last_covered.y {
            let row = (first.x..=last_covered.x).map(|x| self.hindrance(grid, Tile::new(x, y)));
            values.extend(row);
        }
        let width = (last_covered.x - first.x + 1) as usize;
        take_worst_of_runs(&mut values, self.size.into(), 1);
        take_worst_of_runs(&mut values, self.size.into(), width);
        Patch {
            first,
            width,
            values,
        }
    }

    #[inline]
    fn hindrance(&self, grid: &Grid, tile: Tile) -> Hindrance {
        let tile = wrapped(grid, tile);
        if !grid.size().contains(tile) {
            return Hindrance::WALL;
        }
        let own = Hindrance::of(grid.cell(tile));
        self.named.get(&own).copied().or(self.others).unwrap_or(own)
    }
}

/// A value for each tile of a rectangle.
struct Patch {
    first: Tile,
    width: usize,
    values: Vec<Hindrance>,
}

impl Patch {
    #[inline]
    fn at(&self, tile: Tile) -> Hindrance {
        let column = (tile.x - self.first.x) as usize;
        let row = (tile.y - self.first.y) as usize;
        self.values[row * self.width + column]
    }
}

/// Replaces each value with the worst of the `length` values that begin with it, `stride` apart.
/// Each pass doubles the length that is known, so no size takes more than eight.
fn take_worst_of_runs(values: &mut [Hindrance], length: usize, stride: usize) {
    let mut known = 1;
    while known < length {
        let more = known.min(length - known);
        let offset = more * stride;
        for index in 0..values.len() - offset {
            values[index] = values[index].max(values[index + offset]);
        }
        known += more;
    }
}

#[inline]
fn wrapped(grid: &Grid, tile: Tile) -> Tile {
    if grid.wraps() {
        grid.size().wrap(tile)
    } else {
        tile
    }
}
