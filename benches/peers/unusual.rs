//! How the time of a query grows as more of a map is other than plain floor.

use std::ops::RangeInclusive;
use std::sync::Arc;

use ghostgrid::grid::{Cell, Direction, Grid, Moves, Tile};
use ghostgrid::level::Square;
use ghostgrid::search::{Index, Pathfinder, Query};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::maps::Map;
use crate::peer::{self, Peer};
use crate::timing::{best_pass, geometric_mean, one_pass, print};

/// The peer is slow, so it gets one pass over one query in this many.
const PEER_STRIDE: usize = 5;

/// The word that picks a case, its title, and how it changes a map.
type Case = (&'static str, &'static str, fn(&Map) -> Grid);

pub const CASES: [Case; 14] = [
    ("mud", "One tile of mud", one_mud_tile),
    ("tunnels", "Wrap, with two tunnels", two_tunnels),
    ("portals", "Three pairs of portals", three_portal_pairs),
    ("arrows", "Eight arrows", eight_arrows),
    ("gates", "Four gates, two opened", four_gates),
    ("wrap", "Wrap, with open edges", open_edges),
    ("patches", "0.3% terrain", |map| map.with_terrain(0.003)),
    ("patches", "1% terrain", |map| map.with_terrain(0.01)),
    ("patches", "3% terrain", |map| map.with_terrain(0.03)),
    ("patches", "10% terrain", |map| map.with_terrain(0.1)),
    ("patches", "30% terrain", |map| map.with_terrain(0.3)),
    ("scatter", "1% lone mud", |map| scattered(map, 0.01, 3..=3)),
    ("scatter", "20% lone mud", |map| scattered(map, 0.2, 3..=3)),
    ("scatter", "Random costs", |map| {
        scattered(map, 1.0, 1..=255)
    }),
];

fn one_mud_tile(map: &Map) -> Grid {
    let mut grid = map.fresh_grid();
    let [tile] = map.tiles_on_routes();
    grid.set(tile, Square::Mud.cell());
    grid
}

/// One tunnel joins the sides, and the other the top and the bottom.
fn two_tunnels(map: &Map) -> Grid {
    let mut grid = map.fresh_grid();
    let last = grid.size().last_tile();
    for tile in grid.size().tiles() {
        if tile.x == last.x || tile.y == last.y {
            grid.set(tile, Cell::Wall);
        }
    }
    let [middle] = map.tiles_on_routes();
    let region = map.grid.regions().at(middle);
    for (mouth, inward) in [
        (Tile::new(0, middle.y), Direction::Right),
        (Tile::new(last.x, middle.y), Direction::Left),
        (Tile::new(middle.x, 0), Direction::Down),
        (Tile::new(middle.x, last.y), Direction::Up),
    ] {
        grid.set(mouth, Cell::FLOOR);
        let line = (1..).map(|steps| mouth.shifted(inward, steps));
        let is_outside =
            |&tile: &Tile| map.grid.size().contains(tile) && map.grid.regions().at(tile) != region;
        for tile in line.take_while(is_outside) {
            grid.set(tile, Cell::FLOOR);
        }
    }
    grid.with_wrap(true)
}

fn three_portal_pairs(map: &Map) -> Grid {
    let mut grid = map.fresh_grid();
    for &[a, b] in map.tiles_on_routes::<6>().as_chunks().0 {
        grid.link(a, b);
    }
    grid
}

fn eight_arrows(map: &Map) -> Grid {
    let mut grid = map.fresh_grid();
    let arrows = Direction::STRAIGHT.into_iter().cycle();
    for (tile, arrow) in map.tiles_on_routes::<8>().into_iter().zip(arrows) {
        grid.set_arrow(tile, Some(arrow));
    }
    grid
}

