//! The editor.

use crate::common::Folder;
use crate::desktop::Desktop;

const POND: &str = "# Keep me./name = Pond/---/~_____~/_______/___P___/_______/~_____~";

#[test]
fn a_level_is_painted_undone_saved_reopened_and_played() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(POND)) else {
        return;
    };
    desktop.open("edit a.level");
    let point = desktop.tiles(7, 5);
    desktop.at(point(1, 1), "mousedown 1 sleep 0.2");
    desktop.at(point(5, 1), "sleep 0.2 mouseup 1 sleep 0.2");
    desktop.at(point(1, 3), "click 1 sleep 0.2");
    // A play-test must leave the history as it was.
    desktop.key("Return");
    desktop.key("e");
    desktop.key("ctrl+z");
    desktop.key("9");
    desktop.at(point(3, 0), "click 1 sleep 0.2");
    desktop.key("ctrl+s");
    desktop.expect_log("level saved");
    assert_eq!(
        desktop.folder.read("a.level"),
        "# Keep me.\nname = Pond\n---\n~  X  ~\n_#####_\n_  P  _\n_     _\n~     ~\n"
    );

    desktop.open("edit a.level");
    desktop.key("Return");
    desktop.expect_log("level loaded: Pond");
    desktop.at(desktop.tiles(7, 5)(3, 0), "click 1");
    desktop.expect_log("hero arrived at 3,0");
}

#[test]
fn unsaved_work_survives_a_crash_and_a_file_that_changed_is_not_replaced_unasked() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(POND)) else {
        return;
    };
    desktop.open("edit a.level");
    desktop.at(desktop.tiles(7, 5)(1, 1), "click 1");
    let copy = desktop.folder.path().join("ghostgrid/unsaved-1.json");
    desktop.wait_until("the work is kept", |_| copy.exists());
    desktop.kill_game();
    desktop.folder.write("a.level", "P.");

    desktop.open("play");
    desktop.key("Return");
    desktop.expect_log("level loaded: Pond");
    desktop.key("ctrl+s");
    desktop.expect_log("asking: Replace the file?");
    assert_eq!(desktop.folder.read("a.level"), "P.");
    desktop.key("r");
    desktop.expect_log("level saved");
    assert!(desktop.folder.read("a.level").contains("\n_#    _\n"));
    let is_copy =
        |entry: std::fs::DirEntry| entry.file_name().to_string_lossy().starts_with("unsaved");
    desktop.wait_until("the copies are gone", |_| {
        !copy
            .parent()
            .unwrap()
            .read_dir()
            .unwrap()
            .flatten()
            .any(is_copy)
    });
}

#[test]
fn a_missing_file_starts_a_new_level_and_closing_asks_about_it() {
    let Some(mut desktop) = Desktop::new(Folder::new()) else {
        return;
    };
    desktop.open("edit new.level");
    desktop.key("d");
    desktop.key("Escape");
    desktop.key("q");
    desktop.expect_log("asking: Unsaved work");
    desktop.key("Return");
    assert!(desktop.wait_for_exit());
    assert_eq!(
        desktop
            .folder
            .run("simulate new.level --ticks 0 --json")
            .json()["dots_left"],
        19 * 11 - 1
    );
}
