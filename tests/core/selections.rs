//! Moving, turning and copying parts of a level.

use ghostgrid::level::{Area, Editor, Level, Selection, Square, Turn};
use proptest::prelude::*;
use rand::seq::IndexedRandom;

use crate::common::{Rng, random_level, random_tile, rng, seeded};

fn level_and_area(rng: &mut Rng) -> (Level, Area) {
    let rough = Square::costing(40);
    let others = [Square::Floor, Square::Dot, Square::AnyGhost, rough];
    let level = random_level(rng, 9, &others);
    let size = level.size();
    let area = Area::between(random_tile(rng, size), random_tile(rng, size), size);
    (level, area)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_selection_that_wanders_and_comes_back_leaves_no_trace(seed: u64) {
        let rng = &mut rng(seed);
        let (level, area) = level_and_area(rng);
        let mut editor = Editor::new(level.clone());
        let mut selection = Selection::new(area);
        for _ in 0..4 {
            selection.move_to(random_tile(rng, level.size()), &mut editor);
            let turn = *Turn::ALL.choose(rng).unwrap();
            for _ in 0..4 {
                selection.turn(turn, &mut editor).ok();
            }
            prop_assert_eq!(editor.level().part(selection.area()), level.part(area));
        }
        selection.move_to(area.corner, &mut editor);
        prop_assert_eq!(editor.level(), &level);
    }

    #[test]
    fn a_copied_piece_pastes_as_it_was_and_never_doubles_the_hero(seed: u64) {
        let rng = &mut rng(seed);
        let (level, area) = level_and_area(rng);
        let piece = Level::piece_from(&level.text_of(area)).unwrap();
        let mut editor = Editor::new(level.clone());
        let pasted = Selection::paste(&piece, random_tile(rng, level.size()), &mut editor).unwrap();
        prop_assert_eq!(editor.level().part(pasted.area()), level.part(area));
        prop_assert!(editor.level().tiles_where(|square| square == Square::Hero).count() <= 1);
        editor.undo();
        prop_assert_eq!(editor.level(), &level);
    }
}
