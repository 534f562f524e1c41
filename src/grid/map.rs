//! The grid itself: what each tile costs, and which steps are legal.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::{Cell, Cost, Direction, Directions, Moves, Regions, Runs, Size, Tile};

/// Whether a walker may pass through [`Cell::Door`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Doors {
    /// Doors are walls.
    #[default]
    Shut,
    /// Doors are floor.
    Open,
}

/// Identifies one state of one grid, so that work done for another can be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    serial: u64,
    moves: Moves,
}

fn next_serial() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// A map to search. Cloning takes a snapshot in constant time; an edit copies only if one is held.
///
/// ```
/// use ghostgrid::grid::{Cell, Direction, Grid, Moves, Size, Tile};
///
/// let mut grid = Grid::from_fn(Size::new(3, 3)?, |_| Cell::FLOOR).with_moves(Moves::Eight);
/// let corner = Tile::new(0, 0);
/// assert_eq!(grid.step(corner, Direction::DownRight), Some(Tile::new(1, 1)));
///
/// // A diagonal step needs both tiles beside it open.
/// grid.set(Tile::new(1, 0), Cell::Wall);
/// assert_eq!(grid.step(corner, Direction::DownRight), None);
/// # Ok::<(), ghostgrid::grid::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    moves: Moves,
    wraps: bool,
    cells: Arc<Cells>,
}

#[derive(Clone, Debug)]
struct Cells {
    serial: u64,
    /// The cost of entering each tile in reading order, 0 for a wall or a door.
    weights: Vec<u8>,
    /// The legal steps out of each tile, diagonals included, so that a search tests one bit.
    exits: Vec<u8>,
    doors: BTreeSet<usize>,
    /// How many tiles cost more than plain floor.
    rough_tiles: usize,
    regions: OnceLock<Arc<Regions>>,
    runs: OnceLock<Runs>,
    with_doors_open: OnceLock<Arc<Cells>>,
}

impl Grid {
    /// A grid with four moves and no wrapping, whose tiles `cell_at` gives in reading order.
    pub fn from_fn(size: Size, mut cell_at: impl FnMut(Tile) -> Cell) -> Self {
        let mut doors = BTreeSet::new();
        let mut weights = Vec::with_capacity(size.area());
        for y in 0..size.height() {
            weights.extend((0..size.width()).map(|x| {
                let cell = cell_at(Tile::new(x, y));
                if cell == Cell::Door {
                    doors.insert(size.index(Tile::new(x, y)));
                }
                cell.weight()
            }));
        }
        let cells = Arc::new(Cells::new(size, false, weights, doors));
        Self {
            size,
            moves: Moves::Four,
            wraps: false,
            cells,
        }
    }

    /// The same tiles with another set of moves.
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// The same tiles, with opposite edges touching or not.
    pub fn with_wrap(mut self, wraps: bool) -> Self {
        if wraps != self.wraps {
            self.wraps = wraps;
            let Cells { weights, doors, .. } = Arc::unwrap_or_clone(self.cells);
            self.cells = Arc::new(Cells::new(self.size, wraps, weights, doors));
        }
        self
    }

    /// The grid as seen by a walker for whom doors are shut or open.
    pub fn with_doors(&self, doors: Doors) -> Self {
        if doors == Doors::Shut || self.cells.doors.is_empty() {
            return self.clone();
        }
        let cells = self.cells.with_doors_open.get_or_init(|| {
            let mut weights = self.cells.weights.clone();
            self.cells.doors.iter().for_each(|&door| weights[door] = 1);
            Arc::new(Cells::new(self.size, self.wraps, weights, BTreeSet::new()))
        });
        Self {
            cells: cells.clone(),
            ..*self
        }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Four or eight.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether opposite edges touch.
    #[inline]
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// Whether any ground costs more than plain floor.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.cells.rough_tiles > 0
    }

    /// A value that snapshots of this grid share, and that any change to it replaces.
    #[inline]
    pub fn revision(&self) -> Revision {
        Revision {
            serial: self.cells.serial,
            moves: self.moves,
        }
    }

