//! Each corner's exact distance from the landmarks.
//!
//! From any tile, a shortest route to a landmark is either one leg, or a leg to a corner and then
//! that corner's own shortest route. The one rule both fills the table and places a query's goal.

use std::collections::BTreeMap;

use super::corner_graph::{CornerEdge, CornerGraph};
use crate::grid::{Cost, Grid, Tile};
use crate::search::buckets::{Buckets, UNREACHED};
use crate::search::corners::{Plain, Sight};
use crate::search::landmarks::{Distances, LANDMARKS, record};
use crate::search::{Node, Progress};

#[derive(Debug)]
pub(super) struct CornerLandmarks {
    sights: Vec<Sight>,
    pub corners: Vec<Distances>,
}

impl CornerLandmarks {
    pub(super) fn place(&self, plain: Plain, graph: &CornerGraph, tile: Tile) -> Distances {
        let mut distances = Distances::UNKNOWN;
        plain.each_leg(tile, plain.grid.exits(tile), |leg| {
            distances.lower_by_way_of(
                &self.corners[graph.node_at(plain.grid, leg.end)],
                plain.distance(tile, leg.end),
            );
        });
        for (landmark, sight) in self.sights.iter().enumerate() {
            if sight.is_seen_from(plain, tile) {
                distances.lower(landmark, plain.distance(tile, sight.goal));
            }
        }
        distances
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.corners[..])
    }
}

/// A leg, as seen from the corner that it ends at.
#[derive(Clone, Copy, Debug, Default)]
struct Incoming {
    from: u32,
    cost: u32,
}

/// [`CornerLandmarks`] being measured, by Dijkstra's algorithm from each landmark in turn.
#[derive(Debug)]
pub(super) struct CornerLandmarksBuilder {
    pub landmarks: CornerLandmarks,
    /// Where each corner's legs begin in `incoming`, and where the last one's end.
    starts: Vec<u32>,
    incoming: Vec<Incoming>,
    costs: Vec<Cost>,
    frontier: Buckets,
    /// The next landmark, once the one before has been measured.
    next: Option<Node>,
}

impl CornerLandmarksBuilder {
    pub(super) fn new(grid: &Grid, graph: &CornerGraph, edges: &[CornerEdge]) -> Self {
        // A counting sort by the corner that each leg ends at: count them, add the counts up to
        // where each corner's legs end, and fill those in from the back.
        let mut starts = vec![0_u32; graph.count() + 1];
        for edge in edges {
            starts[edge.to.node()] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let plain = Plain::new(grid);
        let mut incoming = vec![Incoming::default(); edges.len()];
        for &CornerEdge { from, to } in edges {
            let cost = plain.distance(graph.tile(from as Node), graph.tile(to.node()));
            starts[to.node()] -= 1;
            incoming[starts[to.node()] as usize] = Incoming {
                from,
                cost: cost.0 as u32,
            };
        }
        let landmarks = CornerLandmarks {
            sights: Vec::new(),
            corners: vec![Distances::UNKNOWN; graph.count()],
        };
        Self {
            landmarks,
            starts,
            incoming,
            costs: vec![UNREACHED; graph.count()],
            frontier: Buckets::default(),
            next: top_of_busiest_region(grid, graph),
        }
    }

    /// Settles up to `budget` corners.
    pub(super) fn step(&mut self, plain: Plain, graph: &CornerGraph, budget: usize) -> Progress {
        if let Some(landmark) = self.next.take() {
            self.begin(plain, graph, Sight::new(plain, graph.tile(landmark)));
        }
        // A map with no corners has no landmarks.
        if self.landmarks.sights.is_empty() {
            return Progress::Done;
        }
        for _ in 0..budget {
            let Some(node) = self.frontier.pop(|node| self.costs[node as Node]) else {
                return self.finish_landmark();
            };
            let node = node as Node;
            let here = self.costs[node];
            let legs = self.starts[node] as usize..self.starts[node + 1] as usize;
            for &Incoming { from, cost } in &self.incoming[legs] {
                let cost = here + Cost(cost.into());
                if cost < self.costs[from as Node] {
                    self.costs[from as Node] = cost;
                    self.frontier.push(from, cost);
                }
            }
        }
        Progress::Working
    }

    fn finish_landmark(&mut self) -> Progress {
        let measured = self.landmarks.sights.len();
        self.next = record(
            &mut self.landmarks.corners,
            measured - 1,
            self.costs.iter().copied(),
        );
        if measured == LANDMARKS {
            Progress::Done
        } else {
            Progress::Working
        }
    }

    /// The search begins from every corner that is a single leg from the landmark.
    fn begin(&mut self, plain: Plain, graph: &CornerGraph, sight: Sight) {
        let size = plain.grid.size();
        self.frontier.restart(
            Cost::ZERO,
            plain.distance(Tile::default(), Tile::new(size.width(), size.height())),
        );
        self.costs.fill(UNREACHED);
        for node in (0..graph.count()).filter(|&node| sight.is_seen_from(plain, graph.tile(node))) {
            self.costs[node] = plain.distance(graph.tile(node), sight.goal);
            self.frontier.push(node as u32, self.costs[node]);
        }
        self.landmarks.sights.push(sight);
    }
}

/// All the landmarks go in the region with the most corners, since that is where searches are long.
fn top_of_busiest_region(grid: &Grid, graph: &CornerGraph) -> Option<Node> {
    const SAMPLE: usize = 500;
    let region_of = |node| grid.regions().at(graph.tile(node));
    let mut counts = BTreeMap::<_, usize>::new();
    for node in (0..graph.count()).step_by(graph.count() / SAMPLE + 1) {
        *counts.entry(region_of(node)).or_default() += 1;
    }
    let (busiest, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (0..graph.count()).find(|&node| region_of(node) == busiest)
}
