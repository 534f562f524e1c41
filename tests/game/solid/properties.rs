//! Seeded crowds on random maps.

use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::prelude::*;
use pathfinding::prelude::bfs;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::yard::Yard;
use crate::common::{Rng, random_tile, rng, tile};
use crate::rig::every_pacing;

fn scattered(rng: &mut Rng, size: Size, walls: f64) -> Grid {
    let cell = |_| {
        if rng.random_bool(walls) {
            Cell::Wall
        } else {
            Cell::FLOOR
        }
    };
    let grid = Grid::from_fn(size, cell);
    grid.with_moves(*Moves::ALL.choose(rng).unwrap())
}

/// The tiles of the largest region, shuffled.
fn floor(grid: &Grid, rng: &mut Rng) -> Vec<Tile> {
    let regions = grid.regions();
    let all = regions
        .all()
        .map(|region| Vec::from_iter(regions.tiles(region)));
    let mut tiles = all.max_by_key(Vec::len).unwrap_or_default();
    tiles.shuffle(rng);
    tiles
}

/// Sends walkers of differing speeds between random tiles, and gives their goals.
fn send_crowd(yard: &mut Yard, count: usize, rng: &mut Rng) -> Vec<Tile> {
    let starts = floor(yard.grid(), rng);
    let mut goals = floor(yard.grid(), rng);
    goals.truncate(count);
    for (&start, &goal) in starts.iter().zip(&goals) {
        yard.send(start, goal, rng.random_range(8.0..40.0));
    }
    goals
}

#[test]
fn crowds_arrive_on_rough_ground_at_every_pacing() {
    for (seed, pacing) in (0..24).zip(every_pacing().into_iter().cycle()) {
        let rng = &mut rng(seed);
        let size = Size::new(14, 12).unwrap();
        let mut grid = scattered(rng, size, 0.2).with_wrap(seed % 5 == 0);
        for (&tile, number) in floor(&grid, rng).iter().zip(0..20) {
            let dearest = if number == 0 { 255 } else { 5 };
            grid.set(tile, Cell::costing(rng.random_range(1..=dearest)));
        }
        let mut yard = Yard::new(grid, pacing);
        let goals = send_crowd(&mut yard, 25, rng);
        yard.settle(seed);
        assert_eq!(yard.tiles(), goals, "seed {seed}");
    }
}

#[test]
fn crowds_arrive_in_every_kind_of_maze() {
    for (seed, kind) in (0..24).zip(Kind::ALL.into_iter().cycle()) {
        let recipe = Recipe {
            kind,
            size: Size::new(21, 21).unwrap(),
            seed,
            loops: if seed % 3 == 0 { 0 } else { 10 },
        };
        let mut yard = Yard::new(recipe.make().unwrap().grid(), Pacing::LOCKSTEP);
        let goals = send_crowd(&mut yard, 12, &mut rng(seed));
        yard.settle(seed);
        assert_eq!(yard.tiles(), goals, "seed {seed}");
    }
}

/// Whether moving one walker at a time onto a free tile can bring them all to their goals.
fn is_solvable(grid: &Grid, starts: &[Tile], goals: &[Tile]) -> bool {
    let successors = |tiles: &Vec<Tile>| {
        let mut all = Vec::new();
        for (walker, &from) in tiles.iter().enumerate() {
            let steps = Direction::ALL
                .into_iter()
                .filter_map(|way| grid.step(from, way));
            for to in steps.filter(|to| !tiles.contains(to)) {
                let mut after = tiles.clone();
                after[walker] = to;
                all.push(after);
            }
        }
        all
    };
    bfs(&starts.to_vec(), successors, |tiles| tiles == goals).is_some()
}

#[test]
fn a_few_in_a_tight_place_arrive_whenever_they_can() {
    let mut stuck = Vec::new();
    for seed in 0..150 {
        let rng = &mut rng(seed);
        let grid = scattered(rng, Size::new(5, 3).unwrap(), 0.35);
        let mut yard = Yard::new(grid, Pacing::LOCKSTEP);
        let goals = send_crowd(&mut yard, rng.random_range(2..=4), rng);
        if !is_solvable(yard.grid(), &yard.tiles(), &goals) {
            yard.run(100);
        } else if !yard.settles_within(5000) || yard.tiles() != goals {
            stuck.push(format!("seed {seed}\n{}", yard.picture()));
        }
    }
    assert!(stuck.is_empty(), "{}", stuck.join("\n\n"));
}

#[test]
fn squads_with_large_units_gather_where_they_are_sent() {
    for seed in 0..16 {
        let rng = &mut rng(seed);
        let mut yard = Yard::new(
            scattered(rng, Size::new(24, 16).unwrap(), 0.04),
            Pacing::LOCKSTEP,
        );
        for size in [2, 3] {
            let class = MovementClass::default().with_size(size);
            let start = floor(&class.view(yard.grid()), rng)[0];
            yard.spawn(start, 12.0, NavClass(class));
        }
        for start in floor(yard.grid(), rng).into_iter().take(24) {
            yard.spawn(start, rng.random_range(10.0..30.0), ());
        }
        for _ in 0..2 {
            let goals = floor(yard.grid(), rng);
            for walker in yard.walkers.clone() {
                let request = PathRequest::to(goals[rng.random_range(0..2)]).or_nearest();
                yard.world().entity_mut(walker).insert(request);
            }
            yard.settle(seed);
        }
    }
}

/// Edits the map and changes orders as the crowd walks, and gives where everyone was on each tick.
fn meddle(seed: u64, pacing: Pacing) -> Vec<Vec<Tile>> {
    let rng = &mut rng(seed);
    let size = Size::new(14, 14).unwrap();
    let mut yard = Yard::new(scattered(rng, size, 0.1), pacing);
    send_crowd(&mut yard, 30, rng);
    let mut history = Vec::new();
    for _ in 0..300 {
        let at = random_tile(rng, size);
        let walker = *yard.walkers.choose(rng).unwrap();
        let mut walker = yard.world().entity_mut(walker);
        match rng.random_range(0..16) {
            0 => drop(walker.insert(PathRequest::to(at).any_angle())),
            1 => walker
                .get_mut::<PathRequest>()
                .unwrap()
                .refresh(PathRequest::to(at)),
            2 => yard.rig.edit(at, Cell::Wall),
            3 => yard.rig.edit(at, Cell::costing(rng.random_range(1..=9))),
            _ => {}
        }
        yard.tick();
        history.push(yard.tiles());
    }

    // With the walls gone, everyone can get anywhere.
    for at in size.tiles() {
        yard.rig.edit(at, Cell::FLOOR);
    }
    let goals = Vec::from_iter((0..30).map(|number| tile(number % 6 * 2, number / 6 * 2)));
    for (walker, &goal) in yard.walkers.clone().into_iter().zip(&goals) {
        yard.world()
            .entity_mut(walker)
            .insert(PathRequest::to(goal));
    }
    yard.settle(seed);
    assert_eq!(yard.tiles(), goals, "seed {seed}");
    history
}

#[test]
fn edits_and_new_orders_cause_no_collision() {
    for (seed, pacing) in (0..16).zip(every_pacing().into_iter().cycle()) {
        let history = meddle(seed, pacing);
        if pacing.lockstep {
            assert!(
                history == meddle(seed, pacing),
                "seed {seed} did not repeat"
            );
        }
    }
}
