//! Input that is too large is refused within a cap on memory, whatever its shape.

use crate::common::Folder;

/// Enough that keeping a few tens of bytes for each would pass the cap.
const MANY: usize = 6_000_000;

#[test]
fn a_file_past_a_limit_is_refused_in_every_shape() {
    let folder = Folder::new();
    for (name, text, words) in [
        ("wide.txt", "X ".repeat(MANY), "4096 columns"),
        ("tall.txt", "1\n".repeat(MANY), "4096 rows"),
        ("wide.csv", "0,".repeat(MANY), "4096 columns"),
        (
            "wide.json",
            format!("[[{}]]", "0,".repeat(MANY)),
            "4096 columns",
        ),
        (
            "tall.json",
            format!("[{}]", "[0],".repeat(MANY)),
            "4096 rows",
        ),
        (
            "strings.json",
            format!("[{}]", "'##',".repeat(MANY)),
            "4096 rows",
        ),
        ("deep.json", "[".repeat(MANY), "too deep"),
        ("lines.txt", "+-".repeat(MANY) + "\n|\n+", "4096"),
        (
            "table.csv",
            "cell,E,W,N,S\n9999999 9999999 0 0 0 0".into(),
            "4096",
        ),
    ] {
        folder.write(name, text);
        folder
            .run_within(600, &format!("check {name}"))
            .assert_refused(words);
    }
}

#[test]
fn endless_standard_input_is_refused() {
    let run = Folder::new().run_within(600, "solve - < /dev/zero");
    run.assert_refused("64 MiB");
}
