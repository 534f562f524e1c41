//! Any-angle routes.

use std::collections::HashMap;

use ghostgrid::grid::{Cell, Cost, Grid, Moves, Size, Tile};
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::search::{AnyAngle, any_angle_cost, is_line};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::geometry::{Contact, distance, touched};
use crate::common::{
    Rng, add_random_passages, edit_at_random, fresh_copy, level, random_grid, random_tile, rng,
    seeded, tile,
};
use crate::oracle::{costs_from, steps_from, units};

/// The cost of a line as the manual defines it, if it may be walked.
fn line_cost(grid: &Grid, from: Tile, to: Tile) -> Option<f64> {
    let is_wide = from.x.abs_diff(to.x) >= from.y.abs_diff(to.y);
    let mut dearest: HashMap<i32, u8> = HashMap::new();
    for (tile, contact) in touched(from, to) {
        let (Cell::Ground(cost), None) = (grid.cell(tile), grid.arrow(tile)) else {
            return None;
        };
        if contact == Contact::Inside && tile != from {
            let step = dearest
                .entry(if is_wide { tile.x } else { tile.y })
                .or_default();
            *step = cost.get().max(*step);
        }
    }
    let paid: f64 = dearest.values().map(|&cost| f64::from(cost)).sum();
    Some(distance(from, to) * paid / dearest.len().max(1) as f64)
}

fn step_cost(grid: &Grid, from: Tile, to: Tile) -> Option<f64> {
    let steps = steps_from(grid, from)
        .into_iter()
        .filter(|&(end, _)| end == to);
    steps.map(|(_, cost)| cost).min().map(Cost::as_f64)
}

/// On plain floor, by trying a leg from every tile to every other.
fn shortest(grid: &Grid, start: Tile, goal: Tile) -> Option<f64> {
    let is_free = |(tile, _)| grid.is_open(tile) && grid.arrow(tile).is_none();
    let legs = |&from: &Tile| {
        let seen = grid
            .size()
            .tiles()
            .filter(move |&to| touched(from, to).all(is_free));
        let lines = seen.map(move |to| (to, distance(from, to)));
        let steps = steps_from(grid, from)
            .into_iter()
            .map(|(to, cost)| (to, cost.as_f64()));
        lines
            .chain(steps)
            .map(|(to, cost)| (to, (cost * 1e9) as u64))
    };
    let (_, cost) = pathfinding::prelude::dijkstra(&start, legs, |&tile| tile == goal)?;
    Some(cost as f64 / 1e9)
}

fn noise(rng: &mut Rng, size: Size, density: f64) -> Grid {
    Grid::from_fn(size, |_| Cell::costing(u8::from(!rng.random_bool(density))))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_route_is_legal_and_never_dearer_than_by_steps(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = if rng.random_bool(0.9) {
            random_grid(rng, 24)
        } else {
            // Scans go 64 tiles at a time.
            let (width, height) = *[(64, 9), (140, 7), (6, 128), (65, 65)].choose(rng).unwrap();
            noise(rng, Size::new(width, height).unwrap(), 0.02).with_moves(Moves::Eight)
        };
        let mut search = AnyAngle::default();
        for _ in 0..6 {
            edit_at_random(&mut grid, rng);
            let [start, goal] = [(); 2].map(|()| random_tile(rng, grid.size()));
            let answer = search.find(&grid, start, goal);
            let by_steps = costs_from(&grid, start, units).get(&goal).copied();
            let Some(by_steps) = by_steps.filter(|_| grid.is_open(start)) else {
                prop_assert!(!answer.found() && answer.path.is_empty());
                continue;
            };
            prop_assert!(answer.found() && units(answer.cost) <= by_steps);
            prop_assert_eq!((answer.path[0], answer.path.last()), (start, Some(&goal)));

            let mut total = 0.0;
            for &[from, to] in answer.path.array_windows() {
                let price = if is_line(&grid, from, to) { line_cost } else { step_cost };
                let cost = price(&grid, from, to);
                prop_assert!(from != to && cost.is_some(), "{} {}", from, to);
                total += cost.unwrap();
            }
            prop_assert!((any_angle_cost(&grid, &answer.path).unwrap() - total).abs() < 1e-6);
            prop_assert!((answer.cost.as_f64() - total).abs() < 1e-4 * answer.path.len() as f64);
            for &[a, b, c] in answer.path.array_windows() {
                let is_straight = (distance(a, b) + distance(b, c) - distance(a, c)).abs() < 1e-9;
                prop_assert!(!(is_straight && is_line(&grid, a, b) && is_line(&grid, b, c)), "{}", b);
            }

            // Neither the budget nor what was learnt before the edit changes the route.
            let mut fresh = AnyAngle::default();
            fresh.begin(&fresh_copy(&grid), start, goal);
            let in_slices = std::iter::repeat_with(|| fresh.step(1)).flatten().next();
            prop_assert_eq!(in_slices.unwrap().path, answer.path);
        }
    }
}

