//! Rewinding, and "What happened?".

use bevy::prelude::*;

use super::rig::{Home, Rig, TICKS_PER_FRAME, play};
use crate::grid::Tile;
use crate::rules::{Board, Game, GameSetup, History, Outcome, Phase, Stage};
use crate::screens::opening::Opening;
use crate::storage::playlist::Playlist;
use crate::ui::modal::Modal;
use crate::view::presentation::Presentation;

/// Running right leads into the ghost, after about a second. The dot below is out of its way.
const AMBUSH: &str = "P._________C/.###########";

impl Rig {
    fn rewind_until(&mut self, is_far_enough: impl Fn(&mut Self) -> bool) {
        self.hold("Backspace");
        self.run(1);
        self.run_until("it is far enough back", is_far_enough);
        self.let_go("Backspace");
        self.run(1);
    }

    fn get_caught(&mut self) {
        self.press("Right");
        self.run_until("the next life", |rig| {
            rig.game().lives == 2 && rig.game().phase == Phase::Ready
        });
        self.settle();
    }
}

#[test]
fn holding_the_key_runs_the_game_backward_and_letting_go_plays_on() {
    let mut rig = play("P........_.");
    rig.press("Right");
    rig.run_until("most are eaten", |rig| rig.game().score >= 60);
    assert!(!rig.says("No record"));
    rig.rewind_until(|rig| rig.game().score <= 20);
    assert_eq!(rig.get::<Board>().dots_eaten as u32 * 10, rig.game().score);
    assert!(rig.game().score <= 20);
    rig.assert_says("No record: the game was rewound");

    rig.finish_game();
    assert_eq!((rig.game().outcome(), rig.game().score), (Outcome::Won, 90));
    assert!(rig.has_no_records());
}

#[test]
fn the_button_can_be_held_too_and_an_order_given_meanwhile_counts() {
    let mut rig = play("______P_________");
    rig.press("Right");
    rig.run_until("it has run", |rig| rig.hero().x >= 12);
    rig.move_mouse(rig.find("Rewind"));
    rig.mouse(MouseButton::Left, true);
    rig.run_until("it is back", |rig| rig.hero().x <= 8);
    rig.assert_says("Let go to play on");
    rig.tap("Left e r");
    rig.run(1);
    rig.mouse(MouseButton::Left, false);
    rig.run_until("it has turned", |rig| rig.hero() == Tile::new(0, 0));
}

#[test]
fn it_goes_back_a_minute_and_no_more() {
    let mut rig = play("P_");
    rig.press("Right");
    // The ticks are played without drawing a frame for each few.
    for _ in 0..4000 {
        rig.app.world_mut().run_schedule(bevy::app::FixedMain);
    }
    let present = rig.game().tick;
    rig.rewind_until(|rig| rig.says("as far as it goes"));
    let ticks_back = present - rig.game().tick;
    assert!(ticks_back.abs_diff(3600) <= TICKS_PER_FRAME, "{ticks_back}");
}

#[test]
fn a_stray_restart_is_taken_back() {
    let mut rig = play("P...._.");
    rig.press("Right");
    let score = rig.game().score;
    rig.tap("p");
    rig.press("r");
    assert!(score > 0 && rig.game().score == 0);
    rig.assert_says("Rewind takes it back");
    rig.tap("Backspace");
    rig.run(2);
    assert_eq!(rig.game().phase, Phase::Playing);
    assert!(rig.game().ticks_played > 0);
}

#[test]
fn a_stray_restart_of_an_endless_run_is_taken_back_with_its_round() {
    let mut rig = Home::new().open(Opening::Endless);
    rig.win_arena_with(500);
    rig.press("Enter Left r r");
    assert_eq!(rig.game().rules.stage, Stage(1));
    rig.rewind_until(|rig| rig.game().rules.stage == Stage(2));
    assert!(rig.game().carryover().score >= 500);
    rig.win_arena_with(10);
    rig.press("Enter");
    assert_eq!(rig.get::<Playlist>().stage(), Stage(3));
    rig.assert_says("No record: the game was rewound");
}

#[test]
fn a_game_over_is_taken_back_but_its_record_stays_the_last() {
    let mut rig = play(AMBUSH);
    rig.lose_last_life();
    let records = rig.home.profile()["records"].clone();
    rig.rewind_until(|rig| rig.hero().x <= 1);
    rig.click_tile(0, 1);
    rig.run_until("a dot is eaten", |rig| rig.hero() == Tile::new(0, 1));
    rig.finish_game();
    assert_eq!(rig.home.profile()["records"], records);
    rig.assert_says("No record, because the game was rewound.");
}

#[test]
fn what_happened_shows_the_catch_slowly_with_minds_on_and_changes_nothing() {
    let mut rig = play(AMBUSH);
    rig.press("c");
    assert_eq!(rig.modal(), Modal::None);
    rig.get_caught();
    let state = |game: &Game| (game.phase, game.tick, game.lives, game.score);
    let present = state(rig.game());

    rig.click("What happened?");
    rig.assert_says("The chaser ");
    let before = rig.game().tick;
    assert_eq!(rig.game().lives, 3);
    rig.run(4);
    let ticks = rig.game().tick - before;
    assert!((1..2 * TICKS_PER_FRAME).contains(&ticks), "{ticks}");
    rig.run_until("it ends on the catch", |rig| rig.game().lives == 2);
    rig.run_until("it begins again", |rig| rig.game().lives == 3);

    rig.press("Esc");
    assert_eq!(state(rig.game()), present);
    assert!(!rig.says("The chaser ") && !rig.says("No record"));
    assert!(!rig.get::<Presentation>().shows_minds);
}

#[test]
fn a_click_in_the_replay_takes_over_from_there() {
    let mut rig = play(AMBUSH);
    rig.get_caught();
    rig.press("c");
    rig.click_tile(0, 1);
    assert_eq!((rig.modal(), rig.game().lives), (Modal::None, 3));
    rig.run_until("it gets there", |rig| rig.hero() == Tile::new(0, 1));
    assert_eq!(rig.game().lives, 3);
    rig.assert_says("the game was rewound");
}

#[test]
fn taking_over_by_the_button_waits_for_an_order_short_of_the_catch() {
    let mut rig = play(AMBUSH);
    rig.lose_last_life();
    rig.click("What happened?");
    rig.run_until("it ends on the catch", |rig| rig.game().lives == 0);
    rig.press("Enter");
    rig.assert_says("Your move");
    let waiting_at = rig.game().tick;
    rig.run(5);
    assert_eq!((rig.game().tick, rig.game().lives), (waiting_at, 1));
    assert_eq!(rig.get::<History>().shown(), None);
    assert!(!rig.get::<GameSetup>().autopilot);
    rig.press("Left");
    assert!(rig.game().tick > waiting_at);
}

#[test]
fn a_life_that_was_rewound_away_does_not_cut_a_later_replay_short() {
    let mut rig = play(AMBUSH);
    rig.get_caught();
    rig.rewind_until(|rig| rig.game().lives == 3 && rig.hero().x <= 2);
    // Running away puts the catch just after the moment when that life began.
    rig.press("Left");
    rig.run_until("the next life", |rig| {
        rig.game().lives == 2 && rig.game().phase == Phase::Ready
    });
    rig.tap("c p");
    rig.run(2);
    assert!(rig.game().tick <= TICKS_PER_FRAME, "{}", rig.game().tick);
}
