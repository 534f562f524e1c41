//! A whole plan for walkers that all step at once.

use std::collections::HashMap;
use std::fmt;

use super::floor::Floor;
use super::guide::{Place, Rings};
use super::lacam::{Lacam, NoPlan};
use super::spread::Spread;
use crate::grid::{Grid, Moves, Tile};
use crate::search::{Algorithm, Pathfinder, Query};

/// The search tries this many steps of one walker, and so fewer of a larger crowd. It bounds the
/// memory at about 400 MB.
const MOST_WORK: usize = 50_000_000;

/// A try costs about as much as this many more walkers would.
const OVERHEAD: usize = 25;

/// The most walkers times open tiles, which bounds the index of their distances at 1 GB.
const MOST_PAIRS: u64 = 8_000_000_000;

/// Where one walker begins, and where it must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Trip {
    pub start: Tile,
    pub goal: Tile,
}

/// Where every walker is at every step. Walkers are numbered from 0, in the order of their trips.
pub struct Plan {
    floor: Floor,
    /// For each step from 0, the place of each walker.
    history: Vec<Box<[Place]>>,
}

/// Why [`plan`] has no plan to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PlanError {
    /// A start or a goal is a wall, or off the map.
    Closed { walker: usize, tile: Tile },
    /// Two walkers start on one tile.
    SameStart { walkers: [usize; 2], tile: Tile },
    /// Two walkers have one goal.
    SameGoal { walkers: [usize; 2], tile: Tile },
    /// There are too many walkers for a map of this size.
    TooLarge,
    /// A walker could not reach its goal even if it were alone.
    NoRoute { walker: usize },
    /// The walkers cannot get past each other, whatever they do.
    Impossible,
    /// There may be a plan, but it was not found within the limit.
    GaveUp { tries: usize },
}

/// Brings every walker to its goal, so that no two ever share a tile or swap tiles.
///
/// At each step, each walker waits or makes one of the four straight moves, whatever the ground
/// costs. The same trips give the same plan. It is a good one, but seldom the best.
///
/// ```
/// use ghostgrid::prelude::*;
/// use ghostgrid::together::{Trip, plan};
///
/// // Two walkers change ends, and one must wait in the alcove.
/// let grid = "_____\n##_##".parse::<Level>()?.grid();
/// let (left, right) = (Tile::new(0, 0), Tile::new(4, 0));
/// let trips = [Trip { start: left, goal: right }, Trip { start: right, goal: left }];
/// let plan = plan(&grid, &trips)?;
/// assert_eq!(plan.path(0).last(), Some(right));
/// let mut tiles = plan.path(0).chain(plan.path(1));
/// assert!(tiles.any(|tile| tile == Tile::new(2, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn plan(grid: &Grid, trips: &[Trip]) -> Result<Plan, PlanError> {
    check(grid, trips)?;
    let (floor, places) = Floor::whole(grid);
    if trips.len() as u64 * floor.len() as u64 > MOST_PAIRS {
        return Err(PlanError::TooLarge);
    }
    let place = |tile| places[grid.size().index(tile)];
    let starts: Vec<Place> = trips.iter().map(|trip| place(trip.start)).collect();
    let goals: Vec<Place> = trips.iter().map(|trip| place(trip.goal)).collect();
    let guide = Spread::new(&floor, &starts, &goals).map_err(|who| PlanError::NoRoute {
        walker: who as usize,
    })?;
    let tries = MOST_WORK / (trips.len() + OVERHEAD);
    match Lacam::new(guide, floor.len(), &goals, Rings::Turn).search(&starts, tries) {
        Ok(history) => Ok(Plan { floor, history }),
        Err(NoPlan::Impossible) => Err(PlanError::Impossible),
        Err(NoPlan::OutOfTries) => Err(PlanError::GaveUp { tries }),
    }
}

/// The steps that the walkers would take if each were alone, added up. No plan's
/// [sum of costs](Plan::sum_of_costs) is lower. There is none if a walker has no route.
pub fn lower_bound(grid: &Grid, trips: &[Trip]) -> Option<usize> {
    let grid = grid.clone().with_moves(Moves::Four);
    // On terrain the cheapest route need not have the fewest steps.
    let algorithm = if grid.has_terrain() {
        Algorithm::Bfs
    } else {
        Algorithm::Auto
    };
    let mut pathfinder = Pathfinder::default();
    let steps = |trip: &Trip| {
        let answer = pathfinder.find(&grid, Query::new(trip.start, trip.goal).by(algorithm));
        answer.steps()
    };
    trips.iter().map(steps).sum()
}

fn check(grid: &Grid, trips: &[Trip]) -> Result<(), PlanError> {
    let mut starts = HashMap::new();
    let mut goals = HashMap::new();
    for (walker, &Trip { start, goal }) in trips.iter().enumerate() {
        if let Some(tile) = [start, goal].into_iter().find(|&end| !grid.is_open(end)) {
            return Err(PlanError::Closed { walker, tile });
        }
        if let Some(earlier) = starts.insert(start, walker) {
            return Err(PlanError::SameStart {
                walkers: [earlier, walker],
                tile: start,
            });
        }
        if let Some(earlier) = goals.insert(goal, walker) {
            return Err(PlanError::SameGoal {
                walkers: [earlier, walker],
                tile: goal,
            });
        }
    }
    Ok(())
}

impl Plan {
    /// How many steps pass until the last walker arrives.
    pub fn steps(&self) -> usize {
        self.history.len() - 1
    }

    /// The tile of `walker`, which must be one of the plan's, at each step from 0 to the last.
    pub fn path(&self, walker: usize) -> impl Iterator<Item = Tile> {
        (self.history.iter()).map(move |places| self.floor.tile(places[walker]))
    }

    /// The step at which each walker comes to its goal for the last time, added up.
    pub fn sum_of_costs(&self) -> usize {
        let goals = &self.history[self.steps()];
        let arrival = |walker: usize| {
            let mut history = self.history.iter();
            let last_away = history.rposition(|places| places[walker] != goals[walker]);
            last_away.map_or(0, |step| step + 1)
        };
        (0..goals.len()).map(arrival).sum()
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Plan").field("steps", &self.steps())).finish_non_exhaustive()
    }
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Closed { walker, tile } => {
                write!(
                    f,
                    "walker {walker} starts or ends at {tile}, which is not open"
                )
            }
            Self::SameStart {
                walkers: [a, b],
                tile,
            } => {
                write!(f, "walkers {a} and {b} both start at {tile}")
            }
            Self::SameGoal {
                walkers: [a, b],
                tile,
            } => {
                write!(f, "walkers {a} and {b} both have the goal {tile}")
            }
            Self::TooLarge => write!(
                f,
                "the walkers times the open tiles must be at most {MOST_PAIRS}"
            ),
            Self::NoRoute { walker } => write!(f, "walker {walker} has no route to its goal"),
            Self::Impossible => write!(f, "the walkers cannot get past each other"),
            Self::GaveUp { tries } => {
                write!(
                    f,
                    "no plan was found within the limit of {tries} tries at a step"
                )
            }
        }
    }
}

impl std::error::Error for PlanError {}
