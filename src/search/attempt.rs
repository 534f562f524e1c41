//! One search from one tile to another, by whichever algorithm the query names.

use super::{Answer, BestFirst, Bfs, Ending, GridGraph, Observer, Progress, Query, SearchTree};
use crate::grid::Grid;

/// Memory that outlives a search, so that the next one need not allocate it again.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    tree: SearchTree,
}

#[derive(Debug)]
pub(super) struct Attempt {
    graph: GridGraph,
    frontier: Frontier,
    limit: usize,
}

#[derive(Debug)]
enum Frontier {
    Queue(Bfs),
    Heap(BestFirst),
}

impl Attempt {
    /// Both ends of the query must be on the map.
    pub(super) fn new(grid: &Grid, query: &Query, scratch: &mut Scratch) -> Self {
        let graph = GridGraph::new(grid, query);
        let tree = &mut scratch.tree;
        tree.restart(&graph, grid.size().index(query.start), grid.size().index(query.goal));
        if query.method.flood {
            tree.flood();
        }
        let frontier = match query.method.ranking() {
            Some(ranking) => Frontier::Heap(BestFirst::new(tree, ranking)),
            None => Frontier::Queue(Bfs::new(tree)),
        };
        Self { graph, frontier, limit: query.limit.unwrap_or(usize::MAX) }
    }

    pub(super) fn step(
        &mut self,
        scratch: &mut Scratch,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Option<Answer> {
        let (graph, tree) = (&self.graph, &mut scratch.tree);
        let budget = budget.min(self.limit - tree.expanded());
        let progress = match &mut self.frontier {
            Frontier::Queue(bfs) => bfs.step(graph, tree, budget, observer),
            Frontier::Heap(best_first) => best_first.step(graph, tree, budget, observer),
        };
        let limit_reached = progress == Progress::Working;
        if limit_reached && tree.expanded() < self.limit {
            return None;
        }
        let path: Vec<_> = tree.path().into_iter().map(|node| graph.tile(node)).collect();
        Some(Answer {
            ending: match (path.is_empty(), limit_reached) {
                (false, _) => Ending::Found,
                (true, true) => Ending::LimitReached,
                (true, false) => Ending::NoRoute,
            },
            cost: graph.grid().path_cost(&path).expect("a search takes only legal steps"),
            path,
            expanded: tree.expanded(),
            peak_frontier: tree.peak_frontier(),
            limit_reached,
        })
    }
}
