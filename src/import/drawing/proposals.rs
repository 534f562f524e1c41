//! The readings to offer when the evidence does not settle what is wall.

use super::hints::Role;
use super::suspects::{Suspect, Suspects};
use crate::import::named::NamedCells;
use crate::import::reading::Reading;
use crate::level::Square;

const MOST: usize = 4;

/// The likeliest first. `open` is the reading in which no suspect is wall.
pub(super) fn proposals(cells: &NamedCells, suspects: &Suspects, open: &[Square]) -> Vec<Reading> {
    let mut possible: Vec<&Suspect> = suspects.list.iter().collect();
    possible.retain(|it| it.could_be_wall);
    let empty = suspects.empty.as_ref().filter(|it| it.could_be_wall);
    let mut choices = if possible.iter().any(|it| it.role == Role::Tile) {
        among_tiles(cells, &possible, empty)
    } else {
        among_layers(possible, empty)
    };
    choices.retain(|walls| !walls.is_empty());
    choices.push(Vec::new());

    let mut readings: Vec<Reading> = Vec::new();
    for walls in choices {
        let mut reading = open.to_vec();
        for wall in walls {
            reading[wall.kind] = Square::Wall;
        }
        let is_new = !readings.contains(&reading);
        if readings.len() < MOST && is_new && leaves_a_tile_open(cells, &reading) {
            readings.push(reading);
        }
    }
    if readings.is_empty() {
        readings.push(open.to_vec());
    }
    readings
}

/// Sets of suspects that may together be the walls.
type Choices<'a> = Vec<Vec<&'a Suspect>>;

fn among_layers<'a>(mut possible: Vec<&'a Suspect>, empty: Option<&'a Suspect>) -> Choices<'a> {
    // Bare shapes are drawn for collision far more often than for anything else.
    let likelihood = |it: &Suspect| match it.role {
        Role::Shapes => 2.0,
        _ if it.is_called_floor => it.border_share - 2.0,
        _ => it.border_share,
    };
    possible.sort_by(|a, b| likelihood(b).total_cmp(&likelihood(a)));
    let mut choices: Choices = possible.iter().take(2).map(|&it| vec![it]).collect();
    possible.retain(|it| !it.is_called_floor);
    choices.push(possible);
    choices.push(empty.into_iter().collect());
    choices
}

fn among_tiles<'a>(
    cells: &NamedCells,
    possible: &[&'a Suspect],
    empty: Option<&'a Suspect>,
) -> Choices<'a> {
    let those = |is_wall: &dyn Fn(&Suspect) -> bool| -> Vec<&'a Suspect> {
        let tiles = possible.iter().copied().filter(|it| it.role == Role::Tile);
        tiles.filter(|it| is_wall(it)).collect()
    };
    let all = those(&|_| true);
    let commonest = all.iter().max_by_key(|it| cells.kinds()[it.kind].count);
    let commonest = commonest.map(|it| it.kind);
    let shapes = possible
        .iter()
        .copied()
        .filter(|it| it.role == Role::Shapes);
    vec![
        shapes.collect(),
        those(&|it| it.border_share > 0.0),
        all,
        those(&|it| Some(it.kind) != commonest),
        those(&|it| Some(it.kind) == commonest),
        empty.into_iter().collect(),
    ]
}

fn leaves_a_tile_open(cells: &NamedCells, reading: &[Square]) -> bool {
    let shown = crate::import::apply::shown(cells, reading);
    let mut stacks = cells.stacks().iter().zip(shown);
    stacks.any(|(stack, square)| stack.count > 0 && square.is_open())
}
