//! The autopilot, when there is nothing that it can get at.

use std::sync::Arc;

use ghostgrid::rules::{GameSetup, Outcome, Simulation, carry_on_with};

use crate::common::level;

/// It has eaten what it could, and has given up on the dot behind the wall.
fn thwarted() -> Simulation {
    let mut game = Simulation::new(GameSetup {
        autopilot: true,
        ..GameSetup::new(level("P._____#."))
    });
    game.run(300);
    assert_eq!(game.board().dots_left, 1);
    game
}

#[test]
fn it_goes_for_a_sealed_dot_once_the_wall_is_gone() {
    let mut game = thwarted();
    let edited = Arc::new(level("P.______."));
    assert!(carry_on_with(game.app.world_mut(), edited));
    game.run(300);
    assert_eq!(game.game().outcome(), Outcome::Won);
}

#[test]
fn it_goes_for_a_sealed_dot_that_is_moved_within_reach() {
    let mut game = thwarted();
    let edited = Arc::new(level("P.____.#_"));
    assert!(carry_on_with(game.app.world_mut(), edited));
    game.run(300);
    assert_eq!(game.game().outcome(), Outcome::Won);
}
