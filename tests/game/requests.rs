//! Requests for more than the way to one tile, and walking through portals and along arrows.

use bevy::prelude::*;
use ghostgrid::prelude::*;
use ghostgrid::search::AnyAngle;
use proptest::prelude::*;

use crate::common::{level, random_level, random_tile, rng, seeded, tile};
use crate::rig::{Rig, every_pacing};
use ghostgrid::level::Square;

#[test]
fn it_goes_to_the_goal_that_is_cheapest_and_changes_its_mind_after_an_edit() {
    for pacing in every_pacing() {
        let mut rig = Rig::on("_#______/_#______/________", pacing);
        rig.ask(PathRequest::to_nearest_of([tile(2, 0), tile(3, 2)]));
        rig.run_until(|rig| rig.status() == PathStatus::Following);
        assert_eq!(rig.get::<Route>().destination(), Some(tile(3, 2)));
        rig.edit(tile(3, 2), Cell::Wall);
        rig.finish_walk();
        assert_eq!(rig.heard().arrivals, [tile(2, 0)]);
    }
}

#[test]
fn with_no_goals_at_all_it_is_blocked() {
    let mut rig = Rig::on("__", Pacing::LOCKSTEP);
    rig.ask(PathRequest::to_nearest_of([]));
    rig.finish_walk();
    assert_eq!(rig.status(), PathStatus::Blocked);
}

#[test]
fn it_stops_within_a_distance_and_flees_to_one() {
    for pacing in every_pacing() {
        let mut rig = Rig::on("_______#", pacing);
        rig.ask(PathRequest::to(tile(7, 0)).stopping_within(2));
        rig.finish_walk();
        rig.ask(PathRequest::away_from(tile(6, 0), 4));
        rig.finish_walk();
        assert_eq!(rig.heard().arrivals, [tile(5, 0), tile(2, 0)]);
        assert_eq!(rig.status(), PathStatus::Arrived);
    }
}

#[test]
fn a_jump_takes_as_long_as_a_step_and_is_not_drawn_as_a_dash() {
    let mut grid = level("__#####__").grid();
    grid.link(tile(1, 0), tile(7, 0));
    let mut rig = Rig::new(grid, Pacing::LOCKSTEP);
    rig.ask(PathRequest::to(tile(8, 0)));
    let mut ticks = 0;
    while rig.heard().arrivals.is_empty() {
        rig.app.update();
        let x = rig.get::<Walker>().interpolated(0.5).x;
        assert!(!(1.1..6.9).contains(&x), "{x}");
        ticks += 1;
        assert!(ticks <= 32);
    }
    assert!(ticks >= 30);
}

#[test]
fn it_does_not_turn_round_against_an_arrow() {
    let mut grid = level("___/___").grid();
    grid.set_arrow(tile(1, 0), Some(Direction::Right));
    let mut rig = Rig::new(grid, Pacing::LOCKSTEP);
    rig.ask(PathRequest::to(tile(2, 0)));
    rig.run(4);
    rig.ask(PathRequest::to(tile(0, 0)));
    let walked = [tile(0, 0), tile(1, 0), tile(1, 1), tile(0, 1), tile(0, 0)];
    assert_eq!(rig.finish_walk(), walked);
}

#[test]
fn the_remaining_cost_is_known_to_a_crowd_that_holds_only_its_next_waypoints() {
    let mut rig = Rig::on("______,,__________~___", Pacing::LOCKSTEP);
    let request = PathRequest::to(tile(21, 0));
    for _ in 0..5 {
        rig.app
            .world_mut()
            .spawn((Walker::new(tile(0, 0), 6.0), request.clone()));
    }
    rig.ask(request);
    rig.run_until(|rig| rig.status() == PathStatus::Following);
    assert!(rig.get::<Route>().waypoints().len() < 10);
    // A tick is a tenth of a step on floor.
    for tenths in (0..=289).rev() {
        let remaining = rig.remaining_cost().unwrap().as_f64();
        assert!(
            (remaining - f64::from(tenths) / 10.0).abs() < 1e-6,
            "{remaining} at {tenths}"
        );
        rig.run(1);
    }
    assert_eq!(rig.status(), PathStatus::Arrived);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_any_angle_walker_keeps_to_its_lines_at_an_even_speed(seed: u64) {
        let rng = &mut rng(seed);
        let mut level = random_level(rng, 16, &[Square::Floor]);
        level.set(tile(0, 0), Square::Floor);
        let grid = level.grid().with_wrap(false);
        let goal = random_tile(rng, grid.size());
        let lines = AnyAngle::default().find(&grid, tile(0, 0), goal);
        if !lines.found() {
            return Ok(());
        }
        let mut rig = Rig::new(grid, Pacing::LOCKSTEP);
        rig.ask(PathRequest::to(goal).any_angle());
        let mut ticks_walking = 0;
        while rig.heard().arrivals.is_empty() && ticks_walking < 5000 {
            let before = rig.get::<Walker>().position();
            rig.run(1);
            let position = rig.get::<Walker>().position();
            ticks_walking += u32::from(position != before);
            let is_on = |ends: &[Tile]| {
                let line = Segment2d::new(ends[0].into(), ends[1].into());
                line.closest_point(position).distance(position) < 0.01
            };
            prop_assert!(lines.path.len() == 1 || lines.path.windows(2).any(is_on), "{}", position);
        }
        prop_assert_eq!(rig.get::<Walker>().position(), Vec2::from(goal));
        prop_assert!((f64::from(ticks_walking) - 10.0 * lines.cost.as_f64()).abs() <= 1.1);
    }
}
