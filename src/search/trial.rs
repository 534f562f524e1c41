//! Timing a search with nobody watching, for the lab's race and `ghostgrid compare`.

use std::time::Duration;

use web_time::Instant;

use super::{Answer, Pathfinder, Query, Unobserved};
use crate::grid::Grid;

/// The first run also pays for memory, so a search is run again while that is cheap.
const MOST_RUNS: u32 = 5;
const ENOUGH: Duration = Duration::from_millis(20);

/// How one algorithm did.
#[derive(Clone, Debug)]
pub struct Measurement {
    /// What it found.
    pub answer: Answer,
    /// Its quickest run.
    pub time: Duration,
}

/// One figure of a [`Measurement`].
#[derive(Clone, Debug)]
pub struct Figure {
    /// For drawing a bar.
    pub value: f64,
    /// For reading.
    pub text: String,
}

impl Measurement {
    /// What each of [`Measurement::figures`] is.
    pub const HEADINGS: [&str; 5] = ["Cost", "Steps", "Expanded", "Peak frontier", "Time"];

    /// A row of the table.
    pub fn figures(&self) -> [Figure; 5] {
        let figure = |value: f64, text: &dyn ToString| Figure {
            value,
            text: text.to_string(),
        };
        let count = |count: usize| figure(count as f64, &count);
        let Answer {
            cost,
            expanded,
            peak_frontier,
            ..
        } = self.answer;
        let [cost, steps] = match self.answer.steps() {
            Some(steps) => [figure(cost.as_f64(), &cost), count(steps)],
            None => [figure(0.0, &"no route"), figure(0.0, &"-")],
        };
        let time = figure(self.time.as_secs_f64(), &format!("{:.1?}", self.time));
        [cost, steps, count(expanded), count(peak_frontier), time]
    }
}

/// A search that is being timed, a slice at a time.
#[derive(Debug)]
pub struct Trial {
    grid: Grid,
    query: Query,
    pathfinder: Pathfinder,
    runs: u32,
    this_run: Duration,
    quickest: Duration,
    total: Duration,
}

impl Trial {
    /// A trial that has yet to do any work.
    pub fn new(grid: &Grid, query: Query) -> Self {
        let mut pathfinder = Pathfinder::default();
        pathfinder.begin(grid, query);
        let [this_run, total] = [Duration::ZERO; 2];
        Self {
            grid: grid.clone(),
            query,
            pathfinder,
            runs: 0,
            this_run,
            quickest: Duration::MAX,
            total,
        }
    }

    /// Expands up to `budget` nodes. Gives the score once, on ending.
    pub fn step(&mut self, budget: usize) -> Option<Measurement> {
        let began = Instant::now();
        let answer = self.pathfinder.step(budget, &mut Unobserved);
        self.this_run += began.elapsed();
        let answer = answer?;

        self.runs += 1;
        self.total += self.this_run;
        self.quickest = self.quickest.min(std::mem::take(&mut self.this_run));
        if self.runs < MOST_RUNS && self.total < ENOUGH {
            self.pathfinder.begin(&self.grid, self.query);
            return None;
        }
        Some(Measurement {
            answer,
            time: self.quickest,
        })
    }
}
