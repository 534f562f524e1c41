//! One algorithm at work in the lab: its replay, and its timed trial.

use bevy::log::debug;

use crate::grid::{Grid, Tile};
use crate::search::{Answer, Measurement, Method, Progress, Query, Replay, Trial};

/// How much is done between two looks at the clock.
const STEPS_AT_A_TIME: usize = 20_000;
const EXPANSIONS_AT_A_TIME: usize = 2000;

pub(super) struct Lane {
    pub replay: Replay,
    trial: Option<Trial>,
    measurement: Option<Measurement>,
    /// The latest step that has been shown, which stands in for the length until that is known.
    pub farthest: usize,
}

impl Lane {
    /// The error is why `query`'s method does not apply.
    pub(super) fn new(grid: &Grid, query: Query) -> Result<Self, &'static str> {
        match query.method.why_unusable(grid) {
            Some(reason) => Err(reason),
            None => Ok(Self {
                replay: Replay::new(grid, query),
                trial: Some(Trial::new(grid, query)),
                measurement: None,
                farthest: 0,
            }),
        }
    }

    pub(super) fn method(&self) -> Method {
        self.replay.method()
    }

    /// Does a little toward showing `step`, and then toward the measurement.
    pub(super) fn work(&mut self, step: usize) -> Progress {
        let progress = self.replay.seek(step, STEPS_AT_A_TIME);
        self.farthest = self.farthest.max(self.replay.step());
        if progress == Progress::Working {
            return Progress::Working;
        }
        let Some(trial) = &mut self.trial else {
            return Progress::Done;
        };
        self.measurement = trial.step(EXPANSIONS_AT_A_TIME);
        if let Some(measurement) = &self.measurement {
            debug!("{} takes {:?}", self.method().algorithm, measurement.time);
            self.trial = None;
        }
        Progress::Working
    }

    /// What the search finds, which is known well before its time is.
    fn answer(&self) -> Option<&Answer> {
        match &self.measurement {
            Some(measurement) => Some(&measurement.answer),
            None => self.trial.as_ref()?.answer(),
        }
    }

    /// The steps of the search itself, once the trial has said.
    pub(super) fn search_length(&self) -> Option<usize> {
        Some(self.replay.length(self.answer()?))
    }

    /// Those, and one more for each step of tracing the path back.
    pub(super) fn length(&self) -> Option<usize> {
        Some(self.search_length()? + self.answer()?.steps().unwrap_or(0))
    }

    /// The answer, if by `step` the search is over.
    fn answer_at(&self, step: usize) -> Option<&Answer> {
        if !self.replay.is_over() || step < self.search_length()? {
            return None;
        }
        self.answer()
    }

    /// The same, with the time that it took.
    pub(super) fn result(&self, step: usize) -> Option<&Measurement> {
        self.answer_at(step).and(self.measurement.as_ref())
    }

    /// As much of the end of the path as has been traced back by `step`.
    pub(super) fn traced(&self, step: usize) -> &[Tile] {
        let Some(answer) = self.answer_at(step) else {
            return &[];
        };
        let steps_traced = step - self.replay.step();
        let first = answer.steps().unwrap_or(0).saturating_sub(steps_traced);
        &answer.path[first..]
    }

    pub(super) fn sentence(&self, step: usize) -> String {
        match (self.answer_at(step), self.traced(step)) {
            (Some(_), []) => "nothing is left to try, so there is no route".into(),
            (Some(answer), traced) if traced.len() == answer.path.len() => format!(
                "the route has {} steps and costs {}; {} tiles were expanded",
                traced.len() - 1,
                answer.cost,
                answer.expanded
            ),
            (_, [parent, child, ..]) => {
                format!("tracing back from the goal: {child} was reached from {parent}")
            }
            _ => self.replay.sentence(),
        }
    }
}
