//! The parent table that every textbook search fills in.

use super::{Arrival, Edge, Graph, Link, Node, Observer, SearchEvent};
use crate::grid::Cost;

/// Whether a piece of resumable work needs another call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The budget ran out first.
    Working,
    /// There is nothing left to do.
    Done,
}

/// What a search has learnt: how it reached each node, and at what cost.
///
/// Each entry carries the number of the search that wrote it, so starting again clears nothing.
#[derive(Clone, Debug, Default)]
pub struct SearchTree {
    costs: Vec<u64>,
    parents: Vec<u32>,
    /// `generation` for a node on the frontier, one more once it is expanded, less if not reached.
    stamps: Vec<u32>,
    generation: u32,
    start: Node,
    goal: Node,
    floods: bool,
    expanded: usize,
    frontier: usize,
    peak_frontier: usize,
}

impl SearchTree {
    /// A tree that holds only `start`. Both ends must be nodes of `graph`.
    pub fn new(graph: &impl Graph, start: Node, goal: Node) -> Self {
        let mut tree = Self::default();
        tree.restart(graph, start, goal);
        tree
    }

    /// Forgets the last search but keeps its memory.
    pub fn restart(&mut self, graph: &impl Graph, start: Node, goal: Node) {
        let count = graph.node_count();
        if self.stamps.len() != count || self.generation >= u32::MAX - 3 {
            (self.costs, self.parents, self.stamps) =
                (vec![0; count], vec![0; count], vec![0; count]);
            self.generation = 0;
        }
        self.generation += 2;
        (self.start, self.goal, self.floods) = (start, goal, false);
        (self.expanded, self.frontier, self.peak_frontier) = (0, 0, 0);
        let root = Arrival {
            node: start,
            parent: start,
            cost: Cost::ZERO,
            estimate: Cost::ZERO,
        };
        self.reach(root);
    }

    /// Makes the search go on past the goal, until it has seen all that it can reach.
    pub fn flood(&mut self) {
        self.floods = true;
    }

    pub(super) fn floods(&self) -> bool {
        self.floods
    }

    /// The node that the search began from.
    pub fn start(&self) -> Node {
        self.start
    }

    /// The node that it is looking for.
    pub fn goal(&self) -> Node {
        self.goal
    }

    /// How many nodes have left the frontier.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// The most nodes that were on the frontier at once.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier
    }

    /// Whether `node` is on the frontier or has left it.
    #[inline]
    pub fn is_reached(&self, node: Node) -> bool {
        self.stamps[node] >= self.generation
    }

    /// Whether `node` has left the frontier.
    #[inline]
    pub fn is_expanded(&self, node: Node) -> bool {
        self.stamps[node] > self.generation
    }

    /// The distance of a reached node from the start.
    #[inline]
    pub fn cost(&self, node: Node) -> Cost {
        Cost(self.costs[node])
    }

    /// The node that a reached node was reached from. The start has none.
    #[inline]
    pub fn parent(&self, node: Node) -> Option<Node> {
        (node != self.start).then(|| self.parents[node] as Node)
    }

    /// The nodes from the start to the goal, or none if the goal has not been expanded.
    pub fn path(&self) -> Vec<Node> {
        if self.is_expanded(self.goal) {
            self.path_to(self.goal)
        } else {
            Vec::new()
        }
    }

    pub(super) fn path_to(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<_> = std::iter::successors(Some(node), |&n| self.parent(n)).collect();
        path.reverse();
        path
    }

    /// Whether the goal has been found, or nothing is left to try.
    #[inline]
    pub(super) fn progress(&self) -> Progress {
        if self.frontier == 0 || self.has_arrived() {
            Progress::Done
        } else {
            Progress::Working
        }
    }

    #[inline]
    pub(super) fn has_arrived(&self) -> bool {
        !self.floods && self.is_expanded(self.goal)
    }

    /// Notes that `node` has left the frontier.
    #[inline]
    pub(super) fn expand(&mut self, node: Node, observer: &mut impl Observer) {
        self.stamps[node] = self.generation + 1;
        self.expanded += 1;
        self.frontier -= 1;
        observer.see(SearchEvent::Expanded(node));
    }

    /// Notes a new or better way to a node, and returns the event that describes it.
    #[inline]
    pub(super) fn reach(&mut self, arrival: Arrival) -> SearchEvent {
        self.costs[arrival.node] = arrival.cost.0;
        self.parents[arrival.node] = arrival.parent as u32;
        if self.is_reached(arrival.node) {
            return SearchEvent::Requeued(arrival);
        }
        self.stamps[arrival.node] = self.generation;
        self.frontier += 1;
        self.peak_frontier = self.peak_frontier.max(self.frontier);
        SearchEvent::Queued(arrival)
    }

    /// The way to `node` for a search that counts steps and pays no heed to their cost.
    #[inline]
    pub(super) fn one_step(&self, parent: Node, node: Node) -> Arrival {
        Arrival {
            node,
            parent,
            cost: self.cost(parent) + Cost::STRAIGHT,
            estimate: Cost::ZERO,
        }
    }
}

impl Link {
    /// The edge of an open link. The observer is told of any other kind.
    #[inline]
    pub(super) fn open(self, observer: &mut impl Observer) -> Option<Edge> {
        match self {
            Self::Open(edge) => return Some(edge),
            Self::Blocked => observer.see(SearchEvent::Blocked),
            Self::Skipped => observer.see(SearchEvent::Skipped),
        }
        None
    }
}
