//! Each corner's exact [two-way](crate::search::two_way) distance from the landmarks.
//!
//! From any tile, a shortest route to a landmark is either one leg, or a leg to a corner and then
//! that corner's own shortest route. The one rule both fills the table and places a query's goal.

use std::collections::BTreeMap;

use super::corner_graph::CornerGraph;
use super::linking::TwoWayEdge;
use crate::grid::{Cost, Grid, Tile};
use crate::search::buckets::{Buckets, UNREACHED};
use crate::search::corners::{Floor, Sight};
use crate::search::landmarks::{Distances, LANDMARKS, record};
use crate::search::{Node, Progress};

#[derive(Debug)]
pub(super) struct CornerLandmarks {
    sights: Vec<Sight>,
    pub corners: Vec<Distances>,
}

impl CornerLandmarks {
    /// `tile` must not be a stop.
    pub(super) fn place(&self, floor: Floor, graph: &CornerGraph, tile: Tile) -> Distances {
        let mut distances = Distances::UNKNOWN;
        floor.each_leg_over_floor(tile, floor.grid.exits(tile), |leg| {
            distances.lower_by_way_of(&self.corners[graph.node_at(floor.grid, leg.end)], leg.cost);
        });
        for (landmark, sight) in self.sights.iter().enumerate() {
            if sight.is_seen_from(floor, tile) {
                distances.lower(landmark, floor.distance(tile, sight.goal));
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
    pub(super) fn new(
        grid: &Grid,
        graph: &CornerGraph,
        edges: impl Iterator<Item = TwoWayEdge> + Clone,
    ) -> Self {
        // A counting sort by the corner that each leg ends at: count them, add the counts up to
        // where each corner's legs end, and fill those in from the back.
        let mut starts = vec![0_u32; graph.count() + 1];
        edges.clone().for_each(|edge| starts[edge.to] += 1);
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut incoming = vec![Incoming::default(); starts[graph.count()] as usize];
        edges.for_each(|TwoWayEdge { from, to, cost }| {
            starts[to] -= 1;
            incoming[starts[to] as usize] = Incoming {
                from: from as u32,
                cost: cost.0 as u32,
            };
        });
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
    pub(super) fn step(&mut self, floor: Floor, graph: &CornerGraph, budget: usize) -> Progress {
        if let Some(landmark) = self.next.take() {
            self.begin(floor, graph, Sight::new(floor, graph.tile(landmark)));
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
    fn begin(&mut self, floor: Floor, graph: &CornerGraph, sight: Sight) {
        let size = floor.grid.size();
        let longest_leg = floor.distance(Tile::default(), Tile::new(size.width(), size.height()));
        self.frontier
            .restart(Cost::ZERO, longest_leg.max(floor.grid.dearest_step()));
        self.costs.fill(UNREACHED);
        for node in (0..graph.count()).filter(|&node| sight.is_seen_from(floor, graph.tile(node))) {
            self.costs[node] = floor.distance(graph.tile(node), sight.goal);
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
