//! Levels in links.

use ghostgrid::level::{Level, Square};

use crate::common::{level, tile};

#[test]
fn a_link_is_held_to_the_limits_of_a_file() {
    let link = level("P.G").to_link();
    assert!(
        Level::from_link(&link[..link.len() - 6])
            .unwrap()
            .unwrap_err()
            .summary()
            .contains("cut short")
    );
    assert_eq!(Level::from_link("top"), None);
    let mut bloated = level("P");
    bloated.header.hint = "x".repeat(64 << 20);
    assert!(
        Level::from_link(&bloated.to_link())
            .unwrap()
            .unwrap_err()
            .summary()
            .contains("64 MiB")
    );
}

#[test]
fn even_one_line_about_a_bad_link_has_the_remedy() {
    let link = level("P.G").to_link();
    for damaged in [&link[..link.len() - 6], "level=", "level=%%%"] {
        let summary = Level::from_link(damaged).unwrap().unwrap_err().summary();
        assert!(
            summary.contains("copy all of it again") && !summary.contains('\n'),
            "{summary}"
        );
    }
}

#[test]
fn a_level_says_beforehand_why_its_link_would_not_open() {
    let mut walled_up = level("P=");
    assert_eq!(walled_up.check_playable(), Ok(()));
    walled_up.set(tile(0, 0), Square::Wall);
    let reason = walled_up.check_playable().unwrap_err();
    let error = Level::from_link(&walled_up.to_link()).unwrap().unwrap_err();
    assert_eq!(reason.problem, "the map has no open tile");
    assert!(
        error
            .summary()
            .ends_with(&format!("{}; {}", reason.problem, reason.remedy))
    );
}
