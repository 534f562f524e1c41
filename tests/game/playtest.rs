//! The autopilot playing a level over and over.

use ghostgrid::rules::{GameSetup, Outcome, Playtest, Simulation};

use crate::common::{level, tile};

#[test]
fn its_games_are_those_that_each_seed_gives_by_itself() {
    let setup = GameSetup::new(level("P.....o/.##.##./.......C/.##.##./A......"));
    let mut playtest = Playtest::new(setup.clone());
    let mut won = 0;
    let mut winning_ticks = 0;
    for seed in 0..6 {
        let mut alone = Simulation::new(GameSetup {
            seed,
            autopilot: true,
            ..setup.clone()
        });
        for _ in 0..20_000 {
            alone.run(1);
            playtest.tick();
            if alone.game().outcome() != Outcome::Playing {
                break;
            }
        }
        if alone.game().outcome() == Outcome::Won {
            won += 1;
            winning_ticks += u64::from(alone.game().ticks_played);
        }
        let results = playtest.results();
        assert_eq!(u64::from(results.games()), seed + 1);
        assert_eq!((results.won, results.winning_ticks), (won, winning_ticks));
    }
    assert!(won > 0);
}

#[test]
fn catches_are_counted_where_they_happen_and_a_stuck_game_is_given_up() {
    let play_one = |map: &str| {
        let mut playtest = Playtest::new(GameSetup::new(level(map)));
        for _ in 0..10_000 {
            if playtest.results().games() == 0 {
                playtest.tick();
            }
        }
        playtest.results().clone()
    };
    let cornered = play_one("PC#.");
    assert_eq!((cornered.lost, cornered.catches[&tile(0, 0)]), (1, 3));
    assert_eq!(play_one("P#.").given_up, 1);
}
