//! What a search knows of each tile, at the step being shown.

use crate::grid::{Cost, Size, Tile};
use crate::search::{Algorithm, Arrival, GridGraph, Half, Method, Node, Query};

/// A way to a tile: its cost plus one, then its parent and the step that found it. Plain numbers
/// with zero for "not reached" let a huge table be allocated without being touched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark([u64; 2]);

impl Mark {
    pub(super) fn new(arrival: &Arrival, step: usize) -> Self {
        Self([
            arrival.cost.0 + 1,
            (arrival.parent as u64) << 32 | step as u64,
        ])
    }

    pub(super) fn cost(self) -> Cost {
        Cost(self.0[0] - 1)
    }

    fn is_reached(self) -> bool {
        self.0[0] != 0
    }

    fn parent(self) -> Node {
        (self.0[1] >> 32) as Node
    }

    fn step(self) -> u64 {
        self.0[1] & u64::from(u32::MAX)
    }
}

/// How far a search has got with a tile that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeState {
    /// The end that it was reached from.
    pub half: Half,
    /// Whether it is still waiting its turn.
    pub is_on_frontier: bool,
    /// Its distance from that end, g.
    pub cost: Cost,
}

/// The numbers that a search holds for a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// The tile.
    pub tile: Tile,
    /// The tile that it was reached from. An end of the search has none.
    pub parent: Option<Tile>,
    /// Its distance, g.
    pub cost: Cost,
    /// The guess at what remains, h, where the algorithm makes one.
    pub estimate: Option<Cost>,
}

#[derive(Debug, Default)]
struct Table {
    marks: Vec<[u64; 2]>,
    /// One bit for each tile.
    frontier: Vec<u64>,
    /// The node that this half is making for.
    target: Node,
}

#[derive(Debug)]
pub(super) struct Marks {
    /// One for each half that there is.
    tables: Vec<Table>,
    method: Method,
}

impl Marks {
    pub(super) fn new(size: Size, query: &Query) -> Self {
        let ends = [query.start, query.goal].map(|tile| size.index(tile));
        let mut marks = Self {
            tables: Vec::new(),
            method: query.method,
        };
        for &half in query.method.halves() {
            let (root, target) = (ends[half as usize], ends[1 - half as usize]);
            marks.tables.push(Table {
                marks: vec![[0; 2]; size.area()],
                frontier: vec![0; size.area().div_ceil(64)],
                target,
            });
            let arrival = Arrival {
                node: root,
                parent: root,
                cost: Cost::ZERO,
                estimate: Cost::ZERO,
            };
            marks.swap(half, root, &mut Mark::new(&arrival, 0));
        }
        marks
    }

    #[inline]
    pub(super) fn swap(&mut self, half: Half, node: Node, mark: &mut Mark) {
        self.set_expanded(half, node, !mark.is_reached());
        std::mem::swap(&mut self.tables[half as usize].marks[node], &mut mark.0);
    }

    /// Takes a node off the frontier, or puts it back.
    #[inline]
    pub(super) fn set_expanded(&mut self, half: Half, node: Node, is_off: bool) {
        let word = &mut self.tables[half as usize].frontier[node / 64];
        *word = *word & !(1 << (node % 64)) | u64::from(!is_off) << (node % 64);
    }

    #[inline]
    pub(super) fn node_state(&self, node: Node) -> Option<NodeState> {
        let standing = |table: &Table, half| {
            let mark = Some(Mark(table.marks[node])).filter(|mark| mark.is_reached())?;
            Some(NodeState {
                half,
                is_on_frontier: table.frontier[node / 64] >> (node % 64) & 1 != 0,
                cost: mark.cost(),
            })
        };
        let forward = standing(&self.tables[0], Half::FromStart);
        let Some(backward) = self.tables.get(1) else {
            return forward;
        };
        forward
            .into_iter()
            .chain(standing(backward, Half::FromGoal))
            .min_by_key(|standing| standing.is_on_frontier)
    }

    pub(super) fn label(&self, graph: &GridGraph, half: Half, node: Node) -> Label {
        let table = &self.tables[half as usize];
        let mark = Mark(table.marks[node]);
        let ranking = self
            .method
            .ranking()
            .filter(|_| self.method.algorithm.estimates());
        Label {
            tile: graph.tile(node),
            parent: (mark.parent() != node).then(|| graph.tile(mark.parent())),
            cost: mark.cost(),
            estimate: ranking.map(|ranking| ranking.estimate(graph, node, table.target)),
        }
    }

    pub(super) fn frontier_length(&self, half: Half) -> usize {
        self.tables[half as usize]
            .frontier
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    pub(super) fn frontier(
        &self,
        graph: &GridGraph,
        half: Half,
        steps_per_expansion: usize,
        most: usize,
    ) -> Vec<Label> {
        let table = &self.tables[half as usize];
        let words = table
            .frontier
            .iter()
            .enumerate()
            .filter(|&(_, &word)| word != 0);
        let nodes = words.flat_map(|(place, word)| {
            (0..64)
                .filter(move |bit| word >> bit & 1 != 0)
                .map(move |bit| place * 64 + bit)
        });
        let turn = |node: Node| {
            let mark = Mark(table.marks[node]);
            match self.method.ranking() {
                Some(ranking) => {
                    let estimate = ranking.estimate(graph, node, table.target);
                    let arrival = Arrival {
                        node,
                        parent: node,
                        cost: mark.cost(),
                        estimate,
                    };
                    [ranking.rank(&arrival).0, estimate.0, mark.step()]
                }
                // The neighbours of the latest expansion are on top, the first of them topmost.
                None if self.method.algorithm == Algorithm::Dfs => {
                    [!(mark.step() / steps_per_expansion as u64), 0, mark.step()]
                }
                None => [0, 0, mark.step()],
            }
        };
        let mut line: Vec<_> = nodes.map(|node| (turn(node), node)).collect();
        if line.len() > most {
            line.select_nth_unstable(most);
            line.truncate(most);
        }
        line.sort_unstable();
        line.into_iter()
            .map(|(_, node)| self.label(graph, half, node))
            .collect()
    }

    pub(super) fn bytes(&self) -> usize {
        self.tables
            .iter()
            .map(|table| size_of_val(&table.marks[..]) + size_of_val(&table.frontier[..]))
            .sum()
    }
}
