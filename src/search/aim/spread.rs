//! One A* from the start, which stops at the first tile that will do.

use super::graph::{AimGraph, Ends};
use crate::grid::{Grid, Tile};
use crate::search::{
    Answer, BestFirst, Ending, Node, Progress, Ranking, SearchEvent, SearchTree, Weight,
};

#[derive(Debug)]
pub(super) struct Spread {
    graph: AimGraph,
    frontier: BestFirst,
    /// When fleeing, the expanded tiles that are farthest from the threat.
    farthest: Vec<Node>,
    longest_lead: u64,
}

impl Spread {
    /// The start must be open.
    pub(super) fn new(grid: &Grid, start: Tile, ends: Ends, tree: &mut SearchTree) -> Self {
        let graph = AimGraph::new(grid, start, ends);
        tree.restart(&graph, grid.size().index(start), graph.finish());
        Self {
            graph,
            frontier: BestFirst::new(tree, Ranking::AStar(Weight::ONE)),
            farthest: Vec::new(),
            longest_lead: 0,
        }
    }

    /// Expands up to `budget` tiles. Gives the answer on ending.
    pub(super) fn step(&mut self, tree: &mut SearchTree, budget: usize) -> Option<Answer> {
        let mut note_farthest = |event| {
            if let SearchEvent::Expanded(node) = event
                && let Some(lead) = self.graph.lead(node)
                && lead >= self.longest_lead
            {
                if lead > self.longest_lead {
                    self.longest_lead = lead;
                    self.farthest.clear();
                }
                self.farthest.push(node);
            }
        };
        match self
            .frontier
            .step(&self.graph, tree, budget, &mut note_farthest)
        {
            Progress::Working => None,
            Progress::Done => Some(self.answer(tree)),
        }
    }

    fn answer(&self, tree: &SearchTree) -> Answer {
        let finish = self.graph.finish();
        let (ending, end) = if tree.is_expanded(finish) {
            (Ending::Found, tree.parent(finish))
        } else {
            let farthest = self.farthest.iter().copied();
            (
                Ending::Nearest,
                farthest.min_by_key(|&node| tree.cost(node)),
            )
        };
        let Some(end) = end else {
            return Answer::default();
        };
        let grid = self.graph.grid();
        let nodes = tree.path_to(end).into_iter();
        let path: Vec<_> = nodes.map(|node| grid.size().tile(node)).collect();
        // It is added up afresh, since the tree's costs include the tolls of fleeing.
        let cost = grid.path_cost(&path);
        Answer {
            ending,
            cost: cost.expect("a search takes only legal steps"),
            path,
            expanded: tree.expanded(),
            peak_frontier: tree.peak_frontier(),
            limit_reached: false,
        }
    }
}
