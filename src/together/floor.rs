//! The open tiles of a grid, numbered, with the straight steps between them.

use super::guide::{Exits, Place};
use crate::grid::{Direction, Grid, Tile};

/// Tiles are numbered a square of this side at a time, so that near tiles have near numbers.
const BLOCK: usize = 8;

pub(super) struct Floor {
    tiles: Vec<Tile>,
    exits: Vec<Exits>,
}

impl Floor {
    /// The whole of a grid, with the place of each open tile by [`Size::index`](crate::grid::Size::index).
    pub(super) fn whole(grid: &Grid) -> (Self, Vec<Place>) {
        let size = grid.size();
        let mut tiles = Vec::new();
        let mut places = vec![0; size.area()];
        for top in (0..size.height()).step_by(BLOCK) {
            for left in (0..size.width()).step_by(BLOCK) {
                let first = Tile::new(left, top);
                let last = first.shifted(Direction::DownRight, BLOCK as i32 - 1);
                for tile in first.rectangle_to(last).filter(|&tile| grid.is_open(tile)) {
                    places[size.index(tile)] = tiles.len() as Place;
                    tiles.push(tile);
                }
            }
        }
        let floor = Self::of(grid, tiles, |tile| Some(places[size.index(tile)]));
        (floor, places)
    }

    /// Some open tiles of a grid. `place_of` says where an open tile is in that list.
    pub(super) fn of(
        grid: &Grid,
        tiles: Vec<Tile>,
        place_of: impl Fn(Tile) -> Option<Place>,
    ) -> Self {
        let exits_of = |&tile: &Tile| {
            let mut exits = Exits::default();
            let steps = Direction::STRAIGHT.map(|direction| grid.step(tile, direction));
            for next in steps.into_iter().chain([grid.twin(tile)]).flatten() {
                // Two ways may lead to one neighbour, through a portal or round a narrow map.
                if let Some(place) = place_of(next)
                    && !exits.contains(&place)
                {
                    exits.push(place);
                }
            }
            exits
        };
        let exits = tiles.iter().map(exits_of).collect();
        Self { tiles, exits }
    }

    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub(super) fn tile(&self, place: Place) -> Tile {
        self.tiles[place as usize]
    }

    #[inline]
    pub(super) fn exits(&self, place: Place) -> &Exits {
        &self.exits[place as usize]
    }
}
