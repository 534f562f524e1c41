//! The lab's start and goal, which move about without disturbing the ground under them.

use crate::grid::{Grid, Tile};
use crate::level::{Editor, Level, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Start,
    Goal,
}

impl End {
    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ends {
    start: Tile,
    goal: Tile,
    has_start_moved: bool,
    has_goal_moved: bool,
}

impl Ends {
    /// The level's own. With no goal, the tile that is farthest away as the crow flies.
    pub fn of(level: &Level) -> Self {
        let start = level.start();
        let farthest = || {
            let grid = level.grid();
            let reachable = grid.regions().tiles(grid.regions().at(start)?);
            reachable.max_by_key(|tile| tile.distance_squared(start))
        };
        Self {
            start,
            goal: level.destination().or_else(farthest).unwrap_or(start),
            has_start_moved: false,
            has_goal_moved: false,
        }
    }

    /// The ends of a new version of the level. One that was moved by hand stays put.
    pub fn carried_to(&self, level: &Level) -> Self {
        let mut ends = Self::of(level);
        for end in [End::Start, End::Goal] {
            if self.has_moved(end) {
                ends.place(end, self.tile(end));
            }
        }
        ends
    }

    pub fn tile(&self, end: End) -> Tile {
        match end {
            End::Start => self.start,
            End::Goal => self.goal,
        }
    }

    /// The start, then the goal.
    pub fn tiles(&self) -> [Tile; 2] {
        [self.start, self.goal]
    }

    pub fn end_at(&self, tile: Tile) -> Option<End> {
        [End::Start, End::Goal]
            .into_iter()
            .find(|&end| self.tile(end) == tile)
    }

    pub fn place(&mut self, end: End, tile: Tile) {
        match end {
            End::Start => {
                self.start = tile;
                self.has_start_moved = true;
            }
            End::Goal => {
                self.goal = tile;
                self.has_goal_moved = true;
            }
        }
    }

    pub fn has_moved(&self, end: End) -> bool {
        match end {
            End::Start => self.has_start_moved,
            End::Goal => self.has_goal_moved,
        }
    }

    /// Moves an end that a wall has come back on top of, as an undo may do.
    pub fn step_out_of_walls(&mut self, grid: &Grid) {
        for end in [End::Start, End::Goal] {
            if !grid.is_open(self.tile(end))
                && let Some(open) = grid.nearest_open(self.tile(end))
            {
                self.place(end, open);
            }
        }
    }

    /// `level` with these as its hero and goal. A level with dots gets no goal unasked.
    pub fn drawn_on(&self, level: &Level) -> Level {
        let has_food = level.tiles_where(Square::is_food).next().is_some();
        let mut editor = Editor::new(level.clone());
        if self.has_goal_moved || level.goal().is_some() || !has_food {
            editor.paint([self.goal], Square::Goal);
        }
        editor.paint([self.start], Square::Hero);
        editor.level().clone()
    }
}
