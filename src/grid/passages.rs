//! The ways of crossing a map in one step: jumps between portals, and tunnels through its edges.

use super::steps::Layout;
use super::twins::Twins;
use super::{Size, Tile};

/// One end of a passage: a portal, or some tiles side by side along an edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mouth {
    pub first: Tile,
    pub last: Tile,
}

impl Mouth {
    /// A mouth of one tile.
    fn at(tile: Tile) -> Self {
        Self {
            first: tile,
            last: tile,
        }
    }

    /// Its tile that is nearest to `tile`.
    #[inline]
    pub(crate) fn nearest_to(self, tile: Tile) -> Tile {
        Tile::new(
            tile.x.max(self.first.x).min(self.last.x),
            tile.y.max(self.first.y).min(self.last.y),
        )
    }
}

/// Each passage that is open, as its two mouths.
#[derive(Clone, Debug)]
pub(crate) struct Passages {
    pub portals: Vec<[Mouth; 2]>,
    pub tunnels: Vec<[Mouth; 2]>,
    /// The widths of the tunnels, added up.
    pub tunnel_width: usize,
    /// Whether one diagonal step can go through two edges, which no single tunnel accounts for.
    pub joins_corners: bool,
}

impl Passages {
    pub(super) fn find(layout: Layout, twins: &Twins) -> Self {
        let size = layout.size;
        let pairs = twins.pairs().map(|pair| pair.map(|end| size.tile(end)));
        let open_pairs = pairs.filter(|pair| pair.iter().all(|&end| layout.is_open(end)));
        let mut passages = Self {
            portals: open_pairs.map(|pair| pair.map(Mouth::at)).collect(),
            tunnels: Vec::new(),
            tunnel_width: 0,
            joins_corners: layout.wraps && corners(size).iter().all(|&tile| layout.is_open(tile)),
        };
        if layout.wraps {
            let last = size.last_tile();
            let rows = (0..=last.y).map(|y| [Tile::new(0, y), Tile::new(last.x, y)]);
            passages.add_tunnels(layout, rows);
            let columns = (0..=last.x).map(|x| [Tile::new(x, 0), Tile::new(x, last.y)]);
            passages.add_tunnels(layout, columns);
        }
        passages
    }

    /// `opposites` are the pairs of tiles that face each other across one edge, in order.
    fn add_tunnels(&mut self, layout: Layout, opposites: impl Iterator<Item = [Tile; 2]>) {
        let mut was_open = false;
        for [near, far] in opposites {
            let is_open = layout.is_open(near) && layout.is_open(far);
            match self.tunnels.last_mut() {
                Some([near_mouth, far_mouth]) if is_open && was_open => {
                    near_mouth.last = near;
                    far_mouth.last = far;
                }
                _ if is_open => self.tunnels.push([Mouth::at(near), Mouth::at(far)]),
                _ => {}
            }
            self.tunnel_width += usize::from(is_open);
            was_open = is_open;
        }
    }
}

fn corners(size: Size) -> [Tile; 4] {
    let Tile { x, y } = size.last_tile();
    [(0, 0), (x, 0), (0, y), (x, y)].map(|(x, y)| Tile::new(x, y))
}
