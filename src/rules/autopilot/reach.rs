//! How soon the hero, or the ghosts, could be on each tile nearby.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bevy::platform::collections::HashMap;

use crate::grid::{Grid, Tile};

/// A time from now.
pub(super) type Millis = u32;

#[derive(Clone, Copy, Debug)]
struct Visit {
    time: Millis,
    parent: Option<Tile>,
}

/// The tiles that can be walked to within a few seconds, by true maze distance.
///
/// Its horizon bounds the work whatever the size of the map, so it runs within the tick.
#[derive(Debug, Default)]
pub(super) struct Outlook {
    visits: HashMap<Tile, Visit>,
    /// The tiles, soonest first.
    pub order: Vec<Tile>,
}

impl Outlook {
    /// Spreads from `sources` until `horizon`, onto those tiles that `may_enter` allows at the
    /// time that they would be reached.
    pub(super) fn spread(
        grid: &Grid,
        sources: impl IntoIterator<Item = (Tile, Millis)>,
        tiles_per_second: f32,
        horizon: Millis,
        may_enter: impl Fn(Tile, Millis) -> bool,
    ) -> Self {
        let mut outlook = Self::default();
        let mut heap = BinaryHeap::new();
        let offer = |outlook: &mut Self, heap: &mut BinaryHeap<_>, tile: Tile, visit: Visit| {
            if outlook.time(tile).is_none_or(|known| visit.time < known) {
                outlook.visits.insert(tile, visit);
                heap.push(Reverse((visit.time, tile.y, tile.x)));
            }
        };
        for (tile, time) in sources {
            offer(&mut outlook, &mut heap, tile, Visit { time, parent: None });
        }
        while let Some(Reverse((time, y, x))) = heap.pop() {
            let tile = Tile::new(x, y);
            if outlook.time(tile) != Some(time) {
                continue;
            }
            outlook.order.push(tile);
            for exit in grid.exits(tile).filter(|_| time < horizon) {
                let Some(next) = grid.step(tile, exit) else {
                    continue;
                };
                let seconds = grid.step_cost(next, exit).as_f64() as f32 / tiles_per_second;
                let time = time + (seconds * 1000.0) as Millis;
                if may_enter(next, time) {
                    offer(
                        &mut outlook,
                        &mut heap,
                        next,
                        Visit {
                            time,
                            parent: Some(tile),
                        },
                    );
                }
            }
        }
        outlook
    }

    pub(super) fn time(&self, tile: Tile) -> Option<Millis> {
        self.visits.get(&tile).map(|visit| visit.time)
    }

    /// The tile `steps` along the way to `target`, or `target` if that is nearer.
    pub(super) fn toward(&self, target: Tile, steps: usize) -> Tile {
        let back = std::iter::successors(Some(target), |tile| self.visits.get(tile)?.parent);
        let path: Vec<Tile> = back.collect();
        path[path.len().saturating_sub(steps + 1)]
    }
}
