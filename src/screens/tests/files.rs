//! The file dialogs, and the editor following its file.

use super::rig::{edit, play};
use crate::storage::workspace::Workspace;
use crate::ui::modal::Modal;

#[test]
fn open_lists_the_folder_and_opens_what_is_picked() {
    let mut rig = play("P.");
    rig.home.level("other.level", "P...");
    rig.press("o");
    rig.settle();
    rig.click("🗋 other.level");
    rig.press("Enter");
    rig.settle();
    assert_eq!((rig.modal(), &*rig.map_in_play()), (Modal::None, "P..."));
}

#[test]
fn save_as_takes_a_name_and_asks_before_replacing_the_file_that_it_comes_to() {
    let mut rig = edit("P_");
    rig.home.level("taken.level", "P..");
    rig.press("d");
    rig.click("Save as");
    rig.type_over("taken");
    rig.press("Enter");
    rig.settle();
    rig.assert_says("Replace the file?");
    assert_eq!(rig.home.read("taken.level"), "P..");

    rig.press("Enter");
    rig.settle();
    rig.type_over("free");
    rig.press("Enter");
    assert!(rig.home.read("free.level").ends_with("P.\n"));
    assert_eq!(rig.home.read("a.level"), "P_");
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_work() {
    let mut rig = edit("P_");
    rig.press("d");
    rig.click("Save as");
    rig.type_over("nowhere/b");
    rig.press("Enter");
    rig.settle();
    rig.assert_says("It was not saved");
    rig.press("Esc");
    assert!(rig.document(Workspace::Editor).has_unsaved_work());
}

#[test]
fn the_editor_follows_its_file_and_then_saves_to_it_without_asking() {
    let mut rig = edit("P_");
    rig.home.level("a.level", "P__");
    rig.run_until_noticed("Reloaded");
    assert_eq!(rig.drawing(), "P__");
    rig.press("d ctrl+s");
    assert!(rig.home.read("a.level").ends_with("P..\n"));

    // What was saved here is now only in the history, so it is guarded again.
    rig.home.level("a.level", "P#");
    rig.run_until_noticed("Reloaded");
    rig.press("ctrl+z");
    assert_eq!(rig.drawing(), "P..");
    assert!(rig.document(Workspace::Editor).has_unsaved_work());
}

#[test]
fn the_editor_leaves_its_own_changes_alone_until_they_are_undone() {
    let mut rig = edit("P_");
    rig.press("d");
    // A second window shows when the save has had time to be noticed.
    let mut witness = rig.home.play(&rig.home.path("a.level"));
    rig.home.level("a.level", "P__");
    for _ in 0..3000 {
        rig.run(1);
        witness.run(1);
        if witness.says("Reloaded") {
            break;
        }
    }
    witness.assert_says("Reloaded");
    assert_eq!(rig.drawing(), "P.");
    rig.press("ctrl+z");
    rig.run_until_noticed("Reloaded");
    assert_eq!(rig.drawing(), "P__");
}
