//! Finding routes.
//!
//! [`Pathfinder`] answers a [`Query`] on a [`Grid`](crate::grid::Grid), at once or a slice at a
//! time. The textbook algorithms behind it, such as [`Bfs`] and [`BestFirst`], run on any
//! [`Graph`] and tell an [`Observer`] each thing they do.

mod attempt;
mod best_first;
mod bfs;
mod bidirectional;
mod buckets;
mod corners;
mod dfs;
mod fastest;
mod field;
mod graph;
mod grid_graph;
mod heuristic;
mod index;
mod jump_points;
mod observer;
mod pathfinder;
mod pruning;
mod query;
mod replay;
mod stopwatch;
mod terrain;
mod tile_table;
mod tree;
mod trial;

pub use best_first::{BestFirst, Ranking};
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use dfs::Dfs;
pub use field::Field;
pub use graph::{Edge, Graph, Link, Node};
pub use grid_graph::{GridGraph, NeighbourOrder};
pub use heuristic::{Heuristic, Weight};
pub use index::{Index, IndexBuilder};
pub use observer::{Arrival, Half, Observer, SearchEvent, Unobserved};
pub use pathfinder::{Outline, Pathfinder};
pub use query::{Algorithm, Answer, Ending, Method, Query};
pub use replay::{Focus, Label, NodeState, Replay};
pub use tree::{Progress, SearchTree};
pub use trial::{Figure, Measurement, Trial};
