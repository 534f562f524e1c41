//! A textbook search that can be wound forward and back, one neighbour check at a time.
//!
//! The real search runs under an observer, which writes a [`Journal`] of steps that can be undone.
//! The journal has a fixed size. To go back past its beginning, the search is simply run again.

mod journal;
mod marks;
mod narration;

use journal::Journal;
use marks::Marks;
pub use marks::{Label, NodeState};

use super::{Answer, GridGraph, Half, Method, Pathfinder, Progress, Query};
use crate::grid::{Direction, Grid, Tile};

/// Expansions that are recorded at a time, ahead of the step being shown.
const LOOKAHEAD: usize = 64;

/// The picture of a search after any number of steps.
///
/// A step is a tile leaving the frontier, or one check of one of its neighbours.
///
/// ```
/// use ghostgrid::level::Level;
/// use ghostgrid::search::{Algorithm, Query, Replay};
///
/// let level: Level = "P#\n_X".parse()?;
/// let query = Query::new(level.start(), level.goal().unwrap()).by(Algorithm::Bfs);
/// let mut replay = Replay::new(&level.grid(), query);
/// replay.seek(4, usize::MAX);
/// assert_eq!(replay.sentence(), "down from 0,0: 0,1 joins the queue at distance 1");
/// replay.seek(3, usize::MAX);
/// assert_eq!(replay.sentence(), "right of 0,0 is a wall");
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Debug)]
pub struct Replay {
    graph: GridGraph,
    query: Query,
    pathfinder: Pathfinder,
    /// Whether the search has run to its end, though the step being shown may be earlier.
    is_recorded: bool,
    journal: Journal,
    marks: Marks,
}

/// What a search is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    /// The tile that left the frontier last.
    pub tile: Tile,
    /// The way that it has just looked, unless it has only just left or has looked for a portal.
    pub direction: Option<Direction>,
}

impl Replay {
    /// The most steps that are kept, which is all of any search of a 512 × 512 map in one
    /// direction.
    pub const STEPS_KEPT: usize = 2_400_000;

    /// A search at step 0, with only its start on the frontier. Both ends must be on the map.
    pub fn new(grid: &Grid, query: Query) -> Self {
        Self::keeping(Self::STEPS_KEPT, grid, query)
    }

    /// The same, keeping another number of steps.
    pub fn keeping(steps: usize, grid: &Grid, query: Query) -> Self {
        let query = Query {
            nearest: false,
            method: query.method.watchable(),
            ..query
        };
        let mut pathfinder = Pathfinder::default();
        pathfinder.begin(grid, query);
        Self {
            graph: GridGraph::new(grid, &query),
            query,
            pathfinder,
            is_recorded: false,
            journal: Journal::new(steps),
            marks: Marks::new(grid.size(), &query),
        }
    }

    /// The algorithm and its settings.
    pub fn method(&self) -> Method {
        self.query.method
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        self.graph.grid()
    }

    /// How many steps have been taken.
    pub fn step(&self) -> usize {
        self.journal.position()
    }

    /// How many steps one expansion takes: one to leave the frontier, one for each neighbour,
    /// and on a map with portals one to look for a jump.
    pub fn steps_per_expansion(&self) -> usize {
        1 + self.graph.links_per_node()
    }

    /// How many steps there are in all, given the answer that the same query comes to.
    pub fn length(&self, answer: &Answer) -> usize {
        let steps = answer.expanded * self.steps_per_expansion();
        let method = self.method();
        let stops_at_goal = answer.found() && !method.flood && method.halves().len() == 1;
        if stops_at_goal {
            // The goal leaves the frontier, but its neighbours are never checked.
            steps - self.graph.links_per_node()
        } else {
            steps
        }
    }

    /// How many tiles have left the frontier.
    pub fn expanded(&self) -> usize {
        self.step().div_ceil(self.steps_per_expansion())
    }

    /// Whether the last step has been taken.
    pub fn is_over(&self) -> bool {
        self.is_recorded && self.journal.steps_ahead() == 0
    }

    /// Moves up to `budget` steps toward step `wanted`, or toward the end if that comes first.
    pub fn seek(&mut self, wanted: usize, budget: usize) -> Progress {
        // Telling what a step is about takes the rest of its expansion too.
        let context = self.steps_per_expansion();
        if !self.journal.reaches_back_to(wanted, context) {
            *self = Self::keeping(self.journal.capacity(), self.graph.grid(), self.query);
        }
        if wanted < self.step() {
            let count = budget.min(self.step() - wanted);
            self.journal.undo(count, &mut self.marks);
        } else {
            let count = budget.min(wanted - self.step());
            self.go_forward_to(self.step() + count);
        }
        if self.step() == wanted || self.is_over() {
            Progress::Done
        } else {
            Progress::Working
        }
    }

    /// It records more as needed, and always one step past `stop`, to know if that is the last.
    fn go_forward_to(&mut self, stop: usize) {
        loop {
            self.journal.redo(stop - self.step(), &mut self.marks);
            if self.journal.steps_ahead() > 0 || self.is_recorded {
                return;
            }
            self.journal.make_room();
            let answer = self.pathfinder.step(LOOKAHEAD, &mut self.journal);
            self.is_recorded = answer.is_some();
        }
    }

    /// The tile being expanded, and the neighbour being checked. There is none at step 0.
    pub fn focus(&self) -> Option<Focus> {
        let checks_done = self.step().checked_sub(1)? % self.steps_per_expansion();
        let expansion = self.journal.behind(checks_done)?;
        let direction = match checks_done {
            0 => None,
            _ => self.graph.directions().get(checks_done - 1).copied(),
        };
        Some(Focus {
            tile: self.graph.tile(expansion.node()),
            direction,
        })
    }

    /// How far the search has got with the tile at `index`, in reading order, and from which end.
    #[inline]
    pub fn node_state(&self, index: usize) -> Option<NodeState> {
        self.marks.node_state(index)
    }

    /// What the search knows of `tile`. Where both halves know it, the one that has expanded it
    /// speaks.
    pub fn label(&self, tile: Tile) -> Option<Label> {
        let node = self.graph.grid().size().index(tile);
        let state = self.node_state(node)?;
        Some(self.marks.label(&self.graph, state.half, node))
    }

    /// How many tiles are on one half's frontier.
    pub fn frontier_length(&self, half: Half) -> usize {
        self.marks.frontier_length(half)
    }

    /// The first `most` tiles of one half's frontier, in the order in which they would leave it.
    pub fn frontier(&self, half: Half, most: usize) -> Vec<Label> {
        self.marks
            .frontier(&self.graph, half, self.steps_per_expansion(), most)
    }

    /// The memory that the recording holds.
    pub fn bytes(&self) -> usize {
        self.journal.bytes() + self.marks.bytes()
    }
}
