//! `ghostgrid solve --size` and `--any-angle`, run as a user would.

use serde_json::json;

use crate::common::Folder;

#[test]
fn a_large_walker_pays_for_the_dearest_tile_that_it_covers() {
    let report = Folder::with_level("P_X_/___~")
        .run("solve a.level --size 2 --json")
        .json();
    assert_eq!(report["path"], json!([[0, 0], [1, 0], [2, 0]]));
    assert_eq!(report["cost"], json!(6.0));
}

#[test]
fn a_start_that_does_not_fit_is_refused() {
    let folder = Folder::with_level("PX_/#__");
    folder
        .run("solve a.level --size 2")
        .assert_refused("top left tile at 0,0: try --from 1,0");
    folder
        .run("solve a.level --size 3")
        .assert_refused("fits nowhere");
    folder
        .run("solve a.level --size 0")
        .assert_refused("--size");
    folder
        .run("solve a.level --size 256")
        .assert_refused("--size");
}

#[test]
fn a_goal_that_does_not_fit_has_no_route_but_a_nearest_tile() {
    let folder = Folder::with_level("P__X/____");
    let run = folder.run("solve a.level --size 2");
    assert_eq!(run.status, Some(1));
    assert!(
        run.err
            .contains("does not fit with its top left tile at 3,0"),
        "{run:?}"
    );
    let run = folder.run("solve a.level --size 2 --nearest --any-angle --json");
    assert_eq!(run.status, Some(0));
    assert_eq!(run.json()["found"], json!(false));
    assert_eq!(run.json()["path"], json!([[0, 0], [2, 0]]));
}

#[test]
fn an_any_angle_route_costs_its_exact_length() {
    let report = Folder::with_level("_____/P_#_X")
        .run("solve a.level --any-angle --json")
        .json();
    assert_eq!(report["path"], json!([[0, 1], [2, 0], [4, 1]]));
    let length = 2.0 * 5_f64.sqrt();
    assert!((report["cost"].as_f64().unwrap() - length).abs() < 1e-12);
    assert_eq!(report["guarantees_cheapest"], json!(false));
}

#[test]
fn an_any_angle_route_is_drawn_with_every_tile_that_it_crosses() {
    let run = Folder::with_level("P____/____X").run("solve a.level --any-angle");
    let expected = "P**\n  **X\nPath: 0,0 4,1\nRoute from 0,0 to 4,1: 1 leg, cost 4.123.\n";
    assert!(run.out.starts_with(expected), "{run:?}");
}

#[test]
fn any_angle_refuses_the_flags_of_other_searches() {
    let folder = Folder::with_level("P#X");
    for flag in [
        "--algorithm bfs",
        "--trace",
        "--flood",
        "--limit 3",
        "--weight 2",
    ] {
        folder
            .run(&format!("solve a.level --any-angle {flag}"))
            .assert_refused("--any-angle");
    }
    assert_eq!(folder.run("solve a.level --any-angle").status, Some(1));
}
