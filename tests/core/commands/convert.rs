//! `ghostgrid convert`

use crate::common::Folder;

#[test]
fn convert_says_what_the_target_cannot_hold() {
    let folder = Folder::with_level("# mine/hint = Go/moves = 8/---/P,#/G_X");
    let run = folder.run("convert a.level b.csv");
    assert!(
        run.err.contains("the hint, moves = 8, the comments") && !run.err.contains("the name"),
        "{run:?}"
    );
    assert_eq!(folder.read("b.csv"), "2,\",\",1\nG,0,3\n");
    assert_eq!(folder.run("convert b.csv c.json").err, "");
    assert_eq!(
        folder.read("c.json"),
        "[\n  [2,\",\",1],\n  [\"G\",0,3]\n]\n"
    );
    folder
        .run("convert c.json a.level")
        .assert_refused("--force");
    folder
        .run("convert c.json d.tmx")
        .assert_refused("name it .level");
}
