//! What the snapshots of a grid share: a value for each tile, and all that is worked out from them.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::{BitSet, Cell, Regions, Runs, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct Tables {
    size: Size,
    wraps: bool,
    /// No other state of any grid has the same number.
    pub serial: u64,
    /// The cost of entering each tile in reading order, 0 for a wall or a door.
    pub entry_costs: Vec<u8>,
    /// The legal steps out of each tile, diagonals included, so that a search tests one bit.
    pub exits: Vec<u8>,
    pub doors: BitSet,
    pub door_count: usize,
    /// How many tiles cost more than plain floor.
    pub terrain_count: usize,
    // The rest are worked out on first use.
    regions: OnceLock<Arc<Regions>>,
    runs: OnceLock<Runs>,
    with_doors_open: OnceLock<Arc<Tables>>,
}

fn next_serial() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Tables {
    pub(super) fn new(size: Size, wraps: bool, entry_costs: Vec<u8>, doors: BitSet) -> Self {
        let mut tables = Self {
            size,
            wraps,
            serial: next_serial(),
            terrain_count: entry_costs.iter().filter(|&&cost| cost > 1).count(),
            exits: vec![0; entry_costs.len()],
            entry_costs,
            door_count: doors.count(),
            doors,
            regions: OnceLock::new(),
            runs: OnceLock::new(),
            with_doors_open: OnceLock::new(),
        };
        for y in 0..size.height() {
            tables.find_exits(y);
        }
        tables
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        if self.doors.contains(index) {
            Cell::Door
        } else {
            Cell::costing(self.entry_costs[index])
        }
    }

    /// `tile` must be on the map.
    pub(super) fn set(&mut self, tile: Tile, cell: Cell) {
        let index = self.size.index(tile);
        if self.doors.contains(index) {
            self.doors.remove(index);
            self.door_count -= 1;
        }
        if cell == Cell::Door {
            self.doors.insert(index);
            self.door_count += 1;
        }
        self.terrain_count -= usize::from(self.entry_costs[index] > 1);
        self.terrain_count += usize::from(cell.entry_cost() > 1);
        self.entry_costs[index] = cell.entry_cost();

        self.serial = next_serial();
        self.regions = OnceLock::new();
        self.with_doors_open = OnceLock::new();
        for y in tile.y - 1..=tile.y + 1 {
            self.find_exits(y.rem_euclid(self.size.height()));
        }
        if let Some(runs) = self.runs.get_mut() {
            runs.mend(&self.exits, tile);
        }
    }

    pub(super) fn regions(&self) -> &Regions {
        let label = || Arc::new(Regions::label(self.size, self.wraps, &self.entry_costs));
        self.regions.get_or_init(label)
    }

    #[inline]
    pub(super) fn known_regions(&self) -> Option<&Regions> {
        self.regions.get().map(Arc::as_ref)
    }

    #[inline]
    pub(super) fn runs(&self) -> &Runs {
        self.runs
            .get_or_init(|| Runs::measure(self.size, &self.exits))
    }

    /// The same tiles with plain floor in place of each door.
    pub(super) fn with_doors_open(&self) -> Arc<Self> {
        let opened = self.with_doors_open.get_or_init(|| {
            let mut entry_costs = self.entry_costs.clone();
            for door in self.doors.members() {
                entry_costs[door] = Cell::FLOOR.entry_cost();
            }
            let no_doors = BitSet::new(self.size.area());
            Arc::new(Self::new(self.size, self.wraps, entry_costs, no_doors))
        });
        opened.clone()
    }

    /// Works out the legal steps of row `y`. It goes by whole rows so that the loop vectorises.
    fn find_exits(&mut self, y: i32) {
        let above = self.padded_row(y - 1);
        let here = self.padded_row(y);
        let below = self.padded_row(y + 1);
        let around = above.windows(3).zip(here.windows(3)).zip(below.windows(3));
        let width = self.size.width() as usize;
        let exits = &mut self.exits[y as usize * width..][..width];
        for (exits, ((above, here), below)) in exits.iter_mut().zip(around) {
            let up = above[1];
            let right = here[2];
            let down = below[1];
            let left = here[0];
            // The bits are in the order of `Direction::ALL`. A diagonal needs both tiles beside it.
            let straight = up | right << 1 | down << 2 | left << 3;
            let diagonal = (up & right & above[2])
                | (down & right & below[2]) << 1
                | (down & left & below[0]) << 2
                | (up & left & above[0]) << 3;
            // A closed tile has no exits.
            *exits = (straight | diagonal << 4) * here[1];
        }
    }

    /// 1 where a tile of row `y` is open, with one extra at each end for what lies past the edge.
    fn padded_row(&self, y: i32) -> Vec<u8> {
        let width = self.size.width() as usize;
        let height = self.size.height();
        let mut open = vec![0; width + 2];
        // A side of one tile does not wrap, since a step onto the same tile is no step.
        if (self.wraps && height > 1) || (0..height).contains(&y) {
            let row = &self.entry_costs[y.rem_euclid(height) as usize * width..][..width];
            for (open, &cost) in open[1..].iter_mut().zip(row) {
                *open = u8::from(cost != 0);
            }
        }
        if self.wraps && width > 1 {
            open[0] = open[width];
            open[width + 1] = open[1];
        }
        open
    }
}
