//! The editor.

use crate::common::Folder;
use crate::desktop::Desktop;
use crate::pixels::painted_water;

const POND: &str = "# Keep me./name = Pond/---/~_____~/_______/___P___/_______/~_____~";

#[test]
fn a_level_is_painted_undone_saved_reopened_and_played() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(POND)) else {
        return;
    };
    desktop.open("edit a.level");
    let point = desktop.tiles(painted_water());
    desktop.at(point(1, 1), "mousedown 1");
    desktop.at(point(5, 1), "mouseup 1");
    desktop.at(point(1, 3), "click 1");
    // A play-test must leave the history as it was.
    desktop.press("Return e ctrl+z 9");
    desktop.at(point(3, 0), "click 1");
    desktop.press("ctrl+s");
    desktop.expect_log("level saved");
    assert_eq!(
        desktop.folder.read("a.level"),
        "# Keep me.\nname = Pond\n---\n~  X  ~\n_#####_\n_  P  _\n_     _\n~     ~\n"
    );

    desktop.open("edit a.level");
    desktop.press("Return");
    desktop.expect_log("level loaded: Pond");
    desktop.at(desktop.tiles(painted_water())(3, 0), "click 1");
    desktop.expect_log("hero arrived at 3,0");
}

#[test]
fn unsaved_work_survives_a_crash_and_a_file_that_changed_is_not_replaced_unasked() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(POND)) else {
        return;
    };
    desktop.open("edit a.level");
    desktop.at(desktop.tiles(painted_water())(1, 1), "click 1");
    desktop.expect_log("unsaved work copied");
    desktop.kill_game();
    desktop.folder.write("a.level", "P.");

    desktop.open("play");
    desktop.press("Return");
    desktop.expect_log("level loaded: Pond");
    desktop.press("ctrl+s");
    desktop.expect_log("asking: Replace the file?");
    assert_eq!(desktop.folder.read("a.level"), "P.");
    desktop.press("r");
    desktop.expect_log("level saved");
    assert!(desktop.folder.read("a.level").contains("\n_#    _\n"));
    let copy = desktop.folder.path().join("ghostgrid/unsaved-1.json");
    desktop.wait_until("the copy is gone", |_| !copy.exists());
}

#[test]
fn a_missing_file_starts_a_new_level_and_closing_asks_about_it() {
    let Some(mut desktop) = Desktop::new(Folder::new()) else {
        return;
    };
    desktop.open("edit new.level");
    desktop.press("d ctrl+q");
    desktop.expect_log("asking: Unsaved work");
    desktop.xdotool("key Return");
    assert!(desktop.wait_for_exit());
    assert_eq!(
        desktop
            .folder
            .run("simulate new.level --ticks 0 --json")
            .json()["dots_left"],
        19 * 11 - 1
    );
}
