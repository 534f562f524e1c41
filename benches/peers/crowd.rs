//! Whole ticks of the real game with a crowd of ghosts, against one A* query of the peer's.

use std::time::Instant;

use ghostgrid::grid::Size;
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::rules::{GameSetup, HeroOrder, Simulation};

use crate::peer::Peer;

/// Seven seconds of scatter and thirteen of chase.
const TICKS: u32 = 1200;

pub fn run() {
    let maze = Recipe {
        kind: Kind::Backtracker,
        size: Size::new(513, 513).unwrap(),
        seed: 1,
        loops: 10,
    }
    .make()
    .unwrap();
    let (peer, goal) = (Peer::new(&maze.grid()), maze.goal().unwrap());
    let (query, _) = crate::best_pass(|| peer.astar(maze.start(), goal));
    let row = |ghosts: usize| {
        let mut simulation = Simulation::new(GameSetup {
            ghosts: Some(ghosts),
            invincible: true,
            ..GameSetup::new(maze.clone())
        });
        simulation.order(HeroOrder::GoTo(goal));
        let began = Instant::now();
        simulation.run(TICKS);
        let tick = began.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS);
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
