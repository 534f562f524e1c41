//! `ghostgrid simulate`, run as a user would.

use serde_json::json;

use crate::common::Folder;

#[test]
fn clicks_are_played_until_the_level_ends() {
    let report = Folder::with_level("P.X")
        .run("simulate a.level --ticks 500 --click 10:2,0 --trace --json")
        .json();
    for (field, value) in [
        ("outcome", json!("won")),
        ("ticks", json!(26)),
        ("score", json!(10)),
        ("lives", json!(3)),
        ("dots_left", json!(0)),
        ("hero", json!([2, 0])),
        ("first_caught_tick", json!(null)),
        ("hero_tiles", json!([[0, 0, 0], [15, 1, 0], [25, 2, 0]])),
    ] {
        assert_eq!(report[field], value, "{field}");
    }
}

#[test]
fn everything_but_the_timing_repeats() {
    let play = |seed| {
        let mut report = Folder::new().run(&format!("simulate classic --ticks 900 --autopilot --ghosts 40 --invincible --seed {seed} --trace --json")).json();
        assert!(report["timing"].take()["tick_ms_mean"].is_f64());
        assert_eq!(report["ghosts"].as_array().unwrap().len(), 40);
        report
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn bad_arguments_are_refused() {
    let folder = Folder::with_level("P.X");
    folder
        .run("simulate a.level --ticks 5 --click 1:9,9")
        .assert_refused("off the map");
    folder
        .run("simulate a.level --ticks 5 --click 1,1")
        .assert_refused("TICK:X,Y");
    folder
        .run("simulate a.level --ticks 5 --ghosts 100001")
        .assert_refused("100000");
}
