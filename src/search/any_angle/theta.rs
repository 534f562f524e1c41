//! Theta* (Nash, Daniel, Koenig and Felner) is A* with one change: a node may take as its parent
//! the parent of the node that reached it, if the straight line from there is cheaper.
//!
//! Following a line takes time, so it is put off until the node leaves the heap. Most never do.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::band::Band;
use super::legs::{Line, leg_cost, length};
use super::pivots::{Pivots, is_junction};
use crate::grid::{Cost, Grid, Size, Tile};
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

/// Which tiles a search may turn at, besides junctions and the waypoints of its guide.
pub(super) enum Scope<'a> {
    Pivots(&'a mut Pivots),
    Band(&'a Band),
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
    /// A search of a fresh `tree`, whose answer will be no dearer than the legs of `guide`.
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
        scope: &mut Scope,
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
            self.expand(tree, scope, node);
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

    fn expand(&mut self, tree: &mut SearchTree, scope: &mut Scope, node: Node) {
        let size = self.grid.size();
        let here = Known::at(size, tree, node);
        let parent = here.parent(size, tree);
        let mut neighbours = std::mem::take(&mut self.neighbours);

        match scope {
            Scope::Pivots(pivots) => {
                pivots.neighbours(&self.grid, here.tile, &mut neighbours);
                for next in neighbours.drain(..) {
                    self.relax(tree, here, &[parent], next, length(here.tile, next));
                }
            }
            Scope::Band(band) => {
                // In a closer search it pays to try a line from one turn further back as well.
                let earlier = [parent, parent.and_then(|parent| parent.parent(size, tree))];
                let turns = || earlier.into_iter().flatten().chain([here]);
                for next in band.neighbours(here.tile) {
                    let node = size.index(next);
                    if !tree.is_expanded(node)
                        && turns().any(|turn| improves(tree, node, turn.least_cost_to(next)))
                        && let Some(line) = Line::between(&self.grid, here.tile, next)
                    {
                        self.relax(tree, here, &earlier, next, line.cost());
                    }
                }
            }
        }

        neighbours.extend(self.guide.get(&here.tile));
        if is_junction(&self.grid, here.tile) {
            let exits = self.grid.exits(here.tile);
            neighbours.extend(exits.filter_map(|exit| self.grid.step(here.tile, exit)));
            neighbours.extend(self.grid.twin(here.tile));
        }
        for next in neighbours.drain(..) {
            if let Some(cost) = leg_cost(&self.grid, here.tile, next) {
                self.relax(tree, here, &[parent], next, cost);
            }
        }
        self.neighbours = neighbours;
    }

    /// Takes the `leg` from `here` to `next` if it helps, and offers lines from `earlier` turns.
    #[inline]
    fn relax(
        &mut self,
        tree: &mut SearchTree,
        here: Known,
        earlier: &[Option<Known>],
        next: Tile,
        leg: Cost,
    ) {
        let node = self.grid.size().index(next);
        if tree.is_expanded(node) {
            return;
        }
        let by_leg = here.cost + leg;
        let mut needs_offer = improves(tree, node, by_leg);
        if needs_offer {
            reach(tree, node, here.node, by_leg);
        }
        for turn in earlier.iter().flatten() {
            let by_line = turn.least_cost_to(next);
            let saves_a_turn = needs_offer && by_line == by_leg;
            if by_line < tree.cost(node) || saves_a_turn {
                self.offer(by_line, node, turn.node);
                // If the line fails, the node is offered again at the cost that it has then.
                needs_offer = false;
            }
        }
        if needs_offer {
            self.offer(by_leg, node, node);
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

/// A node that has been expanded.
#[derive(Clone, Copy)]
struct Known {
    node: Node,
    tile: Tile,
    cost: Cost,
}

impl Known {
    #[inline]
    fn at(size: Size, tree: &SearchTree, node: Node) -> Self {
        Self {
            node,
            tile: size.tile(node),
            cost: tree.cost(node),
        }
    }

    #[inline]
    fn parent(self, size: Size, tree: &SearchTree) -> Option<Self> {
        Some(Self::at(size, tree, tree.parent(self.node)?))
    }

    /// From the start, with a line from here as the last leg.
    #[inline]
    fn least_cost_to(self, tile: Tile) -> Cost {
        self.cost + length(self.tile, tile)
    }
}

#[inline]
fn improves(tree: &SearchTree, node: Node, cost: Cost) -> bool {
    !tree.is_reached(node) || (!tree.is_expanded(node) && cost < tree.cost(node))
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
