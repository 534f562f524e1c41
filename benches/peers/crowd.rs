//! Whole ticks of the real game with a crowd of ghosts, against one A* query of the peer's; and
//! what it costs to keep a history of them.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use ghostgrid::level::{BUILT_IN, Origin};
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::prelude::*;
use ghostgrid::rules::{Stage, TICKS_PER_SECOND, restart_game, show_moment};

use crate::peer::Peer;

/// Seven seconds of scatter and thirteen of chase.
const TICKS: u32 = 1200;
/// Long enough to fill the history, and then to go on with it full.
const HISTORY_TICKS: u32 = History::SPAN + TICKS;

pub fn run() {
    let maze = Recipe {
        kind: Kind::Backtracker,
        size: Size::new(513, 513).unwrap(),
        seed: 1,
        loops: 10,
    };
    let maze = maze.make().unwrap();
    time_ticks(&maze);
    time_history(&maze);
}

fn crowd_in(maze: &Level, ghosts: usize) -> GameSetup {
    GameSetup {
        ghosts: Some(ghosts),
        invincible: true,
        ..GameSetup::new(maze.clone())
    }
}

fn micros(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

fn time_ticks(maze: &Level) {
    let peer = Peer::new(&maze.grid());
    let goal = maze.goal().unwrap();
    let (query, _) = crate::best_pass(|| peer.astar(maze.start(), goal));
    let row = |ghosts: usize| {
        let mut simulation = Simulation::new(crowd_in(maze, ghosts));
        simulation.order(HeroOrder::GoTo(goal));
        let began = Instant::now();
        simulation.run(TICKS);
        let tick = micros(began.elapsed() / TICKS);
        [
            ghosts.to_string(),
            format!("{tick:.0}"),
            format!("{query:.0}"),
            format!("{:.2}", tick / query),
        ]
    };
    crate::print(
        ["Ghosts", "Tick, µs", "pathfinding A*, µs", "Queries a tick"],
        [100, 10_000, 100_000].into_iter().map(row),
    );
}

fn time_history(maze: &Level) {
    let campaign = BUILT_IN.iter().map(|built_in| {
        let origin = Origin::BuiltIn(built_in);
        let level = origin.load().unwrap().level;
        let name = level.header.name.clone();
        let setup = GameSetup {
            invincible: true,
            stage: Stage::of(&origin),
            ..GameSetup::new(level)
        };
        history_row(name, setup)
    });
    let crowds = [10_000, 100_000]
        .into_iter()
        .map(|ghosts| history_row(format!("{ghosts} ghosts"), crowd_in(maze, ghosts)));
    let header = [
        "History",
        "Mean, µs",
        "99th percentile, µs",
        "Longest, µs",
        "Step back, µs",
        "MB",
        "Seconds",
    ];
    crate::print(header, campaign.chain(crowds));
}

/// The time from the end of each tick's rules to the end of the tick, which is the recording.
#[derive(Resource, Default)]
struct Stopwatch {
    began: Option<Instant>,
    times: Vec<Duration>,
}

fn start_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.began = Some(Instant::now());
}

fn stop_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    let time = stopwatch.began.unwrap().elapsed();
    stopwatch.times.push(time);
}

/// The autopilot plays, and starts again whenever it wins, so that every tick is recorded.
fn history_row(name: String, mut setup: GameSetup) -> [String; 7] {
    setup.autopilot = true;
    let mut game = Simulation::with_history(setup.clone());
    game.app
        .init_resource::<Stopwatch>()
        .add_systems(FixedUpdate, start_stopwatch.after(RulesSystems::Resolve))
        .add_systems(FixedLast, stop_stopwatch);
    for _ in 0..HISTORY_TICKS {
        if !game.game().phase.is_active() {
            restart_game(game.app.world_mut(), setup.clone());
        }
        game.run(1);
    }
    let now = game.history().now();
    let ticks_kept = now.ticks_since(game.history().earliest().unwrap());
    let bytes = game.history().bytes();

    let world = game.app.world_mut();
    let mut steps_back = Vec::new();
    for ticks in 1..=ticks_kept {
        let shown = world.resource::<History>().shown();
        let began = Instant::now();
        if show_moment(world, now - ticks) != shown {
            steps_back.push(began.elapsed());
        }
    }

    let mut times = world.remove_resource::<Stopwatch>().unwrap().times;
    times.sort();
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len().max(1) as u32;
    let in_micros = |time| format!("{:.0}", micros(time));
    [
        name,
        in_micros(mean(&times)),
        in_micros(times[times.len() * 99 / 100]),
        in_micros(times[times.len() - 1]),
        in_micros(mean(&steps_back)),
        format!("{:.1}", bytes as f64 / 1e6),
        format!("{:.1}", ticks_kept as f32 / TICKS_PER_SECOND as f32),
    ]
}
