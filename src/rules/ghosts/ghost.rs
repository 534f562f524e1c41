//! One ghost's state.

use std::fmt;

use bevy::prelude::*;

use super::{Mood, Release};
use crate::grid::Tile;
use crate::level::{GhostStart, Personality};

/// What a ghost is doing, as a player would put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GhostMode {
    /// In its house, waiting its turn.
    Waiting,
    /// On its way out through the door.
    Leaving,
    /// Making for its corner.
    Scatter,
    /// After the hero.
    Chase,
    /// Wandering, and edible.
    Frightened,
    /// Eaten, and racing home.
    Eyes,
}

impl fmt::Display for GhostMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Waiting,
    Leaving,
    Roaming,
    GoingHome { eaten_on: u32 },
}

/// A ghost. Its entity is also a [`Walker`](crate::nav::Walker).
#[derive(Component, Debug)]
pub struct Ghost {
    /// How it picks its target.
    pub personality: Personality,
    /// Where it starts each life, and revives.
    pub start: Tile,
    pub(super) number: u32,
    /// The first tile outside its house, if it has one.
    pub(super) doorstep: Option<Tile>,
    /// Whether it is the first ghost of its personality.
    pub(super) is_first: bool,
    pub(super) errand: Errand,
    pub(super) mood: Mood,
    pub(super) is_frightened: bool,
    pub(super) must_reverse: bool,
    pub(super) is_in_tunnel: bool,
    pub(super) target: Option<Tile>,
    /// The walker's step count when it last chose, or none if it must choose again now.
    pub(super) decided_on: Option<u32>,
    /// Dots eaten while it was first in line to leave.
    pub(super) dots_waited: usize,
}

impl Ghost {
    pub(super) fn new(
        start: GhostStart,
        number: u32,
        doorstep: Option<Tile>,
        is_first: bool,
    ) -> Self {
        Self {
            personality: start.personality,
            start: start.tile,
            number,
            doorstep,
            is_first,
            errand: Errand::Roaming,
            mood: Mood::Scatter,
            is_frightened: false,
            must_reverse: false,
            is_in_tunnel: false,
            target: None,
            decided_on: None,
            dots_waited: 0,
        }
    }

    /// Its place among the ghosts, from 0: the level's own in reading order, then any added.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Whether it is the first of its personality. The first chaser is the flankers' partner, and
    /// the one that speeds up late in a level.
    pub fn is_first(&self) -> bool {
        self.is_first
    }

    /// What it is doing.
    pub fn mode(&self) -> GhostMode {
        match self.errand {
            Errand::Waiting => GhostMode::Waiting,
            Errand::Leaving => GhostMode::Leaving,
            Errand::GoingHome { .. } => GhostMode::Eyes,
            Errand::Roaming if self.is_frightened => GhostMode::Frightened,
            Errand::Roaming if self.mood == Mood::Scatter => GhostMode::Scatter,
            Errand::Roaming => GhostMode::Chase,
        }
    }

    /// The tile that it last aimed at, which may be a wall or off the map.
    pub fn target(&self) -> Option<Tile> {
        self.target
    }

    /// Whether the hero can eat it. It may be so while still in its house.
    pub fn is_frightened(&self) -> bool {
        self.is_frightened
    }

    /// Whether touching it does anything.
    pub fn is_solid(&self) -> bool {
        !matches!(self.errand, Errand::GoingHome { .. })
    }

    pub(super) fn is_first_chaser(&self) -> bool {
        self.is_first && self.personality == Personality::Chaser
    }

    pub(super) fn begin(&mut self, errand: Errand) {
        (self.errand, self.decided_on, self.must_reverse) = (errand, None, false);
    }

    /// Tells it to turn back at its next tile, if it is out and about.
    pub(super) fn order_reversal(&mut self) {
        if self.errand == Errand::Roaming {
            (self.must_reverse, self.decided_on) = (true, None);
        }
    }

    /// Turns it into eyes that race home, as if it had been eaten on `tick`.
    pub fn send_home(&mut self, tick: u32) {
        self.is_frightened = false;
        self.begin(Errand::GoingHome { eaten_on: tick });
    }

    /// Makes it whole on its start tile: free at once, or in line to leave its house.
    pub(in crate::rules) fn revive(&mut self, entity: Entity, release: &mut Release) {
        (self.is_frightened, self.target) = (false, None);
        self.begin(if self.doorstep.is_some() {
            Errand::Waiting
        } else {
            Errand::Roaming
        });
        if self.errand == Errand::Waiting {
            release.enqueue(entity, self);
        }
    }
}
