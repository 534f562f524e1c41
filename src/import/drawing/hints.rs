//! What the evidence needs to know of a drawing, beyond where its kinds lie.

/// Where a kind came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Role {
    /// The tiles on which nothing is drawn.
    Empty,
    /// One tile over and over, as a layer or as an IntGrid value.
    PlainLayer,
    /// A layer of several different tiles, which may be wall and floor together.
    MixedLayer,
    /// One tile of a layer that had to be taken apart.
    Tile,
    /// Objects that cover an area.
    Shapes,
    /// Anything that is not worth proposing as wall.
    Scenery,
}

#[derive(Debug, Default)]
pub(in crate::import) struct Hints {
    /// One for each kind, in their order.
    pub roles: Vec<Role>,
    /// Whether a name, a property or the legend marks walls, and not just tiles' shapes.
    pub are_walls_named: bool,
    /// A file that could not be found, and that might have said what is wall.
    pub missing: Option<String>,
    /// How to mark walls in the editor that the map came from.
    pub how_to_mark_walls: &'static str,
}
