//! An edit has only the routes that it could have changed planned again.

use bevy::prelude::*;
use ghostgrid::level::Square;
use ghostgrid::nav::NavStats;
use ghostgrid::prelude::*;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::common::{random_level, random_tile, rng, seeded, tile, with_random_costs};
use crate::oracle::{costs_from, units};
use crate::rig::{Rig, every_pacing};

fn answered(rig: &Rig) -> u64 {
    rig.app.world().resource::<NavStats>().answered
}

#[test]
fn an_edit_out_of_the_way_asks_for_nothing() {
    let mut rig = Rig::on(
        "_____#______/____________/____________/____________/____________",
        Pacing::LOCKSTEP,
    );
    rig.ask(PathRequest::to(tile(11, 0)));
    rig.run(3);
    for (cell, at, answers) in [
        (Cell::Wall, tile(3, 4), 1),
        (Cell::FLOOR, tile(3, 4), 1),
        (Cell::FLOOR, tile(5, 0), 2),
        (Cell::costing(9), tile(8, 0), 3),
    ] {
        rig.edit(at, cell);
        rig.run(3);
        assert_eq!(answered(&rig), answers, "{cell:?} at {at}");
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn after_any_edits_every_route_is_a_cheapest_one(seed: u64) {
        let rng = &mut rng(seed);
        let grid = with_random_costs(&random_level(rng, 12, &[Square::Floor]).grid(), rng);
        let size = grid.size();
        let mut rig = Rig::new(grid, *every_pacing().choose(rng).unwrap());
        let large = MovementClass::default().with_size(2);
        let shared_goal = random_tile(rng, size);
        let mut walkers = Vec::new();
        for number in 0..12 {
            let goal = if number < 6 { shared_goal } else { random_tile(rng, size) };
            let class = if number % 6 == 5 { large.clone() } else { default() };
            // They stand still, so that the pipeline comes to rest after each edit.
            let walker = Walker::new(random_tile(rng, size), 0.0);
            let bundle = (walker, NavClass(class.clone()), PathRequest::to(goal));
            walkers.push((rig.app.world_mut().spawn(bundle).id(), class, goal));
        }

        for _ in 0..10 {
            for _ in 0..rng.random_range(1..3) {
                let cost = *[0, 0, 1, 1, rng.random_range(1..=255)].choose(rng).unwrap();
                rig.edit(random_tile(rng, size), Cell::costing(cost));
            }
            rig.settle();
            let world = rig.app.world();
            for (entity, class, goal) in &walkers {
                let walker = world.get::<Walker>(*entity).unwrap();
                let route = world.get::<Route>(*entity).unwrap();
                let view = class.view(world.resource::<NavGrid>());
                if !view.is_open(walker.tile()) {
                    continue;
                }
                let cheapest = costs_from(&view, walker.tile(), units).get(goal).copied();
                let remaining = world.resource::<NavLayers>().remaining_cost(walker, route);
                match route.ending() {
                    Some(Ending::Found) => prop_assert_eq!(remaining.map(units), cheapest),
                    _ => prop_assert_eq!(cheapest, None),
                }
            }
        }
    }
}
