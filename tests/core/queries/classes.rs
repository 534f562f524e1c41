//! Movement classes.

use ghostgrid::grid::{Cell, Cost, Direction, Grid, MovementClass, Tile};
use ghostgrid::search::find_path;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::common::{
    Rng, add_random_passages, edit_at_random, level, random_grid, random_tile, rng, seeded, tile,
};

/// A class, written out so that the oracle can read it.
struct Recipe {
    named: Vec<(Cell, Cell)>,
    others: Option<Cell>,
    size: u8,
}

impl Recipe {
    fn random(rng: &mut Rng) -> Self {
        let cells = [
            Cell::Wall,
            Cell::Door,
            Cell::FLOOR,
            Cell::costing(5),
            Cell::costing(255),
        ];
        let count = rng.random_range(0..4);
        let has_others = rng.random_bool(0.2);
        let size = *[1, 2, 2, 3, 4, 7].choose(rng).unwrap();
        let mut cell = || *cells.choose(rng).unwrap();
        Self {
            named: (0..count).map(|_| (cell(), cell())).collect(),
            others: has_others.then(cell),
            size,
        }
    }

    fn class(&self) -> MovementClass {
        let mut class = MovementClass::default().with_size(self.size);
        if let Some(cell) = self.others {
            class = class.treating_others(cell);
        }
        for &(cell, as_cell) in &self.named {
            class = class.treating(cell, as_cell);
        }
        class
    }

    fn covered(&self, grid: &Grid, at: Tile) -> Vec<Tile> {
        let square = at.rectangle_to(at.shifted(Direction::DownRight, i32::from(self.size) - 1));
        square
            .map(|tile| {
                if grid.wraps() {
                    grid.size().wrap(tile)
                } else {
                    tile
                }
            })
            .collect()
    }

    fn treat(&self, cell: Cell) -> Cell {
        let named = self.named.iter().rfind(|(name, _)| *name == cell);
        named
            .map(|&(_, as_cell)| as_cell)
            .or(self.others)
            .unwrap_or(cell)
    }

    /// What the walker finds at `at`, from each covered tile in turn.
    fn expected(&self, grid: &Grid, at: Tile) -> (Cell, Option<(i32, i32)>) {
        let covered = self.covered(grid, at);
        let arrows: Vec<_> = covered
            .iter()
            .filter_map(|&tile| grid.arrow(tile))
            .collect();
        let clash = |a: &Direction| {
            arrows
                .iter()
                .any(|b| a.dx() * b.dx() < 0 || a.dy() * b.dy() < 0)
        };
        if arrows.iter().any(clash) {
            return (Cell::Wall, None);
        }
        let add = |(x, y): (i32, i32), arrow: &Direction| {
            ((x + arrow.dx()).signum(), (y + arrow.dy()).signum())
        };
        let arrow = (!arrows.is_empty()).then(|| arrows.iter().fold((0, 0), add));
        if covered.iter().any(|&tile| !grid.size().contains(tile)) {
            return (Cell::Wall, arrow);
        }
        let cells = covered.iter().map(|&tile| self.treat(grid.cell(tile)));
        let worst = cells.max_by_key(|&cell| match cell {
            Cell::Ground(cost) => (0, cost.get()),
            Cell::Door => (1, 0),
            Cell::Wall => (2, 0),
        });
        (worst.unwrap(), arrow)
    }

    #[track_caller]
    fn check(&self, view: &Grid, grid: &Grid) {
        assert_eq!((view.moves(), view.wraps()), (grid.moves(), grid.wraps()));
        assert!(view.portals().eq(grid.portals()));
        for tile in grid.size().tiles() {
            let arrow = view.arrow(tile).map(|arrow| (arrow.dx(), arrow.dy()));
            assert_eq!(
                (view.cell(tile), arrow),
                self.expected(grid, tile),
                "{tile}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_view_has_the_worst_that_is_covered_through_any_edits(seed: u64) {
        let rng = &mut rng(seed);
        let mut grid = random_grid(rng, 10);
        let recipe = Recipe::random(rng);
        let class = recipe.class();
        let mut view = class.view(&grid);
        recipe.check(&view, &grid);
        for _ in 0..6 {
            let before = grid.revision();
            edit_at_random(&mut grid, rng);
            for edit in grid.edits_since(before).unwrap() {
                class.update(&mut view, &grid, edit.tile);
            }
        }
        recipe.check(&view, &grid);

        add_random_passages(&mut grid, rng);
        grid.unlink(random_tile(rng, grid.size()));
        for tile in grid.size().tiles() {
            class.update(&mut view, &grid, tile);
        }
        recipe.check(&view, &grid);
    }
}

#[test]
fn a_tank_goes_round_a_gap_that_a_walker_takes_and_a_flyer_goes_over() {
    let grid = level("__#__/_____/__#__/_____/_____").grid();
    let cost = |class: MovementClass| {
        find_path(&class.view(&grid), tile(0, 0), tile(3, 0))
            .unwrap()
            .cost
    };
    let ordinary = MovementClass::default;
    assert_eq!(cost(ordinary()), Cost::steps(5));
    assert_eq!(cost(ordinary().with_size(2)), Cost::steps(9));
    assert_eq!(
        cost(ordinary().treating_others(Cell::FLOOR)),
        Cost::steps(3)
    );
}

#[test]
fn an_edit_that_a_class_cannot_tell_leaves_its_view_alone() {
    let mut grid = level("___/___").grid();
    let flyer = MovementClass::default()
        .treating_others(Cell::FLOOR)
        .with_size(2);
    let mut view = flyer.view(&grid);
    let before = view.revision();
    grid.set(tile(1, 1), Cell::Wall);
    flyer.update(&mut view, &grid, tile(1, 1));
    flyer.update(&mut view, &grid, tile(i32::MIN, 9));
    assert_eq!(view.revision(), before);
}

#[test]
fn classes_are_equal_in_whatever_order_they_were_built() {
    let ordinary = MovementClass::default;
    let walls_first = ordinary()
        .treating(Cell::Wall, Cell::FLOOR)
        .treating(Cell::Door, Cell::FLOOR);
    let doors_first = ordinary()
        .treating(Cell::Door, Cell::FLOOR)
        .treating(Cell::Wall, Cell::FLOOR);
    assert_eq!(walls_first, doors_first);
    assert_eq!(ordinary().with_size(0), ordinary());
}