    /// What is at `tile`. Everything off the map is wall.
    pub fn cell(&self, tile: Tile) -> Cell {
        match self.weight(tile) {
            0 if self.size.contains(tile) && self.cells.doors.contains(&self.size.index(tile)) => {
                Cell::Door
            }
            weight => Cell::costing(weight),
        }
    }

    /// Changes one tile. A tile off the map is left alone.
    pub fn set(&mut self, tile: Tile, cell: Cell) {
        if !self.size.contains(tile) || self.cell(tile) == cell {
            return;
        }
        let index = self.size.index(tile);
        let cells = Arc::make_mut(&mut self.cells);
        cells.rough_tiles -= usize::from(cells.weights[index] > 1);
        cells.rough_tiles += usize::from(cell.weight() > 1);
        cells.weights[index] = cell.weight();
        if cell == Cell::Door {
            cells.doors.insert(index);
        } else {
            cells.doors.remove(&index);
        }
        cells.serial = next_serial();
        cells.regions.take();
        cells.with_doors_open.take();
        for y in tile.y - 1..=tile.y + 1 {
            cells.find_exits(self.size, self.wraps, y.rem_euclid(self.size.height()));
        }
        if let Some(runs) = cells.runs.get_mut() {
            runs.mend(&cells.exits, tile);
        }
    }

    /// Whether a walker can stand on `tile`.
    #[inline]
    pub fn is_open(&self, tile: Tile) -> bool {
        self.weight(tile) != 0
    }

    /// The legal steps out of `tile`.
    #[inline]
    pub fn exits(&self, tile: Tile) -> Directions {
        if self.size.contains(tile) {
            self.exits_at(self.size.index(tile))
        } else {
            Directions(0)
        }
    }

    /// Where a step from `tile` lands, if it is legal.
    #[inline]
    pub fn step(&self, tile: Tile, direction: Direction) -> Option<Tile> {
        self.exits(tile)
            .contains(direction)
            .then(|| self.size.wrap(tile.shifted(direction, 1)))
    }

    /// What a step onto `entered` costs.
    #[inline]
    pub fn step_cost(&self, entered: Tile, direction: Direction) -> Cost {
        Cost::of(direction) * self.weight(entered).into()
    }

    /// The legal step that leads from `from` to `to`, if there is one.
    #[inline]
    pub fn direction_between(&self, from: Tile, to: Tile) -> Option<Direction> {
        let leads_there = |&direction: &Direction| self.step(from, direction) == Some(to);
        Direction::toward(from, to)
            .filter(leads_there)
            .or_else(|| self.exits(from).find(leads_there))
    }

    /// What walking `path` costs, or none if one of its steps is illegal.
    pub fn path_cost(&self, path: &[Tile]) -> Option<Cost> {
        path.windows(2)
            .map(|pair| Some(self.step_cost(pair[1], self.direction_between(pair[0], pair[1])?)))
            .sum()
    }

    /// Which tiles are connected to which. They are labelled on first use, in one pass.
    pub fn regions(&self) -> &Regions {
        self.cells
            .regions
            .get_or_init(|| Arc::new(Regions::label(self)))
    }

    /// The regions, if they have been labelled already.
    #[inline]
    pub(crate) fn known_regions(&self) -> Option<&Regions> {
        self.cells.regions.get().map(Arc::as_ref)
    }

    #[inline]
    fn weight(&self, tile: Tile) -> u8 {
        if self.size.contains(tile) {
            self.cells.weights[self.size.index(tile)]
        } else {
            0
        }
    }

    /// The cost of entering each tile, in reading order, with 0 for those that are closed.
    #[inline]
    pub(crate) fn weights(&self) -> &[u8] {
        &self.cells.weights
    }

    /// [`Grid::exits`], by [`Size::index`].
    #[inline]
    pub(crate) fn exits_at(&self, index: usize) -> Directions {
        let allowed = if self.moves == Moves::Four {
            0x0F
        } else {
            0xFF
        };
        Directions(self.cells.exits[index] & allowed)
    }

