//! What the ghosts see, and the tile that each personality makes of it.

use bevy::prelude::*;

use super::ghost::Ghost;
use super::target::{GhostTarget, TargetReason};
use crate::grid::{Direction, Size, Tile};
use crate::level::{Brains, Personality};
use crate::nav::{NavGrid, Walker};
use crate::rules::hero::Hero;
use crate::rules::setup::GameSetup;

/// The shy ghost backs off when the hero is nearer than this many tiles.
pub const SHY_RADIUS: u32 = 8;

/// All that a ghost knows when it picks a target.
#[derive(Resource, Reflect, Clone, Copy, Debug)]
#[reflect(Resource)]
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
        let direction = if has_quirk {
            Direction::UpLeft
        } else {
            self.facing
        };
        self.hero.shifted(direction, steps)
    }

    /// The corner of the map that `personality` retreats to.
    pub fn scatter_target(&self, personality: Personality) -> Tile {
        let right = self.size.width() - 1;
        let bottom = self.size.height() - 1;
        match personality {
            Personality::Chaser => Tile::new(right, 0),
            Personality::Ambusher => Tile::new(0, 0),
            Personality::Flanker => Tile::new(right, bottom),
            Personality::Shy => Tile::new(0, bottom),
        }
    }

    /// What a ghost on `tile` aims at in a chase. It may be a wall, or off the map.
    pub fn chase_target(&self, personality: Personality, tile: Tile) -> Tile {
        let target = self.chase(personality, tile);
        target.tile.unwrap_or(self.hero)
    }

    /// The same, with the reason for it.
    pub fn chase(&self, personality: Personality, tile: Tile) -> GhostTarget {
        let hero = self.hero;
        match personality {
            Personality::Chaser => GhostTarget::at(hero, TargetReason::Hero),
            Personality::Ambusher => GhostTarget::at(self.ahead(4), TargetReason::Ambush { hero }),
            Personality::Flanker => self.flank(),
            Personality::Shy if tile.distance_squared(hero) < SHY_RADIUS.pow(2).into() => {
                let corner = self.scatter_target(personality);
                GhostTarget::at(corner, TargetReason::InsideCircle { hero })
            }
            Personality::Shy => GhostTarget::at(hero, TargetReason::OutsideCircle { hero }),
        }
    }

    fn flank(&self) -> GhostTarget {
        let pivot = self.ahead(2);
        let Some(chaser) = self.chaser else {
            return GhostTarget::at(pivot, TargetReason::LoneFlank { hero: self.hero });
        };
        let opposite = Tile::new(2 * pivot.x - chaser.x, 2 * pivot.y - chaser.y);
        GhostTarget::at(opposite, TargetReason::Flank { chaser, pivot })
    }
}

pub(in crate::rules) fn sight_hero(
    grid: Res<NavGrid>,
    setup: Res<GameSetup>,
    hero: Single<&Walker, With<Hero>>,
    ghosts: Query<(&Ghost, &Walker)>,
    mut sighting: ResMut<Sighting>,
) {
    let chaser = ghosts.iter().find(|(ghost, _)| ghost.is_first_chaser());
    let chaser = chaser.map(|(_, walker)| walker.tile());
    *sighting = Sighting::new(&hero, chaser, grid.size(), setup.brains);
}
