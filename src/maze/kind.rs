//! The list of generators.

use std::fmt;

use crate::grid::Size;
use crate::level::Square;

/// A way of making a level. The first five make perfect mazes: one route between any two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Long winding passages, by depth-first search
    Backtracker,
    /// Many short dead ends, grown from one point
    Prim,
    /// Walls knocked through in random order
    Kruskal,
    /// Every possible maze equally likely
    Wilson,
    /// Long straight walls, each with one gap
    Division,
    /// Rooms joined by corridors
    Rooms,
    /// Open caverns
    Caves,
    /// A symmetric ghost level with a house, pellets and tunnels
    Arena,
}

impl Kind {
    /// Every generator.
    pub const ALL: [Self; 8] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Rooms,
        Self::Caves,
        Self::Arena,
    ];

    /// Its word on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Division => "division",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
            Self::Arena => "arena",
        }
    }

    /// A line of help.
    pub fn description(self) -> &'static str {
        match self {
            Self::Backtracker => "Long winding passages, by depth-first search",
            Self::Prim => "Many short dead ends, grown from one point",
            Self::Kruskal => "Walls knocked through in random order",
            Self::Wilson => "Every possible maze equally likely",
            Self::Division => "Long straight walls, each with one gap",
            Self::Rooms => "Rooms joined by corridors",
            Self::Caves => "Open caverns",
            Self::Arena => "A symmetric ghost level with a house, pellets and tunnels",
        }
    }

    /// The least width and height that it works with.
    pub fn least_size(self) -> Size {
        let size = if self == Self::Arena {
            Size::new(9, 7)
        } else {
            Size::new(5, 3)
        };
        size.expect("these are within the limits")
    }

    /// What the map is filled with before the generator begins.
    pub fn ground(self) -> Square {
        if self == Self::Division {
            Square::Floor
        } else {
            Square::Wall
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
