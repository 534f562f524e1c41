//! Aims, any-angle routes, chokepoints and movement classes.

use std::collections::HashSet;
use std::sync::Arc;

use ghostgrid::grid::{Cost, Grid, MovementClass, Moves, Tile};
use ghostgrid::search::{
    Aim, AimedSearch, AnyAngle, Chokepoints, Heuristic, Index, Pathfinder, Query, any_angle_cost,
};
use pathfinding::prelude::astar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::maps::Map;
use crate::peer::{Peer, units};
use crate::shortest;
use crate::timing::{best_pass, print};

/// The words that pick these tables.
pub const TABLES: [&str; 5] = ["aims", "angles", "chokepoints", "classes", "shortest"];

pub fn run(maps: &[Map], is_wanted: impl Fn(&str) -> bool) {
    if is_wanted("aims") {
        let header = [
            "Aims, µs and ratio",
            "2 goals",
            "10,000 goals",
            "Within 5",
            "Flee 30",
        ];
        print(header, maps.iter().map(aims));
    }
    if is_wanted("angles") {
        let header = ["Any-angle, µs and ratio", "Plain", "Terrain"];
        print(header, maps.iter().map(angles));
    }
    if is_wanted("chokepoints") {
        let header = [
            "Chokepoints",
            "Build, ms",
            "Ask, ns",
            "One pathfinding BFS, ms",
        ];
        print(header, maps.iter().map(chokepoints));
    }
    if is_wanted("classes") {
        let header = ["Class view, ms", "Size 2", "Size 3", "Size 32"];
        print(header, maps.iter().map(classes));
    }
    // It takes minutes, so it is left out when every table is wanted.
    if is_wanted("shortest") && !is_wanted("") {
        print_excess(maps);
    }
}

/// How much longer than the shortest the any-angle routes are, and those by steps.
fn print_excess(maps: &[Map]) {
    let row = |map: &Map| {
        let mut search = AnyAngle::default();
        let mut by_lines = Vec::new();
        let mut by_steps = Vec::new();
        for [start, goal] in sample(map) {
            let path = search.find(&map.grid, start, goal).path;
            if path.len() < 2 {
                continue;
            }
            let length = any_angle_cost(&map.grid, &path).expect("the route is legal");
            let shortest = shortest::length(&map.grid, [start, goal], length);
            let steps = Pathfinder::default().find(&map.grid, Query::new(start, goal));
            by_lines.push(100.0 * (length / shortest - 1.0));
            by_steps.push(100.0 * (steps.cost.as_f64() / shortest - 1.0));
        }
        let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
        let worst = by_lines.iter().copied().fold(0.0, f64::max);
        let [mean, worst, by_steps] =
            [mean(&by_lines), worst, mean(&by_steps)].map(|figure| format!("{figure:.2}"));
        [map.name.clone(), mean, worst, by_steps]
    };
    print(
        ["Over the shortest, %", "Mean", "Worst", "8 moves"],
        maps.iter().map(row),
    );
}

/// Every tenth query.
fn sample(map: &Map) -> Vec<[Tile; 2]> {
    map.queries.iter().copied().skip(5).step_by(10).collect()
}

/// The mean microseconds for each of `cases`, and the answers.
fn time<Case, T>(cases: &[Case], mut answer: impl FnMut(&Case) -> T) -> (f64, Vec<T>) {
    let (micros, answers) = best_pass(|| cases.iter().map(&mut answer).collect());
    (micros / cases.len() as f64, answers)
}

fn beside_peer(ours: f64, theirs: f64) -> String {
    format!("{ours:.0}, {:.1}×", theirs / ours)
}

fn aims(map: &Map) -> [String; 5] {
    let queries = sample(map);
    let open: Vec<_> = map
        .grid
        .size()
        .tiles()
        .filter(|&tile| map.grid.is_open(tile))
        .collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut duel = |aim: &dyn Fn([Tile; 2], &mut Xoshiro256PlusPlus) -> Aim| {
        let case = |&query: &[Tile; 2]| (query[0], aim(query, &mut rng));
        duel_of_aims(&map.grid, &queries.iter().map(case).collect::<Vec<_>>())
    };
    [
        map.name.clone(),
        duel(&|[_, goal], rng| Aim::AnyOf(vec![goal, *open.choose(rng).unwrap()])),
        duel(&|_, rng| Aim::AnyOf(open.sample(rng, 10_000).copied().collect())),
        duel(&|[_, tile], _| Aim::Near { tile, distance: 5 }),
        duel(&|[tile, _], _| Aim::AwayFrom { tile, distance: 30 }),
    ]
}

