//! A* over corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::visit::{Entry, Visit};
use super::{Corners, Floor, Leg, Sight};
use crate::grid::{Cost, Tile};
use crate::search::buckets::UNREACHED;
use crate::search::estimate::Estimate;
use crate::search::jump_points::tiles_along;
use crate::search::landmarks::Placed;
use crate::search::{Node, Progress};

/// Placing the goal among the landmarks costs about as much as this many expansions, so it is put
/// off until a search has shown that it is not one of the many short ones.
const EXPANSIONS_BEFORE_LANDMARKS: usize = 6;
/// The parent of a corner that is one leg from the start, which need not be a corner itself.
const FROM_START: u32 = u32::MAX;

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
    /// Only a map with tunnels or portals needs more than the distance to the goal.
    short_cuts: Option<Estimate>,
    /// The goal's place among the landmarks, once they have been taken up.
    goal_place: Option<Placed>,
    /// The node that the best route so far sees the goal from.
    last: u32,
    /// The two ends of each hop of the route.
    hops: Vec<[Tile; 2]>,
    pub expanded: usize,
    pub peak_frontier: usize,
    /// Once it is done: both ends and each turn between them, or nothing if there is no route.
    pub turns: Vec<Tile>,
    /// Of the best route so far.
    pub cost: Cost,
}

impl CornerSearch {
    /// Both ends must be open.
    pub fn begin(&mut self, floor: Floor, corners: &impl Corners, start: Tile, goal: Tile) {
        if self.visits.len() < corners.count() || self.generation == u16::MAX {
            self.visits = vec![[0; 2]; corners.count()];
            self.generation = 0;
        }
        self.generation += 1;
        self.heap.clear();
        self.ties.clear();
        self.turns.clear();
        self.hops.clear();
        self.start = start;
        self.sight = Sight::new(floor, goal);
        self.goal_place = None;
        let has_passages = floor.grid.wraps() || floor.grid.has_portals();
        self.short_cuts = has_passages.then(|| Estimate::tightest(floor.grid, goal));
        self.lowest = match &self.short_cuts {
            Some(estimate) => estimate.from(floor.grid, start),
            None => floor.distance(start, goal),
        };
        self.cost = UNREACHED;
        self.peak_frontier = 0;

        // The start is expanded here, since it is not a node.
        self.expanded = 1;
        self.look_for_goal(floor, FROM_START, start, Cost::ZERO);
        if self.cost <= self.lowest {
            return;
        }
        floor.each_leg(start, |leg| {
            let node = corners.node_at(leg.end);
            self.offer(floor, corners, node, leg, FROM_START, leg.cost);
        });
    }

    /// Expands up to `budget` corners.
    pub fn step(&mut self, floor: Floor, corners: &impl Corners, budget: usize) -> Progress {
        for _ in 0..budget {
            self.peak_frontier = self.peak_frontier.max(self.heap.len() + self.ties.len());
            let Some(entry) = self.pop().filter(|entry| entry.rank() < self.cost) else {
                return self.finish(floor, corners);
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

            // With the goal in sight f is no longer a guess, unless a short cut may beat it.
            self.look_for_goal(floor, node as u32, corners.tile(node), visit.cost);
            if self.cost <= self.lowest {
                return self.finish(floor, corners);
            }
            corners.each_leg(node, visit.heading, |next, leg| {
                let cost = visit.cost + leg.cost;
                self.offer(floor, corners, next, leg, node as u32, cost);
            });
            if self.expanded == EXPANSIONS_BEFORE_LANDMARKS {
                self.take_up_landmarks(floor, corners);
            }
        }
        Progress::Working
    }

    /// Every tile of the route that was found.
    #[inline]
    pub fn path(&self) -> Vec<Tile> {
        if self.hops.is_empty() {
            return tiles_along(&self.turns);
        }
        let is_walked = |&from: &Tile, &to: &Tile| !self.hops.contains(&[from, to]);
        self.turns
            .chunk_by(is_walked)
            .flat_map(tiles_along)
            .collect()
    }

    /// Takes note of the route by `node`, if the goal is in sight of its `tile`.
    #[inline(always)]
    fn look_for_goal(&mut self, floor: Floor, node: u32, tile: Tile, so_far: Cost) {
        if self.sight.is_seen_from(floor, tile) {
            let cost = so_far + floor.distance(tile, self.sight.goal);
            if cost < self.cost {
                self.cost = cost;
                self.last = node;
            }
        }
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
        floor: Floor,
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
        let entry = Entry::new(cost + self.estimate(floor, corners, node, leg.end), node);
        if entry.rank() <= self.lowest {
            self.ties.push(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    /// The h of `node`, which is on `tile`.
    #[inline(always)]
    fn estimate<C: Corners>(&self, floor: Floor, corners: &C, node: Node, tile: Tile) -> Cost {
        let by_landmarks = match &self.goal_place {
            Some(goal) => corners.bound(node, goal),
            None => Cost::ZERO,
        };
        let direct = floor.distance(tile, self.sight.goal);
        match &self.short_cuts {
            // A short cut can only lower `direct`.
            Some(estimate) if !C::IS_PLAIN && by_landmarks < direct => {
                estimate.from(floor.grid, tile).max(by_landmarks)
            }
            _ => direct.max(by_landmarks),
        }
    }

    /// From here on h is higher, so all that is on the frontier is ranked again.
    fn take_up_landmarks(&mut self, floor: Floor, corners: &impl Corners) {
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
                cost + self.estimate(floor, corners, node, corners.tile(node)),
                node,
            );
        }
        self.heap = entries.into();
    }

    /// Lists the turns of the best route, if there is one, by following the parents back.
    fn finish(&mut self, floor: Floor, corners: &impl Corners) -> Progress {
        if self.cost == UNREACHED {
            return Progress::Done;
        }
        let mut to = self.sight.goal;
        let mut is_hop = false;
        self.turns.push(to);
        let mut node = self.last;
        while node != FROM_START {
            let from = corners.tile(node as Node);
            self.add_leg_backward(floor, [from, to], is_hop);
            let visit = Visit::unpack(self.visits[node as Node]);
            to = from;
            is_hop = visit.heading.is_none();
            node = visit.parent;
        }
        self.add_leg_backward(floor, [self.start, to], is_hop);
        // A leg that is all sweep or all branch bends at one of its own ends.
        self.turns.dedup();
        self.turns.reverse();
        Progress::Done
    }

    #[inline(always)]
    fn add_leg_backward(&mut self, floor: Floor, [from, to]: [Tile; 2], is_hop: bool) {
        if is_hop {
            self.hops.push([from, to]);
        } else {
            self.turns.push(floor.bend(from, to));
        }
        self.turns.push(from);
    }
}
