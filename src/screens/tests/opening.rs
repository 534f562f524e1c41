//! Opening files from inside the window.

use super::rig::{Home, edit, lab, play};
use crate::rules::GameSetup;
use crate::screens::screen::Screen;
use crate::ui::modal::Modal;

const TWO_ERRORS: &str = "P?_/_!_";

#[test]
fn a_dropped_file_opens_on_the_screen_that_is_showing() {
    let mut rig = lab("P_");
    rig.press("h");
    rig.drop_file(rig.home.write("good.level", "P_X"));
    assert_eq!((rig.screen(), rig.modal()), (Screen::Lab, Modal::None));
    assert_eq!(rig.drawing(), "P_X");
}

#[test]
fn a_dropped_file_waits_for_a_question_to_be_answered() {
    let mut rig = edit("P_");
    rig.press("s");
    rig.drop_file(rig.home.write("good.level", "P_X"));
    assert_eq!(rig.modal(), Modal::Settings);
    rig.press("Esc");
    assert_eq!(rig.drawing(), "P_X");
}

#[test]
fn every_error_of_a_file_is_shown_with_its_remedy_until_it_is_dismissed() {
    let mut rig = edit("P_");
    rig.drop_file(rig.home.level("broken.level", TWO_ERRORS));
    rig.run(100);
    for place in ["broken.level:1:2", "broken.level:2:2"] {
        let words = rig.words();
        let report = words.iter().find(|text| text.starts_with(place));
        assert!(
            report.is_some_and(|text| text.contains("help: ")),
            "{words:?}"
        );
    }
    rig.press("Enter");
    assert_eq!((rig.screen(), rig.modal()), (Screen::Editor, Modal::None));
    assert_eq!(rig.drawing(), "P_");
}

#[test]
fn every_error_of_a_broken_save_is_shown_until_it_is_mended() {
    let mut rig = play("P_");
    rig.home.level("a.level", TWO_ERRORS);
    rig.run_until_noticed("a.level:2:2");
    rig.assert_says("a.level:1:2");
    rig.home.level("a.level", "P__");
    rig.run_until_noticed("Reloaded");
    assert!(!rig.says("a.level:"));
}

#[test]
fn files_of_a_folder_that_are_passed_over_are_reported() {
    let home = Home::new();
    home.level("mine/1.level", "?");
    home.level("mine/2.level", "P.");
    let mut rig = home.play(&home.path("mine"));
    rig.assert_says("1.level:1:1");
    rig.press("Esc");
    assert_eq!(rig.get::<GameSetup>().level.header.name, "2");
}
