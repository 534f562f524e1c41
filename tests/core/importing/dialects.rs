//! Random mazes in random dialects: each reads back the same or is called ambiguous.

use ghostgrid::grid::{Size, Tile};
use ghostgrid::level::{Level, Square};
use ghostgrid::maze::{Kind, Recipe};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{offered, parse};
use crate::common::{Rng, rng, seeded};

const WALLS_AND_FLOORS: [[&str; 2]; 20] = [
    ["#", " "],
    ["#", "."],
    ["#", "0"],
    ["X", " "],
    ["X", "O"],
    ["O", " "],
    ["O", "X"],
    ["*", " "],
    ["*", "."],
    ["%", " "],
    ["@", "-"],
    ["W", "."],
    ["w", "c"],
    ["█", " "],
    ["1", "0"],
    ["0", "1"],
    ["1", " "],
    ["-1", "0"],
    ["0", "255"],
    ["true", "false"],
];
const ENDS: [[&str; 2]; 7] = [
    ["S", "E"],
    ["S", "G"],
    ["s", "f"],
    ["A", "B"],
    ["P", "E"],
    ["2", "3"],
    ["S", "T"],
];
const MAZES: [Kind; 5] = [
    Kind::Backtracker,
    Kind::Prim,
    Kind::Kruskal,
    Kind::Wilson,
    Kind::Division,
];

/// A file, and a legend that says all that its cells mean.
struct Written {
    name: &'static str,
    text: String,
    legend: String,
}

/// Walls and floor on a lattice, perhaps with two ends.
fn random_maze(rng: &mut Rng) -> Level {
    let mut side = || 2 * rng.random_range(3..10) + 1;
    let recipe = Recipe {
        size: Size::new(side(), side()).unwrap(),
        kind: *MAZES.choose(rng).unwrap(),
        seed: rng.random(),
        loops: *[0, 0, 20].choose(rng).unwrap(),
    };
    let mut maze = recipe.make().unwrap();
    let is_cell = |tile: &Tile| tile.x % 2 == 1 && tile.y % 2 == 1;
    for tile in maze.size().tiles() {
        if maze.at(tile).is_open() {
            maze.set(tile, Square::Floor);
        }
    }
    if rng.random_bool(0.7) {
        let cells: Vec<Tile> = maze.size().tiles().filter(is_cell).collect();
        for (&tile, end) in cells.sample(rng, 2).zip([Square::Hero, Square::Goal]) {
            maze.set(tile, end);
        }
    }
    maze
}

fn without_border(maze: &Level) -> Level {
    let last = maze.size().last_tile();
    let size = Size::new(last.x as usize - 1, last.y as usize - 1).unwrap();
    let mut inner = Level::filled(size, Square::Floor);
    for tile in size.tiles() {
        inner.set(tile, maze.at(Tile::new(tile.x + 1, tile.y + 1)));
    }
    inner
}

/// A path that runs nearly all round the edge is exactly a frame with a gap in it.
fn shows_its_walls(maze: &Level) -> bool {
    let last = maze.size().last_tile();
    let is_edge = |tile: &Tile| [0, last.x].contains(&tile.x) || [0, last.y].contains(&tile.y);
    let edge: Vec<Tile> = maze.size().tiles().filter(is_edge).collect();
    let walls = edge.iter().filter(|&&tile| !maze.at(tile).is_open());
    7 * walls.count() > edge.len()
}

fn as_cells(maze: &Level, rng: &mut Rng, has_border: bool) -> Written {
    // Spaces at the edge of a map cannot be seen, so nobody writes one in that way.
    let can_be_seen = |pair: &&[&str; 2]| has_border || pair[1] != " ";
    let choices: Vec<_> = WALLS_AND_FLOORS.iter().filter(can_be_seen).collect();
    let &&[wall, floor] = choices.choose(rng).unwrap();
    let [start, goal] = *ENDS.choose(rng).unwrap();
    let spell = |square: &Square| match square {
        Square::Wall => wall,
        Square::Hero => start,
        Square::Goal => goal,
        _ => floor,
    };
    let rows = |before: &str, between: &str, after: &str| {
        let row = |row: &[Square]| row.iter().map(spell).collect::<Vec<_>>().join(between);
        let rows = maze
            .rows()
            .map(|each| format!("{before}{}{after}", row(each)));
        rows.collect::<Vec<_>>().join("\n")
    };
    let is_packable = wall.chars().count() == 1 && floor.chars().count() == 1;
    let (name, text) = match rng.random_range(if is_packable { 0..10 } else { 3..10 }) {
        0 | 1 => ("a.txt", captioned(rows("", "", ""), maze, rng)),
        2 => (
            "a.js",
            format!("const maze = [\n{}\n];", rows("  \"", "", "\",")),
        ),
        3 | 4 => ("a.txt", captioned(rows("", " ", ""), maze, rng)),
        5 => ("a.csv", captioned(rows("", ",", ""), maze, rng)),
        6 => ("a.csv", rows("", ";", "")),
        7 => ("a.dat", captioned(rows("", "\t", ""), maze, rng)),
        8 => (
            "a.json",
            format!("{{\"maze\": [\n{}\n]}}", rows("[\"", "\", \"", "\"],")),
        ),
        _ => (
            "a.c",
            format!("// it's a maze\nm = {{\n{}\n}};", rows("{'", "','", "'},")),
        ),
    };
    let floor = floor.replace(' ', "space");
    let legend = format!("{wall}=wall {floor}=floor {start}=hero {goal}=goal");
    Written { name, text, legend }
}

