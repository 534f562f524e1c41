//! The map as it stands in play: what is left to eat, and where.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::grid::{Direction, Grid, Tile};
use crate::level::{Level, Square};

/// How many steps from a wrap seam a tunnel slows the ghosts for.
const TUNNEL_REACH: usize = 3;

/// A bonus lying on the hero's start tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fruit {
    /// How long it will stay.
    pub ticks_left: u32,
}

/// The level, less what has been eaten.
#[derive(Resource, Debug)]
pub struct Board {
    /// The squares as they are now.
    pub level: Level,
    /// Where the hero starts each life.
    pub start: Tile,
    /// Where the hero must finish.
    pub goal: Option<Tile>,
    /// The dots and pellets still on the map.
    pub dots_left: usize,
    /// The dots and pellets that are gone.
    pub dots_eaten: usize,
    /// The bonus, while there is one.
    pub fruit: Option<Fruit>,
    slow_tunnels: HashSet<Tile>,
}

impl Board {
    pub(super) fn new(level: Level, grid: &Grid) -> Self {
        Self {
            start: level.start(),
            goal: level.goal(),
            dots_left: level.tiles_where(Square::is_food).count(),
            dots_eaten: 0,
            fruit: None,
            slow_tunnels: slow_tunnels(grid),
            level,
        }
    }

    /// Whether there is nothing to win.
    pub fn is_sandbox(&self) -> bool {
        self.dots_left + self.dots_eaten == 0 && self.goal.is_none()
    }

    pub(super) fn is_won(&self, hero: Tile) -> bool {
        !self.is_sandbox() && self.dots_left == 0 && self.goal.is_none_or(|goal| goal == hero)
    }

    /// Whether ghosts slow down on `tile`.
    pub fn is_slow_tunnel(&self, tile: Tile) -> bool {
        self.slow_tunnels.contains(&tile)
    }

    /// Takes the dot or pellet from `tile`, if it has one.
    pub(super) fn eat(&mut self, tile: Tile) -> Option<Square> {
        let food = Some(self.level.at(tile)).filter(|square| square.is_food())?;
        self.level.set(tile, Square::Floor);
        self.dots_left -= 1;
        self.dots_eaten += 1;
        Some(food)
    }
}

/// The tiles near a wrap seam that have exactly two exits.
fn slow_tunnels(grid: &Grid) -> HashSet<Tile> {
    let size = grid.size();
    let top = (0..size.width()).map(|x| (Tile::new(x, 0), Direction::Up));
    let left = (0..size.height()).map(|y| (Tile::new(0, y), Direction::Left));
    let crossings = top
        .chain(left)
        .filter_map(|(tile, out)| Some([tile, grid.step(tile, out)?]));
    let mut near: HashSet<Tile> = crossings.flatten().collect();
    for _ in 1..TUNNEL_REACH {
        let neighbours = |&tile| {
            grid.exits(tile)
                .filter_map(move |exit| grid.step(tile, exit))
        };
        near.extend(near.iter().flat_map(neighbours).collect::<Vec<_>>());
    }
    near.retain(|&tile| grid.exits(tile).len() == 2);
    near
}
