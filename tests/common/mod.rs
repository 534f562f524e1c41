//! Helpers for all the test programs. Each uses only some of them.
#![allow(dead_code)]

use std::path::{Path, PathBuf};

use ghostgrid::grid::{Cell, Grid, Moves, Size, Tile};
use ghostgrid::level::{Level, Square};
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |count| count.parse().unwrap());
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1980),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn tile(x: i32, y: i32) -> Tile {
    Tile::new(x, y)
}

/// A level written on one line, with `/` between lines.
pub fn level(text: &str) -> Level {
    text.replace('/', "\n")
        .parse()
        .unwrap_or_else(|error| panic!("{error}"))
}

pub fn random_tile(rng: &mut Rng, size: Size) -> Tile {
    tile(
        rng.random_range(0..size.width()),
        rng.random_range(0..size.height()),
    )
}

/// Walls scattered at a random density among `others`, with random moves and wrap, and a hero.
pub fn random_level(rng: &mut Rng, longest_side: usize, others: &[Square]) -> Level {
    let size = Size::new(
        rng.random_range(1..=longest_side),
        rng.random_range(1..=longest_side),
    );
    let mut level = Level::filled(size.unwrap(), Square::Floor);
    let density = rng.random_range(0.0..0.45);
    for tile in level.size().tiles() {
        level.set(
            tile,
            if rng.random_bool(density) {
                Square::Wall
            } else {
                *others.choose(rng).unwrap()
            },
        );
    }
    level.set(random_tile(rng, level.size()), Square::Hero);
    level.header.moves = if rng.random() {
        Moves::Four
    } else {
        Moves::Eight
    };
    level.header.wrap = rng.random();
    level
}

/// `grid` with new costs on its ground: any from 1 to 255, only the two extremes, or a few dear
/// tiles on plain floor.
pub fn with_random_costs(grid: &Grid, rng: &mut Rng) -> Grid {
    let style = rng.random_range(0..3);
    let cell_at = |tile| match (grid.cell(tile), style) {
        (Cell::Ground(_), 0) => Cell::costing(rng.random_range(1..=255)),
        (Cell::Ground(_), 1) if rng.random() => Cell::costing(255),
        (Cell::Ground(_), 2) if rng.random_bool(0.1) => Cell::costing(rng.random_range(2..=255)),
        (Cell::Ground(_), _) => Cell::FLOOR,
        (closed, _) => closed,
    };
    Grid::from_fn(grid.size(), cell_at)
        .with_moves(grid.moves())
        .with_wrap(grid.wraps())
}

/// A temporary folder in which to run the real program.
pub struct Folder(tempfile::TempDir);

/// What a command printed, and its exit status.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    fn of(mut command: std::process::Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(
            self.status == Some(2) && self.err.contains(words) && self.out.is_empty(),
            "{self:?}"
        );
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder holding `a.level`, written with `/` between lines.
    pub fn with_level(text: &str) -> Self {
        let folder = Self::new();
        folder.write("a.level", text.replace('/', "\n"));
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The program, with this folder as its home and no display.
    #[cfg(feature = "cli")]
    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ghostgrid"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path());
        command
            .env("HOME", self.path())
            .env("XDG_DATA_HOME", self.path());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "CARGO_MANIFEST_DIR"] {
            command.env_remove(variable);
        }
        command
    }

    #[cfg(feature = "cli")]
    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(arguments))
    }

    /// The same, with a cap on the program's memory. Past it, the program aborts.
    #[cfg(all(feature = "cli", target_os = "linux"))]
    pub fn run_within(&self, megabytes: usize, arguments: &str) -> Run {
        let script = format!("ulimit -v {}; exec \"$0\" {arguments}", megabytes * 1000);
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_ghostgrid")]);
        command.current_dir(self.path());
        Run::of(command)
    }
}