fn four_gates(map: &Map) -> Grid {
    let mut grid = map.fresh_grid();
    let gates: [Tile; 4] = map.tiles_on_routes();
    for gate in gates {
        grid.set(gate, Cell::Door);
    }
    for &gate in &gates[..2] {
        grid.set(gate, Cell::FLOOR);
    }
    grid
}

fn open_edges(map: &Map) -> Grid {
    let mut grid = map.fresh_grid();
    let last = grid.size().last_tile();
    for tile in grid.size().tiles() {
        if [0, last.x].contains(&tile.x) || [0, last.y].contains(&tile.y) {
            grid.set(tile, Cell::FLOOR);
        }
    }
    grid.with_wrap(true)
}

/// Gives this share of the floor one of these costs, a tile at a time.
fn scattered(map: &Map, share: f64, costs: RangeInclusive<u8>) -> Grid {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    Grid::from_fn(map.grid.size(), |tile| match map.grid.cell(tile) {
        Cell::FLOOR if rng.random_bool(share) => Cell::costing(rng.random_range(costs.clone())),
        cell => cell,
    })
}

/// Microseconds a query.
#[derive(Clone, Copy)]
struct Times {
    indexed: f64,
    unindexed: f64,
    peer: f64,
}

/// Times all three, and checks that they agree.
fn measure(map: &Map, grid: &Grid) -> Times {
    let ours = |index: Option<Index>| {
        let mut pathfinder = Pathfinder::default();
        pathfinder.use_index(index.map(Arc::new));
        best_pass(|| {
            map.answer_all(|start, goal| {
                let outline = pathfinder.outline(grid, Query::new(start, goal))?;
                Some(peer::units(outline.cost))
            })
        })
    };
    let (unindexed, unindexed_costs) = ours(None);
    let (indexed, indexed_costs) = ours(Index::build(grid));
    let peer = Peer::new(grid);
    let sample = || map.queries.iter().step_by(PEER_STRIDE);
    let ask_peer = |&[start, goal]: &[Tile; 2]| peer.astar(start, goal);
    let (peer, peer_costs) = one_pass(|| sample().map(ask_peer).collect::<Vec<_>>());
    assert_eq!(indexed_costs, unindexed_costs, "on {}", map.name);
    let our_sample = indexed_costs.iter().step_by(PEER_STRIDE);
    assert!(our_sample.eq(&peer_costs), "on {}", map.name);
    let count = map.queries.len() as f64;
    Times {
        indexed: indexed / count,
        unindexed: unindexed / count,
        peer: peer / sample().len() as f64,
    }
}

/// Prints a table for each of these cases.
pub fn run(maps: &[Map], moves: Moves, cases: &[Case]) {
    let on_each_map = |change: fn(&Map) -> Grid| -> Vec<Times> {
        let times = |map| measure(map, &change(map).with_moves(moves));
        maps.iter().map(times).collect()
    };
    let plain = on_each_map(Map::fresh_grid);
    for &(_, title, change) in cases {
        let changed = on_each_map(change);
        let figures = changed.iter().zip(&plain).map(|(times, plain)| {
            [
                times.indexed,
                times.indexed / plain.indexed,
                times.unindexed,
                times.unindexed / plain.unindexed,
                times.peer,
                times.peer / times.indexed,
            ]
        });
        let means = std::array::from_fn(|column| {
            geometric_mean(figures.clone().map(|figures| figures[column]))
        });
        let names = maps.iter().map(|map| map.name.as_str());
        let rows = names.zip(figures).chain([("Geometric mean", means)]);
        let header = [
            &format!("{title}, {moves} moves"),
            "Ours, µs",
            "× plain",
            "No index, µs",
            "× plain",
            "pathfinding, µs",
            "Ratio",
        ];
        print(header, rows.map(|(name, figures)| row(name, figures)));
    }
}

fn row(name: &str, figures: [f64; 6]) -> [String; 7] {
    let [a, b, c, d, e, f] = figures.map(|figure| format!("{figure:.1}"));
    [name.into(), a, b, c, d, e, f]
}
