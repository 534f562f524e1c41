//! Working out which steps are legal: for a whole map at first, and after that round each edit.

use std::collections::BTreeMap;

use super::{Direction, Directions, Size, Tile};

/// The arrow on each one-way tile, by [`Size::index`].
pub(super) type Arrows = BTreeMap<usize, Direction>;

/// All that decides which steps are legal.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub size: Size,
    pub wraps: bool,
    /// 0 for each closed tile.
    pub entry_costs: &'a [u8],
    pub arrows: &'a Arrows,
}

/// The legal steps of each tile, diagonals included, so that a search tests one bit.
#[derive(Clone, Debug)]
pub(super) struct Steps {
    pub exits: Vec<u8>,
    /// Until there is an arrow they are the same as the exits, and are not kept.
    entrances: Option<Vec<u8>>,
}

impl Steps {
    pub(super) fn find(layout: Layout) -> Self {
        let mut exits = vec![0; layout.size.area()];
        for (row, y) in exits.chunks_mut(layout.size.width() as usize).zip(0..) {
            layout.find_row_ignoring_arrows(y, row);
        }
        let mut steps = Self {
            exits,
            entrances: None,
        };
        for &index in layout.arrows.keys() {
            steps.mend(layout, layout.size.tile(index));
        }
        steps
    }

    #[inline]
    pub(super) fn entrances(&self) -> &[u8] {
        self.entrances.as_ref().unwrap_or(&self.exits)
    }

    /// Works out afresh the steps of `edited` and of the eight tiles round it.
    pub(super) fn mend(&mut self, layout: Layout, edited: Tile) {
        if self.entrances.is_none() && !layout.arrows.is_empty() {
            self.entrances = Some(self.exits.clone());
        }
        let around = Direction::ALL.map(|direction| layout.beside(edited, direction));
        for tile in around.into_iter().flatten().chain([edited]) {
            let index = layout.size.index(tile);
            let open = layout.steps_ignoring_arrows(tile);
            let Some(entrances) = &mut self.entrances else {
                self.exits[index] = open.0;
                continue;
            };
            let exits = Directions::those(|side| layout.arrows_allow(tile, side, side));
            let ways_in =
                Directions::those(|side| layout.arrows_allow(tile, side, side.opposite()));
            self.exits[index] = (open & exits).0;
            entrances[index] = (open & ways_in).0;
        }
    }
}

impl Layout<'_> {
    /// The tile next to `tile`, open or not, if there is one.
    pub(super) fn beside(self, tile: Tile, direction: Direction) -> Option<Tile> {
        let next = tile.shifted(direction, 1);
        Some(Tile::new(
            self.on_side(next.x, self.size.width())?,
            self.on_side(next.y, self.size.height())?,
        ))
    }

    /// Where a coordinate falls on a side of the map that is `length` tiles long.
    pub(super) fn on_side(self, coordinate: i32, length: i32) -> Option<i32> {
        if (0..length).contains(&coordinate) {
            return Some(coordinate);
        }
        // A side of one tile does not wrap, since a step onto the same tile is no step.
        (self.wraps && length > 1).then(|| coordinate.rem_euclid(length))
    }

    pub(super) fn is_open(self, tile: Tile) -> bool {
        self.entry_costs[self.size.index(tile)] != 0
    }

    /// Whether a step with this `heading` may pass between `tile` and the neighbour on one `side`.
    fn arrows_allow(self, tile: Tile, side: Direction, heading: Direction) -> bool {
        let mut ends = self.beside(tile, side).into_iter().chain([tile]);
        ends.all(|end| match self.arrows.get(&self.size.index(end)) {
            Some(arrow) => arrow.dx() * heading.dx() >= 0 && arrow.dy() * heading.dy() >= 0,
            None => true,
        })
    }

    fn steps_ignoring_arrows(self, tile: Tile) -> Directions {
        use Direction::*;
        let open = |side| {
            let neighbour = self.beside(tile, side);
            u8::from(neighbour.is_some_and(|neighbour| self.is_open(neighbour)))
        };
        Directions(steps_among(
            &[open(UpLeft), open(Up), open(UpRight)],
            &[open(Left), self.is_open(tile).into(), open(Right)],
            &[open(DownLeft), open(Down), open(DownRight)],
        ))
    }

    /// The same for a whole row, which is quicker since the loop vectorises.
    fn find_row_ignoring_arrows(self, y: i32, exits: &mut [u8]) {
        let above = self.padded_row(y - 1);
        let here = self.padded_row(y);
        let below = self.padded_row(y + 1);
        let around = above.windows(3).zip(here.windows(3)).zip(below.windows(3));
        for (exits, ((above, here), below)) in exits.iter_mut().zip(around) {
            *exits = steps_among(above, here, below);
        }
    }

    /// 1 where a tile of row `y` is open, with one extra at each end for what lies past the edge.
    fn padded_row(self, y: i32) -> Vec<u8> {
        let width = self.size.width() as usize;
        let mut open = vec![0; width + 2];
        if let Some(y) = self.on_side(y, self.size.height()) {
            let row = &self.entry_costs[y as usize * width..][..width];
            for (open, &cost) in open[1..].iter_mut().zip(row) {
                *open = u8::from(cost != 0);
            }
        }
        if self.on_side(-1, self.size.width()).is_some() {
            open[0] = open[width];
            open[width + 1] = open[1];
        }
        open
    }
}

/// The steps out of the middle of three rows of three tiles, each of which is 1 if it is open.
#[inline(always)]
fn steps_among(above: &[u8], here: &[u8], below: &[u8]) -> u8 {
    let up = above[1];
    let right = here[2];
    let down = below[1];
    let left = here[0];
    // The bits are in the order of `Direction::ALL`. A diagonal needs both tiles beside it.
    let straight = up | right << 1 | down << 2 | left << 3;
    let diagonal = (up & right & above[2])
        | (down & right & below[2]) << 1
        | (down & left & below[0]) << 2
        | (up & left & above[0]) << 3;
    // A closed tile has no exits.
    (straight | diagonal << 4) * here[1]
}