#[test]
fn routes_are_within_one_percent_of_the_shortest_on_average() {
    let size = Size::new(21, 21).unwrap();
    let made = |kind, rng: &mut Rng| {
        let recipe = Recipe {
            kind,
            size,
            seed: rng.random(),
            loops: 20,
        };
        recipe.make().unwrap().grid()
    };
    let wide_maze = |rng: &mut Rng| {
        let maze = made(Kind::Backtracker, rng);
        let narrowed = |along: i32| along / 3 * 2 + i32::from(along % 3 > 0);
        Grid::from_fn(size, |at| maze.cell(tile(narrowed(at.x), narrowed(at.y))))
    };
    let with_passages = |rng: &mut Rng| {
        let mut grid = noise(rng, size, 0.15).with_wrap(true);
        add_random_passages(&mut grid, rng);
        grid
    };
    let kinds: [(&str, &dyn Fn(&mut Rng) -> Grid); 8] = [
        ("sparse noise", &|rng| noise(rng, size, 0.05)),
        ("noise", &|rng| noise(rng, size, 0.12)),
        ("dense noise", &|rng| noise(rng, size, 0.25)),
        ("rooms", &|rng| made(Kind::Rooms, rng)),
        ("caves", &|rng| made(Kind::Caves, rng)),
        ("maze", &|rng| made(Kind::Backtracker, rng)),
        ("maze two tiles wide", &wide_maze),
        ("passages", &with_passages),
    ];
    let rng = &mut rng(1);
    let mut search = AnyAngle::default();
    for (name, make) in kinds {
        let mut ratios = Vec::new();
        while ratios.len() < 40 {
            let grid = make(rng);
            let [start, goal] = [(); 2].map(|()| random_tile(rng, size));
            let path = search.find(&grid, start, goal).path;
            if path.len() > 1 {
                let cost = any_angle_cost(&grid, &path).unwrap();
                ratios.push(cost / shortest(&grid, start, goal).unwrap());
            }
        }
        let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
        assert!((0.999_999..1.01).contains(&mean), "{name}: {mean}");
    }
}

#[test]
fn a_jump_between_tiles_in_sight_of_each_other_is_not_a_line() {
    let mut grid = level("_________").grid();
    grid.link(tile(2, 0), tile(6, 0));
    let answer = AnyAngle::default().find(&grid, tile(0, 0), tile(8, 0));
    assert_eq!(answer.path, [0, 2, 6, 8].map(|x| tile(x, 0)));
    let legs = answer
        .path
        .array_windows()
        .map(|&[from, to]| is_line(&grid, from, to));
    assert!(legs.eq([true, false, true]));
    assert_eq!(answer.cost, Cost::steps(5));
}

#[test]
fn tiles_off_the_map_have_no_route_and_no_line() {
    let grid = level("___").grid();
    let far = tile(i32::MAX, i32::MIN);
    for [from, to] in [[far, tile(0, 0)], [tile(0, 0), far]] {
        assert!(!AnyAngle::default().find(&grid, from, to).found());
        assert!(!is_line(&grid, from, to));
        assert_eq!(any_angle_cost(&grid, &[from, to]), None);
    }
}
