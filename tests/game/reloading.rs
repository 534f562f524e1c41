//! Editing a level in the middle of a game.

use ghostgrid::rules::{GameSetup, GhostMode, HeroOrder, Outcome, Simulation, carry_on_with};

use crate::common::{level, tile};
use crate::run_until;

fn edit(simulation: &mut Simulation, text: &str) -> bool {
    carry_on_with(simulation.app.world_mut(), level(text).into())
}

#[test]
fn eaten_dots_stay_eaten_and_a_walled_up_hero_steps_out_and_finds_another_way() {
    let mut simulation = Simulation::new(GameSetup::new(level("P.....X/_______")));
    simulation.order(HeroOrder::GoTo(tile(6, 0)));
    run_until(&mut simulation, 60, |game| game.hero().tile() == tile(3, 0));
    assert!(edit(&mut simulation, "P.o###X/_______"));
    assert!(
        simulation
            .board()
            .level()
            .rows()
            .eq(level("P_o###X/_______").rows())
    );
    simulation.run(1);
    assert_eq!(
        (
            simulation.hero().tile(),
            simulation.game().score,
            simulation.board().dots_left
        ),
        (tile(2, 0), 80, 0)
    );
    simulation.run(120);
    assert_eq!(simulation.game().outcome(), Outcome::Won);
}

#[test]
fn any_other_change_needs_a_restart() {
    for text in [
        "P__#X",
        "_P_#_",
        "P__#G",
        "P__=_",
        "P__#__",
        "moves = 8/---/P__#_",
        "hint = Go/---/P__#_",
    ] {
        assert!(
            !edit(&mut Simulation::new(GameSetup::new(level("P__#_"))), text),
            "{text}"
        );
    }
}

#[test]
fn a_ghost_whose_house_is_rebuilt_still_comes_out() {
    let mut simulation = Simulation::new(GameSetup::new(level("P.___/##=##/##Y##")));
    assert_eq!(simulation.ghosts()[0].0.mode(), GhostMode::Waiting);
    assert!(edit(&mut simulation, "P.#__/_#=##/__Y##"));
    simulation.run(400);
    assert_ne!(simulation.ghosts()[0].1.tile(), tile(2, 2));
    assert!(matches!(
        simulation.ghosts()[0].0.mode(),
        GhostMode::Scatter | GhostMode::Chase
    ));
}

#[test]
fn a_hero_that_was_stopped_by_a_wall_goes_on_when_it_is_edited_away() {
    let mut simulation = Simulation::new(GameSetup::new(level("P_#X")));
    simulation.order(HeroOrder::GoTo(tile(3, 0)));
    simulation.run(60);
    assert!(edit(&mut simulation, "P__X"));
    simulation.run(60);
    assert_eq!(simulation.game().outcome(), Outcome::Won);
}
