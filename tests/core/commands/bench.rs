//! `ghostgrid bench`

use crate::common::Folder;

#[test]
fn bench_counts_wrong_lengths() {
    let folder = Folder::new();
    folder.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
    folder.write(
        "a.scen",
        "version 1\n0\tmy maps/a.map\t4\t2\t0\t0\t1\t1\t1.41\n\n0 a.map 4 2 0 0 3 0 0\r\n",
    );
    for moves in ["4", "8"] {
        let report = folder
            .run(&format!("bench a.map a.scen --json --moves {moves}"))
            .json();
        assert!(
            report["queries"] == 2 && report["wrong"] == 0 && report["micros_per_query"].is_f64(),
            "{report}"
        );
    }
    assert_eq!(
        folder.run("bench a.map a.scen --algorithm dfs").status,
        Some(1)
    );
    folder.write("b.scen", "version 1\n0 a.map 9 9 0 0 8 8 5\n");
    folder
        .run("bench a.map b.scen")
        .assert_refused("b.scen:2:1: error: tile 8,8 is off the map");
}
