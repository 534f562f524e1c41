//! Which ways out of a tile are worth trying, whatever the ground round it.
//!
//! A way is pruned if the tile before has a detour to the same place that is cheaper, or that is as
//! cheap and ends with a branch rather than a sweep. On plain floor that comes to the rules in
//! [`pruning`](super::pruning). The idea is from Carlson and others, "Optimal Pathfinding on
//! Weighted Grid Maps", 2023.

use super::pruning::branches;
use crate::grid::{Cost, Direction, Directions, Grid, Moves, Tile};

/// One of the nine tiles, in reading order.
type Place = usize;
const MIDDLE: Place = 4;

#[inline]
fn after(place: Place, step: Direction) -> Place {
    place.wrapping_add_signed((3 * step.dy() + step.dx()) as isize)
}

/// Ranks the ways to one tile: the cheaper first, and then those that end with a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

/// A tile and the eight round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Neighbourhood {
    moves: Moves,
    entry_costs: [u8; 9],
    /// Only those that stay among the nine.
    exits: [Directions; 9],
}

impl Neighbourhood {
    /// `tile` must be on the map.
    #[inline]
    pub(super) fn of(grid: &Grid, tile: Tile) -> Self {
        let size = grid.size();
        let mut nine = Self {
            moves: grid.moves(),
            entry_costs: [0; 9],
            exits: [Directions::default(); 9],
        };
        nine.entry_costs[MIDDLE] = grid.entry_costs()[size.index(tile)];
        nine.exits[MIDDLE] = grid.exits(tile);
        for side in Direction::ALL {
            let neighbour = grid.neighbour(tile, side);
            if size.contains(neighbour) {
                let inward = Directions::those(|step| {
                    (side.dx() + step.dx()).abs() <= 1 && (side.dy() + step.dy()).abs() <= 1
                });
                let index = size.index(neighbour);
                nine.entry_costs[after(MIDDLE, side)] = grid.entry_costs()[index];
                nine.exits[after(MIDDLE, side)] = grid.exits_at(index) & inward;
            }
        }
        nine
    }

    /// Whether all of it that is open is the same ground.
    pub(super) fn is_even(&self) -> bool {
        let like_the_middle = [0, self.entry_costs[MIDDLE]];
        self.entry_costs
            .iter()
            .all(|cost| like_the_middle.contains(cost))
    }

    /// The ways on from the middle tile, for a route that arrived with this heading.
    pub(super) fn ways_on(&self, heading: Direction) -> Directions {
        let before = after(MIDDLE, heading.opposite());
        let mut detours = [Rank(u64::MAX); 9];
        detours[before] = Rank(0);
        for first in self.exits[before].without(Some(heading)) {
            let halfway = after(before, first);
            let so_far = self.step_cost(halfway, first);
            detours[halfway] = detours[halfway].min(self.rank(so_far, first));
            for second in self.exits[halfway] {
                let end = after(halfway, second);
                let cost = so_far + self.step_cost(end, second);
                detours[end] = detours[end].min(self.rank(cost, second));
            }
        }
        let so_far = self.step_cost(MIDDLE, heading);
        let unbeaten = Directions::those(|way| {
            let end = after(MIDDLE, way);
            self.rank(so_far + self.step_cost(end, way), way) <= detours[end]
        });
        self.exits[MIDDLE] & unbeaten
    }

    /// [`Neighbourhood::ways_on`] for each heading.
    pub(super) fn ways_by_heading(&self) -> [Directions; 8] {
        Direction::ALL.map(|heading| self.ways_on(heading))
    }

    #[inline]
    fn step_cost(&self, entered: Place, step: Direction) -> Cost {
        Cost::of(step) * self.entry_costs[entered].into()
    }

    #[inline]
    fn rank(&self, cost: Cost, last_step: Direction) -> Rank {
        let is_sweep = branches(self.moves, last_step).is_some();
        Rank(cost.0 << 1 | u64::from(is_sweep))
    }
}
