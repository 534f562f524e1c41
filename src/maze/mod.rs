//! Making levels from a seed. The same recipe gives the same level on every platform.

mod arena;
mod backtracker;
mod canvas;
mod caves;
mod division;
mod kruskal;
mod lattice;
mod prim;
mod rooms;
mod wilson;

use std::fmt;

use canvas::Canvas;
use lattice::Lattice;
use rand::RngExt;

use crate::grid::{Direction, Size, Tile};
use crate::level::{Level, Square};

/// A way of making a level. The first five make perfect mazes: one route between any two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Long winding passages, by depth-first search
    Backtracker,
    /// Many short dead ends, grown from one point
    Prim,
    /// Walls knocked through in random order
    Kruskal,
    /// Every possible maze equally likely
    Wilson,
    /// Long straight walls, each with one gap
    Division,
    /// Rooms joined by corridors
    Rooms,
    /// Open caverns
    Caves,
    /// A symmetric ghost level with a house, pellets and tunnels
    Arena,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// All that decides a generated level.
///
/// ```
/// use ghostgrid::grid::Size;
/// use ghostgrid::maze::{Kind, Recipe};
///
/// let recipe = Recipe { kind: Kind::Prim, size: Size::new(21, 11)?, seed: 7, loops: 0 };
/// let maze = recipe.make()?;
/// assert!(maze.grid().regions().connected(maze.start(), maze.goal().unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The generator.
    pub kind: Kind,
    /// The size in tiles, outer wall included.
    pub size: Size,
    /// Where its random numbers begin.
    pub seed: u64,
    /// The percentage of the thin walls that are then knocked through. An arena has its own loops.
    pub loops: u8,
}

/// The size leaves no room for that kind of level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooSmall {
    kind: Kind,
    size: Size,
}

impl fmt::Display for TooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, size } = self;
        write!(
            f,
            "{size} is too small: {kind} needs at least {}",
            kind.least_size()
        )
    }
}

impl std::error::Error for TooSmall {}

/// One square put down by a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct TileChange {
    pub tile: Tile,
    pub square: Square,
}

impl Kind {
    /// Every generator.
    pub const ALL: [Self; 8] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Rooms,
        Self::Caves,
        Self::Arena,
    ];

    /// Its word on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Division => "division",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
            Self::Arena => "arena",
        }
    }

    /// A line of help.
    pub fn description(self) -> &'static str {
        match self {
            Self::Backtracker => "Long winding passages, by depth-first search",
            Self::Prim => "Many short dead ends, grown from one point",
            Self::Kruskal => "Walls knocked through in random order",
            Self::Wilson => "Every possible maze equally likely",
            Self::Division => "Long straight walls, each with one gap",
            Self::Rooms => "Rooms joined by corridors",
            Self::Caves => "Open caverns",
            Self::Arena => "A symmetric ghost level with a house, pellets and tunnels",
        }
    }

    /// The least width and height that it works with.
    pub fn least_size(self) -> Size {
        let size = if self == Self::Arena {
            Size::new(9, 7)
        } else {
            Size::new(5, 3)
        };
        size.expect("these are within the limits")
    }

    /// What the map is filled with before the first stroke.
    pub fn ground(self) -> Square {
        if self == Self::Division {
            Square::Floor
        } else {
            Square::Wall
        }
    }
}

impl Recipe {
    /// The level.
    pub fn make(&self) -> Result<Level, TooSmall> {
        self.make_watched(&mut |_| {})
    }

    /// The level, telling `watch` of each square that changes on the way to it.
    pub fn make_watched(&self, watch: &mut dyn FnMut(TileChange)) -> Result<Level, TooSmall> {
        let Self {
            kind,
            size,
            seed,
            loops,
        } = *self;
        let least = kind.least_size();
        let fits = |width, height| width >= least.width() && height >= least.height();
        let fits_upright = kind != Kind::Arena && fits(size.height(), size.width());
        if !fits(size.width(), size.height()) && !fits_upright {
            return Err(TooSmall { kind, size });
        }

        let mut canvas = Canvas::new(Level::filled(size, kind.ground()), seed, watch);
        let lattice = Lattice::filling(size);
        match kind {
            Kind::Backtracker => backtracker::carve(&mut canvas, &lattice),
            Kind::Prim => prim::carve(&mut canvas, &lattice),
            Kind::Kruskal => kruskal::carve(&mut canvas, &lattice),
            Kind::Wilson => wilson::carve(&mut canvas, &lattice),
            Kind::Division => division::build(&mut canvas, &lattice),
            Kind::Rooms => rooms::carve(&mut canvas),
            Kind::Caves => caves::carve(&mut canvas),
            Kind::Arena => arena::carve(&mut canvas),
        }
        if kind != Kind::Arena {
            add_loops(&mut canvas, loops);
            mark_ends(&mut canvas);
        }
        canvas.level.header.name = format!("{kind} {seed}");
        Ok(canvas.level)
    }
}

/// Opens some of the walls that have floor on two opposite sides and wall on the other two.
fn add_loops(canvas: &mut Canvas, percentage: u8) {
    for tile in canvas.level.size().tiles().filter(|_| percentage > 0) {
        let around = || {
            [
                Direction::Up,
                Direction::Down,
                Direction::Left,
                Direction::Right,
            ]
            .map(|side| canvas.is_open(tile.shifted(side, 1)))
        };
        let is_thin = !canvas.is_open(tile)
            && matches!(
                around(),
                [true, true, false, false] | [false, false, true, true]
            );
        // The posts between four cells stay, so that a maze keeps its shape.
        let is_post = tile.x % 2 == 0 && tile.y % 2 == 0;
        if is_thin && !is_post && canvas.rng.random_range(0..100) < percentage {
            canvas.put(tile, Square::Floor);
        }
    }
}

fn mark_ends(canvas: &mut Canvas) {
    let size = canvas.level.size();
    let mut open = (0..size.area())
        .map(|index| size.tile(index))
        .filter(|&tile| canvas.is_open(tile));
    for (tile, square) in [
        (open.next(), Square::Hero),
        (open.next_back(), Square::Goal),
    ] {
        canvas.put(tile.expect("every generator opens two tiles"), square);
    }
}
