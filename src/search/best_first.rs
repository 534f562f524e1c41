//! Dijkstra's algorithm, greedy search and A* are one loop: always expand the node that ranks
//! lowest. Dijkstra finds the cheapest route; so does A*, if its estimate never overshoots.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Arrival, Graph, Node, Observer, Progress, SearchEvent, SearchTree, Weight};
use crate::grid::Cost;

/// How a node is ranked, from g, its cost so far, and h, the estimate of what remains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    /// By g.
    Dijkstra,
    /// By h.
    Greedy,
    /// By f = g + h, with h multiplied by the weight.
    AStar(Weight),
}

impl Ranking {
    /// The h that this ranking uses for `node`.
    #[inline]
    pub fn estimate(self, graph: &impl Graph, node: Node, goal: Node) -> Cost {
        match self {
            Self::Dijkstra => Cost::ZERO,
            Self::Greedy => graph.estimate(node, goal),
            Self::AStar(weight) => weight.scale(graph.estimate(node, goal)),
        }
    }

    /// The rank of a node, lowest first.
    #[inline]
    pub fn rank(self, arrival: &Arrival) -> Cost {
        match self {
            Self::Greedy => arrival.estimate,
            Self::Dijkstra | Self::AStar(_) => arrival.cost + arrival.estimate,
        }
    }
}

/// Best-first search: the frontier is a heap.
///
/// ```
/// use ghostgrid::level::Level;
/// use ghostgrid::search::{Algorithm, Pathfinder, Query};
///
/// let level: Level = "P~~X\n____".parse()?;
/// let query = Query::new(level.start(), level.goal().unwrap()).by(Algorithm::AStar);
/// let answer = Pathfinder::default().find(&level.grid(), query);
/// // Round the water is more steps, but cheaper.
/// assert_eq!((answer.steps(), answer.cost.as_f64()), (Some(5), 5.0));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BestFirst {
    ranking: Ranking,
    /// Rust's heap gives its greatest entry first, so the order is reversed.
    heap: BinaryHeap<Reverse<Entry>>,
    /// How many entries have been made.
    pushes: u32,
}

/// Fields compare in order: equal ranks go to the node nearer the goal, then to the older one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: Cost,
    estimate: Cost,
    /// How many entries were made before it.
    order: u32,
    /// A [`Node`], kept small so that more of the heap fits in the cache.
    node: u32,
}

impl BestFirst {
    /// A search from the start of a fresh `tree`.
    pub fn new(tree: &SearchTree, ranking: Ranking) -> Self {
        let start = Entry {
            rank: Cost::ZERO,
            estimate: Cost::ZERO,
            order: 0,
            node: tree.start() as u32,
        };
        Self {
            ranking,
            heap: BinaryHeap::from([Reverse(start)]),
            pushes: 0,
        }
    }

    /// Expands up to `budget` nodes.
    pub fn step(
        &mut self,
        graph: &impl Graph,
        tree: &mut SearchTree,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Progress {
        for _ in 0..budget {
            self.drop_stale_entries(tree);
            let Some(Reverse(entry)) = self.heap.pop() else {
                break;
            };
            let node = entry.node as Node;
            tree.expand(node, observer);
            // The goal counts only on leaving the heap: until then, a cheaper way may turn up.
            if tree.has_found_goal() {
                self.heap.clear();
                break;
            }
            for link in graph.links_after(node, tree.parent(node)) {
                let Some(edge) = link.edge_or_report(observer) else {
                    continue;
                };
                let cost = tree.cost(node) + edge.cost;
                if self.is_worth_queueing(tree, edge.to, cost) {
                    let estimate = self.ranking.estimate(graph, edge.to, tree.goal());
                    let arrival = Arrival {
                        node: edge.to,
                        parent: node,
                        cost,
                        estimate,
                    };
                    tree.reach(arrival, observer);
                    self.push(&arrival);
                } else {
                    observer.see(SearchEvent::Known(edge.to));
                }
            }
        }
        tree.progress()
    }

    /// The rank of the node that would be expanded next.
    pub(super) fn lowest_rank(&mut self, tree: &SearchTree) -> Option<Cost> {
        self.drop_stale_entries(tree);
        self.heap.peek().map(|Reverse(top)| top.rank)
    }

    /// Whether a way to `node` at this cost is the first, or should replace the one that is known.
    #[inline]
    fn is_worth_queueing(&self, tree: &SearchTree, node: Node, cost: Cost) -> bool {
        if !tree.is_reached(node) {
            return true;
        }
        // Greedy search never looks at costs, so it keeps the first way that it finds.
        if self.ranking == Ranking::Greedy {
            return false;
        }
        // An expanded node is never reopened. Unless the estimate overshoots, it has no need to be.
        !tree.is_expanded(node) && cost < tree.cost(node)
    }

    #[inline]
    fn push(&mut self, arrival: &Arrival) {
        self.pushes = self.pushes.wrapping_add(1);
        self.heap.push(Reverse(Entry {
            rank: self.ranking.rank(arrival),
            estimate: arrival.estimate,
            order: self.pushes,
            node: arrival.node as u32,
        }));
    }

    /// A cheaper way to a node adds a second entry. The dearer one is thrown away on surfacing.
    #[inline]
    fn drop_stale_entries(&mut self, tree: &SearchTree) {
        while let Some(Reverse(top)) = self.heap.peek()
            && tree.is_expanded(top.node as Node)
        {
            self.heap.pop();
        }
    }
}
