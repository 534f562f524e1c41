//! Chokepoints.

use ghostgrid::grid::{Cell, Direction, Grid, Size};
use ghostgrid::search::Chokepoints;
use proptest::prelude::*;

use crate::common::{edit_at_random, level, random_grid, random_tile, rng, seeded, tile};
use crate::oracle::costs_to;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn it_agrees_with_building_the_wall_and_searching(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 9);
        edit_at_random(&mut grid, rng);
        let goal = random_tile(rng, grid.size());
        let chokepoints = Chokepoints::new(&grid, goal);
        let before = costs_to(&grid, goal);
        for wall in grid.size().tiles() {
            let mut walled = grid.clone();
            walled.set(wall, Cell::Wall);
            let after = costs_to(&walled, goal);
            for from in grid.size().tiles() {
                let is_cut = before.contains_key(&from) && !after.contains_key(&from);
                prop_assert_eq!(chokepoints.would_cut(wall, [from]), is_cut, "{} {}", wall, from);
            }
        }
    }
}

#[test]
fn a_wall_beside_the_only_diagonal_cuts_the_way() {
    let mut grid = level("moves = 8/---/__/__").grid();
    grid.set_arrow(tile(1, 0), Some(Direction::Left));
    grid.set_arrow(tile(0, 1), Some(Direction::Up));
    let chokepoints = Chokepoints::new(&grid, tile(1, 1));
    assert!(chokepoints.would_cut(tile(1, 0), [tile(0, 0)]));
    assert!(chokepoints.would_cut(tile(0, 1), [tile(0, 0)]));
}

#[test]
fn one_tile_cut_off_is_enough_and_those_off_the_map_do_not_count() {
    let grid = level("___#_").grid();
    let chokepoints = Chokepoints::new(&grid, tile(0, 0));
    assert!(chokepoints.would_cut(tile(1, 0), [tile(0, 0), tile(-1, 0), tile(2, 0)]));
    assert!(!chokepoints.would_cut(tile(1, 0), [tile(0, 0), tile(-1, 0), tile(4, 0)]));
    assert!(!chokepoints.would_cut(tile(9, 9), [tile(2, 0)]));
    assert!(!Chokepoints::new(&grid, tile(9, 9)).would_cut(tile(1, 0), [tile(2, 0)]));
}

#[test]
fn a_deep_walk_does_not_overflow_the_stack() {
    let grid = Grid::from_fn(Size::new(600, 600).unwrap(), |_| Cell::FLOOR);
    let chokepoints = Chokepoints::new(&grid, tile(0, 0));
    assert!(!chokepoints.would_cut(tile(300, 300), [tile(599, 599)]));
}
