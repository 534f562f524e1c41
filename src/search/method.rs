//! The algorithms, and their settings.

use std::fmt;

use super::{Half, Heuristic, NeighbourOrder, Ranking, Weight};
use crate::grid::{Grid, Moves};

/// Which search to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Algorithm {
    /// The fastest method that always finds the cheapest route
    #[default]
    Auto,
    /// Breadth-first search
    Bfs,
    /// Depth-first search
    Dfs,
    /// Dijkstra's algorithm
    Dijkstra,
    /// Greedy best-first search
    Greedy,
    /// A*
    AStar,
    /// A* from both ends
    Bidirectional,
    /// Jump point search, for plain floor that does not wrap
    Jps,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 8] = [
        Self::Auto,
        Self::Bfs,
        Self::Dfs,
        Self::Dijkstra,
        Self::Greedy,
        Self::AStar,
        Self::Bidirectional,
        Self::Jps,
    ];

    /// Its word on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Dijkstra => "dijkstra",
            Self::Greedy => "greedy",
            Self::AStar => "astar",
            Self::Bidirectional => "bidirectional",
            Self::Jps => "jps",
        }
    }

    /// A line of help.
    pub fn description(self) -> &'static str {
        match self {
            Self::Auto => "The fastest method that always finds the cheapest route",
            Self::Bfs => "Breadth-first search",
            Self::Dfs => "Depth-first search",
            Self::Dijkstra => "Dijkstra's algorithm",
            Self::Greedy => "Greedy best-first search",
            Self::AStar => "A*",
            Self::Bidirectional => "A* from both ends",
            Self::Jps => "Jump point search, for plain floor that does not wrap",
        }
    }

    /// Those that can be watched step by step.
    pub const TEXTBOOK: [Self; 7] = [
        Self::Bfs,
        Self::Dfs,
        Self::Dijkstra,
        Self::Greedy,
        Self::AStar,
        Self::Bidirectional,
        Self::Jps,
    ];

    /// Whether it uses a heuristic.
    pub fn estimates(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dfs | Self::Dijkstra)
    }

    /// What it keeps its frontier in.
    pub fn frontier_name(self) -> &'static str {
        match self {
            Self::Bfs => "queue",
            Self::Dfs => "stack",
            _ => "heap",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "Auto",
            Self::Bfs => "BFS",
            Self::Dijkstra => "Dijkstra",
            Self::Greedy => "Greedy",
            Self::AStar => "A*",
            Self::Dfs => "DFS",
            Self::Bidirectional => "Bidirectional A*",
            Self::Jps => "Jump point",
        })
    }
}

/// An algorithm and its settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Method {
    /// The algorithm. With any other setting changed, `Auto` means A*.
    pub algorithm: Algorithm,
    /// The estimate, or none for the tightest that keeps the result exact.
    pub heuristic: Option<Heuristic>,
    /// What A* multiplies the estimate by.
    pub weight: Weight,
    /// The order in which neighbours are tried.
    pub order: NeighbourOrder,
    /// Whether to search on past the goal.
    pub flood: bool,
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            ..Self::default()
        }
    }
}

impl Method {
    /// The estimate that is used on `grid`.
    pub fn heuristic_on(&self, grid: &Grid) -> Heuristic {
        self.heuristic.unwrap_or(Heuristic::tightest(grid.moves()))
    }

    /// How the frontier is ranked, where it is a heap.
    pub fn ranking(&self) -> Option<Ranking> {
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Dfs => None,
            Algorithm::Dijkstra => Some(Ranking::Dijkstra),
            Algorithm::Greedy => Some(Ranking::Greedy),
            _ => Some(Ranking::AStar(self.weight)),
        }
    }

    /// The same method with A* in place of `Auto`, which does not report its steps.
    pub fn watchable(self) -> Self {
        if self.algorithm == Algorithm::Auto {
            Self {
                algorithm: Algorithm::AStar,
                ..self
            }
        } else {
            self
        }
    }

    /// The ends that it searches from.
    pub fn halves(&self) -> &'static [Half] {
        if self.algorithm == Algorithm::Bidirectional {
            &Half::BOTH
        } else {
            &[Half::FromStart]
        }
    }

    /// Why it cannot be used on `grid`, if it cannot. A pathfinder then uses A* in its place.
    pub fn why_unusable(&self, grid: &Grid) -> Option<&'static str> {
        match self.algorithm {
            Algorithm::Jps if grid.has_terrain() => {
                Some("jump point search does not apply to a map with terrain")
            }
            Algorithm::Jps if grid.wraps() => {
                Some("jump point search does not apply to a map that wraps")
            }
            Algorithm::Jps if grid.has_portals() => {
                Some("jump point search does not apply to a map with portals")
            }
            Algorithm::Jps if grid.has_arrows() => {
                Some("jump point search does not apply to a map with one-way tiles")
            }
            _ => None,
        }
    }

    /// Why a route found this way on `grid` might not be the cheapest, or none if it always is.
    pub fn caveat(&self, grid: &Grid) -> Option<&'static str> {
        match self.algorithm {
            Algorithm::Bfs if grid.has_terrain() => Some("it counts steps and ignores terrain"),
            Algorithm::Bfs if grid.moves() == Moves::Eight => {
                Some("it counts a diagonal as one step")
            }
            Algorithm::Bfs | Algorithm::Dijkstra => None,
            Algorithm::Dfs => Some("it takes the first route that it finds"),
            Algorithm::Greedy => Some("it ignores the cost so far"),
            _ if self.weight > Weight::ONE => Some("a weight above 1 overestimates"),
            _ if !self.heuristic_on(grid).is_admissible(grid.moves()) => {
                Some("Manhattan distance overestimates diagonals")
            }
            _ => None,
        }
    }
}
