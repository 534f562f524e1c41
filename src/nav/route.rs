//! The answer to a request, and the messages about it.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::offset::Offset;
use crate::grid::{Cost, Doors, Tile};
use crate::search::Ending;

/// The tiles still to be walked.
///
/// On a [`Walker`](super::Walker) they begin after the tile that it is stepping onto. On any other
/// entity they are the whole path, start included. A walker that shares its goal with a crowd holds
/// only the next few, and is given more as it goes.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(Component, Default)]
pub struct Route {
    pub(super) waypoints: VecDeque<Tile>,
    pub(super) summary: Summary,
    /// For an any-angle route: one for each tile that it has ever had, so the last is the last
    /// waypoint's.
    #[reflect(ignore)]
    pub(super) offsets: Option<Arc<Vec<Offset>>>,
    pub(super) layer: LayerId,
}

/// Which map a route is on, and for which movement class.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LayerId(u32);

impl LayerId {
    /// The `NavGrid`, for a walker with no class.
    pub(super) const ORDINARY: Self = Self(0);

    pub(super) fn at(place: usize) -> Self {
        Self(place as u32)
    }

    #[inline]
    pub(super) fn place(self) -> usize {
        self.0 as usize
    }
}

/// What the search said of a route. One that is steered by hand has the default.
#[derive(Reflect, Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    pub doors: Doors,
    /// Where [`Arrived`] is due.
    pub destination: Option<Tile>,
    pub ending: Option<Ending>,
    pub cost: Cost,
    /// What it costs to go on from the last waypoint to the destination.
    pub beyond: Cost,
}

impl Summary {
    /// Whether the waypoints stop short of the destination, and more must be asked for.
    #[inline]
    pub(super) fn is_partial(&self) -> bool {
        self.beyond > Cost::ZERO
    }
}

impl Route {
    /// The tiles, in walking order.
    pub fn waypoints(&self) -> impl ExactSizeIterator<Item = Tile> + Clone {
        self.waypoints.iter().copied()
    }

    /// The position that is made for in each of those tiles: its centre, or on an any-angle route
    /// a point of the line.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.waypoints()
            .enumerate()
            .map(|(place, tile)| Vec2::from(tile) + self.offset_of(place).in_tiles())
    }

    /// The last of those tiles.
    #[inline]
    pub fn last_waypoint(&self) -> Option<Tile> {
        self.waypoints.back().copied()
    }

    /// Whether no tiles are left.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waypoints.is_empty()
    }

    /// Where the route ends, until the walker gets there.
    pub fn destination(&self) -> Option<Tile> {
        self.summary.destination
    }

    /// How the search for it ended, or none before the first answer to an order.
    pub fn ending(&self) -> Option<Ending> {
        self.summary.ending
    }

    /// What the whole route cost when it was found.
    pub fn cost(&self) -> Cost {
        self.summary.cost
    }

    /// Steers by hand: replaces the waypoints with `tiles`, each one step from the last.
    pub fn follow(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.clear();
        self.waypoints.extend(tiles);
    }

    /// Drops the route. A walker finishes the step that it is on.
    pub fn clear(&mut self) {
        self.set(&[], Summary::default());
    }

    pub(super) fn set(&mut self, waypoints: &[Tile], summary: Summary) {
        self.waypoints.clear();
        self.waypoints.extend(waypoints);
        self.summary = summary;
        self.offsets = None;
    }

    /// Where in its tile the waypoint at `place` is to be passed.
    #[inline]
    pub(super) fn offset_of(&self, place: usize) -> Offset {
        let Some(offsets) = &self.offsets else {
            return Offset::NONE;
        };
        let passed = offsets.len().saturating_sub(self.waypoints.len());
        offsets.get(passed + place).copied().unwrap_or_default()
    }
}

/// A walker has come to the end of the route that it asked for.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrived {
    /// Who.
    pub entity: Entity,
    /// Where: the goal, or the nearest tile to it.
    pub tile: Tile,
}

/// A search ended without reaching its goal.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteFailed {
    /// Whose.
    pub entity: Entity,
    /// The tile that was asked for.
    pub goal: Tile,
    /// Why. With [`Ending::Nearest`] there is still a route to walk.
    pub ending: Ending,
}
