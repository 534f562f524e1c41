//! Edits: their log, and that whatever is mended comes out as if it had been made afresh.

use std::collections::{HashMap, HashSet};

use ghostgrid::grid::{Cell, Direction, Doors, Edit, Grid, Moves, Size, Tile};
use ghostgrid::search::{Algorithm, Field, Pathfinder, Progress, Query};
use proptest::prelude::*;
use rand::RngExt;

use crate::common::{
    add_random_passages, edit_at_random, fresh_copy, level, random_grid, random_tile, rng, seeded,
    tile,
};
use crate::oracle::{costs_from, costs_to, units};

fn regions_of(grid: &Grid) -> Vec<Vec<Tile>> {
    let regions = grid.regions();
    let tiles = |region| regions.tiles(region).collect();
    regions.all().map(tiles).collect()
}

/// All that can be read off a grid, with the doors shut and open.
fn portrait(grid: &Grid) -> impl PartialEq + std::fmt::Debug + use<> {
    [Doors::Shut, Doors::Open].map(|doors| {
        let grid = grid.with_doors(doors);
        let of_tile = |at| {
            (
                grid.cell(at),
                grid.exits(at),
                grid.entrances(at),
                grid.twin(at),
            )
        };
        let tiles: Vec<_> = grid.size().tiles().map(of_tile).collect();
        // Jump point search reads the straight runs.
        let query = Query::new(Tile::default(), grid.size().last_tile()).by(Algorithm::Jps);
        let answer = Pathfinder::default().find(&grid, query);
        (tiles, regions_of(&grid), grid.has_terrain(), answer)
    })
}

