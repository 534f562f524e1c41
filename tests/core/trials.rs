//! Timing a search, against made-up clocks.

use std::time::Duration;

use ghostgrid::search::{Algorithm, Measurement, Pathfinder, Query, Trial};
use rand::RngExt;

use crate::common::{level, rng, tile};

/// A trial of four expansions, in which each slice really takes `slice`, give or take a half, and
/// the clock shows only whole ticks. Also gives the number of slices.
fn trial(tick: Duration, slice: Duration, budget: usize) -> (Measurement, usize) {
    let mut rng = rng(1);
    let mut true_time = Duration::ZERO;
    let clock = move || {
        true_time += slice.mul_f64(rng.random_range(0.5..1.5));
        tick * (true_time.as_nanos() / tick.as_nanos()) as u32
    };
    let grid = level("____").grid();
    let query = Query::new(tile(0, 0), tile(3, 0)).by(Algorithm::Bfs);
    let answer = Pathfinder::default().find(&grid, query);
    let mut trial = Trial::with_clock(&grid, query, clock);
    for slices in 1..100_000 {
        let measurement = trial.step(budget);
        let has_run_once = slices * budget >= answer.expanded;
        assert_eq!(trial.answer(), has_run_once.then_some(&answer));
        if let Some(measurement) = measurement {
            assert_eq!(measurement.answer, answer);
            return (measurement, slices);
        }
    }
    panic!("the trial never ended");
}

#[test]
fn a_search_shorter_than_a_tick_is_repeated_until_its_time_is_true() {
    let slice = Duration::from_micros(3);
    for tick in [1, 100_000, 1_000_000].map(Duration::from_nanos) {
        for (budget, slices_to_a_run) in [(4, 1), (1, 4)] {
            let (measurement, _) = trial(tick, slice, budget);
            let ratio = measurement.time.div_duration_f64(slice * slices_to_a_run);
            assert!((0.6..1.4).contains(&ratio), "{tick:?}, {budget}: {ratio}");
        }
    }
}

#[test]
fn a_long_search_is_run_only_once() {
    let (_, slices) = trial(Duration::from_millis(1), Duration::from_millis(100), 4);
    assert_eq!(slices, 1);
}
