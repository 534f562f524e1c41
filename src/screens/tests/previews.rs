//! Opening other people's mazes.

use super::rig::{Home, Rig, edit, lab, play};
use crate::import;
use crate::level::Square;
use crate::screens::opening::Opening;
use crate::screens::options::PlayOptions;
use crate::screens::screen::Screen;
use crate::storage::workspace::Workspace;
use crate::ui::action::{Action, Choice};
use crate::ui::modal::Modal;

const STARS: &str = "*****/*S*E*/*   */*****";
/// Either 0 or 1 could be the wall.
const DOUBTFUL: &str = "0,0,0,0,0/0,2,0,3,0/0,1,0,1,0/0,1,1,1,0/0,0,0,0,0";

impl Rig {
    fn drop_text(&mut self, name: &str, text: &str) {
        self.drop_file(self.home.level(name, text));
    }

    /// `present` must be the meaning of only one kind of cell.
    fn change_meaning(&mut self, present: &str, wanted: &str) {
        self.click(present);
        self.click(wanted);
    }
}

#[test]
fn a_dropped_maze_is_previewed_and_nothing_changes_until_it_is_accepted() {
    let mut rig = play("P.");
    rig.drop_text("maze.dat", STARS);
    rig.assert_says("5 × 4 tiles");
    rig.press("Esc");
    assert_eq!(rig.map_in_play(), "P.");

    rig.drop_text("maze.dat", STARS);
    rig.press("Enter");
    assert_eq!(rig.map_in_play(), "#####/#P#X#/#___#/#####");
}

#[test]
fn a_level_of_our_own_needs_no_preview() {
    let mut rig = play("P.");
    rig.drop_text("ours.txt", "P..");
    assert_eq!((rig.modal(), &*rig.map_in_play()), (Modal::None, "P.."));
}

#[test]
fn a_meaning_that_was_changed_holds_through_a_reload_and_the_next_start() {
    let mut rig = play("P.");
    rig.drop_text("maze.dat", STARS);
    rig.change_meaning("floor", "mud");
    rig.press("ctrl+c Enter");
    assert_eq!(rig.map_in_play(), "#####/#P#X#/#,,,#/#####");
    assert!(rig.clipboard().contains("space=mud"), "{}", rig.clipboard());

    rig.home.level("maze.dat", "*****/*S E*/*****");
    rig.run_until_noticed("Reloaded");
    assert_eq!(rig.map_in_play(), "#####/#P,X#/#####");
    let again = rig.home.open(Opening::Play(None));
    assert_eq!(again.map_in_play(), "#####/#P,X#/#####");
}

#[test]
fn meanings_that_make_no_level_cannot_be_accepted() {
    let mut rig = play("P.");
    rig.drop_text("maze.dat", STARS);
    for kind in 0..4 {
        let square = Square::Wall;
        rig.perform(Action::Choose(Choice::Meaning { kind, square }));
    }
    rig.press("Enter");
    rig.assert_says("no open tile");
    assert_eq!(rig.modal(), Modal::Preview);
}

#[test]
fn a_doubtful_maze_named_at_the_start_opens_with_both_readings() {
    let home = Home::new();
    let mut rig = home.open(Opening::Lab(Some(home.level("a.csv", DOUBTFUL).into())));
    assert_eq!((rig.screen(), rig.modal()), (Screen::Lab, Modal::Preview));
    rig.assert_says("1 wall");
    rig.click("0 wall");
    rig.press("Enter");
    assert_eq!(rig.drawing(), "#####/#P#X#/#_#_#/#___#/#####");
}

#[test]
fn a_legend_given_at_the_start_needs_no_preview_and_its_file_is_never_saved_over() {
    let home = Home::new();
    let options = PlayOptions {
        reading: import::Options {
            legend: "X=wall".parse().unwrap(),
            level: None,
        },
        ..PlayOptions::default()
    };
    let rig = home.open_with(
        Opening::Editor(home.level("a.level", "PXE").into()),
        options,
    );
    assert_eq!((rig.modal(), &*rig.drawing()), (Modal::None, "P#X"));
    assert_eq!(rig.document(Workspace::Editor).target(), None);
}

#[test]
fn a_text_file_in_another_dialect_is_never_saved_over() {
    let mut rig = edit("P");
    rig.drop_text("maze.txt", STARS);
    rig.press("Enter d ctrl+s Enter");
    assert_eq!(rig.home.read("maze.txt"), STARS.replace('/', "\n"));
    assert!(rig.home.read("maze.level").contains("#...#"));
}

#[test]
fn a_pasted_maze_is_previewed_on_every_screen() {
    for mut rig in [play("P."), lab("P."), edit("P.")] {
        *rig.clipboard() = "var maze = [[2,1,3],\n [0,0,0]];".into();
        rig.press("ctrl+v");
        rig.settle();
        rig.assert_says("Pasted maze");
        rig.press("Enter");
        let map = match rig.screen() {
            Screen::Play => rig.map_in_play(),
            _ => rig.drawing(),
        };
        assert_eq!(map, "P#X/___");
    }
}

#[test]
fn pasting_nothing_or_prose_leaves_the_game_alone() {
    let mut rig = play("P.");
    rig.press("ctrl+v");
    rig.assert_says("no text to paste");
    *rig.clipboard() = "Dear Sam, the meeting is at four, in the usual room.".into();
    rig.press("ctrl+v");
    rig.settle();
    assert_eq!((rig.modal(), &*rig.map_in_play()), (Modal::Problems, "P."));
}
