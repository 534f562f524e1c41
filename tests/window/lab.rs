//! The search lab.

use ghostgrid::view::palette;

use crate::common::Folder;
use crate::desktop::Desktop;
use crate::pixels::painted_water;

#[test]
fn the_mouse_places_the_ends_and_a_wall_and_the_search_steps_round_it() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(
        "~_____~/_P_____/_______/_____X_/~_____~",
    )) else {
        return;
    };
    desktop.open("lab a.level");
    desktop.press("Home");
    let point = desktop.tiles(palette::WATER);
    desktop.at(point(2, 2), "click 1");
    desktop.expect_log("lab start placed at 2,2");
    desktop.at(point(4, 2), "click 1");
    desktop.expect_log("lab goal placed at 4,2");
    desktop.at(point(3, 2), "click 3");

    desktop.press("Home Right Right Right");
    desktop.expect_log("step 3: right of 2,2 is a wall");
    desktop.press("Left");
    desktop.expect_log("step 2: up from 2,2: 2,1 joins the queue at distance 1");
    desktop.press("End");
    desktop.expect_log("the route has 4 steps and costs 4");

    desktop.press("ctrl+s Return");
    desktop.expect_log("level saved");
    assert!(desktop.folder.read("a-2.level").contains("\n_ P#X _\n"));
    desktop.press("Return");
    desktop.expect_log("level loaded");
    desktop.at(desktop.tiles(painted_water())(4, 2), "click 1");
    desktop.expect_log("hero arrived at 4,2");
}
