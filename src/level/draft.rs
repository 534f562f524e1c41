//! A level being read, square by square, under the rules that hold for every format.

use super::{Diagnostic, Level, LevelError, Place, Severity, Square};
use crate::grid::{Size, Tile};

pub(crate) struct Draft {
    pub level: Level,
    pub errors: Vec<Diagnostic>,
    hero: Option<Tile>,
    goal: Option<Tile>,
    ghosts: usize,
}

/// A size read from a file, checked before anything of that size is allocated.
pub(crate) fn checked_size(width: usize, height: usize) -> Result<Size, Diagnostic> {
    if width == 0 || height == 0 {
        return Err(Diagnostic::error(
            "the file has no map",
            "draw one, such as #P..X#",
        ));
    }
    Size::new(width, height)
        .map_err(|error| Diagnostic::error(error, "split the map into smaller levels"))
}

impl Draft {
    /// A level that is all floor so far.
    pub(crate) fn new(size: Size) -> Self {
        let level = Level::filled(size, Square::Floor);
        Self {
            level,
            errors: Vec::new(),
            hero: None,
            goal: None,
            ghosts: 0,
        }
    }

    /// Whether so much is wrong that reading on would only bury the first errors.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.errors.len() >= LevelError::MOST || self.ghosts > Level::MAX_GHOSTS
    }

    /// Puts down a square. `place` is called only if that turns out to be an error.
    #[inline]
    pub(crate) fn put(
        &mut self,
        tile: Tile,
        square: Square,
        place: impl FnOnce() -> Option<Place>,
    ) {
        self.level.set(tile, square);
        if (matches!(square, Square::Hero | Square::Goal) || square.is_ghost())
            && !self.is_hopeless()
            && let Some(error) = self.count(tile, square)
        {
            self.errors.push(Diagnostic {
                place: place(),
                tile: Some(tile),
                ..error
            });
        }
    }

    fn count(&mut self, tile: Tile, square: Square) -> Option<Diagnostic> {
        let (first, what, letters) = match square {
            Square::Hero => (&mut self.hero, "start", "P and S"),
            Square::Goal => (&mut self.goal, "goal", "X and E"),
            _ => {
                self.ghosts += 1;
                let problem = || format!("more than {} ghosts", Level::MAX_GHOSTS);
                return (self.ghosts > Level::MAX_GHOSTS)
                    .then(|| Diagnostic::error(problem(), "remove some of them"));
            }
        };
        let first = *first.get_or_insert(tile);
        (first != tile).then(|| {
            Diagnostic::error(
                format!("a second {what}, at tile {tile}; the first is at tile {first}"),
                format!("keep only one ({letters} both mark the {what})"),
            )
        })
    }

    /// The level, if nothing was wrong. `first_place` is where its map begins.
    pub(crate) fn finish(mut self, first_place: Option<Place>) -> Result<Level, LevelError> {
        if self.errors.is_empty()
            && let Err(fault) = self.level.check_playable()
        {
            self.errors.push(Diagnostic {
                severity: Severity::Error,
                place: first_place,
                ..fault
            });
        }
        if self.errors.is_empty() {
            Ok(self.level)
        } else {
            Err(self.errors.into())
        }
    }
}
