//! Watching a search at work.

use super::Node;
use crate::grid::Cost;

/// How a node came to be on the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The node.
    pub node: Node,
    /// The node that it was reached from.
    pub parent: Node,
    /// Its distance from the start, g. Breadth-first and depth-first search count steps.
    pub cost: Cost,
    /// The guess at what remains, h, or zero where the search makes none.
    pub estimate: Cost,
}

/// The end that a search grows from. Only a bidirectional search has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Half {
    FromStart,
    FromGoal,
}

impl Half {
    /// The two, in the order of their first turns.
    pub const BOTH: [Self; 2] = [Self::FromStart, Self::FromGoal];
}

/// One thing that a search did. Each `Expanded` is followed by one event for each link of the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEvent {
    /// The events that follow are this half's.
    Turned(Half),
    /// The node left the frontier, and its neighbours are checked next.
    Expanded(Node),
    /// The link leads nowhere.
    Blocked,
    /// The link was ruled out without looking.
    Skipped,
    /// The neighbour was reached before, and this way to it changes nothing.
    Known(Node),
    /// The neighbour is new, and joins the frontier.
    Queued(Arrival),
    /// The neighbour was on the frontier already, and this way to it replaces the old one.
    Requeued(Arrival),
}

/// Is told everything that a search does. A closure that takes an [`SearchEvent`] is one.
pub trait Observer {
    /// Called once for each event, in order.
    fn see(&mut self, event: SearchEvent);
}

impl<F: FnMut(SearchEvent)> Observer for F {
    #[inline]
    fn see(&mut self, event: SearchEvent) {
        self(event);
    }
}

/// The observer for when nobody is watching. It compiles to nothing.
#[derive(Clone, Copy, Debug)]
pub struct Unobserved;

impl Observer for Unobserved {
    #[inline]
    fn see(&mut self, _: SearchEvent) {}
}
