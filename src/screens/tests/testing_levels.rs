//! The editor's Test button.

use super::rig::{Rig, edit};

fn test_to_the_end(map: &str) -> Rig {
    let mut rig = edit(map);
    rig.press("t");
    rig.run_until_noticed("of 100 games");
    rig
}

#[test]
fn a_level_with_no_ghost_is_always_won() {
    let rig = test_to_the_end("P..X");
    rig.assert_says("wins 100%");
    rig.assert_says("never caught");
}

#[test]
fn the_results_go_when_the_level_changes() {
    let mut rig = test_to_the_end("PC.");
    rig.assert_says("wins 0%");
    rig.assert_says("caught 300 times");
    rig.press("x");
    assert!(!rig.says("wins"));
}

#[test]
fn a_level_that_cannot_be_won_is_not_played() {
    for (map, reason) in [("P#.", "No game could be won"), ("P_", "nothing to win")] {
        let mut rig = edit(map);
        rig.press("t");
        rig.run_until_noticed(reason);

        assert!(!rig.says("Playing game"));
    }
}
