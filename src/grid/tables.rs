//! What the snapshots of a grid share: a value for each tile, and all that is worked out from them.

use std::sync::{Arc, OnceLock};

use super::edits::EditLog;
use super::steps::{Arrows, Layout, Steps};
use super::stops::Stops;
use super::twins::Twins;
use super::{BitSet, Cell, Direction, Edit, Passages, Regions, Runs, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct Tables {
    size: Size,
    wraps: bool,
    pub log: EditLog,
    /// The cost of entering each tile in reading order, 0 for a wall or a door.
    pub entry_costs: Vec<u8>,
    doors: BitSet,
    pub door_count: usize,
    /// How many tiles cost more than plain floor.
    pub terrain_count: usize,
    pub open_count: usize,
    pub twins: Twins,
    pub arrows: Arrows,
    pub steps: Steps,
    // The rest are worked out on first use.
    regions: OnceLock<Arc<Regions>>,
    runs: OnceLock<Runs>,
    passages: OnceLock<Passages>,
    with_doors_open: OnceLock<Arc<Tables>>,
}

/// What is on the tiles. The other tables follow from it.
pub(super) struct Contents {
    pub entry_costs: Vec<u8>,
    pub doors: BitSet,
    pub twins: Twins,
    pub arrows: Arrows,
}

impl Tables {
    pub(super) fn new(size: Size, wraps: bool, contents: Contents) -> Self {
        let Contents {
            entry_costs,
            doors,
            twins,
            arrows,
        } = contents;
        let steps = Steps::find(Layout {
            size,
            wraps,
            entry_costs: &entry_costs,
            arrows: &arrows,
        });
        Self {
            size,
            wraps,
            log: EditLog::new(),
            open_count: entry_costs.iter().filter(|&&cost| cost != 0).count(),
            terrain_count: entry_costs.iter().filter(|&&cost| cost > 1).count(),
            entry_costs,
            door_count: doors.count(),
            doors,
            twins,
            arrows,
            steps,
            regions: OnceLock::new(),
            runs: OnceLock::new(),
            passages: OnceLock::new(),
            with_doors_open: OnceLock::new(),
        }
    }

    pub(super) fn contents(&self) -> Contents {
        Contents {
            entry_costs: self.entry_costs.clone(),
            doors: self.doors.clone(),
            twins: self.twins.clone(),
            arrows: self.arrows.clone(),
        }
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        if self.doors.contains(index) {
            Cell::Door
        } else {
            Cell::costing(self.entry_costs[index])
        }
    }

    /// Where a jump from a tile lands, if it is a portal and both ends are open.
    #[inline]
    pub(super) fn jump_from(&self, index: usize) -> Option<usize> {
        let twin = self.twins.of(index)?;
        (self.entry_costs[index] != 0 && self.entry_costs[twin] != 0).then_some(twin)
    }

    /// `tile` must be on the map, here and in the other edits.
    pub(super) fn set(&mut self, tile: Tile, cell: Cell) {
        let index = self.size.index(tile);
        self.log.record(Edit {
            tile,
            before: self.cell(index),
            after: cell,
        });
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
        self.open_count -= usize::from(self.entry_costs[index] != 0);
        self.open_count += usize::from(cell.entry_cost() != 0);
        self.entry_costs[index] = cell.entry_cost();

        if self.size.is_at_edge(tile) || self.twins.of(index).is_some() {
            self.passages = OnceLock::new();
        }
        self.regions = OnceLock::new();
        self.with_doors_open = OnceLock::new();
        self.mend_steps(tile);
    }

    pub(super) fn link(&mut self, a: Tile, b: Tile) {
        self.twins.pair(self.size.index(a), self.size.index(b));
        self.forget_old_portals();
    }

    pub(super) fn unlink(&mut self, tile: Tile) {
        self.twins.part(self.size.index(tile));
        self.forget_old_portals();
    }

    pub(super) fn set_arrow(&mut self, tile: Tile, arrow: Option<Direction>) {
        let index = self.size.index(tile);
        match arrow {
            Some(arrow) => self.arrows.insert(index, arrow),
            None => self.arrows.remove(&index),
        };
        self.mend_steps(tile);
        self.break_with_the_past();
    }

    fn forget_old_portals(&mut self) {
        self.regions = OnceLock::new();
        self.runs = OnceLock::new();
        self.passages = OnceLock::new();
        self.break_with_the_past();
    }

    /// For a change that the log cannot describe.
    fn break_with_the_past(&mut self) {
        self.log = EditLog::new();
        self.with_doors_open = OnceLock::new();
    }

    fn mend_steps(&mut self, edited: Tile) {
        let layout = Layout {
            size: self.size,
            wraps: self.wraps,
            entry_costs: &self.entry_costs,
            arrows: &self.arrows,
        };
        self.steps.mend(layout, edited);
        if let Some(mut runs) = self.runs.take() {
            runs.mend(&self.steps.exits, self.stops(), edited);
            self.runs = runs.into();
        }
    }

    fn layout(&self) -> Layout<'_> {
        Layout {
            size: self.size,
            wraps: self.wraps,
            entry_costs: &self.entry_costs,
            arrows: &self.arrows,
        }
    }

    fn stops(&self) -> Stops<'_> {
        Stops {
            layout: self.layout(),
            twins: &self.twins,
            has_terrain: self.terrain_count > 0,
        }
    }

    #[inline]
    pub(super) fn passages(&self) -> &Passages {
        self.passages
            .get_or_init(|| Passages::find(self.layout(), &self.twins))
    }

    pub(super) fn regions(&self) -> &Regions {
        let label = || {
            Arc::new(Regions::label(
                self.size,
                self.wraps,
                &self.entry_costs,
                &self.twins,
            ))
        };
        self.regions.get_or_init(label)
    }

    #[inline]
    pub(super) fn known_regions(&self) -> Option<&Regions> {
        self.regions.get().map(Arc::as_ref)
    }

    #[inline]
    pub(super) fn runs(&self) -> &Runs {
        self.runs
            .get_or_init(|| Runs::measure(&self.steps.exits, self.stops()))
    }

    /// The same tiles with plain floor in place of each door.
    pub(super) fn with_doors_open(&self) -> Arc<Self> {
        let opened = self.with_doors_open.get_or_init(|| {
            let mut contents = self.contents();
            for door in self.doors.members() {
                contents.entry_costs[door] = Cell::FLOOR.entry_cost();
                contents.doors.remove(door);
            }
            Arc::new(Self::new(self.size, self.wraps, contents))
        });
        opened.clone()
    }
}
