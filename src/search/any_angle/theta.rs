//! Theta* (Nash, Daniel, Koenig and Felner) is A* with one change: a node may take as its parent
//! the parent of the node that reached it, if the straight line from there is cheaper.
//!
//! Following a line takes time, so it is put off until the node leaves the heap. Most never do.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::legs::{Line, leg_cost, length};
use super::pivots::{Pivots, is_junction};
use crate::grid::{Cost, Grid, Tile};
use crate::search::{Arrival, Estimate, Heuristic, Node, Progress, SearchTree, Unobserved};

/// A way to a node that is yet to be tried. Fields compare in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    /// f, if the line crosses nothing but plain floor.
    rank: Cost,
    node: u32,
    /// Where the line would begin. It is the node itself if there is no line to try.
    line_from: u32,
}

#[derive(Debug)]
pub(super) struct Theta {
    grid: Grid,
    estimate: Estimate,
    /// The next waypoint after each of the guide's.
    guide: HashMap<Tile, Tile>,
    offers: BinaryHeap<Reverse<Offer>>,
    last_tried: Option<Offer>,
    neighbours: Vec<Tile>,
}

impl Theta {
    /// A search of a fresh `tree`. Its goal, and each waypoint of the guide, must be a pivot.
    pub(super) fn new(grid: &Grid, tree: &SearchTree, guide: &[Tile]) -> Self {
        let start = Offer {
            rank: Cost::ZERO,
            node: tree.start() as u32,
            line_from: tree.start() as u32,
        };
        Self {
            grid: grid.clone(),
            estimate: Estimate::new(grid, Heuristic::Euclidean, grid.size().tile(tree.goal())),
            guide: guide
                .array_windows()
                .map(|&[from, to]| (from, to))
                .collect(),
            offers: BinaryHeap::from([Reverse(start)]),
            last_tried: None,
            neighbours: Vec::new(),
        }
    }

    /// Takes up to `budget` offers off the heap.
    pub(super) fn step(
        &mut self,
        tree: &mut SearchTree,
        pivots: &mut Pivots,
        budget: usize,
    ) -> Progress {
        for _ in 0..budget {
            let Some(Reverse(offer)) = self.offers.pop() else {
                return Progress::Done;
            };
            let node = offer.node as Node;
            // Neighbours with one parent all make the same offer, and those leave the heap together.
            if tree.is_expanded(node) || self.last_tried.replace(offer) == Some(offer) {
                continue;
            }
            if offer.line_from != offer.node && !self.try_line(tree, offer.line_from as Node, node)
            {
                self.offer(tree.cost(node), node, node);
                continue;
            }
            tree.expand(node, &mut Unobserved);
            if tree.has_found_goal() {
                return Progress::Done;
            }
            self.expand(tree, pivots, node);
        }
        Progress::Working
    }

    /// Takes the line if it is an improvement. Tells whether it was as cheap as had been hoped.
    fn try_line(&self, tree: &mut SearchTree, parent: Node, node: Node) -> bool {
        let from = self.grid.size().tile(parent);
        let to = self.grid.size().tile(node);
        let Some(cost) = Line::between(&self.grid, from, to).map(Line::cost) else {
            return false;
        };
        if tree.cost(parent) + cost <= tree.cost(node) {
            reach(tree, node, parent, tree.cost(parent) + cost);
        }
        cost == length(from, to)
    }

    fn expand(&mut self, tree: &mut SearchTree, pivots: &mut Pivots, node: Node) {
        let size = self.grid.size();
        let tile = size.tile(node);
        let parent = size.tile(tree.parent(node).unwrap_or(node));
        let mut neighbours = std::mem::take(&mut self.neighbours);

        pivots.neighbours(&self.grid, tile, &mut neighbours);
        for next in neighbours.drain(..) {
            self.relax(tree, [parent, tile, next], length(tile, next));
        }

        neighbours.extend(self.guide.get(&tile));
        if is_junction(&self.grid, tile) {
            let exits = self.grid.exits(tile);
            neighbours.extend(exits.filter_map(|exit| self.grid.step(tile, exit)));
            neighbours.extend(self.grid.twin(tile));
        }
        for next in neighbours.drain(..) {
            if let Some(cost) = leg_cost(&self.grid, tile, next) {
                self.relax(tree, [parent, tile, next], cost);
            }
        }
        self.neighbours = neighbours;
    }

    /// Takes the leg from `tile` to `next` if it helps, and offers the line from `parent`.
    #[inline]
    fn relax(&mut self, tree: &mut SearchTree, tiles: [Tile; 3], leg: Cost) {
        let [parent, node, next] = tiles.map(|tile| self.grid.size().index(tile));
        if tree.is_expanded(next) {
            return;
        }
        let by_leg = tree.cost(node) + leg;
        let by_line = tree.cost(parent) + length(tiles[0], tiles[2]);
        if tree.is_reached(next) && tree.cost(next) <= by_leg.min(by_line) {
            return;
        }
        if !tree.is_reached(next) || by_leg < tree.cost(next) {
            reach(tree, next, node, by_leg);
        }
        if parent != node && by_line <= by_leg {
            self.offer(by_line, next, parent);
        } else {
            self.offer(by_leg, next, next);
        }
    }

    #[inline]
    fn offer(&mut self, cost: Cost, node: Node, line_from: Node) {
        let tile = self.grid.size().tile(node);
        self.offers.push(Reverse(Offer {
            rank: cost + self.estimate.from(&self.grid, tile),
            node: node as u32,
            line_from: line_from as u32,
        }));
    }
}

#[inline]
fn reach(tree: &mut SearchTree, node: Node, parent: Node, cost: Cost) {
    let arrival = Arrival {
        node,
        parent,
        cost,
        estimate: Cost::ZERO,
    };
    tree.reach(arrival, &mut Unobserved);
}
