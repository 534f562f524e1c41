//! Reflection for the types inside the components. It is here so that the core needs no Bevy.

use bevy::reflect::{impl_reflect, impl_reflect_opaque};

use crate::grid::{Cost, Direction, Doors, Grid, MovementClass, Size, Tile};
use crate::search::{Ending, Method, Query};

impl_reflect! {
    #[reflect(Clone, Debug, PartialEq, Hash)]
    #[type_path = "ghostgrid::grid"]
    struct Tile {
        x: i32,
        y: i32,
    }
}

impl_reflect! {
    #[reflect(Clone, Debug, PartialEq)]
    #[type_path = "ghostgrid::search"]
    struct Query {
        start: Tile,
        goal: Tile,
        method: Method,
        nearest: bool,
        limit: Option<usize>,
        barred_first_step: Option<Direction>,
    }
}

impl_reflect_opaque!((in ghostgrid::grid) Cost(Clone, Debug, PartialEq));
impl_reflect_opaque!((in ghostgrid::grid) Direction(Clone, Debug, PartialEq));
impl_reflect_opaque!((in ghostgrid::grid) Doors(Clone, Debug, PartialEq));
impl_reflect_opaque!((in ghostgrid::grid) Grid(Clone));
impl_reflect_opaque!((in ghostgrid::grid) MovementClass(Clone, Debug, PartialEq));
impl_reflect_opaque!((in ghostgrid::grid) Size(Clone, Debug, PartialEq));
impl_reflect_opaque!((in ghostgrid::search) Ending(Clone, Debug, PartialEq));
impl_reflect_opaque!((in ghostgrid::search) Method(Clone, Debug, PartialEq));
