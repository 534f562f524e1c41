//! `ghostgrid generate`

use crate::common::Folder;

#[test]
fn generate_writes_a_level_that_solves_and_never_over_a_file() {
    let folder = Folder::new();
    let printed = folder.run("generate wilson --size 20x10 --seed 4").out;
    assert_eq!(
        folder
            .run("generate wilson --size 20x10 --seed 4 -o m.level")
            .status,
        Some(0)
    );
    assert_eq!(folder.read("m.level"), printed);
    assert_eq!(folder.run("solve m.level --json").json()["found"], true);
    folder
        .run("generate prim --size 9x9 -o m.level")
        .assert_refused("--force");
    folder
        .run("generate prim --size 5000x9")
        .assert_refused("4096");
    folder
        .run("generate arena --size 5x5")
        .assert_refused("at least 9 × 7");
    assert_eq!(folder.read("m.level"), printed);
}
