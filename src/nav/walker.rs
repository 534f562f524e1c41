//! Something that moves from tile to tile.

use bevy::prelude::*;

use super::Route;
use crate::grid::{Cost, Direction, Grid, Tile};

/// Walks its entity's [`Route`], slowing by the cost of each tile that it enters.
///
/// Positions are in tiles: (3, 5) is the centre of tile 3,5. Progress along a step is a whole
/// number, so the same ticks give the same positions everywhere.
#[derive(Component, Clone, Debug)]
#[require(Route)]
pub struct Walker {
    /// Its speed on plain floor.
    pub tiles_per_second: f32,
    /// The tile it stands on, or is leaving.
    from: Tile,
    /// The tile it stands on, or is entering.
    to: Tile,
    heading: Option<Direction>,
    /// How much of the step's cost has been walked.
    walked: u32,
    /// The cost of the step, or zero at rest.
    length: u32,
    steps: u32,
    /// Where it was one tick ago.
    previous: Vec2,
}

impl Walker {
    /// A walker standing on `tile`.
    pub fn new(tile: Tile, tiles_per_second: f32) -> Self {
        Self {
            tiles_per_second,
            from: tile,
            to: tile,
            heading: None,
            walked: 0,
            length: 0,
            steps: 0,
            previous: tile.into(),
        }
    }

    /// The tile that holds its centre.
    #[inline]
    pub fn tile(&self) -> Tile {
        if self.walked * 2 < self.length {
            self.from
        } else {
            self.to
        }
    }

    /// The tile that it is stepping onto, or standing on.
    #[inline]
    pub fn next_tile(&self) -> Tile {
        self.to
    }

    /// The tile that it is stepping off, or standing on.
    #[inline]
    pub fn last_tile(&self) -> Tile {
        self.from
    }

    /// The direction of its current or latest step.
    #[inline]
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// Whether it is between two tiles.
    #[inline]
    pub fn is_moving(&self) -> bool {
        self.length > 0
    }

    /// How many steps it has begun. A change means that there is a new tile to decide about.
    #[inline]
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Where it is now. Across a wrapping edge it runs half a tile off the map, then reappears.
    #[inline]
    pub fn position(&self) -> Vec2 {
        let Some(heading) = self.heading.filter(|_| self.is_moving()) else {
            return self.to.into();
        };
        let fraction = self.walked as f32 / self.length as f32;
        let past_centre = if self.walked * 2 < self.length {
            fraction
        } else {
            fraction - 1.0
        };
        Vec2::from(self.tile()) + Vec2::from(heading) * past_centre
    }

    /// Where to draw it, `blend` of the way from the last tick to this one.
    #[inline]
    pub fn interpolated(&self, blend: f32) -> Vec2 {
        let now = self.position();
        let has_wrapped = self.heading.is_some_and(|heading| {
            (now - self.previous).dot(heading.into()) < 0.0 && now.distance(self.previous) > 0.75
        });
        if has_wrapped {
            now
        } else {
            self.previous.lerp(now, blend)
        }
    }

    /// Puts it down on `tile`, at rest.
    pub fn teleport(&mut self, tile: Tile) {
        *self = Self {
            steps: self.steps.wrapping_add(1),
            ..Self::new(tile, self.tiles_per_second)
        };
    }

    /// Turns round where it is, between two tiles. Does nothing at rest.
    pub fn turn_back(&mut self, grid: &Grid) {
        if let Some(way_back) = self.way_back(grid) {
            let (from, to) = (self.to, self.from);
            self.begin_step(from, to, way_back.direction, way_back.length);
            self.walked = (way_back.length.0 - way_back.remaining.0) as u32;
        }
    }

    /// What finishing the current step would cost.
    pub(super) fn remaining(&self) -> Cost {
        Cost((self.length - self.walked).into())
    }

    /// The step back to the tile that it is leaving, if it is between tiles and that one is open.
    pub(super) fn way_back(&self, grid: &Grid) -> Option<WayBack> {
        let direction = self.heading?.opposite();
        let length = grid.step_cost(self.from, direction);
        let walked = u64::from(self.walked);
        let remaining = Cost((length.0 * walked).checked_div(self.length.into())?);
        (length > Cost::ZERO).then_some(WayBack {
            direction,
            length,
            remaining,
        })
    }

    pub(super) fn begin_tick(&mut self) {
        self.previous = self.position();
    }

    pub(super) fn begin_step(&mut self, from: Tile, to: Tile, heading: Direction, length: Cost) {
        (self.from, self.to, self.heading) = (from, to, Some(heading));
        (self.walked, self.length) = (0, length.0 as u32);
        self.steps = self.steps.wrapping_add(1);
    }

    /// Walks up to `distance` along the current step, and returns what is left over.
    #[inline]
    pub(super) fn advance(&mut self, distance: Cost) -> Cost {
        let remaining = self.remaining();
        if distance < remaining {
            self.walked += distance.0 as u32;
            return Cost::ZERO;
        }
        (self.from, self.walked, self.length) = (self.to, 0, 0);
        distance - remaining
    }
}

pub(super) struct WayBack {
    direction: Direction,
    length: Cost,
    /// What is left of it, from where the walker is.
    pub remaining: Cost,
}

impl From<Tile> for Vec2 {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self::new(tile.x as f32, tile.y as f32)
    }
}

impl From<Direction> for Vec2 {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::new(direction.dx() as f32, direction.dy() as f32)
    }
}
