//! The dominator tree of a directed graph. One node *dominates* another if every way from the root
//! to the other passes through it.

use super::depth_first::{DepthFirst, NONE, Number};
use super::semidominators::immediate_dominators;
use crate::search::Node;

#[derive(Clone, Debug, Default)]
pub(super) struct Dominators {
    /// By node.
    numbers: Vec<Number>,
    /// By number.
    subtrees: Vec<Subtree>,
}

/// A node and all that it dominates, which lie side by side in a listing of the dominator tree.
#[derive(Clone, Copy, Debug)]
struct Subtree {
    first: u32,
    length: u32,
}

impl Dominators {
    /// `after` gives the nodes that a node leads to, and `before` those that lead to it.
    pub(super) fn new<After, Before>(
        node_count: usize,
        root: Node,
        after: impl Fn(Node) -> After,
        before: impl Fn(Node) -> Before,
    ) -> Self
    where
        After: Iterator<Item = Node>,
        Before: Iterator<Item = Node>,
    {
        let walk = DepthFirst::from(node_count, root, after);
        let subtrees = lay_out(&immediate_dominators(&walk, before));
        Self {
            numbers: walk.numbers,
            subtrees,
        }
    }

    /// The same in less time, for a graph in which every edge can be taken both ways.
    pub(super) fn of_two_way<Beside>(
        node_count: usize,
        root: Node,
        beside: impl Fn(Node) -> Beside,
    ) -> Self
    where
        Beside: Iterator<Item = Node>,
    {
        let walk = DepthFirst::from(node_count, root, &beside);
        let subtrees = lay_out(&nearest_cut_nodes(&walk, beside));
        Self {
            numbers: walk.numbers,
            subtrees,
        }
    }

    /// Whether there is a way from the root to `node`.
    pub(super) fn reaches(&self, node: Node) -> bool {
        self.numbers.get(node).is_some_and(|&number| number != NONE)
    }

    /// Whether there are ways from the root to `node`, and `gate` is on them all.
    pub(super) fn dominates(&self, gate: Node, node: Node) -> bool {
        if !self.reaches(gate) || !self.reaches(node) {
            return false;
        }
        let subtree = |node: Node| self.subtrees[self.numbers[node] as usize];
        let Subtree { first, length } = subtree(gate);
        (first..first + length).contains(&subtree(node).first)
    }
}

/// The immediate dominators of a two-way graph, by Hopcroft and Tarjan's low points. A parent cuts
/// its child off unless some edge leads from the child, or from below it, to above the parent.
fn nearest_cut_nodes<Beside>(walk: &DepthFirst, beside: impl Fn(Node) -> Beside) -> Vec<Number>
where
    Beside: Iterator<Item = Node>,
{
    let count = walk.nodes.len();
    let mut earliest = vec![Number::MAX; count];
    for number in (2..count).rev() {
        let edges = beside(walk.nodes[number] as Node).map(|node| walk.numbers[node]);
        earliest[number] = edges.fold(earliest[number], Number::min);
        let parent = walk.parents[number] as usize;
        earliest[parent] = earliest[parent].min(earliest[number]);
    }
    let mut dominators = vec![NONE; count];
    for number in 2..count {
        let parent = walk.parents[number];
        dominators[number] = if earliest[number] < parent {
            dominators[parent as usize]
        } else {
            parent
        };
    }
    dominators
}

/// Lists the dominator tree so that each subtree is in one piece. A dominator's number is lower
/// than those that it dominates, so one pass each way does it.
fn lay_out(dominators: &[Number]) -> Vec<Subtree> {
    let mut subtrees = vec![
        Subtree {
            first: 0,
            length: 1
        };
        dominators.len()
    ];
    for number in (2..dominators.len()).rev() {
        let dominator = dominators[number] as usize;
        // For now, `first` is counted from the dominator's.
        subtrees[number].first = subtrees[dominator].length;
        subtrees[dominator].length += subtrees[number].length;
    }
    for number in 2..dominators.len() {
        subtrees[number].first += subtrees[dominators[number] as usize].first;
    }
    subtrees
}
