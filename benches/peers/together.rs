//! Whole plans for walkers that may not share a tile, against the peer routing each one alone.

use ghostgrid::grid::Moves;
use ghostgrid::together::{Trip, lower_bound, plan};

use crate::maps::Map;
use crate::peer::Peer;

/// How many walk on the maps of the multi-agent benchmark that docs/performance.md lists.
const CROWDS: [(&str, usize); 2] = [("room-64-64-8", 300), ("den520d", 1000)];
const USUAL_CROWD: usize = 500;

pub fn run(maps: &[Map]) {
    let header = [
        "Together",
        "Walkers",
        "Ours, ms",
        "pathfinding alone, ms",
        "In alones",
        "Sum of costs over the bound",
    ];
    crate::print(header, maps.iter().map(row));
}

fn row(map: &Map) -> [String; 6] {
    let grid = map.grid.clone().with_moves(Moves::Four);
    let trips = trips_on(map);
    let peer = Peer::new(&grid);
    let (alone, _) = crate::best_pass(|| {
        let costs = trips.iter().map(|trip| peer.astar(trip.start, trip.goal));
        costs.sum::<Option<u64>>()
    });
    let (ours, plan) = crate::best_pass(|| plan(&grid, &trips));
    let quality = match plan {
        Ok(plan) => {
            let bound = lower_bound(&grid, &trips).unwrap();
            format!("{:.2}", plan.sum_of_costs() as f64 / bound as f64)
        }
        Err(error) => error.to_string(),
    };
    [
        map.name.clone(),
        trips.len().to_string(),
        format!("{:.1}", ours / 1e3),
        format!("{:.1}", alone / 1e3),
        format!("{:.2}", ours / alone),
        quality,
    ]
}

/// The map's first rows, less any that repeats a start or a goal.
fn trips_on(map: &Map) -> Vec<Trip> {
    let listed = CROWDS.iter().find(|(name, _)| *name == map.name);
    let count = listed.map_or(USUAL_CROWD, |&(_, count)| count);
    let mut trips: Vec<Trip> = Vec::new();
    for &[start, goal] in map.rows.iter().take(count) {
        if (trips.iter()).all(|trip| trip.start != start && trip.goal != goal) {
            trips.push(Trip { start, goal });
        }
    }
    trips
}
