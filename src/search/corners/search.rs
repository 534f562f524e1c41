//! A* over corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Leg, Plain, Sight};
use crate::grid::{Cost, Direction, Tile};
use crate::search::index::Distances;
use crate::search::pruning::ways_on;
use crate::search::{Node, Progress};

/// Placing the goal among the landmarks costs about as much as this many expansions, so it is put
/// off until a search has shown that it is not one of the many short ones.
const EXPANSIONS_BEFORE_LANDMARKS: usize = 6;
/// A heap key is f above a node, and the largest map has this many bits of nodes.
const NODE_BITS: u32 = 24;
const FROM_START: u32 = u32::MAX;

/// Where the corners and the legs between them come from.
pub(in crate::search) trait Corners {
    fn count(&self) -> usize;
    fn node_at(&self, corner: Tile) -> Node;
    fn tile(&self, node: Node) -> Tile;
    /// Visits the legs that are worth taking from `node`, after arriving with this heading.
    fn each_leg(&self, node: Node, heading: Direction, visit: impl FnMut(Node, Leg));
    /// How far each landmark is from `tile`, if there are landmarks.
    fn place(&self, tile: Tile) -> Option<Distances>;
    /// A bound on the cost from `node` to a goal that has been placed.
    fn bound(&self, node: Node, goal: &Distances) -> Cost;
}

/// Corners found on the spot. A node is a tile's index.
pub(in crate::search) struct Unindexed<'a>(pub Plain<'a>);

impl Corners for Unindexed<'_> {
    fn count(&self) -> usize {
        self.0.grid.size().area()
    }

    #[inline]
    fn node_at(&self, corner: Tile) -> Node {
        self.0.grid.size().index(corner)
    }

    #[inline]
    fn tile(&self, node: Node) -> Tile {
        self.0.grid.size().tile(node)
    }

    #[inline]
    fn each_leg(&self, node: Node, heading: Direction, mut visit: impl FnMut(Node, Leg)) {
        self.0.each_leg(
            self.tile(node),
            ways_on(self.0.grid)(node, Some(heading)),
            |leg| visit(self.node_at(leg.end), leg),
        );
    }

    fn place(&self, _: Tile) -> Option<Distances> {
        None
    }

    fn bound(&self, _: Node, _: &Distances) -> Cost {
        Cost::ZERO
    }
}

/// The best way to a node so far. It is packed into plain numbers, so that a table for every tile
/// of a huge map is allocated without being touched.
#[derive(Clone, Copy)]
struct Visit {
    cost: Cost,
    parent: u32,
    /// The number of the search that wrote it.
    generation: u16,
    heading: Direction,
    is_expanded: bool,
}

impl Visit {
    #[inline]
    fn pack(self) -> [u64; 2] {
        let Self {
            cost,
            parent,
            generation,
            heading,
            is_expanded,
        } = self;
        [
            cost.0,
            u64::from(parent) << 32
                | u64::from(generation) << 16
                | (heading as u64) << 1
                | u64::from(is_expanded),
        ]
    }

    #[inline]
    fn unpack([cost, rest]: [u64; 2]) -> Self {
        let heading = Direction::ALL[(rest >> 1) as usize % 4];
        Self {
            cost: Cost(cost),
            parent: (rest >> 32) as u32,
            generation: (rest >> 16) as u16,
            heading,
            is_expanded: rest & 1 != 0,
        }
    }
}

/// One search at a time, in memory that is kept from each to the next.
#[derive(Debug, Default)]
pub(in crate::search) struct CornerSearch {
    visits: Vec<[u64; 2]>,
    generation: u16,
    heap: BinaryHeap<Reverse<u64>>,
    /// Nodes whose f is no more than that of the one last expanded, so that they skip the heap.
    /// Taking the newest first runs straight down one of many equally good routes.
    level: Vec<u64>,
    lowest: Cost,
    start: Tile,
    sight: Sight,
    goal_place: Option<Distances>,
    pub expanded: usize,
    pub peak_frontier: usize,
    /// Once it is done: both ends and each turn between them, or nothing if there is no route.
    pub turns: Vec<Tile>,
    pub cost: Cost,
}