/// The peer is A* with the straight-line bound for a disc, the least octile distance for two
/// goals, and no estimate but a hash set for many.
fn duel_of_aims(grid: &Grid, cases: &[(Tile, Aim)]) -> String {
    let mut search = AimedSearch::default();
    search.use_index(Index::build(grid).map(Arc::new));
    let (ours, our_costs) = time(cases, |(start, aim)| {
        let answer = search.find(grid, *start, aim);
        answer.found().then_some(units(answer.cost))
    });
    let peer = Peer::new(grid);
    let (theirs, their_costs) = time(cases, |(start, aim)| {
        let many: HashSet<Tile> = match aim {
            Aim::AnyOf(goals) if goals.len() > 2 => goals.iter().copied().collect(),
            _ => HashSet::new(),
        };
        let is_met = |tile| match aim {
            Aim::AnyOf(goals) if goals.len() > 2 => many.contains(&tile),
            _ => aim.is_met_at(grid, tile),
        };
        let found = astar(
            &(start.x, start.y),
            |&point| peer.successors(point),
            |&(x, y)| estimate(grid, aim, Tile::new(x, y)),
            |&(x, y)| is_met(Tile::new(x, y)),
        );
        found.map(|(_, cost)| cost)
    });
    // The peer does not keep away from what it flees, so its route may be cheaper.
    if !matches!(cases[0].1, Aim::AwayFrom { .. }) {
        assert_eq!(our_costs, their_costs);
    }
    beside_peer(ours, theirs)
}

fn estimate(grid: &Grid, aim: &Aim, from: Tile) -> u64 {
    let line = |to| (from.distance_squared(to) as f64).sqrt();
    let tiles = match *aim {
        Aim::AnyOf(ref goals) if goals.len() > 2 => 0.0,
        Aim::AnyOf(ref goals) => {
            let octile = |&goal| Heuristic::Octile.between(grid, from, goal).as_f64();
            goals.iter().map(octile).fold(f64::MAX, f64::min)
        }
        Aim::Near { tile, distance } => line(tile) - f64::from(distance),
        Aim::AwayFrom { tile, distance } => f64::from(distance) - line(tile),
    };
    (tiles * units(Cost::STRAIGHT) as f64) as u64
}

/// The peer has no any-angle search, so its A* by steps stands in.
fn angles(map: &Map) -> [String; 3] {
    let queries = sample(map);
    let duel = |grid: &Grid| {
        let mut search = AnyAngle::default();
        search.use_index(Index::build(grid).map(Arc::new));
        let peer = Peer::new(grid);
        let (ours, our_costs) = time(&queries, |&[start, goal]| {
            search.find(grid, start, goal).path_cost().map(units)
        });
        let (theirs, their_costs) = time(&queries, |&[start, goal]| peer.astar(start, goal));
        assert!(
            our_costs
                .iter()
                .zip(&their_costs)
                .all(|(ours, theirs)| ours <= theirs)
        );
        beside_peer(ours, theirs)
    };
    [
        map.name.clone(),
        duel(&map.grid),
        duel(&map.with_terrain(0.3)),
    ]
}

/// Without chokepoints, each question takes one search.
fn chokepoints(map: &Map) -> [String; 4] {
    let [start, goal] = map.queries[map.queries.len() - 1];
    let (build, chokepoints) = best_pass(|| Chokepoints::new(&map.grid, goal));
    let (ask, _) = time(&map.queries, |&[wall, _]| {
        chokepoints.would_cut(wall, [start])
    });
    let peer = Peer::new(&map.grid.clone().with_moves(Moves::Four));
    let (search, _) = best_pass(|| peer.bfs(start, goal));
    [
        map.name.clone(),
        format!("{:.1}", build / 1e3),
        format!("{:.0}", ask * 1e3),
        format!("{:.1}", search / 1e3),
    ]
}

fn classes(map: &Map) -> [String; 4] {
    let view = |size| {
        let (micros, _) = best_pass(|| MovementClass::default().with_size(size).view(&map.grid));
        format!("{:.1}", micros / 1e3)
    };
    [map.name.clone(), view(2), view(3), view(32)]
}
