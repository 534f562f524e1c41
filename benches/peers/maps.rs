//! The maps and queries that are timed.

use std::path::Path;

use ghostgrid::grid::{Cell, Grid, Moves, Size, Tile};
use ghostgrid::import::{self, Format, Scenario, level_files};
use ghostgrid::level::{Origin, Square};
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::search::{Pathfinder, Query};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const QUERIES: usize = 200;

pub struct Map {
    pub name: String,
    pub grid: Grid,
    pub queries: Vec<[Tile; 2]>,
    /// All that the queries were picked from, in order.
    pub rows: Vec<[Tile; 2]>,
}

impl Map {
    pub fn fresh_grid(&self) -> Grid {
        Grid::from_fn(self.grid.size(), |tile| self.grid.cell(tile)).with_moves(Moves::Eight)
    }

    /// What `answer` gives for each query.
    pub fn answer_all<T>(&self, mut answer: impl FnMut(Tile, Tile) -> T) -> Vec<T> {
        let queries = self.queries.iter();
        queries.map(|&[start, goal]| answer(start, goal)).collect()
    }

    /// The middle tiles of some of the queries' routes, so that a change there is in the way.
    pub fn tiles_on_routes<const COUNT: usize>(&self) -> [Tile; COUNT] {
        let mut pathfinder = Pathfinder::default();
        std::array::from_fn(|place| {
            let [start, goal] = self.queries[(2 * place + 1) * QUERIES / (2 * COUNT)];
            let path = pathfinder.find(&self.grid, Query::new(start, goal)).path;
            path.get(path.len() / 2).copied().unwrap_or(start)
        })
    }

    /// The same walls, with this share of the floor in patches 8 tiles square: two thirds of them
    /// mud, and the rest water.
    pub fn with_terrain(&self, share: f64) -> Grid {
        let cell = |tile: Tile| {
            let draw: f64 =
                Xoshiro256PlusPlus::seed_from_u64((tile.x / 8 * 4096 + tile.y / 8) as u64).random();
            let ground = [Square::Mud, Square::Mud, Square::Water]
                .get((3.0 * draw / share) as usize)
                .map_or(Cell::FLOOR, |square| square.cell());
            if self.grid.is_open(tile) {
                ground
            } else {
                Cell::Wall
            }
        };
        Grid::from_fn(self.grid.size(), cell).with_moves(Moves::Eight)
    }
}

pub fn generated() -> Vec<Map> {
    let size = Size::new(512, 512).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let made = |kind, loops| {
        (
            format!("{kind}"),
            Recipe {
                kind,
                size,
                seed: 1,
                loops,
            }
            .make()
            .unwrap()
            .grid(),
        )
    };
    let noise = Grid::from_fn(size, |_| {
        if rng.random_bool(0.2) {
            Cell::Wall
        } else {
            Cell::FLOOR
        }
    });
    let with_queries = |(name, grid): (String, Grid)| {
        let regions = grid.regions();
        let tiles = regions
            .all()
            .map(|region| regions.tiles(region).collect::<Vec<_>>())
            .max_by_key(Vec::len)
            .unwrap();
        let queries: Vec<_> = (0..QUERIES)
            .map(|_| [(); 2].map(|()| *tiles.choose(&mut rng).unwrap()))
            .collect();
        Map {
            name,
            grid: grid.with_moves(Moves::Eight),
            rows: queries.clone(),
            queries,
        }
    };
    [
        made(Kind::Rooms, 5),
        made(Kind::Caves, 0),
        made(Kind::Backtracker, 5),
        ("Noise".into(), noise),
    ]
    .into_iter()
    .map(with_queries)
    .collect()
}

/// Those whose names hold one of `words`, or all if there are none. Queries are evenly spaced.
pub fn from_folder(folder: &Path, words: &[&String]) -> Vec<Map> {
    let load = |path: std::path::PathBuf| {
        let name = path.file_stem()?.to_string_lossy().into_owned();
        if Format::of(&path) != Some(Format::MovingAi)
            || !(words.is_empty() || words.iter().any(|word| name.contains(*word)))
        {
            return None;
        }
        let grid = import::load(&Origin::File(path.clone()))
            .unwrap_or_else(|error| panic!("{error}"))
            .level
            .grid();
        let rows = Scenario::read_all(&path.with_added_extension("scen"), grid.size())
            .unwrap_or_else(|error| panic!("{error}"));
        let queries = (0..QUERIES)
            .map(|place| rows[(2 * place + 1) * rows.len() / (2 * QUERIES)])
            .map(|row| [row.start, row.goal])
            .collect();
        Some(Map {
            name,
            grid,
            queries,
            rows: rows.iter().map(|row| [row.start, row.goal]).collect(),
        })
    };
    level_files(folder)
        .unwrap_or_else(|error| panic!("{error}"))
        .into_iter()
        .filter_map(load)
        .collect()
}
