//! One-way tiles.

use super::{Direction, Directions, Grid, Tile};

impl Grid {
    /// Makes `tile` one-way, or with none two-way again. No step into or out of it may have a
    /// component against its arrow, so it can still be crossed sideways. A jump between portals has
    /// no direction and is not affected. A tile off the map is left alone.
    ///
    /// ```
    /// use ghostgrid::grid::{Direction, Tile};
    /// use ghostgrid::level::Level;
    /// use ghostgrid::search::find_path;
    ///
    /// let mut grid = "___".parse::<Level>()?.grid();
    /// grid.set_arrow(Tile::new(1, 0), Some(Direction::Right));
    /// assert!(find_path(&grid, Tile::new(0, 0), Tile::new(2, 0)).is_some());
    /// assert!(find_path(&grid, Tile::new(2, 0), Tile::new(0, 0)).is_none());
    /// # Ok::<(), ghostgrid::level::LevelError>(())
    /// ```
    pub fn set_arrow(&mut self, tile: Tile, arrow: Option<Direction>) {
        if self.size().contains(tile) && self.arrow(tile) != arrow {
            self.tables_mut().set_arrow(tile, arrow);
        }
    }

    /// The arrow on `tile`. It stays while a wall stands on it.
    pub fn arrow(&self, tile: Tile) -> Option<Direction> {
        if !self.size().contains(tile) {
            return None;
        }
        self.tables().arrows.get(&self.size().index(tile)).copied()
    }

    /// Each one-way tile and its arrow, in reading order.
    pub fn arrows(&self) -> impl Iterator<Item = (Tile, Direction)> {
        let arrows = self.tables().arrows.iter();
        arrows.map(|(&index, &arrow)| (self.size().tile(index), arrow))
    }

    /// Whether any tile is one-way.
    #[inline]
    pub fn has_arrows(&self) -> bool {
        !self.tables().arrows.is_empty()
    }

    /// The directions, seen from `tile`, of the neighbours that may step onto it. A backward search
    /// uses them in place of [`Grid::exits`]. Away from arrows the two are the same.
    #[inline]
    pub fn entrances(&self, tile: Tile) -> Directions {
        if self.size().contains(tile) {
            self.entrances_at(self.size().index(tile))
        } else {
            Directions::default()
        }
    }

    /// [`Grid::entrances`], by [`Size::index`](super::Size::index).
    #[inline]
    pub(crate) fn entrances_at(&self, index: usize) -> Directions {
        self.within_moves(Directions(self.tables().steps.entrances()[index]))
    }
}
