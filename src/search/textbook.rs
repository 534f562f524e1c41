//! One search from one tile to another, by whichever textbook algorithm the query names.

use super::jump_points::{JumpPoints, tiles_along};
use super::{
    Algorithm, Answer, BestFirst, Bfs, Bidirectional, Dfs, Ending, GridGraph, Node, Observer,
    Progress, Query, Ranking, SearchTree,
};
use crate::grid::{Grid, Tile};

/// Memory that outlives a search, so that the next one need not allocate it again. The second tree
/// grows from the goal, and only a bidirectional search uses it.
pub(super) type Trees = [SearchTree; 2];

#[derive(Debug)]
pub(super) struct TextbookSearch {
    graph: GridGraph,
    frontier: Frontier,
    /// The most nodes to expand.
    limit: usize,
}

#[derive(Debug)]
enum Frontier {
    Bfs(Bfs),
    Dfs(Dfs),
    BestFirst(BestFirst),
    JumpPoints(BestFirst),
    Bidirectional {
        halves: Bidirectional,
        reversed: Box<GridGraph>,
    },
}

impl TextbookSearch {
    /// Both ends of the query must be on the map.
    pub(super) fn new(grid: &Grid, query: &Query, trees: &mut Trees) -> Self {
        let graph = GridGraph::new(grid, query);
        let method = query.method;
        let start = grid.size().index(query.start);
        let goal = grid.size().index(query.goal);
        let [forward, backward] = trees;
        forward.restart(&graph, start, goal);
        if method.flood {
            forward.flood();
        }
        let ranking = method.ranking().unwrap_or(Ranking::Dijkstra);
        let frontier = match method.algorithm {
            Algorithm::Bfs => Frontier::Bfs(Bfs::new(forward)),
            Algorithm::Dfs => Frontier::Dfs(Dfs::new(forward)),
            Algorithm::Jps if query.can_jump(grid) => {
                Frontier::JumpPoints(BestFirst::new(forward, ranking))
            }
            Algorithm::Bidirectional => {
                backward.restart(&graph, goal, start);
                Frontier::Bidirectional {
                    halves: Bidirectional::new(trees, ranking),
                    reversed: Box::new(graph.reversed()),
                }
            }
            _ => Frontier::BestFirst(BestFirst::new(forward, ranking)),
        };
        Self {
            graph,
            frontier,
            limit: query.limit.unwrap_or(usize::MAX),
        }
    }

    /// Expands up to `budget` nodes. Gives the answer if the search is over, or at its limit.
    pub(super) fn step(
        &mut self,
        trees: &mut Trees,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Option<Answer> {
        let budget = budget.min(self.limit - self.expanded(trees));
        let graph = &self.graph;
        let [tree, _] = trees;
        let progress = match &mut self.frontier {
            Frontier::Bfs(bfs) => bfs.step(graph, tree, budget, observer),
            Frontier::Dfs(dfs) => dfs.step(graph, tree, budget, observer),
            Frontier::BestFirst(best_first) => best_first.step(graph, tree, budget, observer),
            Frontier::JumpPoints(best_first) => {
                let jumps = JumpPoints {
                    tiles: graph,
                    goal: graph.tile(tree.goal()),
                };
                best_first.step(&jumps, tree, budget, observer)
            }
            Frontier::Bidirectional { halves, reversed } => {
                halves.step([graph, reversed], trees, budget, observer)
            }
        };
        if progress == Progress::Working && self.expanded(trees) < self.limit {
            return None;
        }
        Some(self.answer(trees, progress))
    }

    fn answer(&self, trees: &Trees, progress: Progress) -> Answer {
        let limit_reached = progress == Progress::Working;
        let path = self.path(trees, progress);
        let ending = if !path.is_empty() {
            Ending::Found
        } else if limit_reached {
            Ending::LimitReached
        } else {
            Ending::NoRoute
        };
        // It is added up afresh, since breadth-first and depth-first search count only steps.
        let cost = self.graph.grid().path_cost(&path);
        Answer {
            ending,
            cost: cost.expect("a search takes only legal steps"),
            path,
            expanded: self.expanded(trees),
            peak_frontier: self.in_use(trees).map(SearchTree::peak_frontier).sum(),
            limit_reached,
        }
    }

    fn path(&self, trees: &Trees, progress: Progress) -> Vec<Tile> {
        let [tree, _] = trees;
        match &self.frontier {
            // Until the search is over, a meeting is not known to be the cheapest.
            Frontier::Bidirectional { .. } if progress == Progress::Working => Vec::new(),
            Frontier::Bidirectional { halves, .. } => self.tiles(halves.path(trees)),
            Frontier::JumpPoints(_) => tiles_along(&self.tiles(tree.path())),
            _ => self.tiles(tree.path()),
        }
    }

    fn tiles(&self, nodes: Vec<Node>) -> Vec<Tile> {
        nodes
            .into_iter()
            .map(|node| self.graph.tile(node))
            .collect()
    }

    fn expanded(&self, trees: &Trees) -> usize {
        self.in_use(trees).map(SearchTree::expanded).sum()
    }

    fn in_use<'a>(&self, trees: &'a Trees) -> impl Iterator<Item = &'a SearchTree> {
        match self.frontier {
            Frontier::Bidirectional { .. } => trees.iter(),
            _ => trees[..1].iter(),
        }
    }
}
