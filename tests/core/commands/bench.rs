//! `ghostgrid bench`

use serde_json::json;

use crate::common::Folder;

/// A 4 × 2 map that a wall of water cuts in two, and `a.scen` with these rows.
fn with_rows(rows: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n..W.\n..W.\n");
    folder.write("a.scen", format!("version 1\n{rows}"));
    folder
}

#[test]
fn wrong_lengths_are_counted() {
    let folder = with_rows("0\tmy maps/a.map\t4\t2\t0\t0\t1\t1\t1.41\n\n0 a.map 4 2 3 0 3 0 0\r\n");
    for moves in ["4", "8"] {
        let report = folder
            .run(&format!("bench a.map a.scen --json --moves {moves}"))
            .json();
        assert_eq!(
            [&report["queries"], &report["skipped"], &report["wrong"]],
            [2, 0, 0]
        );
        assert!(report["micros_per_query"].is_f64(), "{report}");
    }
    assert_eq!(
        folder.run("bench a.map a.scen --algorithm dfs").status,
        Some(1)
    );

    let across_the_wall = with_rows("0 a.map 4 2 0 0 3 0 3").run("bench a.map a.scen");
    assert_eq!(across_the_wall.status, Some(1));
    assert!(
        across_the_wall
            .err
            .contains("should be 3.000, not no route")
    );
}

#[test]
fn rows_with_an_end_on_a_wall_or_no_length_are_skipped_and_counted() {
    let rows = [
        "0 a.map 4 2 0 0 1 0 1",
        "0 a.map 4 2 2 0 0 0 2",
        "0 a.map 4 2 0 0 2 0 2",
        "0 a.map 4 2 0 0 1 1 0",
        "0 a.map 4 2 0 0 3 0 0",
        "0 a.map 4 2 0 0 0 1 -1",
    ];
    let folder = with_rows(&rows.join("\n"));
    for moves in ["4", "8"] {
        let run = folder.run(&format!("bench a.map a.scen --json --moves {moves}"));
        let report = run.json();
        assert_eq!(
            [&report["queries"], &report["skipped"], &report["wrong"]],
            [1, 5, 0]
        );
        assert_eq!(run.status, Some(0));
    }
    assert!(folder.run("bench a.map a.scen").out.contains("5 skipped"));

    let none_left = with_rows(rows[1]).run("bench a.map a.scen --json").json();
    assert_eq!(none_left["skipped"], 1);
    assert_eq!(none_left["micros_per_query"], json!(null));
}

#[test]
fn rows_for_another_map_are_refused() {
    for (row, words) in [
        (
            "0 a.map 9 9 0 0 1 0 1",
            "a.scen:2:1: error: this query is for a map of 9 × 9",
        ),
        ("0 a.map 2 4 0 0 1 0 1", "not 4 × 2"),
        (
            "0 a.map 4 2 0 0 8 8 5",
            "a.scen:2:1: error: tile 8,8 is off the map",
        ),
    ] {
        with_rows(row)
            .run("bench a.map a.scen")
            .assert_refused(words);
    }
}

#[test]
fn more_than_a_million_rows_are_refused() {
    with_rows(&"4 2 0 0 1 0 1\n".repeat(1_000_001))
        .run("bench a.map a.scen")
        .assert_refused("more than 1000000 queries");
}

#[test]
fn walkers_go_together_and_their_paths_are_traced() {
    let folder = with_rows("4 2 0 0 1 0 1\n4 2 1 0 0 0 1\n4 2 3 0 3 0 0\n4 2 2 0 2 0 0");
    let report = folder
        .run("bench a.map a.scen --together 3 --trace --json")
        .json();
    assert_eq!([&report["arrived"], &report["lower_bound"]], [3, 2]);
    let steps = report["steps"].as_u64().unwrap() as usize;
    assert!(steps >= 3, "one of the pair must go round: {report}");
    assert_eq!(report["paths"][0][0], json!([0, 0]));
    assert_eq!(report["paths"][0][steps], json!([1, 0]));
    assert_eq!(report["paths"][2], json!(vec![[3, 0]; steps + 1]));
    assert!(report["plan_ms"].is_f64());

    let alone = folder.run("bench a.map a.scen --together 1 --json").json();
    assert_eq!([&alone["steps"], &alone["sum_of_costs"]], [1, 1]);
    assert_eq!(alone.get("paths"), None);
}

#[test]
fn rows_that_cannot_go_together_are_refused() {
    for (second_row, words) in [
        ("", "needs as many rows, and the file has 1"),
        ("4 2 0 0 1 1 1", "walkers 0 and 1 both start at 0,0"),
        ("4 2 1 1 1 0 1", "walkers 0 and 1 both have the goal 1,0"),
        ("4 2 1 1 2 0 1", "walker 1 starts or ends at 2,0"),
    ] {
        with_rows(&format!("4 2 0 0 1 0 1\n{second_row}"))
            .run("bench a.map a.scen --together 2")
            .assert_refused(words);
    }
}

#[test]
fn walkers_with_no_plan_say_why() {
    for (rows, words) in [
        ("4 2 3 0 3 1 1\n4 2 3 1 3 0 1", "cannot get past each other"),
        ("4 2 0 0 1 0 1\n4 2 3 1 0 0 1", "walker 1 has no route"),
    ] {
        let run = with_rows(rows).run("bench a.map a.scen --together 2");
        assert_eq!(run.status, Some(1));
        assert!(run.err.contains(words), "{}", run.err);
    }
}
