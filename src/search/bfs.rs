//! Breadth-first search finds the route with the fewest steps. That is also the cheapest route
//! when every step costs the same: four moves, and no mud or water.

use std::collections::VecDeque;

use super::{Graph, Node, Observer, Progress, SearchEvent, SearchTree};

/// Breadth-first search: the frontier is a queue, so the oldest node goes first.
///
/// ```
/// use ghostgrid::level::Level;
/// use ghostgrid::search::{Algorithm, Pathfinder, Query};
///
/// let level: Level = "P~~X\n____".parse()?;
/// let query = Query::new(level.start(), level.goal().unwrap()).by(Algorithm::Bfs);
/// let answer = Pathfinder::default().find(&level.grid(), query);
/// // The fewest steps lead straight through the water.
/// assert_eq!((answer.steps(), answer.cost.as_f64()), (Some(3), 11.0));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    queue: VecDeque<Node>,
}

impl Bfs {
    /// A search from the start of a fresh `tree`.
    pub fn new(tree: &SearchTree) -> Self {
        Self {
            queue: VecDeque::from([tree.start()]),
        }
    }

    /// Expands up to `budget` nodes.
    pub fn step(
        &mut self,
        graph: &impl Graph,
        tree: &mut SearchTree,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Progress {
        for _ in 0..budget {
            let Some(node) = self.queue.pop_front() else {
                break;
            };
            tree.expand(node, observer);
            if tree.has_found_goal() {
                self.queue.clear();
                break;
            }
            for link in graph.links(node) {
                let Some(edge) = link.edge_or_report(observer) else {
                    continue;
                };
                // Nodes leave the queue nearest first, so the first way to a node is a shortest.
                if tree.is_reached(edge.to) {
                    observer.see(SearchEvent::Known(edge.to));
                } else {
                    tree.reach_by_step(edge.to, node, observer);
                    self.queue.push_back(edge.to);
                }
            }
        }
        tree.progress()
    }
}
