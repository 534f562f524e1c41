//! A level being read, square by square, under the rules that hold for every format.

use super::{Diagnostic, Level, LevelError, Place, Severity, Square};
use crate::grid::{Size, Tile};

pub(crate) struct Draft {
    pub level: Level,
    pub errors: Vec<Diagnostic>,
    /// What to advise for a second start or goal, in a format that does not use our letters.
    pub remedy_for_two: Option<&'static str>,
    hero: Option<Tile>,
    goal: Option<Tile>,
    ghosts: usize,
}

pub(crate) fn no_map() -> Diagnostic {
    Diagnostic::error("the file has no map", "draw one, such as #P..X#")
}

/// A size read from a file, checked before anything of that size is allocated.
pub(crate) fn checked_size(width: usize, height: usize) -> Result<Size, Diagnostic> {
    if width == 0 || height == 0 {
        return Err(no_map());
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
            remedy_for_two: None,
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
        let is_counted = matches!(square, Square::Hero | Square::Goal) || square.is_ghost();
        if !is_counted || self.is_hopeless() {
            return;
        }
        if let Err(error) = self.count(tile, square) {
            self.errors.push(Diagnostic {
                place: place(),
                ..error.on(tile)
            });
        }
    }

    /// Counts a square of a kind that there may be only so many of.
    fn count(&mut self, tile: Tile, square: Square) -> Result<(), Diagnostic> {
        match square {
            Square::Hero => {
                let remedy = "keep only one (P and S both mark the start)";
                only_one(
                    &mut self.hero,
                    tile,
                    "start",
                    self.remedy_for_two.unwrap_or(remedy),
                )
            }
            Square::Goal => {
                let remedy = "keep only one (X and E both mark the goal)";
                only_one(
                    &mut self.goal,
                    tile,
                    "goal",
                    self.remedy_for_two.unwrap_or(remedy),
                )
            }
            _ => {
                self.ghosts += 1;
                if self.ghosts > Level::MAX_GHOSTS {
                    let problem = format!("more than {} ghosts", Level::MAX_GHOSTS);
                    return Err(Diagnostic::error(problem, "remove some of them"));
                }
                Ok(())
            }
        }
    }

    /// The level, if nothing was wrong. `first_place` is where its map begins.
    pub(crate) fn finish(
        mut self,
        first_place: impl FnOnce() -> Option<Place>,
    ) -> Result<Level, LevelError> {
        if self.errors.is_empty()
            && let Err(fault) = self.level.check_playable()
        {
            self.errors.push(Diagnostic {
                severity: Severity::Error,
                place: first_place(),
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

/// Notes `tile` as the `first` of its kind, unless there is one already.
fn only_one(
    first: &mut Option<Tile>,
    tile: Tile,
    what: &str,
    remedy: &str,
) -> Result<(), Diagnostic> {
    if let Some(first) = first {
        return Err(Diagnostic::error(
            format!("a second {what}, at tile {tile}; the first is at tile {first}"),
            remedy,
        ));
    }
    *first = Some(tile);
    Ok(())
}
