//! The lab.

use super::rig::{Rig, lab};
use crate::storage::workspace::Workspace;
use crate::view::camera::MapCamera;

const NAMED: &str = "name = Pond/hint = Go round./moves = 8/---/P_#_/____/_#_X";

#[test]
fn undoing_a_maze_brings_back_the_ends_with_the_walls() {
    let mut rig = lab("P_#_/____/_#_X");
    rig.click_tile(1, 1);
    rig.press("z Enter");
    let maze = rig.drawing();
    assert_eq!(rig.get::<MapCamera>().size().width(), 41);
    rig.press("ctrl+z");
    assert_eq!(rig.drawing(), "__#_/_P__/_#_X");
    rig.press("ctrl+y");
    assert_eq!(rig.drawing(), maze);
}

#[test]
fn a_cleared_map_keeps_its_rules_and_ends_but_not_its_name_hint_or_file() {
    let mut rig = lab(NAMED);
    rig.press("c ctrl+s Enter");
    let saved = rig.home.read("data/levels/my-level.level");
    assert_eq!(saved, "name = Untitled\nmoves = 8\n---\nP  _\n_  _\n_  X\n");

    rig.press("ctrl+z");
    let document = rig.document(Workspace::Lab);
    assert_eq!(document.level().header.hint, "Go round.");
    assert_eq!(document.target(), None);
}

fn step_shown(rig: &Rig) -> usize {
    let words = rig.words();
    let label = words.iter().find_map(|text| text.strip_prefix("step "));
    label.unwrap().split(' ').next().unwrap().parse().unwrap()
}

fn sentence_and_queue(rig: &Rig) -> Vec<String> {
    let is_wanted = |text: &&str| text.starts_with("BFS: ") || text.starts_with("The queue holds");
    let mut wanted: Vec<String> = rig
        .words()
        .into_iter()
        .filter(is_wanted)
        .map(String::from)
        .collect();
    wanted.sort();
    wanted.dedup();
    wanted
}

#[test]
fn while_it_runs_the_panels_show_the_step_that_the_map_does() {
    let row = "_".repeat(15);
    let mut rig = lab(&format!("P{row}/{row}/{row}/{row}/{row}X"));
    rig.press("Home p");
    let running = (step_shown(&rig), sentence_and_queue(&rig));
    assert_eq!(running.1.len(), 2, "{running:?}");
    // A pause moves nothing, so panels that were behind the map would now catch up with it.
    rig.press("p");
    assert_eq!((step_shown(&rig), sentence_and_queue(&rig)), running);
    assert!(running.0 > 0);
}

#[test]
fn each_press_is_one_step_however_quick() {
    let mut rig = lab("P___/____/___X");
    rig.tap("Home Right Right Right Left");
    rig.settle();
    assert_eq!(step_shown(&rig), 2);
    rig.assert_says("BFS: above 0,0 is off the map");
}

#[test]
fn a_search_that_does_not_apply_promises_nothing() {
    let mut rig = lab("P,_X");
    rig.click("Dijkstra");
    rig.assert_says("Guarantees the cheapest route.");
    rig.click("J");
    assert!(!rig.says("the cheapest route"), "{:?}", rig.words());
}

#[test]
fn a_save_of_its_file_replaces_a_drawing_but_undo_brings_that_back() {
    let mut rig = lab("P__X");
    rig.press("3");
    rig.click_tile(1, 0);
    rig.home.level("a.level", "P_~X");
    rig.run_until_noticed("Undo brings back what you had drawn");
    assert_eq!(rig.drawing(), "P_~X");
    assert!(rig.document(Workspace::Lab).has_unsaved_work());
    rig.press("ctrl+z");
    assert_eq!(rig.drawing(), "P,_X");
}
