//! The names that most programs need. None of them is also in `bevy::prelude`, so both can be
//! imported whole.
//!
//! ```
//! use ghostgrid::prelude::*;
//!
//! let grid = "_#_\n___".parse::<Level>()?.grid();
//! let path = find_path(&grid, Tile::new(0, 0), Tile::new(2, 0)).unwrap();
//! assert_eq!(path.cost, Cost::steps(4));
//! # Ok::<(), ghostgrid::level::LevelError>(())
//! ```

pub use crate::grid::{Cell, Cost, Direction, Doors, Grid, MovementClass, Moves, Size, Tile};
pub use crate::level::Level;
#[cfg(feature = "ecs")]
pub use crate::nav::{
    Arrived, KeepTransform, NavClass, NavGrid, NavLayers, NavMap, NavPlugin, NavSystems, OnMap,
    Pacing, PathRequest, PathStatus, Placement, Priority, Route, RouteFailed, Solid, TileMapping,
    Walker,
};
#[cfg(feature = "gizmos")]
pub use crate::nav::{NavGizmos, NavGizmosPlugin};
#[cfg(feature = "ecs")]
pub use crate::rules::{
    Board, BoardChanged, CustomMind, Game, GameEvent, GameSetup, Ghost, GhostTarget, Hero,
    HeroOrder, History, RewindPlugin, RulesPlugin, RulesSystems, Sighting, Simulation,
    TargetReason, rewind_to, start_game,
};
pub use crate::search::{
    Aim, AimedSearch, Algorithm, Answer, AnyAngle, Chokepoints, Ending, Pathfinder,
    Query as PathQuery, astar, bfs, dfs, dijkstra, distances_from, find_path, has_line_of_sight,
};
