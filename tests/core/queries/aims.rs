//! Aims: the nearest of several goals, near a tile, and away from one.

use std::collections::HashMap;

use ghostgrid::grid::{Grid, Tile};
use ghostgrid::search::{Aim, AimedSearch, Ending};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::common::{
    Rng, edit_at_random, fresh_copy, level, random_grid, random_tile, rng, seeded, tile,
};
use crate::oracle::{costs_from, steps_from, units, walk};

/// The square of the distance to the nearest copy of `centre`.
fn apart(grid: &Grid, from: Tile, centre: Tile) -> u64 {
    if !grid.wraps() {
        return from.distance_squared(centre);
    }
    let size = grid.size();
    let centre = size.wrap(centre);
    let laps = tile(-1, -1).rectangle_to(tile(1, 1));
    let copies = laps.map(|lap| {
        tile(
            centre.x + lap.x * size.width(),
            centre.y + lap.y * size.height(),
        )
    });
    copies
        .map(|copy| from.distance_squared(copy))
        .min()
        .unwrap()
}

/// A tile on the map or just off it.
fn random_point(rng: &mut Rng, grid: &Grid) -> Tile {
    let size = grid.size();
    tile(
        rng.random_range(-2..size.width() + 2),
        rng.random_range(-2..size.height() + 2),
    )
}

/// How often a route enters the threat's tile, how often one round it, and what it costs.
type Price = [u64; 3];

fn add_step(grid: &Grid, threat: Tile, price: Price, entered: Tile, cost: u64) -> Price {
    let apart = apart(grid, entered, threat);
    let [on, beside, total] = price;
    [
        on + u64::from(apart == 0),
        beside + u64::from(apart == 1 || apart == 2),
        total + cost,
    ]
}

/// The least price of fleeing to each tile, by improving steps until none improves.
fn prices_of_fleeing(grid: &Grid, start: Tile, threat: Tile) -> HashMap<Tile, Price> {
    let mut prices = HashMap::from([(start, [0; 3])]);
    let mut improved = std::collections::VecDeque::from([start]);
    while let Some(from) = improved.pop_front() {
        for (to, cost) in steps_from(grid, from) {
            let price = add_step(grid, threat, prices[&from], to, units(cost));
            if prices.get(&to).is_none_or(|&known| price < known) {
                prices.insert(to, price);
                improved.push_back(to);
            }
        }
    }
    prices
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_route_is_the_cheapest_to_any_tile_that_will_do(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 40);
        let mut search = AimedSearch::default();
        for _ in 0..4 {
            edit_at_random(&mut grid, rng);
            let start = grid.nearest_open(random_tile(rng, grid.size())).unwrap_or_default();
            let centre = random_point(rng, &grid);
            let distance: u32 = *[0, 1, 2, 3, 5, 9, 20].choose(rng).unwrap();
            let count = *[0, 1, 2, 3, 12].choose(rng).unwrap();
            let goals: Vec<_> = (0..count).map(|_| random_point(rng, &grid)).collect();
            let is_near = |tile| apart(&grid, tile, centre) <= u64::from(distance).pow(2);
            let aims: [(Aim, &dyn Fn(Tile) -> bool); 2] = [
                (Aim::AnyOf(goals.clone()), &|tile| goals.contains(&tile)),
                (Aim::Near { tile: centre, distance }, &is_near),
            ];
            let costs = costs_from(&grid, start, units);
            for (aim, will_do) in aims {
                let ends = costs.iter().filter(|&(&tile, _)| grid.is_open(start) && will_do(tile));
                let cheapest = ends.map(|(_, &cost)| cost).min();
                let answer = search.find(&grid, start, &aim);
                prop_assert_eq!(answer.path_cost().map(units), cheapest, "{:?}", aim);
                prop_assert_eq!(answer.found(), cheapest.is_some());
                if let Some(&end) = answer.path.last() {
                    prop_assert!(will_do(end) && aim.is_met_at(&grid, end));
                    prop_assert_eq!(walk(&grid, &answer.path, start, end), answer.cost);
                }

                search.begin(&fresh_copy(&grid), start, &aim);
                let in_slices = std::iter::repeat_with(|| search.step(1)).flatten().next();
                prop_assert_eq!(in_slices.unwrap().path, answer.path);
                prop_assert_eq!(search.step(1), None);
            }
        }
    }

    #[test]
    fn fleeing_keeps_clear_of_the_threat_and_is_otherwise_the_cheapest(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 16);
        let mut search = AimedSearch::default();
        for _ in 0..4 {
            edit_at_random(&mut grid, rng);
            let threat = random_point(rng, &grid);
            let Some(start) = grid.nearest_open(tile(threat.x + rng.random_range(-2..=2), threat.y)) else {
                continue;
            };
            let distance: u32 = rng.random_range(0..14);
            let aim = Aim::AwayFrom { tile: threat, distance };
            let prices = prices_of_fleeing(&grid, start, threat);
            let farthest = prices.keys().map(|&tile| apart(&grid, tile, threat)).max().unwrap();
            let enough = farthest.min(u64::from(distance).pow(2));
            let ends = prices.iter().filter(|&(&tile, _)| apart(&grid, tile, threat) >= enough);
            let least = ends.map(|(_, &price)| price).min().unwrap();

            let answer = search.find(&grid, start, &aim);
            let end = *answer.path.last().unwrap();
            let is_far_enough = farthest >= u64::from(distance).pow(2);
            prop_assert_eq!(answer.ending, if is_far_enough { Ending::Found } else { Ending::Nearest });
            prop_assert_eq!(aim.is_met_at(&grid, end), is_far_enough);
            prop_assert!(apart(&grid, end, threat) >= enough);
            prop_assert_eq!(walk(&grid, &answer.path, start, end), answer.cost);
            let entered = answer.path[1..].iter();
            let price = entered.fold([0, 0, units(answer.cost)], |price, &tile| add_step(&grid, threat, price, tile, 0));
            prop_assert_eq!(price, least);
        }
    }
}

#[test]
fn it_wades_rather_than_flee_through_the_threat() {
    let grid = level("~~~______").grid();
    let aim = Aim::AwayFrom {
        tile: tile(4, 0),
        distance: 4,
    };
    let answer = AimedSearch::default().find(&grid, tile(3, 0), &aim);
    assert_eq!(answer.path.last(), Some(&tile(0, 0)));
}

#[test]
fn extreme_aims_have_answers() {
    for header in ["", "wrap = true/---/"] {
        let grid = level(&format!("{header}____/___#")).grid();
        let mut search = AimedSearch::default();
        let mut ending = |start, aim| search.find(&grid, start, &aim).ending;
        let corner = tile(0, 0);
        let far = tile(i32::MIN, i32::MAX);
        let near = |tile, distance| Aim::Near { tile, distance };
        let away = |tile, distance| Aim::AwayFrom { tile, distance };
        assert_eq!(ending(corner, near(far, u32::MAX)), Ending::Found);
        assert_eq!(
            ending(corner, near(tile(i32::MAX, 0), i32::MAX as u32 - 2)),
            Ending::Found
        );
        assert_eq!(ending(corner, away(far, u32::MAX)), Ending::Nearest);
        assert_eq!(ending(corner, Aim::AnyOf(vec![far])), Ending::NoRoute);
        assert_eq!(ending(tile(3, 1), away(corner, 0)), Ending::NoRoute);
        assert_eq!(ending(far, near(far, 1)), Ending::NoRoute);
    }
}
