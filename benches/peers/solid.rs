//! Whole ticks of 10,000 solid walkers, against the same walkers passing through each other.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

const WALKERS: usize = 10_000;
const TICKS: usize = 1200;

/// The first routes are found in these, which are not timed.
const TICKS_TO_SET_OFF: usize = 5;

pub fn run() {
    let size = Size::new(513, 513).unwrap();
    let made = |kind| {
        let recipe = Recipe {
            kind,
            size,
            seed: 1,
            loops: 10,
        };
        recipe.make().unwrap().grid()
    };
    let open = Grid::from_fn(Size::new(200, 200).unwrap(), |_| Cell::FLOOR);
    let rows = [
        row(
            "Caves, a goal each",
            &made(Kind::Caves).with_moves(Moves::Eight),
            WALKERS,
        ),
        row("Maze, a goal each", &made(Kind::Backtracker), WALKERS),
        row("Open 200 × 200, a goal each", &open, WALKERS),
        row(
            "Open 200 × 200, one goal",
            &open.with_moves(Moves::Eight),
            1,
        ),
    ];
    let header = [
        "10,000 solid walkers",
        "Mean tick, µs",
        "99th percentile, µs",
        "Not solid, µs",
    ];
    crate::print(header, rows.into_iter());
}

fn row(name: &str, grid: &Grid, goals: usize) -> [String; 4] {
    let solid = ticks(grid, goals, Solid);
    let plain = ticks(grid, goals, ());
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    [
        name.into(),
        mean(&solid).as_micros().to_string(),
        solid[TICKS * 99 / 100].as_micros().to_string(),
        mean(&plain).as_micros().to_string(),
    ]
}

/// The time of each tick, shortest first.
fn ticks(grid: &Grid, goal_count: usize, kind: impl Bundle + Copy) -> Vec<Duration> {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, NavPlugin))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
        .insert_resource(NavGrid(grid.clone()))
        .insert_resource(Pacing::LOCKSTEP);
    // The index is built meanwhile.
    for _ in 0..120 {
        app.update();
    }

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut starts = Vec::from_iter(grid.size().tiles().filter(|&tile| grid.is_open(tile)));
    let mut goals = starts.clone();
    starts.shuffle(&mut rng);
    goals.shuffle(&mut rng);
    for (number, &start) in starts[..WALKERS].iter().enumerate() {
        let walker = Walker::new(start, 4.0 + (number % 5) as f32);
        let request = PathRequest::to(goals[number % goal_count]);
        app.world_mut().spawn((walker, request, kind));
    }
    for _ in 0..TICKS_TO_SET_OFF {
        app.update();
    }

    let mut times = Vec::new();
    for _ in 0..TICKS {
        let began = Instant::now();
        app.update();
        times.push(began.elapsed());
    }
    times.sort();
    times
}
