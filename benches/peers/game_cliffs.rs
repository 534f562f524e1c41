//! Whole ticks of the real game, in pairs that differ by one small thing.

use std::time::Instant;

use ghostgrid::level::Square;
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Seven seconds of scatter and thirteen of chase.
const TICKS: u32 = 1200;
/// Six times a second.
const TICKS_BETWEEN_EDITS: u32 = 10;

pub fn run() {
    let mut open = Level::filled(Size::new(1281, 1281).unwrap(), Square::Floor);
    open.set(Tile::new(1, 1), Square::Hero);
    let maze = Recipe {
        kind: Kind::Backtracker,
        size: Size::new(1025, 1025).unwrap(),
        seed: 1,
        loops: 10,
    };
    let maze = maze.make().unwrap();

    let left_alone = |level, ghosts| mean_tick(level, ghosts, |_| {});
    let rows = [
        (
            "32 ghosts against 7, on open floor",
            left_alone(&open, 7),
            left_alone(&open, 32),
        ),
        (
            "Edits against none, 1000 ghosts",
            left_alone(&maze, 1000),
            with_edits(&maze, 1000),
        ),
    ];
    let row = |(case, before, after): (&str, f64, f64)| {
        [
            case.to_string(),
            format!("{before:.0}"),
            format!("{after:.0}"),
            format!("{:.1}×", after / before),
        ]
    };
    let header = ["A tick", "Without, µs", "With, µs", "Ratio"];
    crate::print(header, rows.into_iter().map(row));
}

/// In microseconds, with the hero crossing the map. `now_and_then` is timed too.
fn mean_tick(level: &Level, ghosts: usize, mut now_and_then: impl FnMut(&mut NavGrid)) -> f64 {
    let mut simulation = Simulation::new(GameSetup {
        ghosts: Some(ghosts),
        invincible: true,
        ..GameSetup::new(level.clone())
    });
    let far_corner = level.goal().unwrap_or(level.size().last_tile());
    simulation.order(HeroOrder::GoTo(far_corner));
    let began = Instant::now();
    for _ in 0..TICKS / TICKS_BETWEEN_EDITS {
        now_and_then(&mut simulation.app.world_mut().resource_mut());
        simulation.run(TICKS_BETWEEN_EDITS);
    }
    began.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS)
}

/// A wall is put in a cell of the maze, and the next edit takes it away.
fn with_edits(maze: &Level, ghosts: usize) -> f64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut standing = None;
    mean_tick(maze, ghosts, |grid| match standing.take() {
        Some(wall) => grid.set(wall, Cell::FLOOR),
        None => {
            let cells = grid.size().width() / 2;
            let mut place = || 2 * rng.random_range(0..cells) + 1;
            let wall = Tile::new(place(), place());
            grid.set(wall, Cell::Wall);
            standing = Some(wall);
        }
    })
}
