//! The common searches, each in one call.
//!
//! Each call sets aside its own memory. For many searches, a [`Pathfinder`] is quicker.

use super::{Algorithm, Field, Pathfinder, Query};
use crate::grid::{Cost, Grid, Tile};

/// A route that leads all the way to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Every tile, both ends included.
    pub tiles: Vec<Tile>,
    /// What walking it costs.
    pub cost: Cost,
}

impl Path {
    /// The number of steps, which is one less than the number of tiles.
    pub fn steps(&self) -> usize {
        self.tiles.len().saturating_sub(1)
    }
}

/// A cheapest route, by the fastest method. There is none if either end is a wall or off the map,
/// or if nothing joins them.
///
/// ```
/// use ghostgrid::grid::{Cost, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::find_path;
///
/// let grid = "_#_\n___".parse::<Level>()?.grid();
/// let path = find_path(&grid, Tile::new(0, 0), Tile::new(2, 0)).unwrap();
/// assert_eq!(path.tiles[1], Tile::new(0, 1));
/// assert_eq!(path.cost, Cost::steps(4));
/// assert_eq!(find_path(&grid, Tile::new(0, 0), Tile::new(1, 0)), None);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn find_path(grid: &Grid, start: Tile, goal: Tile) -> Option<Path> {
    find_by(Algorithm::Auto, grid, start, goal)
}

/// A route with the fewest steps, by breadth-first search. It pays no heed to what they cost.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
/// use ghostgrid::search::bfs;
///
/// let grid = "_~~_\n____".parse::<Level>()?.grid();
/// let path = bfs(&grid, Tile::new(0, 0), Tile::new(3, 0)).unwrap();
/// // Straight through the water.
/// assert_eq!(path.steps(), 3);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn bfs(grid: &Grid, start: Tile, goal: Tile) -> Option<Path> {
    find_by(Algorithm::Bfs, grid, start, goal)
}

/// The first route that depth-first search comes upon, however long.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
/// use ghostgrid::search::dfs;
///
/// let grid = "___\n___".parse::<Level>()?.grid();
/// let path = dfs(&grid, Tile::new(0, 0), Tile::new(0, 1)).unwrap();
/// // Right is tried before down, so it goes all the way round.
/// assert_eq!(path.steps(), 5);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn dfs(grid: &Grid, start: Tile, goal: Tile) -> Option<Path> {
    find_by(Algorithm::Dfs, grid, start, goal)
}

/// A cheapest route, by Dijkstra's algorithm.
///
/// ```
/// use ghostgrid::grid::{Cost, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::dijkstra;
///
/// let grid = "_~~_\n____".parse::<Level>()?.grid();
/// let path = dijkstra(&grid, Tile::new(0, 0), Tile::new(3, 0)).unwrap();
/// // Round the water, which would cost 11.
/// assert_eq!(path.cost, Cost::steps(5));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn dijkstra(grid: &Grid, start: Tile, goal: Tile) -> Option<Path> {
    find_by(Algorithm::Dijkstra, grid, start, goal)
}

/// A cheapest route, by A* with the tightest heuristic that never overestimates.
///
/// ```
/// use ghostgrid::grid::{Cost, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::astar;
///
/// let grid = "moves = 8\n---\n___\n___".parse::<Level>()?.grid();
/// let path = astar(&grid, Tile::new(0, 0), Tile::new(2, 1)).unwrap();
/// // One diagonal step and one straight.
/// assert_eq!(path.cost, Cost::DIAGONAL + Cost::STRAIGHT);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn astar(grid: &Grid, start: Tile, goal: Tile) -> Option<Path> {
    find_by(Algorithm::AStar, grid, start, goal)
}

fn find_by(algorithm: Algorithm, grid: &Grid, start: Tile, goal: Tile) -> Option<Path> {
    let answer = Pathfinder::default().find(grid, Query::new(start, goal).by(algorithm));
    if !answer.found() {
        return None;
    }
    Some(Path {
        tiles: answer.path,
        cost: answer.cost,
    })
}

/// The cost of a cheapest route from one tile to every other. See [`distances_from`].
#[derive(Clone, Debug)]
pub struct DistanceMap(Field);

impl DistanceMap {
    /// The cost of getting to `tile`, or none if it cannot be reached.
    pub fn get(&self, tile: Tile) -> Option<Cost> {
        self.0.cost(tile)
    }

    /// Each tile that can be reached and its cost, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, Cost)> {
        let tiles = self.0.grid().size().tiles();
        tiles.filter_map(|tile| Some((tile, self.get(tile)?)))
    }
}

/// The cost of walking from `start` to every tile that it can reach.
///
/// A step costs what the tile that it enters does, so the way back may cost more or less. For the
/// cost from every tile *to* one, use a [`Field`].
///
/// ```
/// use ghostgrid::grid::{Cost, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::distances_from;
///
/// let grid = "__~#_".parse::<Level>()?.grid();
/// let distances = distances_from(&grid, Tile::new(0, 0));
/// assert_eq!(distances.get(Tile::new(2, 0)), Some(Cost::steps(6)));
/// assert_eq!(distances.get(Tile::new(4, 0)), None);
/// assert_eq!(distances.iter().count(), 3);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn distances_from(grid: &Grid, start: Tile) -> DistanceMap {
    let mut field = Field::new(grid, start);
    field.turn_outward();
    field.step(usize::MAX);
    DistanceMap(field)
}
