//! Every corner of a grid, and the corners that are worth going on to from each.

use std::ops::Range;

use crate::grid::{Direction, Directions, Grid, Tile, turns};
use crate::search::corners::Plain;
use crate::search::pruning::{branches, ways_on};
use crate::search::{Node, Progress};

/// A corner is reached along a branch, which is straight.
const HEADINGS: usize = Direction::STRAIGHT.len();

/// A corner's number and the heading that it is reached with, packed into one number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Approach(u32);

impl Approach {
    #[inline]
    fn new(node: Node, heading: Direction) -> Self {
        Self((node * HEADINGS + heading as usize) as u32)
    }

    #[inline]
    pub(super) fn node(self) -> Node {
        self.0 as Node / HEADINGS
    }

    #[inline]
    pub(super) fn heading(self) -> Direction {
        Direction::STRAIGHT[self.0 as usize % HEADINGS]
    }
}

#[derive(Debug)]
pub(super) struct CornerGraph {
    /// Each corner's x and y, in reading order.
    tiles: Vec<[u16; 2]>,
    /// For each tile that is a corner, its number.
    numbers: Vec<u32>,
    /// Where each approach's legs begin in `legs`, and where the last one's end.
    starts: Vec<u32>,
    legs: Vec<Approach>,
}

impl CornerGraph {
    pub(super) fn count(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub(super) fn tile(&self, node: Node) -> Tile {
        let [x, y] = self.tiles[node];
        Tile::new(x.into(), y.into())
    }

    #[inline]
    pub(super) fn node_at(&self, grid: &Grid, corner: Tile) -> Node {
        self.numbers[grid.size().index(corner)] as Node
    }

    /// Where it is worth going on to from `node`, after arriving with this heading.
    #[inline]
    pub(super) fn legs_after(&self, node: Node, heading: Direction) -> &[Approach] {
        let starts = &self.starts[Approach::new(node, heading).0 as usize..];
        &self.legs[starts[0] as usize..starts[1] as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.tiles[..])
            + size_of_val(&self.numbers[..])
            + size_of_val(&self.starts[..])
            + size_of_val(&self.legs[..])
    }
}

/// A leg from one corner to another, whichever way it sets out. Landmarks are measured over these.
#[derive(Clone, Copy, Debug)]
pub(super) struct CornerEdge {
    pub from: u32,
    pub to: Approach,
}

/// A [`CornerGraph`] whose corners are numbered, and are being linked one by one.
#[derive(Debug)]
pub(super) struct CornerGraphBuilder {
    pub graph: CornerGraph,
    pub edges: Vec<CornerEdge>,
    most_bytes: usize,
}

/// Whether a branch with this heading could end on a tile that has these eight exits.
fn is_approach(grid: &Grid, exits: Directions, heading: Direction) -> bool {
    branches(grid.moves(), heading).is_none()
        && exits.contains(heading.opposite())
        && !turns(exits, heading).is_empty()
}

impl CornerGraphBuilder {
    /// Landmarks and the search for them take this much for each corner, besides its legs.
    const BYTES_PER_CORNER: usize = 64;

    pub(super) fn new(grid: &Grid, most_bytes: usize) -> Option<Self> {
        let area = grid.size().area();
        if area * size_of::<u32>() > most_bytes {
            return None;
        }
        let is_corner: Vec<bool> = Directions::every_set()
            .map(|exits| {
                Direction::STRAIGHT
                    .into_iter()
                    .any(|heading| is_approach(grid, exits, heading))
            })
            .collect();
        let mut graph = CornerGraph {
            tiles: Vec::new(),
            numbers: vec![0; area],
            starts: vec![0],
            legs: Vec::new(),
        };
        for index in (0..area).filter(|&index| is_corner[grid.eight_exits_at(index).number()]) {
            let tile = grid.size().tile(index);
            graph.numbers[index] = graph.tiles.len() as u32;
            graph.tiles.push([tile.x as u16, tile.y as u16]);
        }
        Some(Self {
            graph,
            edges: Vec::new(),
            most_bytes,
        })
    }

    /// Links up to `budget` corners. Gives none if memory has run out.
    pub(super) fn step(&mut self, plain: Plain, budget: usize) -> Option<Progress> {
        let linked = self.linked();
        for node in linked..self.graph.count().min(linked.saturating_add(budget)) {
            // Measuring the landmarks holds the edges twice over for a moment.
            let bytes = self.graph.bytes()
                + Self::BYTES_PER_CORNER * self.graph.count()
                + 2 * size_of_val(&self.edges[..]);
            if bytes > self.most_bytes {
                return None;
            }
            self.link(plain, node);
        }
        if self.linked() == self.graph.count() {
            Some(Progress::Done)
        } else {
            Some(Progress::Working)
        }
    }

    /// How many corners have been linked.
    fn linked(&self) -> usize {
        self.graph.starts.len() / HEADINGS
    }

    fn link(&mut self, plain: Plain, node: Node) {
        let grid = plain.grid;
        let tile = self.graph.tile(node);
        let index = grid.size().index(tile);

        // Each way out is followed once, though several headings may lead on to it.
        let mut by_way: [Range<usize>; 8] = Default::default();
        for way in grid.exits_at(index) {
            let first = self.edges.len();
            plain.each_leg(tile, way.into(), |leg| {
                let to = Approach::new(self.graph.node_at(grid, leg.end), leg.heading);
                self.edges.push(CornerEdge {
                    from: node as u32,
                    to,
                });
            });
            by_way[way as usize] = first..self.edges.len();
        }

        for heading in Direction::STRAIGHT {
            if is_approach(grid, grid.eight_exits_at(index), heading) {
                for way in ways_on(grid)(index, Some(heading)) {
                    let found = &self.edges[by_way[way as usize].clone()];
                    self.graph.legs.extend(found.iter().map(|edge| edge.to));
                }
            }
            self.graph.starts.push(self.graph.legs.len() as u32);
        }
    }
}
