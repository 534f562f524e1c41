//! What only a real desktop has: keyboard layouts, key repeat and a clipboard.

use crate::common::Folder;
use crate::desktop::Desktop;

/// X's numbers for the keys that are W, A, S and D on a US keyboard.
const STEERING_KEYS: [(&str, &str); 4] = [
    ("25", "Up"),
    ("38", "Left"),
    ("39", "Down"),
    ("40", "Right"),
];

#[test]
fn the_same_four_keys_steer_on_every_layout() {
    let Some(mut desktop) = Desktop::new(Folder::with_level("___/_P_/___")) else {
        return;
    };
    desktop.open("play a.level");
    // The first key makes xdotool's keyboard the one whose layout is changed.
    desktop.press("shift");
    for layout in ["fr", "us dvorak", "us colemak"] {
        desktop.run(&format!("setxkbmap {layout}"));
        for (key, direction) in STEERING_KEYS {
            desktop.press(key);
            assert_eq!(desktop.expect_log("did "), format!("Run({direction})"));
        }
    }
}

#[test]
fn a_held_key_repeats_a_step_but_not_a_restart() {
    let Some(mut desktop) = Desktop::new(Folder::with_level("P_.")) else {
        return;
    };
    desktop.open("play a.level");
    desktop.xdotool("keydown n");
    desktop.wait_until("steps repeat", |desktop| {
        desktop.count_in_log("did StepTick") > 3
    });
    // Twice as long as it took them to.
    let frames = desktop.count_in_log("a frame begins");
    desktop.xdotool("keyup n keydown r");
    desktop.wait_frames(2 * frames);
    desktop.xdotool("keyup r");
    assert_eq!(desktop.count_in_log("did Restart"), 1);
}

#[test]
fn a_text_field_cuts_to_the_clipboard_and_pastes_from_it() {
    let Some(mut desktop) = Desktop::new(Folder::with_level("P_.")) else {
        return;
    };
    desktop.open("edit a.level");
    desktop.press("k ctrl+s ctrl+a ctrl+x");
    assert_eq!(desktop.run("xclip -o -selection clipboard"), "a-2.level");

    desktop.copy("pasted");
    desktop.press("ctrl+v Return");
    desktop.expect_log("level saved");
    assert!(desktop.folder.read("pasted.level").ends_with("P .\n"));
}

#[test]
fn the_editor_trades_pieces_of_map_with_other_programs() {
    let Some(mut desktop) = Desktop::new(Folder::with_level("P_./#_o")) else {
        return;
    };
    desktop.open("edit a.level");
    desktop.press("ctrl+c");
    assert_eq!(desktop.run("xclip -o -selection clipboard"), "P .\n# o\n");
    desktop.copy("###\nP,X");
    desktop.press("ctrl+v ctrl+s");
    assert!(desktop.folder.read("a.level").ends_with("###\nP,X\n"));
}

#[test]
fn a_pasted_maze_is_previewed_and_then_played() {
    let Some(mut desktop) = Desktop::new(Folder::with_level("P_.")) else {
        return;
    };
    desktop.open("play a.level");
    desktop.copy("*****\n*S E*\n*****");
    desktop.press("ctrl+v");
    desktop.expect_log("previewing Pasted maze");
    desktop.press("Return Right");
    desktop.expect_log("game over");
}
