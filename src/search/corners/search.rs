//! A* over corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Corners, Leg, Plain, Sight};
use crate::grid::{Cost, Direction, Tile};
use crate::search::landmarks::Distances;
use crate::search::{Node, Progress};

/// Placing the goal among the landmarks costs about as much as this many expansions, so it is put
/// off until a search has shown that it is not one of the many short ones.
const EXPANSIONS_BEFORE_LANDMARKS: usize = 6;
/// The largest map has this many bits of nodes.
const NODE_BITS: u32 = 24;
/// The parent of a corner that is one leg from the start, which need not be a corner itself.
const FROM_START: u32 = u32::MAX;

/// A node on the frontier: f above its number, so that entries compare by f.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    #[inline]
    fn new(rank: Cost, node: Node) -> Self {
        Self(rank.0 << NODE_BITS | node as u64)
    }

    #[inline]
    fn rank(self) -> Cost {
        Cost(self.0 >> NODE_BITS)
    }

    #[inline]
    fn node(self) -> Node {
        (self.0 % (1 << NODE_BITS)) as Node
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
        let rest = u64::from(self.parent) << 32
            | u64::from(self.generation) << 16
            | (self.heading as u64) << 1
            | u64::from(self.is_expanded);
        [self.cost.0, rest]
    }

    #[inline]
    fn unpack([cost, rest]: [u64; 2]) -> Self {
        let heading = Direction::STRAIGHT[(rest >> 1) as usize % 4];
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
    heap: BinaryHeap<Reverse<Entry>>,
    /// Nodes whose f is no more than that of the one last expanded, so that they skip the heap.
    /// Taking the newest first runs straight down one of many equally good routes.
    ties: Vec<Entry>,
    /// The f of the node last expanded.
    lowest: Cost,
    start: Tile,
    sight: Sight,
    /// The goal's distance from each landmark, once they have been taken up.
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
            self.visits = vec![[0; 2]; corners.count()];
            self.generation = 0;
        }
        self.generation += 1;
        self.heap.clear();
        self.ties.clear();
        self.turns.clear();
        self.start = start;
        self.sight = Sight::new(plain, goal);
        self.goal_place = None;
        self.lowest = plain.distance(start, goal);
        self.cost = Cost::ZERO;
        self.peak_frontier = 0;

        // The start is expanded here, since it is not a node.
        self.expanded = 1;
        if self.sight.is_seen_from(plain, start) {
            self.finish(plain, corners, FROM_START);
            return;
        }
        plain.each_leg(start, plain.grid.exits(start), |leg| {
            let cost = plain.distance(start, leg.end);
            self.offer(
                plain,
                corners,
                corners.node_at(leg.end),
                leg,
                FROM_START,
                cost,
            );
        });
    }

    /// Expands up to `budget` corners.
    pub fn step(&mut self, plain: Plain, corners: &impl Corners, budget: usize) -> Progress {
        for _ in 0..budget {
            self.peak_frontier = self.peak_frontier.max(self.heap.len() + self.ties.len());
            let Some(entry) = self.pop() else {
                return Progress::Done;
            };
            let node = entry.node();
            let mut visit = Visit::unpack(self.visits[node]);
            if visit.is_expanded {
                continue;
            }
            visit.is_expanded = true;
            self.visits[node] = visit.pack();
            self.lowest = entry.rank();
            self.expanded += 1;

            // Its f was the lowest, and with the goal in sight f is no longer a guess.
            let tile = corners.tile(node);
            if self.sight.is_seen_from(plain, tile) {
                self.finish(plain, corners, node as u32);
                return Progress::Done;
            }
            corners.each_leg(node, visit.heading, |next, leg| {
                let cost = visit.cost + plain.distance(tile, leg.end);
                self.offer(plain, corners, next, leg, node as u32, cost);
            });
            if self.expanded == EXPANSIONS_BEFORE_LANDMARKS {
                self.take_up_landmarks(plain, corners);
            }
        }
        Progress::Working
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        if let Some(tie) = self.ties.pop() {
            return Some(tie);
        }
        let Reverse(lowest) = self.heap.pop()?;
        Some(lowest)
    }

    /// Puts `node` on the frontier, unless a way to it that is as cheap is known.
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
        let visit = Visit {
            cost,
            parent,
            generation: self.generation,
            heading: leg.heading,
            is_expanded: false,
        };
        self.visits[node] = visit.pack();
        let entry = Entry::new(cost + self.estimate(plain, corners, node, leg.end), node);
        if entry.rank() <= self.lowest {
            self.ties.push(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    /// The h of `node`, which is on `tile`.
    #[inline(always)]
    fn estimate(&self, plain: Plain, corners: &impl Corners, node: Node, tile: Tile) -> Cost {
        let by_landmarks = match &self.goal_place {
            Some(goal) => corners.bound(node, goal),
            None => Cost::ZERO,
        };
        plain.distance(tile, self.sight.goal).max(by_landmarks)
    }

    /// From here on h is higher, so all that is on the frontier is ranked again.
    fn take_up_landmarks(&mut self, plain: Plain, corners: &impl Corners) {
        self.goal_place = corners.place(self.sight.goal);
        if self.goal_place.is_none() {
            return;
        }
        let mut entries = std::mem::take(&mut self.heap).into_vec();
        entries.extend(self.ties.drain(..).map(Reverse));
        for Reverse(entry) in &mut entries {
            let node = entry.node();
            let cost = Visit::unpack(self.visits[node]).cost;
            *entry = Entry::new(
                cost + self.estimate(plain, corners, node, corners.tile(node)),
                node,
            );
        }
        self.heap = entries.into();
    }

    /// Lists the turns, by following the parents back from `last`, which the goal was seen from.
    fn finish(&mut self, plain: Plain, corners: &impl Corners, last: u32) {
        let mut to = self.sight.goal;
        self.turns.push(to);
        let mut node = last;
        while node != FROM_START {
            let from = corners.tile(node as Node);
            self.add_leg_backward(plain, from, to);
            to = from;
            node = Visit::unpack(self.visits[node as Node]).parent;
        }
        self.add_leg_backward(plain, self.start, to);
        // A leg that is all sweep or all branch bends at one of its own ends.
        self.turns.dedup();
        self.turns.reverse();
    }

    #[inline(always)]
    fn add_leg_backward(&mut self, plain: Plain, from: Tile, to: Tile) {
        self.cost += plain.distance(from, to);
        self.turns.extend([plain.bend(from, to), from]);
    }
}
