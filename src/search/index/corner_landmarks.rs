//! Each corner's exact distance from the landmarks.
//!
//! From any tile, a shortest route to a landmark is either one leg, or a leg to a corner and then
//! that corner's own shortest route. The one rule both fills the table and places a query's goal.

use std::collections::BTreeMap;

use super::corner_graph::{CornerGraph, Sighting};
use super::distances::{Distances, LANDMARKS, record};
use crate::grid::{Cost, Grid, Tile};
use crate::search::buckets::{Buckets, UNREACHED};
use crate::search::corners::{Plain, Sight};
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
        for (landmark, sight) in self
            .sights
            .iter()
            .enumerate()
            .filter(|(_, sight)| sight.is_seen_from(plain, tile))
        {
            distances.lower(landmark, plain.distance(tile, sight.goal));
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
pub(super) struct Surveying {
    pub landmarks: CornerLandmarks,
    /// Where each corner's legs begin in `incoming`, and where the last one's end.
    starts: Vec<u32>,
    incoming: Vec<Incoming>,
    costs: Vec<Cost>,
    frontier: Buckets,
    /// The next landmark, once the one before has been measured.
    next: Option<Node>,
}

impl Surveying {
    pub(super) fn new(grid: &Grid, graph: &CornerGraph, sightings: &[Sighting]) -> Self {
        let (plain, mut starts) = (Plain::new(grid), vec![0_u32; graph.count() + 1]);
        sightings
            .iter()
            .for_each(|sighting| starts[sighting.to.node()] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut incoming = vec![Incoming::default(); sightings.len()];
        for &Sighting { from, to } in sightings {
            starts[to.node()] -= 1;
            incoming[starts[to.node()] as usize] = Incoming {
                from,
                cost: plain
                    .distance(graph.tile(from as Node), graph.tile(to.node()))
                    .0 as u32,
            };
        }
        let landmarks = CornerLandmarks {
            sights: Vec::new(),
            corners: vec![Distances::UNKNOWN; graph.count()],
        };
        let (costs, frontier) = (vec![UNREACHED; graph.count()], Buckets::default());
        Self {
            landmarks,
            starts,
            incoming,
            costs,
            frontier,
            next: top_of_busiest_region(grid, graph),
        }
    }

    /// Settles up to `budget` corners.
    pub(super) fn step(&mut self, plain: Plain, graph: &CornerGraph, budget: usize) -> Progress {
        if let Some(landmark) = self.next.take() {
            self.begin(plain, graph, Sight::new(plain, graph.tile(landmark)));
        }
        let Some(landmark) = self.landmarks.sights.len().checked_sub(1) else {
            return Progress::Done;
        };
        for _ in 0..budget {
            let Some(node) = self
                .frontier
                .pop(|node| self.costs[node as Node])
                .map(|node| node as Node)
            else {
                self.next = record(
                    &mut self.landmarks.corners,
                    landmark,
                    self.costs.iter().copied(),
                );
                return if landmark + 1 == LANDMARKS {
                    Progress::Done
                } else {
                    Progress::Working
                };
            };
            let here = self.costs[node];
            for &Incoming { from, cost } in
                &self.incoming[self.starts[node] as usize..self.starts[node + 1] as usize]
            {
                let cost = here + Cost(cost.into());
                if cost < self.costs[from as Node] {
                    self.costs[from as Node] = cost;
                    self.frontier.push(from, cost);
                }
            }
        }
        Progress::Working
    }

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
    (0..graph.count())
        .step_by(graph.count() / SAMPLE + 1)
        .for_each(|node| *counts.entry(region_of(node)).or_default() += 1);
    let (busiest, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (0..graph.count()).find(|&node| region_of(node) == busiest)
}
