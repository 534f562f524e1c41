//! Leaving a game, coming back to it, and starting it again.

use bevy::prelude::*;

use super::rig::{Home, Rig, play};
use crate::grid::Tile;
use crate::level::Brains;
use crate::nav::Walker;
use crate::rules::{Board, Carryover, Game, GameSetup, Outcome, Phase, Stage};
use crate::screens::opening::Opening;
use crate::screens::options::PlayOptions;
use crate::screens::screen::Screen;
use crate::storage::playlist::Playlist;

/// A folder whose first level is won by running right, and is worth 20 points.
pub fn two_levels(second: &str) -> Home {
    let home = Home::new();
    home.level("mine/1.level", "P..");
    home.level("mine/2.level", second);
    home
}

impl Rig {
    pub fn win_by_running_right(&mut self) {
        self.press("Right");
        self.finish_game();
        assert_eq!(self.game().outcome(), Outcome::Won);
    }

    /// Wins an arena at once with `score`, as playing it well would take minutes.
    pub fn win_arena_with(&mut self, score: u32) {
        self.press("Left");
        let mut game = self.get_mut::<Game>();
        game.score = score;
        game.phase = Phase::Won;
        self.finish_game();
    }

    /// Walks into the ghosts with one life left.
    pub fn lose_last_life(&mut self) {
        self.get_mut::<Game>().lives = 1;
        self.press("Right");
        self.finish_game();
        assert_eq!(self.game().outcome(), Outcome::Lost);
    }

    fn progress(&self) -> (Stage, Carryover, usize, u32) {
        let game = self.game();
        let dots_left = self.get::<Board>().dots_left;
        (game.rules.stage, game.carryover(), dots_left, game.tick)
    }
}

#[test]
fn a_visit_to_the_editor_or_the_lab_comes_back_to_the_same_game_paused() {
    let home = Home::new();
    let mut rig = home.play("classic".as_ref());
    rig.press("Left");
    rig.run_until("a dot is eaten", |rig| rig.game().score > 0);
    let before = rig.progress();
    for (there, screen) in [
        ("e", Screen::Editor),
        ("k", Screen::Lab),
        ("k e", Screen::Editor),
    ] {
        rig.press(there);
        assert_eq!(rig.screen(), screen);
        rig.press("Enter");
        assert_eq!((rig.screen(), rig.progress()), (Screen::Play, before));
        rig.assert_says("Paused");
    }
    assert!(rig.get::<Playlist>().has_next());
    assert!(!rig.says("No record"));
    rig.press("p");
    assert!(rig.game().tick > before.3);
}

#[test]
fn a_changed_map_is_a_new_game() {
    let mut rig = play("P..._");
    rig.press("Right e");
    rig.click_tile(4, 0);
    rig.press("Enter");
    assert_eq!((rig.game().phase, rig.game().score), (Phase::Ready, 0));
    rig.assert_says("Ready!");
}

#[test]
fn restarting_an_endless_run_starts_a_new_one() {
    let mut rig = Home::new().open(Opening::Endless);
    rig.win_arena_with(500);
    rig.press("Enter");
    assert_eq!(rig.game().rules.stage, Stage(2));
    rig.get_mut::<Game>().lives = 1;
    rig.press("r");
    let fresh = Carryover { score: 0, lives: 3 };
    assert_eq!(rig.game().rules.stage, Stage(1));
    assert_eq!(rig.game().carryover(), fresh);
}

#[test]
fn playing_again_is_the_same_by_key_and_by_click() {
    let after = |again: fn(&mut Rig)| {
        let home = two_levels("P...");
        home.level("mine/3.level", "P.");
        let mut rig = home.play(&home.path("mine"));
        rig.win_by_running_right();
        rig.press("Enter");
        rig.win_by_running_right();
        again(&mut rig);
        rig.progress()
    };
    let by_key = after(|rig| rig.press("r"));
    assert_eq!(after(|rig| rig.click("Play again")), by_key);
    assert_eq!((by_key.0, by_key.1.score), (Stage(2), 20));
}

#[test]
fn after_a_game_over_the_score_starts_from_nothing() {
    for again in ["r", "Enter"] {
        let home = two_levels("P_C.");
        let mut rig = home.play(&home.path("mine"));
        rig.win_by_running_right();
        rig.press("Enter");
        rig.lose_last_life();
        rig.press(again);
        assert_eq!(rig.game().carryover(), Carryover { score: 0, lives: 3 });
    }
}

#[test]
fn the_choice_of_brains_outlasts_a_restart_and_a_level() {
    let home = two_levels("P.");
    let mut rig = home.play(&home.path("mine"));
    rig.press("b r");
    rig.assert_says("Brains: arcade");
    rig.win_by_running_right();
    rig.press("Enter");
    assert_eq!(rig.get::<GameSetup>().brains, Brains::Arcade);
}

#[test]
fn pausing_or_stepping_before_the_first_move_shows_at_once() {
    let mut rig = play("P..");
    rig.press("p");
    rig.assert_says("Paused");
    assert!(!rig.says("Ready!") && !rig.says("No record"));
    rig.press("p n");
    rig.assert_says("Paused");
    rig.assert_says("No record: the game was stepped");
}

#[test]
fn a_step_is_one_tick() {
    let mut rig = play("P________.");
    rig.press("Right p");
    let before = rig.game().tick;
    rig.press("n n");
    assert_eq!(rig.game().tick, before + 2);
}

#[test]
fn a_game_with_a_seed_repeats_whatever_the_frame_rate() {
    let positions_at_tick_120 = |frames_of_waiting: u32, is_slow: bool| {
        let options = PlayOptions {
            seed: Some(7),
            ..default()
        };
        let mut rig = Home::new().open_with(Opening::Play(Some("crowd".into())), options);
        rig.run(frames_of_waiting);
        rig.tap(if is_slow { "z t" } else { "t" });
        rig.run_until("it is nearly time", |rig| rig.game().tick >= 114);
        rig.tap("p");
        rig.run_until("it is time", |rig| {
            rig.tap("n");
            rig.game().tick == 120
        });
        let world = rig.app.world_mut();
        let mut walkers = world.query::<&Walker>();
        walkers
            .iter(world)
            .map(Walker::position)
            .collect::<Vec<_>>()
    };
    let first = positions_at_tick_120(0, false);
    assert_eq!(positions_at_tick_120(5, true), first);
    assert!(first.iter().any(|position| position.fract() != Vec2::ZERO));
}

#[test]
fn stops_given_while_paused_are_walked_in_order() {
    let mut rig = play("___/_P_/___");
    rig.press("p");
    rig.click_tile(0, 0);
    rig.hold("shift");
    rig.click_tile(2, 2);
    rig.let_go("shift");
    rig.press("p");
    for stop in [Tile::new(0, 0), Tile::new(2, 2)] {
        rig.run_until("it gets there", |rig| rig.hero() == stop);
    }
}

#[test]
fn a_win_still_leads_on_after_a_look_at_the_lab() {
    let mut rig = Home::new().open(Opening::Endless);
    rig.win_arena_with(500);
    rig.press("k Enter");
    rig.finish_game();
    rig.press("Enter");
    assert_eq!(rig.game().rules.stage, Stage(2));
    assert_eq!(rig.game().carryover().score, 500);
}
