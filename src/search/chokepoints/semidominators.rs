//! The simple form of Lengauer and Tarjan's algorithm for dominators, without recursion.

use super::depth_first::{DepthFirst, NONE, Number};
use crate::search::Node;

/// For each number, that of its nearest dominator other than itself.
///
/// A node's *semidominator* is the earliest node from which it can be reached by way of later nodes
/// alone. Those are found from the last node to the first, and the dominators follow from them.
pub(super) fn immediate_dominators<Before>(
    walk: &DepthFirst,
    before: impl Fn(Node) -> Before,
) -> Vec<Number>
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
