//! What the snapshots of a grid share: a value for each tile, and all that is worked out from them.

use std::sync::{Arc, OnceLock};

use super::census::Census;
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
    door_count: usize,
    pub census: Census,
    pub twins: Twins,
    pub arrows: Arrows,
    pub steps: Steps,
    // The rest are worked out on first use, and mended after that.
    regions: OnceLock<Regions>,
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
            census: Census::of(&entry_costs),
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

    pub(super) fn cell(&self, tile: Tile) -> Cell {
        let index = self.size.index(tile);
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

    /// `tile` must be on the map, here and in the other edits. The view with the doors open is left
    /// for the caller to change.
    pub(super) fn set(&mut self, tile: Tile, cell: Cell) {
        self.log.record(Edit {
            tile,
            before: self.cell(tile),
            after: cell,
        });
        self.write(tile, cell);
    }

    /// Whether `present` is a later state of these tables, and remembers the edits in between.
    pub(super) fn can_catch_up_with(&self, present: &Self) -> bool {
        present.log.since(self.log.present()).is_some()
    }

    /// Makes those edits, and so becomes a copy of `present`.
    pub(super) fn catch_up_with(&mut self, present: &Self) {
        let missed = present.log.since(self.log.present());
        for edit in missed.expect("it can catch up") {
            self.write(edit.tile, edit.after);
        }
        self.log.clone_from(&present.log);
        self.with_doors_open = present.with_doors_open.clone();
        // What was worked out in the meantime is copied once, and mended from then on.
        if self.regions.get().is_none() {
            self.regions = present.regions.clone();
        }
        if self.runs.get().is_none() {
            self.runs = present.runs.clone();
        }
    }

    fn write(&mut self, tile: Tile, cell: Cell) {
        let index = self.size.index(tile);
        if self.doors.contains(index) {
            self.doors.remove(index);
            self.door_count -= 1;
        }
        if cell == Cell::Door {
            self.doors.insert(index);
            self.door_count += 1;
        }
        let either_side = index.saturating_sub(1)..self.size.area().min(index + 2);
        let before = Census::of(&self.entry_costs[either_side.clone()]);
        self.entry_costs[index] = cell.entry_cost();
        self.census
            .amend(before, Census::of(&self.entry_costs[either_side]));

        if self.size.is_at_edge(tile) || self.twins.of(index).is_some() {
            self.passages = OnceLock::new();
        }
        self.mend_round(tile);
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
        self.mend_round(tile);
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

    fn mend_round(&mut self, edited: Tile) {
        let layout = Layout {
            size: self.size,
            wraps: self.wraps,
            entry_costs: &self.entry_costs,
            arrows: &self.arrows,
        };
        self.steps.mend(layout, edited);
        if let Some(regions) = self.regions.get_mut()
            && regions.mend(layout, &self.twins, edited).is_err()
        {
            self.regions = OnceLock::new();
        }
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
            has_terrain: self.census.rough > 0,
        }
    }

    #[inline]
    pub(super) fn passages(&self) -> &Passages {
        self.passages
            .get_or_init(|| Passages::find(self.layout(), &self.twins))
    }

    pub(super) fn regions(&self) -> &Regions {
        self.regions
            .get_or_init(|| Regions::label(self.layout(), &self.twins))
    }

    #[inline]
    pub(super) fn known_regions(&self) -> Option<&Regions> {
        self.regions.get()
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

    /// The same, if it has been asked for already.
    pub(super) fn with_doors_open_mut(&mut self) -> Option<&mut Arc<Self>> {
        self.with_doors_open.get_mut()
    }

    /// Whether opening doors gives other tables. They outlast the last door, so that their log does.
    pub(super) fn has_view_with_doors_open(&self) -> bool {
        self.door_count > 0 || self.with_doors_open.get().is_some()
    }
}
