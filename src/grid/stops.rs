//! Stops: the tiles where the rules of plain floor do not hold, so that a line must end there.
//!
//! They are the tiles on or beside rough ground or an arrow, the portals, and the tiles from which
//! a step leads through an edge of the map.

use super::steps::Layout;
use super::twins::Twins;
use super::{Direction, Tile};

#[derive(Clone, Copy)]
pub(super) struct Stops<'a> {
    pub layout: Layout<'a>,
    pub twins: &'a Twins,
    pub has_terrain: bool,
}

impl Stops<'_> {
    /// `tile` must be on the map.
    pub(super) fn contains(self, tile: Tile) -> bool {
        let size = self.layout.size;
        if !self.layout.is_open(tile) {
            return false;
        }
        let mut nearby = tile.with_neighbours().filter(|&near| size.contains(near));
        let is_worth_looking = self.has_terrain || !self.layout.arrows.is_empty();
        self.twins.of(size.index(tile)).is_some()
            || self.is_at_tunnel(tile)
            || (is_worth_looking && nearby.any(|near| self.is_rough_or_one_way(size.index(near))))
    }

    /// Every stop is one of these tiles, or is beside one.
    pub(super) fn causes(self) -> impl Iterator<Item = Tile> {
        let Layout { size, arrows, .. } = self.layout;
        let searched = if self.has_terrain { size.area() } else { 0 };
        let rough = (0..searched).filter(move |&index| self.layout.entry_costs[index] > 1);
        let portals = self.twins.pairs().flatten();
        let within = rough.chain(portals).chain(arrows.keys().copied());

        let last = size.last_tile();
        let rows = (0..=last.y).flat_map(move |y| [Tile::new(0, y), Tile::new(last.x, y)]);
        let columns = (0..=last.x).flat_map(move |x| [Tile::new(x, 0), Tile::new(x, last.y)]);
        let at_edges = rows.chain(columns);
        let tunnels = at_edges.filter(move |&tile| self.is_at_tunnel(tile));
        within.map(move |index| size.tile(index)).chain(tunnels)
    }

    fn is_rough_or_one_way(self, index: usize) -> bool {
        self.layout.entry_costs[index] > 1 || self.layout.arrows.contains_key(&index)
    }

    /// Whether there is an open tile on the other side of an edge from `tile`.
    fn is_at_tunnel(self, tile: Tile) -> bool {
        let layout = self.layout;
        let leads_through = |side| {
            !layout.size.contains(tile.shifted(side, 1))
                && layout
                    .beside(tile, side)
                    .is_some_and(|far| layout.is_open(far))
        };
        layout.wraps && Direction::STRAIGHT.into_iter().any(leads_through)
    }
}
