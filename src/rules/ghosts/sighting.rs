//! The tile that each personality aims at.

use bevy::prelude::*;

use crate::grid::{Direction, Size, Tile};
use crate::level::{Brains, Personality};
use crate::nav::Walker;

/// The shy ghost backs off when the hero is nearer than this many tiles.
pub const SHY_RADIUS: u32 = 8;

/// All that a ghost knows when it picks a target.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Sighting {
    /// The hero's tile.
    pub hero: Tile,
    /// The way that the hero faces.
    pub facing: Direction,
    /// The first chaser's tile, if there is a chaser.
    pub chaser: Option<Tile>,
    /// The size of the map.
    pub size: Size,
    /// Arcade brains misjudge what is ahead of a hero who faces up.
    pub brains: Brains,
}

impl Sighting {
    pub(in crate::rules) fn new(
        hero: &Walker,
        chaser: Option<Tile>,
        size: Size,
        brains: Brains,
    ) -> Self {
        Self {
            hero: hero.tile(),
            facing: hero.heading().unwrap_or(Direction::Left),
            chaser,
            size,
            brains,
        }
    }

    /// The tile `steps` in front of the hero.
    pub fn ahead(&self, steps: i32) -> Tile {
        // The original adds both coordinates in one 16-bit sum, and "up" overflows into x.
        let has_quirk = self.brains == Brains::Arcade && self.facing == Direction::Up;
        self.hero.shifted(
            if has_quirk {
                Direction::UpLeft
            } else {
                self.facing
            },
            steps,
        )
    }

    /// The corner of the map that `personality` retreats to.
    pub fn scatter_target(&self, personality: Personality) -> Tile {
        let (right, bottom) = (self.size.width() - 1, self.size.height() - 1);
        match personality {
            Personality::Chaser => Tile::new(right, 0),
            Personality::Ambusher => Tile::new(0, 0),
            Personality::Flanker => Tile::new(right, bottom),
            Personality::Shy => Tile::new(0, bottom),
        }
    }

    /// What a ghost on `tile` aims at in a chase. It may be a wall, or off the map.
    pub fn chase_target(&self, personality: Personality, tile: Tile) -> Tile {
        match personality {
            Personality::Chaser => self.hero,
            Personality::Ambusher => self.ahead(4),
            Personality::Flanker => {
                let pivot = self.ahead(2);
                let chaser = self.chaser.unwrap_or(pivot);
                Tile::new(2 * pivot.x - chaser.x, 2 * pivot.y - chaser.y)
            }
            Personality::Shy if tile.distance_squared(self.hero) < SHY_RADIUS.pow(2).into() => {
                self.scatter_target(personality)
            }
            Personality::Shy => self.hero,
        }
    }
}

/// Put this on a [`Ghost`](super::Ghost) to give it a personality of your own.
#[derive(Component, Clone, Copy, Debug)]
pub struct CustomMind {
    /// What it aims at in a chase, given what it sees and its own tile.
    pub chase_target: fn(&Sighting, Tile) -> Tile,
}
