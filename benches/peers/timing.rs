//! Timing a piece of work, and printing tables.

use std::hint::black_box;
use std::time::{Duration, Instant};

use comfy_table::{Table, presets};

/// How long this thread has been kept waiting for a core. Only Linux tells.
fn time_kept_waiting() -> Duration {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let field = statistics.split(' ').nth(1);
    Duration::from_nanos(field.and_then(|text| text.parse().ok()).unwrap_or(0))
}

/// The microseconds that `work` took, less any that other programs had the core, and what it gave.
pub fn one_pass<T>(work: impl FnOnce() -> T) -> (f64, T) {
    // The clock is read outside the two counts, so no wait is taken off that it did not include.
    let began = Instant::now();
    let waited_before = time_kept_waiting();
    let result = black_box(work());
    let waited = time_kept_waiting() - waited_before;
    let taken = began.elapsed().saturating_sub(waited);
    (taken.as_secs_f64() * 1e6, result)
}

/// The same for the quickest of several passes.
pub fn best_pass<T>(mut pass: impl FnMut() -> T) -> (f64, T) {
    let began = Instant::now();
    let passes =
        (0..100).take_while(|&number| number < 2 || began.elapsed() < Duration::from_millis(300));
    passes
        .map(|_| one_pass(&mut pass))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .expect("there is a first pass")
}

pub fn geometric_mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len() as f64;
    (numbers.map(f64::ln).sum::<f64>() / count).exp()
}

pub fn print<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) {
    println!(
        "{}\n",
        Table::new()
            .load_preset(presets::ASCII_MARKDOWN)
            .set_header(header)
            .add_rows(rows)
    );
}
