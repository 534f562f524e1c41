//! Showing a maze being made, stroke by stroke.

use crate::level::Level;
use crate::maze::{Recipe, Stroke, TooSmall};

const SECONDS: f32 = 3.5;
/// On a map with more tiles than this, a stroke is smaller than a pixel.
const LARGEST_SHOWN: usize = 1 << 19;

pub(super) struct Carving {
    level: Level,
    strokes: Vec<Stroke>,
    /// From 0 to 1.
    progress: f32,
}

impl Carving {
    /// The finished maze, and its making if that is worth showing.
    pub(super) fn record(recipe: &Recipe) -> Result<(Level, Option<Self>), TooSmall> {
        if recipe.size.area() > LARGEST_SHOWN {
            return Ok((recipe.make()?, None));
        }
        let mut strokes = Vec::new();
        let maze = recipe.make_watched(&mut |stroke| strokes.push(stroke))?;
        Ok((
            maze,
            Some(Self {
                level: Level::filled(recipe.size, recipe.kind.ground()),
                strokes,
                progress: 0.0,
            }),
        ))
    }

    pub(super) fn level(&self) -> &Level {
        &self.level
    }

    /// Says whether there is more to show.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        let drawn = |progress: f32| {
            ((progress * self.strokes.len() as f32) as usize).min(self.strokes.len())
        };
        let before = drawn(self.progress);
        self.progress += seconds / SECONDS;
        for stroke in &self.strokes[before..drawn(self.progress)] {
            self.level.set(stroke.tile, stroke.square);
        }
        self.progress < 1.0
    }
}
