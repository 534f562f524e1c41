//! Playing with the mouse and the keys.

use bevy::math::Vec2;
use ghostgrid::grid::Tile;

use crate::common::Folder;
use crate::desktop::Desktop;

const POOLS: &str = "~_____~/_______/___P___/_______/~_____~";

#[test]
fn each_corner_is_picked_where_it_is_drawn_after_resize_zoom_and_pan_at_double_scale() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(POOLS)) else {
        return;
    };
    let mut command = desktop.command("play a.level");
    command.env("WINIT_X11_SCALE_FACTOR", "2");
    desktop.open_with(command);
    desktop.resize(1400, 1000);
    desktop.key("v");
    desktop.at(
        Vec2::new(500.0, 500.0),
        "click 5 sleep 0.3 mousedown 2 sleep 0.2 mousemove 610 470 sleep 0.2 mouseup 2",
    );
    desktop.settle();
    let point = desktop.tiles(7, 5);
    for (x, y) in [(0, 0), (6, 0), (6, 4), (0, 4)] {
        desktop.at(point(x, y), "click 1");
        desktop.expect_log(&format!("hero arrived at {x},{y}"));
    }
}

#[test]
fn stops_drags_and_clicks_while_paused_reach_the_hero_but_clicks_on_panels_do_not() {
    let Some(mut desktop) = Desktop::new(Folder::with_level(POOLS)) else {
        return;
    };
    desktop.open("play a.level");
    let point = desktop.tiles(7, 5);
    desktop.key("p");
    desktop.at(point(1, 1), "click 1 sleep 0.2");
    desktop.at(
        point(5, 3),
        "keydown shift sleep 0.2 click 1 sleep 0.2 keyup shift",
    );
    desktop.key("p");
    desktop.expect_log("hero arrived at 1,1");
    desktop.expect_log("hero arrived at 5,3");

    desktop.at(point(4, 3), "mousedown 1 sleep 0.2");
    desktop.at(point(1, 2), "sleep 0.2 mouseup 1");
    desktop.expect_log("hero arrived at 1,2");

    let arrivals = desktop.log().matches("hero arrived").count();
    desktop.at(Vec2::new(point(3, 0).x + 250.0, 16.0), "click 1");
    desktop.key("h");
    desktop.at(point(3, 2), "click 1");
    desktop.key("Escape");
    desktop.at(point(2, 2), "click 1");
    desktop.expect_log("hero arrived at 2,2");
    assert_eq!(desktop.log().matches("hero arrived").count(), arrivals + 1);
}

#[test]
fn winning_by_the_keys_sets_a_record_and_leads_to_the_folders_next_level() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path().join("mine")).unwrap();
    folder.write("mine/1 first.level", "P..");
    folder.write("mine/2 second.level", "P.");
    let Some(mut desktop) = Desktop::new(folder) else {
        return;
    };
    desktop.open("play mine");
    desktop.key("d");
    let profile = |desktop: &Desktop| {
        std::fs::read_to_string(desktop.folder.path().join("ghostgrid/profile.json"))
            .unwrap_or_default()
    };
    desktop.wait_until("the record is saved", |desktop| {
        profile(desktop).contains("\"score\": 20")
    });
    desktop.wait_until("the next level opens", |desktop| {
        desktop.key("Return");
        desktop.log().contains("level loaded: 2 second")
    });

    desktop.key("t");
    desktop.wait_until("the level is remembered", |desktop| {
        profile(desktop).contains("2 second")
    });
    desktop.settle();
    assert_eq!(
        profile(&desktop).matches("\"score\"").count(),
        1,
        "the autopilot set a record"
    );
    desktop.open("");
    assert!(desktop.log().contains("level loaded: 2 second"));
}

#[test]
fn a_screenshot_is_saved_but_never_over_a_file() {
    let Some(desktop) = Desktop::new(Folder::new()) else {
        return;
    };
    let output = desktop
        .command("play --screenshot shot.png --frames 5")
        .output()
        .unwrap();
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("level loaded: First Steps"),
        "{output:?}"
    );
    let picture = image::open(desktop.folder.path().join("shot.png"))
        .unwrap()
        .into_rgb8();
    let is_gold = |pixel: &&image::Rgb<u8>| pixel[0] > 240 && pixel[1] > 180 && pixel[2] < 130;
    assert_eq!(picture.dimensions(), (1280, 720));
    assert!(
        picture.pixels().filter(is_gold).count() > 500,
        "the hero is not in the picture"
    );
    desktop
        .folder
        .run("play --screenshot shot.png")
        .assert_refused("--force");
}

#[test]
fn with_no_display_or_adapter_play_names_the_commands_that_need_none() {
    let run = Folder::new().run("play");
    run.assert_refused("no display");
    assert!(
        run.err.contains("simulate") && run.err.lines().count() == 1,
        "{run:?}"
    );

    let Some(desktop) = Desktop::new(Folder::new()) else {
        return;
    };
    let output = desktop
        .command("play")
        .env("WGPU_BACKEND", "dx12")
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("no graphics adapter"),
        "{output:?}"
    );
}

#[test]
fn a_click_on_the_minimap_looks_there_and_the_hero_can_be_sent_there() {
    let Some(mut desktop) = Desktop::new(Folder::new()) else {
        return;
    };
    let row = "_".repeat(200) + "\n";
    desktop.folder.write("a.level", row.repeat(149) + "P");
    desktop.open("play a.level");
    // The minimap is in the bottom right corner, at one point to a tile.
    desktop.at(Vec2::new(1072.0 + 30.0, 650.0 - 20.0), "click 1");
    desktop.settle();
    desktop.at(Vec2::new(640.0, 345.0), "click 1");
    desktop.expect_log("hero arrived at ");
    let arrival: Tile = desktop
        .log()
        .split("hero arrived at ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(
        arrival.distance_squared(Tile::new(30, 130)) < 50,
        "{arrival}"
    );
}
