//! What a mouse or a finger does to the tiles of the map.

use crate::grid::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// A press, any number of drags, and a release. The tiles may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press {
        button: Button,
        tile: Tile,
        with_shift: bool,
    },
    Drag {
        button: Button,
        from: Tile,
        to: Tile,
    },
    Release,
}
