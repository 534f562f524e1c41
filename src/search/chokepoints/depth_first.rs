//! Numbering the nodes of a graph in depth-first order.

use crate::search::Node;

/// A node's place in depth-first order, counted from 1 at the root.
pub(super) type Number = u32;

/// The number of a node that was not reached, and the end of a list.
pub(super) const NONE: Number = 0;

/// A depth-first walk from the root.
pub(super) struct DepthFirst {
    /// By node.
    pub numbers: Vec<Number>,
    /// By number.
    pub nodes: Vec<u32>,
    /// By number.
    pub parents: Vec<Number>,
}

impl DepthFirst {
    pub(super) fn from<After>(node_count: usize, root: Node, after: impl Fn(Node) -> After) -> Self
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
