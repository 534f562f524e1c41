//! Times Ghostgrid beside the `pathfinding` crate, in one run on one thread.
//!
//! `cargo bench` uses generated maps. `cargo bench -- FOLDER [WORD...]` uses the Moving AI maps in
//! a folder; the words pick maps by name, and tables by `eight`, `four`, `edit`, `terrain`,
//! `field`, `index`, `upkeep`, `crowd` or `game`.

#[cfg(feature = "ecs")]
mod crowd;
#[cfg(feature = "ecs")]
mod game_cliffs;
mod maps;
mod peer;
mod requests;
mod shortest;
mod upkeep;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use comfy_table::{Table, presets};
use ghostgrid::grid::{Cell, Cost, Grid, Moves, Tile};
use ghostgrid::search::{Field, Index, Pathfinder, Query};
use maps::Map;
use peer::Peer;

/// The microseconds that each side took.
struct Duel {
    ours: f64,
    theirs: f64,
}

const DUELS: [(&str, &str, fn(&Map) -> Duel); 5] = [
    ("eight", "8-move query", |map| queries(map, &map.grid)),
    ("four", "4-move query", |map| {
        queries(map, &map.grid.clone().with_moves(Moves::Four))
    }),
    ("edit", "Edit, then 8-move query", after_edits),
    ("terrain", "Query on terrain", |map| {
        queries(map, &map.with_terrain())
    }),
    ("field", "Whole distance field", fields),
];

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    let is_table = |word: &&String| {
        DUELS.iter().any(|duel| duel.0 == *word)
            || requests::TABLES.contains(&word.as_str())
            || ["index", "upkeep", "crowd", "game"].contains(&word.as_str())
    };
    let (tables, others): (Vec<_>, Vec<_>) = arguments.iter().partition(is_table);
    let is_wanted = |name: &str| tables.is_empty() || tables.iter().any(|word| *word == name);
    let maps = others
        .split_first()
        .map_or_else(maps::generated, |(folder, names)| {
            maps::from_folder(Path::new(folder), names)
        });

    for (_, title, duel) in DUELS.into_iter().filter(|duel| is_wanted(duel.0)) {
        print_duels(title, &maps, duel);
    }
    if is_wanted("index") {
        print(
            ["Index", "Build, ms", "Bytes a tile"],
            maps.iter().map(index),
        );
    }
    requests::run(&maps, is_wanted);
    if is_wanted("upkeep") {
        upkeep::run();
    }
    #[cfg(feature = "ecs")]
    if is_wanted("crowd") {
        crowd::run();
    }
    #[cfg(feature = "ecs")]
    if is_wanted("game") {
        game_cliffs::run();
    }
}

fn print_duels(title: &str, maps: &[Map], duel: fn(&Map) -> Duel) {
    let mut rows = Vec::new();
    let mut sum_of_logs = 0.0;
    for map in maps {
        let Duel { ours, theirs } = duel(map);
        let ratio = theirs / ours;
        sum_of_logs += ratio.ln();
        rows.push([
            map.name.clone(),
            format!("{ours:.2}"),
            format!("{theirs:.0}"),
            format!("{ratio:.1}"),
        ]);
    }
    let mean = (sum_of_logs / maps.len() as f64).exp();
    rows.push([
        "Geometric mean".into(),
        String::new(),
        String::new(),
        format!("{mean:.1}"),
    ]);
    print(
        [title, "Ours, µs", "pathfinding, µs", "Ratio"],
        rows.into_iter(),
    );
}

fn print<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) {
    println!(
        "{}\n",
        Table::new()
            .load_preset(presets::ASCII_MARKDOWN)
            .set_header(header)
            .add_rows(rows)
    );
}

/// The microseconds that the quickest pass took, and what it gave.
fn best_pass<T>(mut pass: impl FnMut() -> T) -> (f64, T) {
    let began = Instant::now();
    let timed = |_| {
        let began = Instant::now();
        let result = black_box(pass());
        (began.elapsed().as_secs_f64() * 1e6, result)
    };
    let passes =
        (0..100).take_while(|&number| number < 2 || began.elapsed() < Duration::from_millis(300));
    passes
        .map(timed)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .expect("there is a first pass")
}

/// Times both sides over the map's queries, and checks that they agree.
fn duel(map: &Map, grid: &Grid, mut ours: impl FnMut(Tile, Tile) -> Option<Cost>) -> Duel {
    let all = |answer: &mut dyn FnMut(Tile, Tile) -> Option<u64>| {
        best_pass(|| {
            map.queries
                .iter()
                .map(|&[start, goal]| answer(start, goal))
                .collect::<Vec<_>>()
        })
    };
    let peer = Peer::new(grid);
    let (our_time, our_costs) = all(&mut |start, goal| ours(start, goal).map(peer::units));
    let (mut their_time, their_costs) = all(&mut |start, goal| peer.astar(start, goal));
    assert_eq!(our_costs, their_costs, "on {}", map.name);
    if grid.moves() == Moves::Four {
        their_time = their_time.min(all(&mut |start, goal| peer.bfs(start, goal)).0);
    }
    let count = map.queries.len() as f64;
    Duel {
        ours: our_time / count,
        theirs: their_time / count,
    }
}

fn queries(map: &Map, grid: &Grid) -> Duel {
    let mut pathfinder = Pathfinder::default();
    pathfinder.use_index(Index::build(grid).map(Arc::new));
    duel(map, grid, |start, goal| {
        Some(pathfinder.outline(grid, Query::new(start, goal))?.cost)
    })
}

/// Each query follows two edits, which are timed with it: a wall is put up, and taken down again.
fn after_edits(map: &Map) -> Duel {
    let mut grid = map.fresh_grid();
    let mut pathfinder = Pathfinder::default();
    duel(map, &map.grid, |start, goal| {
        grid.set(start, Cell::Wall);
        grid.set(start, Cell::FLOOR);
        Some(pathfinder.outline(&grid, Query::new(start, goal))?.cost)
    })
}

fn fields(map: &Map) -> Duel {
    let [start, goal] = map.queries[map.queries.len() - 1];
    let peer = Peer::new(&map.grid);
    let (ours, our_cost) = best_pass(|| {
        let mut field = Field::new(&map.grid, goal);
        field.step(usize::MAX);
        field.cost(start).map(peer::units)
    });
    let (theirs, their_cost) = best_pass(|| peer.field(goal, start));
    assert_eq!(our_cost, their_cost, "on {}", map.name);
    Duel { ours, theirs }
}

/// From a grid on which nothing has been worked out yet.
fn index(map: &Map) -> [String; 3] {
    let build = |_| {
        let grid = map.fresh_grid();
        let began = Instant::now();
        let index = Index::build(&grid);
        (began.elapsed(), index.map_or(0, |index| index.bytes()))
    };
    let (time, bytes) = (0..5).map(build).min().expect("there are five builds");
    [
        map.name.clone(),
        format!("{:.1}", time.as_secs_f64() * 1e3),
        format!("{:.1}", bytes as f64 / map.grid.size().area() as f64),
    ]
}
