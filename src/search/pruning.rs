//! Which ways out of a tile are worth trying, on plain floor.
//!
//! Between two tiles there are usually many equally short routes, which differ only in the order
//! of their steps. It is enough to look at one of them: the one that takes its *sweeping* steps as
//! early as it can. With 8 moves those are the diagonals, and with 4 the horizontal steps. From
//! each tile of a sweep, two straight *branches* lead off, and a branch turns only at a corner.

use std::sync::LazyLock;

use crate::grid::Direction::{self, *};
use crate::grid::{Directions, Grid, Moves, turns};

/// The two branches that lead off a sweep in this direction, or none if it is itself a branch.
#[inline]
pub(super) fn branches(moves: Moves, direction: Direction) -> Option<[Direction; 2]> {
    match direction {
        UpRight => Some([Up, Right]),
        DownRight => Some([Down, Right]),
        DownLeft => Some([Down, Left]),
        UpLeft => Some([Up, Left]),
        Left | Right if moves == Moves::Four => Some([Up, Down]),
        _ => None,
    }
}

/// A way to tell the ways on from the tile at an index, for a route that arrived with a heading.
#[inline]
pub(super) fn ways_on(grid: &Grid) -> impl Fn(usize, Option<Direction>) -> Directions {
    let table = &WAYS_ON[grid.moves() as usize];
    let exits = grid.all_eight_exits();
    move |index, heading| match heading {
        Some(heading) => table[heading as usize][usize::from(exits[index])],
        None => grid.exits_at(index),
    }
}

/// By heading, and then by the [number](Directions::number) of a tile's eight exits.
type Table = [[Directions; 256]; 8];

/// For each set of moves. Looking a case up is quicker than telling the cases apart.
static WAYS_ON: LazyLock<[Table; 2]> = LazyLock::new(|| Moves::ALL.map(tabulate));

fn tabulate(moves: Moves) -> Table {
    let allowed = Directions::those(|way| moves.directions().contains(&way));
    let mut table = [[Directions::default(); 256]; 8];
    for heading in Direction::ALL {
        for exits in Directions::every_set() {
            table[heading as usize][exits.number()] =
                exits & allowed & worthwhile(moves, heading, exits);
        }
    }
    table
}

/// A sweep goes on or branches off. A branch goes on, and at a corner may also turn round it.
fn worthwhile(moves: Moves, heading: Direction, eight_exits: Directions) -> Directions {
    let ahead = Directions::from(heading);
    match branches(moves, heading) {
        Some([first, second]) => ahead | first.into() | second.into(),
        None => (ahead | turns(eight_exits, heading)).with_diagonals_between(),
    }
}
