//! One search from one tile to another, by whichever textbook algorithm the query names.

use super::jump_points::{JumpPoints, tiles_along};
use super::{
    Algorithm, Answer, BestFirst, Bfs, Bidirectional, Dfs, Ending, GridGraph, Observer, Progress,
    Query, Ranking, SearchTree,
};
use crate::grid::{Grid, Tile};

/// Memory that outlives a search, so that the next one need not allocate it again. The second tree
/// grows from the goal, and only a bidirectional search uses it.
pub(super) type Trees = [SearchTree; 2];

#[derive(Debug)]
pub(super) struct Attempt {
    graph: GridGraph,
    search: Search,
    limit: usize,
}

#[derive(Debug)]
enum Search {
    Queue(Bfs),
    Stack(Dfs),
    Heap(BestFirst),
    Jumps(BestFirst),
    BothEnds {
        halves: Bidirectional,
        backward: GridGraph,
    },
}

impl Attempt {
    /// Both ends of the query must be on the map.
    pub(super) fn new(grid: &Grid, query: &Query, trees: &mut Trees) -> Self {
        let (graph, method) = (GridGraph::new(grid, query), query.method);
        let [start, goal] = [query.start, query.goal].map(|tile| grid.size().index(tile));
        trees[0].restart(&graph, start, goal);
        if method.flood {
            trees[0].flood();
        }
        // Pruning takes for granted that a route may set out any way it likes.
        let can_jump = method.why_unusable(grid).is_none()
            && query.first_steps(grid) == grid.exits(query.start);
        let ranking = method.ranking().unwrap_or(Ranking::Dijkstra);
        let search = match method.algorithm {
            Algorithm::Bfs => Search::Queue(Bfs::new(&trees[0])),
            Algorithm::Dfs => Search::Stack(Dfs::new(&trees[0])),
            Algorithm::Jps if can_jump => Search::Jumps(BestFirst::new(&trees[0], ranking)),
            Algorithm::Bidirectional => {
                trees[1].restart(&graph, goal, start);
                Search::BothEnds {
                    halves: Bidirectional::new(trees, ranking),
                    backward: graph.reversed(),
                }
            }
            _ => Search::Heap(BestFirst::new(&trees[0], ranking)),
        };
        Self {
            graph,
            search,
            limit: query.limit.unwrap_or(usize::MAX),
        }
    }

    pub(super) fn step(
        &mut self,
        trees: &mut Trees,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Option<Answer> {
        let budget = budget.min(self.limit - self.total(trees, SearchTree::expanded));
        let (graph, tree) = (&self.graph, &mut trees[0]);
        let progress = match &mut self.search {
            Search::Queue(bfs) => bfs.step(graph, tree, budget, observer),
            Search::Stack(dfs) => dfs.step(graph, tree, budget, observer),
            Search::Heap(best_first) => best_first.step(graph, tree, budget, observer),
            Search::Jumps(best_first) => {
                let jumps = JumpPoints {
                    tiles: graph,
                    goal: graph.tile(tree.goal()),
                };
                best_first.step(&jumps, tree, budget, observer)
            }
            Search::BothEnds { halves, backward } => {
                halves.step([graph, backward], trees, budget, observer)
            }
        };
        let (expanded, limit_reached) = (
            self.total(trees, SearchTree::expanded),
            progress == Progress::Working,
        );
        if limit_reached && expanded < self.limit {
            return None;
        }

        let path = self.path(trees, progress);
        Some(Answer {
            ending: match (path.is_empty(), limit_reached) {
                (false, _) => Ending::Found,
                (true, true) => Ending::LimitReached,
                (true, false) => Ending::NoRoute,
            },
            cost: self
                .graph
                .grid()
                .path_cost(&path)
                .expect("a search takes only legal steps"),
            path,
            expanded,
            peak_frontier: self.total(trees, SearchTree::peak_frontier),
            limit_reached,
        })
    }

    fn path(&self, trees: &Trees, progress: Progress) -> Vec<Tile> {
        let tiles = |nodes: Vec<_>| {
            nodes
                .into_iter()
                .map(|node| self.graph.tile(node))
                .collect::<Vec<_>>()
        };
        match &self.search {
            // Until the search is over, a meeting is not known to be the cheapest.
            Search::BothEnds { .. } if progress == Progress::Working => Vec::new(),
            Search::BothEnds { halves, .. } => tiles(halves.path(trees)),
            Search::Jumps(_) => tiles_along(&tiles(trees[0].path())),
            _ => tiles(trees[0].path()),
        }
    }

    /// A count, added up over the trees that are in use.
    fn total(&self, trees: &Trees, count: fn(&SearchTree) -> usize) -> usize {
        let in_use = if matches!(self.search, Search::BothEnds { .. }) {
            2
        } else {
            1
        };
        trees[..in_use].iter().map(count).sum()
    }
}
