//! From a seed to a level.

use std::fmt;

use super::finishing::{add_loops, mark_ends};
use super::{
    Canvas, Kind, Lattice, TileChange, arena, backtracker, caves, division, kruskal, prim, rooms,
    wilson,
};
use crate::grid::Size;
use crate::level::Level;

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
