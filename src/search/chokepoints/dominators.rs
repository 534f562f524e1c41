//! The dominator tree of a directed graph. One node *dominates* another if every way from the root
//! to the other passes through it.
//!
//! This is the simple form of Lengauer and Tarjan's algorithm, with stacks in place of recursion.

use crate::search::Node;

/// A node's place in depth-first order, counted from 1 at the root.
type Number = u32;

/// The number of a node that was not reached, and the end of a list.
const NONE: Number = 0;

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

/// A depth-first walk from the root.
struct DepthFirst {
    /// By node.
    numbers: Vec<Number>,
    /// By number.
    nodes: Vec<u32>,
    /// By number.
    parents: Vec<Number>,
}

impl DepthFirst {
    fn from<After>(node_count: usize, root: Node, after: impl Fn(Node) -> After) -> Self
    where
        After: Iterator<Item = Node>,
    {
        let mut numbers = vec![NONE; node_count];
        let mut nodes = vec![0, root as u32];
        let mut parents = vec![NONE, NONE];
        numbers[root] = 1;
        // The parents are the way back, so there is no need of a stack.
        let mut current: Number = 1;
        while current != NONE {
            let mut onward = after(nodes[current as usize] as Node);
            if let Some(next) = onward.find(|&next| numbers[next] == NONE) {
                parents.push(current);
                current = nodes.len() as Number;
                numbers[next] = current;
                nodes.push(next as u32);
            } else {
                current = parents[current as usize];
            }
        }
        Self {
            numbers,
            nodes,
            parents,
        }
    }
}

/// For each number, that of its nearest dominator other than itself.
///
/// A node's *semidominator* is the earliest node from which it can be reached by way of later nodes
/// alone. Those are found from the last node to the first, and the dominators follow from them.
fn immediate_dominators<Before>(walk: &DepthFirst, before: impl Fn(Node) -> Before) -> Vec<Number>
where
    Before: Iterator<Item = Node>,
{
    let count = walk.nodes.len();
    let mut forest = Forest::new(count);
    let mut dominators = vec![NONE; count];
    // A linked list for each node, of those whose semidominator it is.
    let mut first_waiting = vec![NONE; count];
    let mut next_waiting = vec![NONE; count];
    for number in (2..count).rev() {
        let parent = walk.parents[number];
        let mut semidominator = parent;
        for other in before(walk.nodes[number] as Node).map(|node| walk.numbers[node]) {
            if other != NONE {
                semidominator = semidominator.min(forest.earliest_above(other).semidominator);
            }
        }
        forest.link(number as Number, parent, semidominator);
        next_waiting[number] = first_waiting[semidominator as usize];
        first_waiting[semidominator as usize] = number as Number;

        let mut waiting = std::mem::take(&mut first_waiting[parent as usize]);
        while waiting != NONE {
            let earliest = forest.earliest_above(waiting);
            // If a node between them has a way round the semidominator, this one shares that node's
            // dominator. It is not known yet, so the node stands in for it, and is marked.
            dominators[waiting as usize] = if earliest.semidominator < parent {
                earliest.node | STANDS_IN
            } else {
                parent
            };
            waiting = next_waiting[waiting as usize];
        }
    }
    for number in 2..count {
        if dominators[number] & STANDS_IN != 0 {
            dominators[number] = dominators[(dominators[number] & !STANDS_IN) as usize];
        }
    }
    dominators
}

/// No number has this bit, since the largest map has 2²⁴ tiles.
const STANDS_IN: Number = 1 << 31;

/// The part of the depth-first tree whose semidominators are known, with shortcuts up it.
struct Forest {
    shortcuts: Vec<Shortcut>,
    climbed: Vec<Number>,
}

/// A way from a node to an ancestor, and the earliest semidominator of the nodes below that one.
#[derive(Clone, Copy)]
struct Shortcut {
    ancestor: Number,
    semidominator: Number,
    /// The node that has that semidominator.
    node: Number,
}

impl Forest {
    fn new(count: usize) -> Self {
        let alone = |number| Shortcut {
            ancestor: NONE,
            semidominator: number,
            node: number,
        };
        Self {
            shortcuts: (0..count as Number).map(alone).collect(),
            climbed: Vec::new(),
        }
    }

    fn link(&mut self, node: Number, parent: Number, semidominator: Number) {
        self.shortcuts[node as usize] = Shortcut {
            ancestor: parent,
            semidominator,
            node,
        };
    }

    /// The shortcut from `number` to the top of its tree. All that it climbs past get one too.
    #[inline]
    fn earliest_above(&mut self, mut number: Number) -> Shortcut {
        let mut above = self.shortcuts[number as usize];
        while self.shortcuts[above.ancestor as usize].ancestor != NONE {
            self.climbed.push(number);
            number = above.ancestor;
            above = self.shortcuts[number as usize];
        }
        while let Some(below) = self.climbed.pop() {
            let shortcut = &mut self.shortcuts[below as usize];
            if above.semidominator < shortcut.semidominator {
                *shortcut = above;
            }
            shortcut.ancestor = above.ancestor;
            above = *shortcut;
        }
        above
    }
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
