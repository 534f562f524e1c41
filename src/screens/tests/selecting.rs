//! The editor's selection, clipboard, shapes and resizing.

use super::rig::edit;
use crate::ui::modal::Modal;

#[test]
fn a_dragged_selection_harms_nothing_on_its_way_and_undoes_at_once() {
    let mut rig = edit("P#._o_/_#.___");
    rig.press("v");
    rig.drag_through(&[(0, 0), (1, 1)]);
    rig.drag_through(&[(1, 1), (3, 1), (5, 1)]);
    assert_eq!(rig.drawing(), "__._P#/__.__#");
    rig.press("Left Left");
    assert_eq!(rig.drawing(), "__P#o_/___#__");
    rig.press("ctrl+z ctrl+z ctrl+z");
    assert_eq!(rig.drawing(), "P#._o_/_#.___");
}

#[test]
fn esc_ends_a_selection_before_it_opens_the_menu() {
    let mut rig = edit("P#");
    rig.press("ctrl+a Esc Delete");
    assert_eq!((rig.modal(), &*rig.drawing()), (Modal::None, "P#"));
    rig.press("Esc");
    assert_eq!(rig.modal(), Modal::Menu);
}

#[test]
fn the_clipboard_holds_plain_map_text() {
    let mut rig = edit("name = N/---/P##__/_.#__");
    rig.press("v");
    rig.drag_through(&[(1, 0), (2, 1)]);
    rig.press("ctrl+x");
    assert_eq!(rig.clipboard(), "##\n.#\n");
    assert_eq!(rig.drawing(), "P____/_____");
    rig.move_mouse(rig.point_of(4, 1));
    rig.run(1);
    rig.press("ctrl+v");
    assert_eq!(rig.drawing(), "P__##/___.#");

    // From a text editor on Windows, and nothing but wall.
    *rig.clipboard() = "##\r\n".into();
    rig.move_mouse(rig.point_of(1, 1));
    rig.run(1);
    rig.press("ctrl+v");
    assert_eq!(rig.drawing(), "P__##/##_.#");
}

#[test]
fn flips_and_turns_act_on_the_selection_or_else_the_whole_map() {
    let mut rig = edit("P#./o__");
    rig.press("x");
    assert_eq!(rig.drawing(), ".#P/__o");
    rig.press("w e");
    assert_eq!(rig.drawing(), "._/#_/Po");
    rig.press("v");
    rig.drag_through(&[(0, 1), (1, 2)]);
    rig.press("e");
    assert_eq!(rig.drawing(), "._/P#/o_");
    rig.click("Crop");
    assert_eq!(rig.drawing(), "P#/o_");
}

#[test]
fn a_selection_too_long_to_turn_stays_as_it_is() {
    let mut rig = edit("P##_/____");
    rig.press("v");
    rig.drag_through(&[(0, 0), (2, 0)]);
    rig.press("e");
    rig.assert_says("would not fit");
    assert_eq!(rig.drawing(), "P##_/____");
}

#[test]
fn shapes_are_outlines_or_solid() {
    let draw = |keys: &str| {
        let mut rig = edit("_____P/______/______/______/______");
        rig.press(keys);
        rig.drag_through(&[(0, 0), (2, 3), (4, 4)]);
        rig.drawing()
    };
    assert_eq!(draw("r j"), "#####P/#####_/#####_/#####_/#####_");
    assert_eq!(draw("c j"), "_###_P/#####_/#####_/#####_/_###__");
    assert_eq!(draw("c"), "_###_P/##_##_/#___#_/##_##_/_###__");
}
