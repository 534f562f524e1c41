//! Bidirectional A* searches from both ends by turns. It finds the cheapest route, if its estimate
//! never overshoots, because it does not stop when the halves first touch: it stops when one of
//! them has nothing left that could beat the best meeting so far.

use super::{BestFirst, Graph, Half, Node, Observer, Progress, Ranking, SearchEvent, SearchTree};
use crate::grid::Cost;

/// Two A* searches, and the cheapest place at which they have met.
///
/// ```
/// use ghostgrid::level::Level;
/// use ghostgrid::search::{Algorithm, Pathfinder, Query};
///
/// let level: Level = "moves = 8\n---\nP____\n_#___\n____X".parse()?;
/// let query = Query::new(level.start(), level.goal().unwrap()).by(Algorithm::Bidirectional);
/// assert_eq!(Pathfinder::default().find(&level.grid(), query).cost.to_string(), "4.828");
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bidirectional {
    halves: [BestFirst; 2],
    meeting: Option<Meeting>,
    floods: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    cost: Cost,
    node: Node,
}

impl Bidirectional {
    /// A search over two fresh trees: from the start to the goal, and from the goal to the start.
    pub fn new(trees: &mut [SearchTree; 2], ranking: Ranking) -> Self {
        let (floods, start) = (trees[0].floods(), trees[0].start());
        // Neither half decides for itself when to stop.
        trees.iter_mut().for_each(SearchTree::flood);
        Self {
            halves: trees.each_ref().map(|tree| BestFirst::new(tree, ranking)),
            meeting: (start == trees[1].start()).then_some(Meeting {
                cost: Cost::ZERO,
                node: start,
            }),
            floods,
        }
    }

    /// Expands up to `budget` nodes. The second graph is the first with every edge turned round.
    pub fn step(
        &mut self,
        graphs: [&impl Graph; 2],
        trees: &mut [SearchTree; 2],
        budget: usize,
        observer: &mut impl Observer,
    ) -> Progress {
        for _ in 0..budget {
            let Some(half) = self.next_turn(trees) else {
                break;
            };
            observer.see(SearchEvent::Turned(half));

            let [forward, backward] = trees.each_mut();
            let (tree, other) = if half == Half::FromStart {
                (forward, backward)
            } else {
                (backward, forward)
            };
            let mut look_for_meetings = |event| {
                if let SearchEvent::Queued(arrival) | SearchEvent::Requeued(arrival) = event
                    && other.is_reached(arrival.node)
                {
                    let meeting = Meeting {
                        cost: arrival.cost + other.cost(arrival.node),
                        node: arrival.node,
                    };
                    self.meeting = Some(self.meeting.map_or(meeting, |best| best.min(meeting)));
                }
                observer.see(event);
            };
            self.halves[half as usize].step(graphs[half as usize], tree, 1, &mut look_for_meetings);
        }
        if self.next_turn(trees).is_some() {
            Progress::Working
        } else {
            Progress::Done
        }
    }

    /// The nodes from the start to the goal by the best meeting, or none if there has been none.
    pub fn path(&self, [forward, backward]: &[SearchTree; 2]) -> Vec<Node> {
        let Some(Meeting { node, .. }) = self.meeting else {
            return Vec::new();
        };
        forward
            .path_to(node)
            .into_iter()
            .chain(backward.path_to(node).into_iter().rev().skip(1))
            .collect()
    }

    /// The half that goes next, or none if the search is over.
    fn next_turn(&mut self, trees: &[SearchTree; 2]) -> Option<Half> {
        let lowest = [0, 1].map(|half| self.halves[half].lowest_rank(&trees[half]));
        let cannot_improve = |rank: &Option<Cost>| {
            rank.is_none_or(|rank| self.meeting.is_some_and(|best| best.cost <= rank))
        };
        if !self.floods && trees[0].expanded() > 0 && lowest.iter().any(cannot_improve) {
            return None;
        }
        let able = Half::BOTH
            .into_iter()
            .filter(|&half| lowest[half as usize].is_some());
        able.min_by_key(|&half| trees[half as usize].expanded())
    }
}
