//! Steps and jumps alike, as the index of the tile at the other end and a cost.

use super::{Cost, Direction, Grid};

impl Grid {
    /// Where a legal step from the tile at `index` lands, and what it costs.
    #[inline]
    pub(crate) fn edge_from(&self, index: usize, exit: Direction) -> (usize, Cost) {
        let next = self.index_after(index, exit);
        (next, Cost::of(exit) * self.entry_costs()[next].into())
    }

    /// Where a legal step onto the tile at `index` comes from, and what it costs.
    #[inline]
    pub(crate) fn edge_into(&self, index: usize, entrance: Direction) -> (usize, Cost) {
        let before = self.index_after(index, entrance);
        (
            before,
            Cost::of(entrance) * self.entry_costs()[index].into(),
        )
    }

    /// Every step and jump out of a tile.
    #[inline]
    pub(crate) fn edges_from(&self, index: usize) -> impl Iterator<Item = (usize, Cost)> {
        let exits = self.exits_at(index);
        let steps = exits.map(move |exit| self.edge_from(index, exit));
        steps.chain(self.jump_edge(index))
    }

    /// Every step and jump onto a tile.
    #[inline]
    pub(crate) fn edges_into(&self, index: usize) -> impl Iterator<Item = (usize, Cost)> {
        let entrances = self.entrances_at(index);
        let steps = entrances.map(move |entrance| self.edge_into(index, entrance));
        steps.chain(self.jump_edge(index))
    }

    /// The jump out of a portal, which is also the jump into it.
    #[inline]
    pub(crate) fn jump_edge(&self, index: usize) -> Option<(usize, Cost)> {
        self.twin_at(index).map(|twin| (twin, Self::JUMP_COST))
    }
}
