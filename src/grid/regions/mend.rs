//! Keeping the regions right as tiles open and close.

use super::parting::{Piece, TooFar, pieces_cut_off};
use super::row::Region;
use super::{Extent, Regions};
use crate::grid::steps::Layout;
use crate::grid::twins::Twins;
use crate::grid::{Direction, Tile};

impl Regions {
    /// Allows for an edit to `tile`, which `layout` shows already. On failing, the labels are no
    /// longer of any use.
    pub(in crate::grid) fn mend(
        &mut self,
        layout: Layout,
        twins: &Twins,
        tile: Tile,
    ) -> Result<(), TooFar> {
        let old_region = self.at(tile);
        if old_region.is_some() == layout.is_open(tile) {
            return Ok(());
        }
        self.is_in_order = false;
        let size = layout.size;
        let beside = Direction::STRAIGHT.map(|side| layout.beside(tile, side));
        let twin = twins.of(size.index(tile)).map(|twin| size.tile(twin));
        let neighbours: Vec<Tile> = beside.into_iter().chain([twin]).flatten().collect();
        let Some(region) = old_region else {
            self.open(tile, &neighbours);
            return Ok(());
        };
        self.rows[tile.y as usize].close(tile.x);
        self.shrink(region, 1);
        for mut pieces in pieces_cut_off(&self.rows, layout, twins, &neighbours)? {
            pieces.sort_by_key(|piece| piece.y);
            let island = self.new_region();
            self.hand_over(&pieces, island);
        }
        Ok(())
    }

    /// The regions round `tile` become one. The largest keeps its label, which is the least work.
    fn open(&mut self, tile: Tile, neighbours: &[Tile]) {
        let around = neighbours.iter().filter_map(|&other| self.at(other));
        let largest = around.max_by_key(|&region| self.area(region));
        let region = largest.unwrap_or_else(|| self.new_region());
        for &neighbour in neighbours {
            if let Some(other) = self.at(neighbour).filter(|&other| other != region) {
                self.hand_over(&self.pieces_of(other), region);
            }
        }
        self.rows[tile.y as usize].open(tile.x, region);
        self.extents[region.number()].add(1, tile.y);
    }

    fn pieces_of(&self, region: Region) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for y in self.extents[region.number()].rows() {
            let spans = self.row(y).spans_of(region).iter();
            pieces.extend(spans.map(|&span| Piece { y, span }));
        }
        pieces
    }

    /// Moves `pieces`, which are in order of their rows, to `region`.
    fn hand_over(&mut self, pieces: &[Piece], region: Region) {
        for of_one_row in pieces.chunk_by(|a, b| a.y == b.y) {
            let spans = of_one_row.iter().map(|piece| piece.span);
            self.rows[of_one_row[0].y as usize].relabel(spans, region);
        }
        for &Piece { y, span } in pieces {
            self.extents[region.number()].add(span.length(), y);
            self.shrink(span.region, span.length());
        }
    }

    fn shrink(&mut self, region: Region, tiles: usize) {
        let extent = &mut self.extents[region.number()];
        extent.area -= tiles;
        if extent.area == 0 {
            *extent = Extent::EMPTY;
            self.unused.push(region);
        }
    }

    fn new_region(&mut self) -> Region {
        self.unused.pop().unwrap_or_else(|| {
            self.extents.push(Extent::EMPTY);
            Region(self.extents.len() as u32 - 1)
        })
    }
}
