//! Every corner of a grid, and the corners that are worth going on to from each.

use super::{CornerLandmarks, Distances};
use crate::grid::{Cost, Direction, Directions, Grid, Tile, turns};
use crate::search::corners::{Corners, Leg, Plain};
use crate::search::pruning::{branches, ways_on};
use crate::search::{Node, Progress};

/// A corner's number and the heading that it is reached with: the number times four, plus that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Approach(u32);

impl Approach {
    #[inline]
    fn new(node: Node, heading: Direction) -> Self {
        Self(node as u32 * 4 + heading as u32)
    }

    #[inline]
    pub(super) fn node(self) -> Node {
        self.0 as Node / 4
    }

    #[inline]
    fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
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

    pub(super) fn bytes(&self) -> usize {
        4 * (self.tiles.len() + self.numbers.len() + self.starts.len() + self.legs.len())
    }
}

/// A leg from one corner to another, whichever way it sets out. Landmarks are measured over these.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub from: u32,
    pub to: Approach,
}

/// A [`CornerGraph`] whose corners are numbered, and are being linked one by one.
#[derive(Debug)]
pub(super) struct Linking {
    pub graph: CornerGraph,
    pub sightings: Vec<Sighting>,
    most_bytes: usize,
}

/// The headings with which a branch could end on a tile that has these eight exits.
fn approaches(grid: &Grid, exits: Directions) -> impl Iterator<Item = Direction> {
    let ends_here = move |&heading: &Direction| {
        branches(grid.moves(), heading).is_none()
            && exits.contains(heading.opposite())
            && !turns(exits, heading).is_empty()
    };
    Direction::ALL.into_iter().take(4).filter(ends_here)
}

impl Linking {
    /// Landmarks and the search for them take this much for each corner, besides its legs.
    const BYTES_PER_CORNER: usize = 64;

    pub(super) fn new(grid: &Grid, most_bytes: usize) -> Option<Self> {
        let area = Some(grid.size().area()).filter(|area| 4 * area <= most_bytes)?;
        let is_corner: Vec<bool> = Directions::every_set()
            .map(|exits| approaches(grid, exits).next().is_some())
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
            sightings: Vec::new(),
            most_bytes,
        })
    }

    /// Links up to `budget` corners. Gives none if memory has run out.
    pub(super) fn step(&mut self, plain: Plain, budget: usize) -> Option<Progress> {
        let linked = self.graph.starts.len() / 4;
        for node in linked..self.graph.count().min(linked.saturating_add(budget)) {
            // Surveying holds the sightings twice over for a moment.
            let bytes = self.graph.bytes()
                + Self::BYTES_PER_CORNER * self.graph.count()
                + 2 * size_of_val(&self.sightings[..]);
            if bytes > self.most_bytes {
                return None;
            }
            self.link(plain, node);
        }
        Some(if self.graph.starts.len() / 4 == self.graph.count() {
            Progress::Done
        } else {
            Progress::Working
        })
    }

    fn link(&mut self, plain: Plain, node: Node) {
        let (grid, tile, graph) = (plain.grid, self.graph.tile(node), &mut self.graph);
        let index = grid.size().index(tile);
        let mut by_way: [std::ops::Range<usize>; 8] = Default::default();
        for way in grid.exits_at(index) {
            let first = self.sightings.len();
            plain.each_leg(tile, way.into(), |leg| {
                self.sightings.push(Sighting {
                    from: node as u32,
                    to: Approach::new(graph.node_at(grid, leg.end), leg.heading),
                });
            });
            by_way[way as usize] = first..self.sightings.len();
        }
        let mut possible = approaches(grid, grid.eight_exits_at(index)).peekable();
        for heading in &Direction::ALL[..4] {
            for way in possible
                .next_if_eq(heading)
                .map_or(Directions::default(), |heading| {
                    ways_on(grid)(index, Some(heading))
                })
            {
                graph.legs.extend(
                    self.sightings[by_way[way as usize].clone()]
                        .iter()
                        .map(|sighting| sighting.to),
                );
            }
            graph.starts.push(graph.legs.len() as u32);
        }
    }
}

/// The index, as the search over corners sees it.
pub(in crate::search) struct IndexedCorners<'a> {
    pub(super) plain: Plain<'a>,
    pub(super) graph: &'a CornerGraph,
    pub(super) landmarks: &'a CornerLandmarks,
}

impl Corners for IndexedCorners<'_> {
    fn count(&self) -> usize {
        self.graph.count()
    }

    #[inline]
    fn node_at(&self, corner: Tile) -> Node {
        self.graph.node_at(self.plain.grid, corner)
    }

    #[inline]
    fn tile(&self, node: Node) -> Tile {
        self.graph.tile(node)
    }

    #[inline]
    fn each_leg(&self, node: Node, heading: Direction, mut visit: impl FnMut(Node, Leg)) {
        let starts = &self.graph.starts[Approach::new(node, heading).0 as usize..];
        for next in &self.graph.legs[starts[0] as usize..starts[1] as usize] {
            visit(
                next.node(),
                Leg {
                    end: self.tile(next.node()),
                    heading: next.heading(),
                },
            );
        }
    }

    fn place(&self, tile: Tile) -> Option<Distances> {
        Some(self.landmarks.place(self.plain, self.graph, tile))
    }

    #[inline]
    fn bound(&self, node: Node, goal: &Distances) -> Cost {
        self.landmarks.corners[node].bound(goal)
    }
}