    /// The same, as if there were eight moves.
    #[inline]
    pub(crate) fn eight_exits_at(&self, index: usize) -> Directions {
        Directions(self.cells.exits[index])
    }

    /// The [number](Directions::number) of that set, for every tile.
    #[inline]
    pub(crate) fn all_eight_exits(&self) -> &[u8] {
        &self.cells.exits
    }

    /// The straight lines of a grid that does not wrap. They are measured on first use.
    #[inline]
    pub(crate) fn runs(&self) -> &Runs {
        debug_assert!(!self.wraps, "a line round a wrapping map may never end");
        self.cells
            .runs
            .get_or_init(|| Runs::measure(self.size, &self.cells.exits))
    }

    /// No step costs more than this.
    #[inline]
    pub(crate) fn dearest_step(&self) -> Cost {
        Cost::DIAGONAL
            * if self.has_terrain() {
                u8::MAX.into()
            } else {
                1
            }
    }

    /// [`Grid::index_after`], for a caller that has the tile too. An illegal step gives nonsense.
    #[inline(always)]
    pub(crate) fn index_beside(&self, index: usize, tile: Tile, direction: Direction) -> usize {
        if self.wraps {
            self.size.index(self.size.wrap(tile.shifted(direction, 1)))
        } else {
            index.wrapping_add_signed(self.size.stride(direction))
        }
    }

    /// The index of the tile that a legal step from `index` lands on.
    #[inline]
    pub(crate) fn index_after(&self, index: usize, direction: Direction) -> usize {
        let tile = if self.wraps {
            self.size.tile(index)
        } else {
            Tile::default()
        };
        self.index_beside(index, tile, direction)
    }
}

impl Cells {
    fn new(size: Size, wraps: bool, weights: Vec<u8>, doors: BTreeSet<usize>) -> Self {
        let mut cells = Self {
            serial: next_serial(),
            rough_tiles: weights.iter().filter(|&&weight| weight > 1).count(),
            exits: vec![0; weights.len()],
            weights,
            doors,
            regions: OnceLock::new(),
            runs: OnceLock::new(),
            with_doors_open: OnceLock::new(),
        };
        (0..size.height()).for_each(|y| cells.find_exits(size, wraps, y));
        cells
    }

    /// Works out the legal steps of row `y`. It goes by whole rows so that the loop vectorises.
    fn find_exits(&mut self, size: Size, wraps: bool, y: i32) {
        let width = size.width() as usize;
        // A side of one tile does not wrap, since a step onto the same tile is no step.
        let wraps_across = wraps && size.width() > 1;
        let wraps_down = wraps && size.height() > 1;
        // 1 where a tile is open, with one extra tile at each end for what lies past the edge.
        let padded_row = |y: i32| {
            let mut open = vec![0; width + 2];
            if wraps_down || (0..size.height()).contains(&y) {
                let row = &self.weights[y.rem_euclid(size.height()) as usize * width..][..width];
                open[1..]
                    .iter_mut()
                    .zip(row)
                    .for_each(|(open, &w)| *open = u8::from(w != 0));
            }
            if wraps_across {
                (open[0], open[width + 1]) = (open[width], open[1]);
            }
            open
        };
        let (above, here, below) = (padded_row(y - 1), padded_row(y), padded_row(y + 1));
        let around = above.windows(3).zip(here.windows(3)).zip(below.windows(3));
        let exits = &mut self.exits[y as usize * width..][..width];
        for (exits, ((above, here), below)) in exits.iter_mut().zip(around) {
            let (up, right, down, left) = (above[1], here[2], below[1], here[0]);
            let straight = up | right << 1 | down << 2 | left << 3;
            let diagonal = (up & right & above[2])
                | (down & right & below[2]) << 1
                | (down & left & below[0]) << 2
                | (up & left & above[0]) << 3;
            *exits = (straight | diagonal << 4) * here[1];
        }
    }
}
