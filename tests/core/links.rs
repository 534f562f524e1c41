//! Levels in links.

use ghostgrid::level::Level;

use crate::common::level;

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
