//! Timing a search with nobody watching, for the lab's race and `ghostgrid compare`.

use std::time::Duration;

use web_time::Instant;

use super::stopwatch::Stopwatch;
use super::{Answer, Pathfinder, Query, Unobserved};
use crate::grid::Grid;

/// How one algorithm did.
#[derive(Clone, Debug)]
pub struct Measurement {
    /// What it found.
    pub answer: Answer,
    /// How long a run typically takes.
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
        let Answer {
            cost,
            expanded,
            peak_frontier,
            ..
        } = self.answer;
        let (cost, steps) = match self.answer.steps() {
            Some(steps) => (Figure::new(cost.as_f64(), cost), Figure::count(steps)),
            None => (Figure::new(0.0, "no route"), Figure::new(0.0, "-")),
        };
        let time = Figure::new(self.time.as_secs_f64(), format!("{:.1?}", self.time));
        [
            cost,
            steps,
            Figure::count(expanded),
            Figure::count(peak_frontier),
            time,
        ]
    }
}

impl Figure {
    fn new(value: f64, text: impl ToString) -> Self {
        Self {
            value,
            text: text.to_string(),
        }
    }

    fn count(count: usize) -> Self {
        Self::new(count as f64, count)
    }
}

/// A search that is being timed, a slice at a time. It is run as often as the clock needs.
#[derive(Debug)]
pub struct Trial {
    grid: Grid,
    query: Query,
    pathfinder: Pathfinder,
    stopwatch: Stopwatch,
    answer: Option<Answer>,
}

impl Trial {
    /// A trial that has yet to do any work.
    pub fn new(grid: &Grid, query: Query) -> Self {
        let began = Instant::now();
        Self::with_clock(grid, query, move || began.elapsed())
    }

    /// The same, with a `clock` that tells the time since any fixed moment.
    pub fn with_clock(
        grid: &Grid,
        query: Query,
        clock: impl FnMut() -> Duration + Send + Sync + 'static,
    ) -> Self {
        let mut pathfinder = Pathfinder::default();
        pathfinder.begin(grid, query);
        Self {
            grid: grid.clone(),
            query,
            pathfinder,
            stopwatch: Stopwatch::new(Box::new(clock)),
            answer: None,
        }
    }

    /// What the search finds. It is known after the first run, which may be long before the time.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Expands up to `budget` nodes. Gives the measurement once, on ending.
    pub fn step(&mut self, budget: usize) -> Option<Measurement> {
        let answer = self
            .stopwatch
            .time(|| self.pathfinder.step(budget, &mut Unobserved))?;
        let answer = self.answer.insert(answer);
        let Some(time) = self.stopwatch.end_run() else {
            self.pathfinder.begin(&self.grid, self.query);
            return None;
        };
        Some(Measurement {
            answer: answer.clone(),
            time,
        })
    }

    /// Runs a whole trial at once.
    pub fn run(grid: &Grid, query: Query) -> Measurement {
        let mut trial = Self::new(grid, query);
        loop {
            if let Some(measurement) = trial.step(usize::MAX) {
                return measurement;
            }
        }
    }
}
