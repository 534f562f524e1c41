//! The search lab.

use crate::common::Folder;
use crate::desktop::Desktop;

#[test]
fn the_mouse_places_the_ends_and_a_wall_and_the_search_steps_round_it() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(
        "~_____~/_P_____/_______/_____X_/~_____~",
    )) else {
        return;
    };
    desktop.open("lab a.level");
    desktop.key("Home");
    let point = desktop.tiles(7, 5);
    desktop.at(point(2, 2), "click 1");
    desktop.expect_log("lab start placed at 2,2");
    desktop.at(point(4, 2), "click 1");
    desktop.expect_log("lab goal placed at 4,2");
    desktop.at(point(3, 2), "click 3");

    desktop.key("Home");
    desktop.xdotool("key --delay 300 Right Right Right");
    desktop.expect_log("step 3: right of 2,2 is a wall");
    desktop.key("Left");
    desktop.expect_log("step 2: up from 2,2: 2,1 joins the queue at distance 1");
    desktop.key("End");
    desktop.expect_log("the route has 4 steps and costs 4");

    desktop.key("ctrl+s");
    desktop.key("Return");
    desktop.expect_log("level saved");
    assert!(
        desktop
            .folder
            .read("ghostgrid/levels/my-level.level")
            .contains("\n_ P#X _\n")
    );
    desktop.key("Return");
    desktop.expect_log("level loaded");
    desktop.settle();
    desktop.at(desktop.tiles(7, 5)(4, 2), "click 1");
    desktop.expect_log("hero arrived at 4,2");
}
