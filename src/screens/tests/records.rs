//! Which games set records, and what they are compared with.

use bevy::prelude::*;

use super::restarting::two_levels;
use super::rig::{Home, Rig, play};
use crate::rules::{Difficulty, Game, Phase, Stage};
use crate::screens::opening::Opening;
use crate::screens::options::PlayOptions;
use crate::storage::profile::Profile;
use crate::storage::records::{Contest, Records};

impl Rig {
    pub fn has_no_records(&self) -> bool {
        self.get::<Profile>().records == Records::default()
    }

    fn best_run(&self, difficulty: Difficulty) -> Option<u32> {
        let best = self
            .get::<Profile>()
            .records
            .best(Contest::Endless(difficulty));
        best.map(|record| record.score)
    }

    fn lose_arena_with(&mut self, score: u32) {
        self.press("Left");
        let mut game = self.get_mut::<Game>();
        game.score = score;
        game.phase = Phase::Lost(game.tick);
        self.finish_game();
    }
}

#[test]
fn a_win_sets_a_record_and_the_same_again_is_no_new_one() {
    let mut rig = play("P..");
    rig.win_by_running_right();
    rig.assert_says("A new record");
    assert!(rig.home.read("data/profile.json").contains("\"score\": 20"));
    rig.press("r");
    rig.win_by_running_right();
    assert!(!rig.says("A new record"));
}

#[test]
fn losing_on_the_first_try_is_no_boast() {
    let mut rig = play("P._C.");
    rig.lose_last_life();
    rig.assert_says("Game over");
    assert!(!rig.says("A new record"));
    assert!(rig.home.read("data/profile.json").contains("\"score\": 10"));
}

#[test]
fn a_first_endless_run_is_no_boast_but_beating_it_is() {
    let mut rig = Home::new().open(Opening::Endless);
    rig.win_arena_with(500);
    rig.press("Enter");
    rig.lose_arena_with(100);
    assert!(!rig.says("A new record"));
    assert_eq!(rig.best_run(Difficulty::Normal), Some(600));
    rig.press("Enter");
    rig.lose_arena_with(700);
    rig.assert_says("A new record");
}

#[test]
fn an_endless_run_that_changes_difficulty_sets_no_record_at_the_new_one() {
    let from_the_game: fn(&mut Rig) = |rig| {
        rig.press("Enter Esc");
        rig.click("Arcade");
        rig.press("Esc");
    };
    let on_the_card: fn(&mut Rig) = |rig| {
        rig.get_mut::<Profile>().difficulty = Difficulty::Arcade;
        rig.press("Enter");
    };
    for switch in [from_the_game, on_the_card] {
        let mut rig = Home::new().open(Opening::Endless);
        rig.win_arena_with(500);
        switch(&mut rig);
        assert_eq!(rig.game().rules.difficulty, Difficulty::Arcade);
        rig.assert_says("No record: the difficulty was changed");
        rig.lose_arena_with(10);
        assert_eq!(rig.best_run(Difficulty::Arcade), None);
        assert_eq!(rig.best_run(Difficulty::Normal), Some(500));
    }
}

#[test]
fn one_level_at_two_stages_has_two_records() {
    let home = two_levels("P..");
    let mut rig = home.play(&home.path("mine"));
    rig.win_by_running_right();
    rig.press("Enter");
    assert_eq!(rig.game().rules.stage, Stage(2));
    rig.win_by_running_right();

    let profile = home.profile();
    let records = profile["records"].as_object().unwrap();
    let ticks: Vec<_> = records
        .values()
        .map(|record| record["ticks"].as_u64())
        .collect();
    assert!(ticks.len() == 2 && ticks[0] > ticks[1], "{records:?}");
}

#[test]
fn a_record_belongs_to_the_content_and_the_difficulty() {
    let home = Home::new();
    let is_a_first = |text: &str, difficulty| {
        let options = PlayOptions {
            seed: Some(1),
            difficulty: Some(difficulty),
            ..default()
        };
        let mut rig = home.open_with(
            Opening::Play(Some(home.level("a.level", text).into())),
            options,
        );
        rig.win_by_running_right();
        rig.says("A new record")
    };
    assert!(is_a_first("P.", Difficulty::Normal));
    assert!(!is_a_first("name = Renamed/---/P.", Difficulty::Normal));
    assert!(is_a_first("P.", Difficulty::Relaxed));
    assert!(is_a_first("P._", Difficulty::Normal));
}

#[test]
fn each_kind_of_help_costs_the_record_and_says_so_at_once() {
    let mut rig = play("P__./####/____");
    for (keys, reason) in [
        ("t", "the autopilot played"),
        ("t r z", "the game was slowed"),
        ("r n p", "the game was stepped"),
        ("r g j", "the ghosts were altered"),
        ("r b", "the ghosts were altered"),
    ] {
        rig.press(keys);
        rig.assert_says(&format!("No record: {reason}"));
        if keys != "t" {
            rig.press("Right");
        }
        rig.finish_game();
        rig.assert_says(&format!("No record, because {reason}."));
        assert!(rig.has_no_records());
    }
}
