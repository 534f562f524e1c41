//! Editing tables that a snapshot holds, without copying them each time.
//!
//! A game nearly always has a search or a cache holding the grid as it was, so an edit needs another
//! copy to write to. The copy that it leaves behind is kept. By the next edit its holders have
//! usually moved on, and making the few edits that it missed is far quicker than copying afresh.

use std::sync::Arc;

use super::tables::Tables;
use super::{Cell, Tile};

/// With more states than this held at once, an edit copies the tables.
const MOST_SPARES: usize = 3;

/// Earlier copies of one grid's tables. They belong to whoever edits it: a snapshot has none.
#[derive(Debug, Default)]
pub(super) struct Spares(Option<Box<Pools>>);

#[derive(Debug, Default)]
struct Pools {
    doors_shut: Pool,
    doors_open: Pool,
}

impl Clone for Spares {
    #[inline]
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Spares {
    /// Changes one tile of `tables`, and of their view with the doors open. Snapshots see nothing.
    pub(super) fn set(&mut self, tables: &mut Arc<Tables>, tile: Tile, cell: Cell) {
        let pools = self.0.get_or_insert_default();
        let tables = pools.doors_shut.unshare(tables);
        tables.set(tile, cell);
        let cell = if cell == Cell::Door {
            Cell::FLOOR
        } else {
            cell
        };
        if let Some(opened) = tables.with_doors_open_mut()
            && opened.cell(tile) != cell
        {
            pools.doors_open.unshare(opened).set(tile, cell);
        }
    }
}

/// Oldest first.
#[derive(Debug, Default)]
struct Pool(Vec<Arc<Tables>>);

impl Pool {
    /// Like [`Arc::make_mut`], but it uses a spare if it can.
    fn unshare<'a>(&mut self, tables: &'a mut Arc<Tables>) -> &'a mut Tables {
        if Arc::get_mut(tables).is_none() {
            let copy = self.copy_of(tables);
            let retired = std::mem::replace(tables, Arc::new(copy));
            self.keep(retired);
        }
        Arc::make_mut(tables)
    }

    fn copy_of(&mut self, present: &Tables) -> Tables {
        self.0.retain(|spare| spare.can_catch_up_with(present));
        let is_free = |spare: &Arc<Tables>| Arc::strong_count(spare) == 1;
        let Some(newest_free) = self.0.iter().rposition(is_free) else {
            return present.clone();
        };
        let mut spare = Arc::unwrap_or_clone(self.0.remove(newest_free));
        spare.catch_up_with(present);
        spare
    }

    fn keep(&mut self, retired: Arc<Tables>) {
        if self.0.len() == MOST_SPARES {
            self.0.remove(0);
        }
        self.0.push(retired);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::grid::{Cell, Doors, Grid, Size, Tile};

    #[test]
    fn edits_under_snapshots_go_back_and_forth_between_two_copies() {
        let door_at_origin = |tile| match tile {
            Tile { x: 0, y: 0 } => Cell::Door,
            _ => Cell::FLOOR,
        };
        let mut grid = Grid::from_fn(Size::new(40, 40).unwrap(), door_at_origin);
        let mut copies = HashSet::new();
        for x in 0..30 {
            let snapshots = [grid.clone(), grid.with_doors(Doors::Open)];
            for snapshot in &snapshots {
                assert_eq!(snapshot.known_regions().is_some(), x > 0);
                snapshot.regions();
                copies.insert(snapshot.entry_costs().as_ptr());
            }
            // This takes the memory of any copy that was freed, so that its address is not reused.
            std::mem::forget(grid.entry_costs().to_vec());
            grid.set(Tile::new(x, 20), Cell::Wall);
        }
        assert_eq!(copies.len(), 4);
    }
}