impl CornerSearch {
    /// Both ends must be open.
    pub fn begin(&mut self, plain: Plain, corners: &impl Corners, start: Tile, goal: Tile) {
        if self.visits.len() < corners.count() || self.generation == u16::MAX {
            (self.visits, self.generation) = (vec![[0; 2]; corners.count()], 0);
        }
        self.generation += 1;
        self.heap.clear();
        self.level.clear();
        self.turns.clear();
        (self.start, self.sight, self.goal_place) = (start, Sight::new(plain, goal), None);
        (self.expanded, self.peak_frontier, self.cost, self.lowest) =
            (1, 0, Cost::ZERO, plain.distance(start, goal));

        if self.sight.is_seen_from(plain, start) {
            return self.finish(plain, corners, FROM_START);
        }
        plain.each_leg(start, plain.grid.exits(start), |leg| {
            self.offer(
                plain,
                corners,
                corners.node_at(leg.end),
                leg,
                FROM_START,
                plain.distance(start, leg.end),
            );
        });
    }

    /// Expands up to `budget` corners.
    pub fn step(&mut self, plain: Plain, corners: &impl Corners, budget: usize) -> Progress {
        for _ in 0..budget {
            self.peak_frontier = self.peak_frontier.max(self.heap.len() + self.level.len());
            let Some(key) = self.level.pop().or_else(|| Some(self.heap.pop()?.0)) else {
                return Progress::Done;
            };
            let node = (key % (1 << NODE_BITS)) as Node;
            let visit = Visit::unpack(self.visits[node]);
            if visit.is_expanded {
                continue;
            }
            self.visits[node] = Visit {
                is_expanded: true,
                ..visit
            }
            .pack();
            self.lowest = Cost(key >> NODE_BITS);
            self.expanded += 1;

            // Its f was the lowest, and with the goal in sight f is no longer a guess.
            let tile = corners.tile(node);
            if self.sight.is_seen_from(plain, tile) {
                self.finish(plain, corners, node as u32);
                return Progress::Done;
            }
            corners.each_leg(node, visit.heading, |next, leg| {
                self.offer(
                    plain,
                    corners,
                    next,
                    leg,
                    node as u32,
                    visit.cost + plain.distance(tile, leg.end),
                );
            });
            if self.expanded == EXPANSIONS_BEFORE_LANDMARKS {
                self.take_up_landmarks(plain, corners);
            }
        }
        Progress::Working
    }

    #[inline(always)]
    fn offer(
        &mut self,
        plain: Plain,
        corners: &impl Corners,
        node: Node,
        leg: Leg,
        parent: u32,
        cost: Cost,
    ) {
        let known = Visit::unpack(self.visits[node]);
        if known.generation == self.generation && known.cost <= cost {
            return;
        }
        self.visits[node] = Visit {
            cost,
            parent,
            generation: self.generation,
            heading: leg.heading,
            is_expanded: false,
        }
        .pack();
        let key = self.key(plain, corners, node, leg.end, cost);
        if key >> NODE_BITS <= self.lowest.0 {
            self.level.push(key)
        } else {
            self.heap.push(Reverse(key))
        }
    }

    #[inline(always)]
    fn key(&self, plain: Plain, corners: &impl Corners, node: Node, tile: Tile, cost: Cost) -> u64 {
        let bound = self
            .goal_place
            .as_ref()
            .map_or(Cost::ZERO, |goal| corners.bound(node, goal));
        (cost + plain.distance(tile, self.sight.goal).max(bound)).0 << NODE_BITS | node as u64
    }

    fn take_up_landmarks(&mut self, plain: Plain, corners: &impl Corners) {
        self.goal_place = corners.place(self.sight.goal);
        if self.goal_place.is_some() {
            let mut keys = std::mem::take(&mut self.heap).into_vec();
            keys.extend(self.level.drain(..).map(Reverse));
            for Reverse(key) in &mut keys {
                let node = (*key % (1 << NODE_BITS)) as Node;
                *key = self.key(
                    plain,
                    corners,
                    node,
                    corners.tile(node),
                    Visit::unpack(self.visits[node]).cost,
                );
            }
            self.heap = keys.into();
        }
    }

    /// `last` is the node that the goal was seen from.
    fn finish(&mut self, plain: Plain, corners: &impl Corners, mut last: u32) {
        let mut to = self.sight.goal;
        self.turns.push(to);
        loop {
            let from = if last == FROM_START {
                self.start
            } else {
                corners.tile(last as Node)
            };
            self.cost += plain.distance(from, to);
            self.turns.extend([plain.bend(from, to), from]);
            if last == FROM_START {
                break;
            }
            (to, last) = (from, Visit::unpack(self.visits[last as Node]).parent);
        }
        self.turns.dedup();
        self.turns.reverse();
    }
}
