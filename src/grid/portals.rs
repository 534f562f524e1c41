//! Portals: pairs of tiles that a walker may jump between.

use super::{Cost, Grid, Tile};

impl Grid {
    /// What a jump between portals costs, whatever the ground at either end.
    pub const JUMP_COST: Cost = Cost::STRAIGHT;

    /// Makes two tiles a pair of portals, parting each from any twin that it had. A portal is ground
    /// with one more exit, so a route may cross it without jumping. Nothing happens unless `a` and
    /// `b` are two different tiles of the map.
    ///
    /// ```
    /// use ghostgrid::grid::{Cost, Tile};
    /// use ghostgrid::level::Level;
    /// use ghostgrid::search::find_path;
    ///
    /// let mut grid = "__#__".parse::<Level>()?.grid();
    /// grid.link(Tile::new(1, 0), Tile::new(4, 0));
    /// let path = find_path(&grid, Tile::new(0, 0), Tile::new(3, 0)).unwrap();
    /// assert_eq!(path.tiles[2], Tile::new(4, 0));
    /// assert_eq!(path.cost, Cost::steps(3));
    /// # Ok::<(), ghostgrid::level::LevelError>(())
    /// ```
    pub fn link(&mut self, a: Tile, b: Tile) {
        let size = self.size();
        if a == b || !size.contains(a) || !size.contains(b) {
            return;
        }
        if self.linked_to(size.index(a)) != Some(size.index(b)) {
            self.tables_mut().link(a, b);
        }
    }

    /// Makes a portal and its twin ordinary tiles again.
    pub fn unlink(&mut self, tile: Tile) {
        let size = self.size();
        if size.contains(tile) && self.linked_to(size.index(tile)).is_some() {
            self.tables_mut().unlink(tile);
        }
    }

    /// Where a jump from `tile` lands, if it is a portal and both ends are open.
    #[inline]
    pub fn twin(&self, tile: Tile) -> Option<Tile> {
        let size = self.size();
        if !size.contains(tile) {
            return None;
        }
        self.twin_at(size.index(tile)).map(|twin| size.tile(twin))
    }

    /// Each pair of portals once, in reading order. A pair stays while a wall stands on one end.
    pub fn portals(&self) -> impl Iterator<Item = [Tile; 2]> {
        let pairs = self.tables().twins.pairs();
        pairs.map(|pair| pair.map(|end| self.size().tile(end)))
    }

    /// Whether any tiles are linked.
    #[inline]
    pub fn has_portals(&self) -> bool {
        !self.tables().twins.is_empty()
    }

    /// [`Grid::twin`], by [`Size::index`](super::Size::index).
    #[inline]
    pub(crate) fn twin_at(&self, index: usize) -> Option<usize> {
        self.tables().jump_from(index)
    }

    /// The same, whether or not the ends are open.
    #[inline]
    pub(crate) fn linked_to(&self, index: usize) -> Option<usize> {
        self.tables().twins.of(index)
    }
}