fn as_lines(maze: &Level, rng: &mut Rng) -> Written {
    let post = *["+", "o"].choose(rng).unwrap();
    let width = rng.random_range(1..=3);
    let draw = |tile: Tile| match (maze.at(tile), tile.x % 2, tile.y % 2) {
        (Square::Wall, 0, 0) => post.into(),
        (Square::Wall, 0, _) => "|".into(),
        (Square::Wall, ..) => "-".repeat(width),
        (Square::Hero, ..) => format!("{:^width$}", "S"),
        (Square::Goal, ..) => format!("{:^width$}", "G"),
        (_, 0, _) => " ".into(),
        _ => " ".repeat(width),
    };
    let row = |y| {
        (0..maze.size().width())
            .map(|x| draw(Tile::new(x, y)))
            .collect()
    };
    let rows: Vec<String> = (0..maze.size().height()).map(row).collect();
    Written {
        name: "a.txt",
        text: captioned(rows.join("\n"), maze, rng),
        legend: "S=hero G=goal".into(),
    }
}

fn captioned(grid: String, maze: &Level, rng: &mut Rng) -> String {
    let (width, height) = (maze.size().width(), maze.size().height());
    match rng.random_range(0..9) {
        0 => format!("{height} {width}\n{grid}\n"),
        1 => format!("{width}\n{height}\n{grid}"),
        2 => format!("{width},{height}\n\n{grid}"),
        3 => format!("The second maze\n{grid}\n\n"),
        4 => format!("{grid}\n1 1\n{} {}\n", height - 2, width - 2),
        5 => grid.replace('\n', "\r\n"),
        _ => grid,
    }
}

/// The walls and the two ends, which are all that a route depends on.
fn essentials(level: &Level) -> impl PartialEq + std::fmt::Debug {
    let walls: Vec<Tile> = level.tiles_where(|square| !square.is_open()).collect();
    (
        level.size(),
        walls,
        level.find(Square::Hero),
        level.destination(),
    )
}

/// Whether it was read with no legend.
fn check_round_trip(seed: u64) -> bool {
    let rng = &mut rng(seed);
    let mut maze = random_maze(rng);
    let Written { name, text, legend } = match rng.random_range(0..8) {
        0 => as_lines(&maze, rng),
        1 | 2 if shows_its_walls(&without_border(&maze)) => {
            maze = without_border(&maze);
            as_cells(&maze, rng, false)
        }
        _ => as_cells(&maze, rng, true),
    };
    let assert_is_the_maze = |level: &Level| {
        assert!(
            essentials(level) == essentials(&maze),
            "{name}\n{text}\ngave\n{level}"
        );
    };
    let told = parse(name, &text, &legend).unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert_is_the_maze(&told.level);
    match parse(name, &text, "") {
        Ok(file) => {
            assert_is_the_maze(&file.level);
            true
        }
        Err(error) => {
            let legends = offered(&error);
            assert!(legends.len() > 1, "{text}\n{error}");
            for legend in legends {
                parse(name, &text, &legend).unwrap_or_else(|error| panic!("{text}\n{error}"));
            }
            false
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_maze_in_any_dialect_is_read_right_or_called_ambiguous(seed: u64) {
        check_round_trip(seed);
    }
}

#[test]
fn most_dialects_need_no_legend() {
    let read = (0..300).filter(|&seed| check_round_trip(seed)).count();
    assert!(read > 200, "only {read} of 300");
}