fn costs_in(field: &Field) -> HashMap<Tile, u64> {
    let tiles = field.grid().size().tiles();
    let known = |tile| Some((tile, units(field.cost(tile)?)));
    tiles.filter_map(known).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_edit_mends_the_grid_and_leaves_its_snapshots_alone(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 10);
        let mut held = Vec::new();
        for _ in 0..25 {
            if rng.random_bool(0.6) {
                prop_assert_eq!(portrait(&grid), portrait(&fresh_copy(&grid)));
            }
            if rng.random() {
                let snapshot = grid.with_doors(if rng.random() { Doors::Open } else { Doors::Shut });
                held.push((fresh_copy(&snapshot), snapshot));
            }
            if rng.random_bool(0.05) {
                add_random_passages(&mut grid, rng);
            }
            edit_at_random(&mut grid, rng);
            for (as_taken, snapshot) in held.extract_if(.., |_| rng.random_bool(0.4)) {
                prop_assert_eq!(portrait(&snapshot), portrait(&as_taken));
            }
        }
    }

    #[test]
    fn a_mended_region_is_what_can_be_reached_if_arrows_are_ignored(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 16);
        grid.regions();
        for _ in 0..40 {
            edit_at_random(&mut grid, rng);
        }
        let mut two_way = fresh_copy(&grid);
        for (tile, _) in grid.arrows() {
            two_way.set_arrow(tile, None);
        }
        let Some(start) = grid.nearest_open(random_tile(rng, grid.size())) else { return Ok(()) };
        let reached: HashSet<Tile> = costs_from(&two_way, start, units).into_keys().collect();
        let region = grid.regions().at(start).unwrap();
        prop_assert_eq!(&grid.regions().tiles(region).collect::<HashSet<_>>(), &reached);

        let point = tile(rng.random_range(-5..20), rng.random_range(-5..20));
        let least = reached.iter().map(|tile| tile.distance_squared(point)).min();
        let is_nearest = |tile: &Tile| reached.contains(tile) && Some(tile.distance_squared(point)) == least;
        let nearest: Vec<Tile> = grid.size().tiles().filter(is_nearest).collect();
        prop_assert_eq!(grid.regions().nearest(region, point), nearest);
    }

    #[test]
    fn the_log_leads_from_an_earlier_state_to_the_present(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 6);
        grid.set(Tile::default(), Cell::Door);
        let earlier = [Doors::Shut, Doors::Open].map(|doors| (doors, grid.with_doors(doors)));
        for _ in 0..rng.random_range(0..30) {
            let _held = grid.clone();
            edit_at_random(&mut grid, rng);
        }
        for (doors, mut copy) in earlier {
            let present = grid.with_doors(doors);
            for edit in present.edits_since(copy.revision()).unwrap() {
                prop_assert_eq!(copy.cell(edit.tile), edit.before);
                prop_assert_ne!(edit.before, edit.after);
                copy.set(edit.tile, edit.after);
            }
            prop_assert!(copy.size().tiles().all(|tile| copy.cell(tile) == present.cell(tile)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_field_is_never_wrong_however_it_is_interrupted(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 20);
        let mut field = Field::new(&grid, random_tile(rng, grid.size()));
        for _ in 0..6 {
            let most = 1 << rng.random_range(0..11);
            let progress = field.step(rng.random_range(0..most));
            let expected = costs_to(&grid, field.goal());
            let known = costs_in(&field);
            prop_assert!(known.iter().all(|(tile, cost)| expected.get(tile) == Some(cost)));
            prop_assert!(progress == Progress::Working || known.len() == expected.len());

            for _ in 0..rng.random_range(0..8) {
                edit_at_random(&mut grid, rng);
            }
            if rng.random_bool(0.05) {
                add_random_passages(&mut grid, rng);
            }
            if rng.random_bool(0.3) {
                field.restart(&grid, random_tile(rng, grid.size()));
            } else {
                field.mend(&grid);
            }
        }
        field.step(usize::MAX);
        prop_assert_eq!(costs_in(&field), costs_to(&grid, field.goal()));
    }
}

#[test]
fn a_wall_in_the_open_costs_a_field_little() {
    let mut grid = Grid::from_fn(Size::new(200, 200).unwrap(), |_| Cell::FLOOR);
    let mut field = Field::new(&grid, tile(0, 0));
    field.step(usize::MAX);
    grid.set(tile(50, 60), Cell::Wall);
    field.mend(&grid);
    assert_eq!(field.step(100), Progress::Done);
    assert_eq!(costs_in(&field), costs_to(&grid, tile(0, 0)));
}

#[test]
fn a_wall_that_halves_a_long_corridor_still_parts_it() {
    let mut grid = Grid::from_fn(Size::new(1, 2001).unwrap(), |_| Cell::FLOOR);
    let are_ends_joined = |grid: &Grid| grid.regions().connected(tile(0, 0), tile(0, 2000));
    assert!(are_ends_joined(&grid));
    grid.set(tile(0, 1000), Cell::Wall);
    assert!(!are_ends_joined(&grid));
    grid.set(tile(0, 1000), Cell::FLOOR);
    assert!(are_ends_joined(&grid));
}

#[test]
fn the_log_forgets_old_edits() {
    let mut grid = level("__").grid();
    let first = grid.revision();
    for count in 1..=Edit::REMEMBERED + 1 {
        grid.set(tile(0, 0), Cell::costing(2 + (count % 2) as u8));
        let listed = grid.edits_since(first).map(|edits| edits.len());
        assert_eq!(listed, (count <= Edit::REMEMBERED).then_some(count));
    }
}

#[test]
fn the_log_tells_only_of_cells_and_of_this_grid() {
    let original = level("___").grid();
    let changed = |change: fn(&mut Grid)| {
        let mut grid = original.clone();
        change(&mut grid);
        grid
    };
    let walled = changed(|grid| grid.set(tile(0, 0), Cell::Wall));
    let muddied = changed(|grid| grid.set(tile(0, 0), Cell::costing(3)));
    assert_eq!(walled.edits_since(muddied.revision()), None);
    assert_eq!(original.edits_since(walled.revision()), None);
    assert_eq!(original.edits_since(original.revision()), Some(Vec::new()));
    for grid in [
        changed(|grid| grid.link(tile(0, 0), tile(2, 0))),
        changed(|grid| grid.set_arrow(tile(0, 0), Some(Direction::Up))),
        original.clone().with_wrap(true),
        original.clone().with_moves(Moves::Eight),
        level("___").grid(),
    ] {
        assert_eq!(grid.edits_since(original.revision()), None);
    }
}
