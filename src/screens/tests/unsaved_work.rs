//! No way of leaving a drawing loses it unasked.

use super::rig::{Home, Rig, edit, lab};
use crate::screens::opening::Opening;
use crate::screens::screen::Screen;
use crate::storage::workspace::Workspace;
use crate::ui::modal::Modal;

const ROOM: &str = "P___/____/___X";
const WITH_A_WALL: &str = "P___/_#__/___X";

fn edit_with_a_wall() -> Rig {
    let mut rig = edit(ROOM);
    rig.click_tile(1, 1);
    rig
}

fn lab_with_a_wall() -> Rig {
    let mut rig = lab(ROOM);
    rig.press("2");
    rig.click_tile(1, 1);
    rig
}

/// Ends the program with no chance to tidy up, once its work has had time to be copied.
fn crash(mut rig: Rig) -> Home {
    rig.run(6);
    rig.home
}

#[track_caller]
fn assert_keep_editing_returns_to_the_wall(rig: &mut Rig) {
    rig.assert_says("“a” has changes in the editor that are not saved");
    rig.click("Keep editing");
    assert_eq!((rig.screen(), rig.modal()), (Screen::Editor, Modal::None));
    assert_eq!(rig.drawing(), WITH_A_WALL);
    rig.press("ctrl+z");
    assert_eq!(rig.drawing(), ROOM);
}

#[test]
fn keep_editing_returns_to_the_work_after_a_click_in_the_lab() {
    let mut rig = edit_with_a_wall();
    rig.press("k");
    rig.click_tile(2, 0);
    rig.press("e");
    assert_keep_editing_returns_to_the_wall(&mut rig);
}

#[test]
fn keep_editing_returns_to_the_work_after_playing_another_level() {
    let mut rig = edit_with_a_wall();
    rig.press("Enter l");
    rig.click("First Steps");
    rig.press("e");
    assert_keep_editing_returns_to_the_wall(&mut rig);
}

#[test]
fn a_look_at_the_lab_or_a_play_test_comes_back_without_a_question() {
    let mut rig = edit_with_a_wall();
    rig.press("k e Enter e Enter k e");
    assert_eq!((rig.screen(), rig.modal()), (Screen::Editor, Modal::None));
    rig.press("ctrl+z");
    assert_eq!(rig.drawing(), ROOM);
}

#[test]
fn closing_asks_about_a_drawing_in_the_lab() {
    let mut rig = lab_with_a_wall();
    rig.close_window();
    rig.settle();
    rig.assert_says("“a” has changes in the lab that are not saved");
    rig.press("Enter");
    rig.tap("Enter");
    rig.run_until("it quits", |rig| rig.has_quit());
    assert!(rig.home.read("a-2.level").ends_with("P  _\n_# _\n_  X\n"));
    assert_eq!(rig.home.read("a.level"), ROOM.replace('/', "\n"));
}

#[test]
fn opening_another_level_asks_about_a_drawing_in_the_lab() {
    let mut rig = lab_with_a_wall();
    rig.drop_file(rig.home.level("b.level", "P_X"));
    rig.assert_says("has changes in the lab");
    rig.press("Delete");
    assert_eq!(rig.drawing(), "P_X");
}

#[test]
fn trying_things_in_the_lab_is_no_work_to_be_asked_about() {
    let mut rig = lab(ROOM);
    rig.click_tile(2, 1);
    rig.click("8 moves");
    rig.press("z Enter c ctrl+z");
    rig.close_window();
    assert!(rig.has_quit());
}

#[test]
fn a_drawing_that_goes_on_to_the_editor_is_asked_about_once() {
    let mut rig = lab_with_a_wall();
    rig.press("e");
    rig.close_window();
    rig.settle();
    rig.assert_says("has changes in the editor");
    rig.tap("Delete");
    rig.run(1);
    assert!(rig.has_quit());
    assert_eq!(rig.home.open(Opening::Play(None)).modal(), Modal::None);
}

#[test]
fn work_that_was_let_go_is_still_guarded_if_the_player_then_stays() {
    let mut rig = edit_with_a_wall();
    rig.press("k 2");
    rig.click_tile(2, 1);
    rig.close_window();
    rig.press("Delete");
    rig.assert_says("has changes in the lab");
    rig.press("Esc");
    for workspace in Workspace::ALL {
        assert!(rig.document(workspace).has_unsaved_work());
    }
}

#[test]
fn a_drawing_in_the_lab_survives_a_crash() {
    let home = crash(lab_with_a_wall());
    let mut rig = home.open(Opening::Play(None));
    rig.click("Open them in the lab");
    assert_eq!(rig.screen(), Screen::Lab);
    assert_eq!(rig.drawing(), WITH_A_WALL);

    // It is still in no file, so it survives another.
    let mut rig = crash(rig).open(Opening::Play(None));
    rig.press("Enter");
    assert_eq!(rig.drawing(), WITH_A_WALL);
    assert_eq!(rig.modal(), Modal::None);
}

#[test]
fn found_work_is_offered_until_it_is_opened_or_discarded() {
    let home = crash(edit_with_a_wall());
    for answer in ["Esc", "Delete"] {
        let mut rig = home.open(Opening::Play(None));
        assert_eq!(rig.modal(), Modal::Recovery);
        rig.press(answer);
        assert_eq!(rig.modal(), Modal::None);
    }
    assert_eq!(home.open(Opening::Play(None)).modal(), Modal::None);
}

#[test]
fn the_work_of_a_window_that_is_still_open_is_not_offered_to_another() {
    let mut first = edit_with_a_wall();
    first.run(6);
    assert!(first.home.path("data/unsaved-1.json").exists());
    assert_eq!(first.home.open(Opening::Play(None)).modal(), Modal::None);
}

#[test]
fn work_left_by_75dff18_opens_whole_and_saves_to_its_file() {
    let home = Home::new();
    let original = include_str!("../../../tests/fixtures/75dff18/unsaved-1-target.level");
    let path = home.write("pond.level", original);
    let copy = include_str!("../../../tests/fixtures/75dff18/unsaved-1.json");
    let quoted_path = serde_json::to_string(&path).unwrap();
    let copy = copy.replace("\"/srv/levels/pond.level\"", &quoted_path);
    home.write("data/unsaved-1.json", copy);

    let mut rig = home.open(Opening::Play(None));
    rig.assert_says("your changes to “Café pond”");
    rig.press("Enter ctrl+s");
    let with_dots = original.replace("#P  ~ #\n#  G  #", "#P..~.#\n#..G..#");
    assert_eq!(home.read("pond.level"), with_dots);
    assert!(!home.path("data/unsaved-1.json").exists());
}
