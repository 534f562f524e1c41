//! Plans for many walkers, held to the rules and to a search of every arrangement.

use std::collections::HashSet;

use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::prelude::*;
use ghostgrid::together::{Plan, PlanError, Trip, lower_bound, plan};
use pathfinding::prelude::bfs;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Where a walker on `tile` may be one step later.
fn choices(grid: &Grid, tile: Tile) -> Vec<Tile> {
    let steps = Direction::STRAIGHT.map(|direction| grid.step(tile, direction));
    let others = [grid.twin(tile), Some(tile)];
    steps.into_iter().chain(others).flatten().collect()
}

fn is_collision_free(before: &[Tile], after: &[Tile]) -> bool {
    let steps: HashSet<_> = before.iter().zip(after).collect();
    let has_swap = (steps.iter()).any(|&(from, to)| from != to && steps.contains(&(to, from)));
    !has_swap && after.iter().collect::<HashSet<_>>().len() == after.len()
}

fn assert_sound(grid: &Grid, trips: &[Trip], plan: &Plan) {
    let paths: Vec<Vec<Tile>> = (0..trips.len()).map(|n| plan.path(n).collect()).collect();
    let mut sum_of_costs = 0;
    for (path, trip) in paths.iter().zip(trips) {
        assert_eq!(path.len(), plan.steps() + 1);
        assert_eq!([path[0], path[plan.steps()]], [trip.start, trip.goal]);
        for &[from, to] in path.array_windows() {
            assert!(choices(grid, from).contains(&to), "{from} to {to}");
        }
        let resting = path.iter().rev().take_while(|&&tile| tile == trip.goal);
        sum_of_costs += path.len() - resting.count();
    }
    assert_eq!(plan.sum_of_costs(), sum_of_costs);
    let at = |step: usize| paths.iter().map(|path| path[step]).collect::<Vec<_>>();
    for step in 0..plan.steps() {
        assert!(is_collision_free(&at(step), &at(step + 1)), "step {step}");
    }
}

fn is_solvable(grid: &Grid, trips: &[Trip]) -> bool {
    let successors = |before: &Vec<Tile>| {
        let mut all = vec![Vec::new()];
        for &tile in before {
            let extend = |some: Vec<Tile>| {
                let choices = choices(grid, tile).into_iter();
                choices.map(move |next| [&some[..], &[next]].concat())
            };
            all = all.into_iter().flat_map(extend).collect();
        }
        all.retain(|after| is_collision_free(before, after));
        all
    };
    let starts: Vec<Tile> = trips.iter().map(|trip| trip.start).collect();
    let goals: Vec<Tile> = trips.iter().map(|trip| trip.goal).collect();
    bfs(&starts, successors, |tiles| *tiles == goals).is_some()
}

fn open_tiles(grid: &Grid) -> Vec<Tile> {
    let tiles = grid.size().tiles();
    tiles.filter(|&tile| grid.is_open(tile)).collect()
}

fn random_trips(grid: &Grid, count: usize, rng: &mut Rng) -> Vec<Trip> {
    let mut starts = open_tiles(grid);
    let mut goals = starts.clone();
    starts.shuffle(rng);
    goals.shuffle(rng);
    let ends = starts.into_iter().zip(goals).take(count);
    ends.map(|(start, goal)| Trip { start, goal }).collect()
}

fn tiny_grid(rng: &mut Rng) -> Grid {
    let size = Size::new(4, rng.random_range(2..=3)).unwrap();
    let cell = |_| match rng.random_range(0..4) {
        0 => Cell::Wall,
        _ => Cell::costing(rng.random_range(1..=255)),
    };
    let mut grid = Grid::from_fn(size, cell).with_wrap(rng.random_bool(0.2));
    let tiles = open_tiles(&grid);
    if let Some([a, b, c]) = tiles.sample_array(rng) {
        if rng.random_bool(0.3) {
            grid.link(a, b);
        }
        if rng.random_bool(0.3) {
            grid.set_arrow(c, Direction::STRAIGHT.choose(rng).copied());
        }
    }
    grid
}

#[test]
fn a_plan_is_found_exactly_when_there_is_one() {
    let mut outcomes = HashSet::new();
    for seed in 0..300 {
        let mut rng = Rng::seed_from_u64(seed);
        let grid = tiny_grid(&mut rng);
        let trips = random_trips(&grid, rng.random_range(0..=3), &mut rng);
        let outcome = plan(&grid, &trips);
        assert_eq!(outcome.is_ok(), is_solvable(&grid, &trips), "seed {seed}");
        if let Ok(plan) = &outcome {
            assert_sound(&grid, &trips, plan);
        }
        outcomes.insert(outcome.err().as_ref().map(std::mem::discriminant));

        let alone = |trip: &Trip| {
            let path = bfs(&trip.start, |&at| choices(&grid, at), |&at| at == trip.goal)?;
            Some(path.len() - 1)
        };
        let bound: Option<usize> = trips.iter().map(alone).sum();
        assert_eq!(lower_bound(&grid, &trips), bound, "seed {seed}");
    }
    assert_eq!(outcomes.len(), 3, "a plan, no route, and no way past");
}

#[test]
fn crowds_cross_every_kind_of_maze_the_same_way_each_time() {
    for (kind, seed) in Kind::ALL.into_iter().zip(0..) {
        let recipe = Recipe {
            kind,
            size: Size::new(31, 31).unwrap(),
            seed,
            loops: 5,
        };
        let grid = recipe.make().unwrap().grid();
        let mut trips = random_trips(&grid, 60, &mut Rng::seed_from_u64(seed));
        trips.retain(|trip| find_path(&grid, trip.start, trip.goal).is_some());
        let first = plan(&grid, &trips).unwrap();
        assert_sound(&grid, &trips, &first);
        let second = plan(&grid, &trips).unwrap();
        assert!((0..trips.len()).all(|walker| first.path(walker).eq(second.path(walker))));
    }
}

#[test]
fn an_end_off_the_map_is_an_error() {
    let grid = Grid::from_fn(Size::new(2, 2).unwrap(), |_| Cell::FLOOR);
    let tile = Tile::new(-1, 9);
    let trips = [Trip {
        start: Tile::new(0, 0),
        goal: tile,
    }];
    let error = plan(&grid, &trips).unwrap_err();
    assert_eq!(error, PlanError::Closed { walker: 0, tile });
    assert_eq!(lower_bound(&grid, &trips), None);
}
