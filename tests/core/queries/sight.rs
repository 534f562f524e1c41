//! Line of sight.

use ghostgrid::search::{has_line_of_sight, tiles_on_line};
use proptest::prelude::*;

use super::geometry::{Contact, touched};
use crate::common::{level, random_grid, random_tile, rng, seeded, tile};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn sight_is_clear_when_no_wall_is_touched(seed: u64) {
        let rng = &mut rng(seed);
        let grid = random_grid(rng, 10);
        for _ in 0..20 {
            let [a, b] = [(); 2].map(|()| random_tile(rng, grid.size()));
            let is_clear = touched(a, b).all(|(tile, _)| grid.is_open(tile));
            prop_assert_eq!(has_line_of_sight(&grid, a, b), is_clear, "{} {}", a, b);
            prop_assert_eq!(has_line_of_sight(&grid, b, a), is_clear, "{} {}", b, a);
        }
    }

    #[test]
    fn a_line_lists_what_it_crosses_by_straight_steps(x in -12..12, y in -12..12) {
        let [from, to] = [tile(1, -2), tile(x, y)];
        let tiles: Vec<_> = tiles_on_line(from, to).collect();
        prop_assert_eq!((tiles.first(), tiles.last()), (Some(&from), Some(&to)));
        prop_assert!(tiles.windows(2).all(|pair| pair[0].distance_squared(pair[1]) == 1));
        let touched: Vec<_> = touched(from, to).collect();
        prop_assert!(tiles.iter().all(|tile| touched.iter().any(|(other, _)| other == tile)));
        for (tile, contact) in touched {
            prop_assert!(contact == Contact::Corner || tiles.contains(&tile));
        }
    }
}

#[test]
fn nothing_off_the_map_is_seen() {
    let grid = level("wrap = true/---/___").grid();
    for far in [tile(3, 0), tile(i32::MAX, i32::MIN), tile(i32::MIN, 0)] {
        assert!(!has_line_of_sight(&grid, tile(0, 0), far));
        assert!(!has_line_of_sight(&grid, far, tile(0, 0)));
    }
}
