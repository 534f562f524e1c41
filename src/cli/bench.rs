//! `ghostgrid bench`

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget};
use serde::Serialize;
use web_time::Instant;

use super::choices::one_of;
use super::{Failure, Finished, print_json, tell};
use crate::grid::{Cost, Grid, Moves};
use crate::import::{self, Scenario};
use crate::level::Origin;
use crate::search::{Algorithm, Index, Method, Pathfinder, Query};

const MOST_PASSES: usize = 5;
/// No further pass is begun after this long.
const ENOUGH: Duration = Duration::from_secs(3);
/// The clock is read, and the progress bar moved, once for this many queries.
const QUERIES_AT_A_TIME: usize = 50;
const MOST_WRONG_LISTED: usize = 5;

#[derive(Args)]
pub(super) struct Bench {
    /// A Moving AI .map, or any other level
    map: PathBuf,
    /// Its .scen file of queries
    #[arg(value_name = "SCEN")]
    scenarios: PathBuf,
    /// With 4, lengths are checked against plain BFS
    #[arg(long, default_value = "8")]
    #[arg(value_parser = one_of!(Moves))]
    moves: Moves,
    /// Which search to time
    #[arg(long, value_name = "A", default_value = "auto", ignore_case = true)]
    #[arg(value_parser = one_of!(Algorithm))]
    algorithm: Algorithm,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    queries: usize,
    wrong: usize,
    build_ms: f64,
    micros_per_query: f64,
    index_bytes: usize,
}

/// One run through all the queries.
struct Pass {
    costs: Vec<Option<Cost>>,
    time: Duration,
}

impl Bench {
    pub(super) fn run(self, out: &mut dyn Write) -> Finished {
        let grid = import::load(&Origin::named(&self.map))?
            .level
            .grid()
            .with_moves(self.moves);
        let mut rows = Scenario::read_all(&self.scenarios, grid.size())?;
        if let Some(obstacle) = Method::from(self.algorithm).why_unusable(&grid) {
            return Err(Failure::Refused(obstacle.into()));
        }

        let (began, mut pathfinder) = (Instant::now(), Pathfinder::default());
        let index = (self.algorithm == Algorithm::Auto)
            .then(|| Index::build(&grid))
            .flatten();
        let (build_ms, index_bytes) = index.as_ref().map_or((0.0, 0), |index| {
            (began.elapsed().as_secs_f64() * 1e3, index.bytes())
        });
        pathfinder.use_index(index.map(Arc::new));
        let passes = (0..MOST_PASSES).take_while(|&number| number == 0 || began.elapsed() < ENOUGH);
        let best = passes
            .map(|_| pass(&grid, &rows, &mut pathfinder, self.algorithm))
            .min_by_key(|pass| pass.time)
            .expect("there is a first pass");

        if self.moves == Moves::Four {
            let plain = if grid.has_terrain() {
                Algorithm::Dijkstra
            } else {
                Algorithm::Bfs
            };
            let costs = pass(&grid, &rows, &mut pathfinder, plain).costs;
            rows.iter_mut()
                .zip(costs)
                .for_each(|(row, cost)| row.length = cost.map(Cost::as_f64));
        }
        let wrong: Vec<_> = rows
            .iter()
            .zip(best.costs)
            .filter(|&(row, cost)| !row.accepts(cost))
            .collect();
        for (row, cost) in wrong.iter().take(MOST_WRONG_LISTED) {
            let [expected, found] = [row.length, cost.map(Cost::as_f64)]
                .map(|length| length.map_or("no route".into(), |length| format!("{length:.3}")));
            tell(format_args!(
                "wrong: from {} to {} should be {expected}, not {found}",
                row.start, row.goal
            ));
        }

        let (queries, wrong, micros_per_query) = (
            rows.len(),
            wrong.len(),
            best.time.as_secs_f64() * 1e6 / rows.len() as f64,
        );
        if self.json {
            print_json(
                out,
                &Report {
                    queries,
                    wrong,
                    build_ms,
                    micros_per_query,
                    index_bytes,
                },
            )?;
        } else {
            writeln!(
                out,
                "{queries} queries, {wrong} wrong. {micros_per_query:.2} µs a query, after {build_ms:.1} ms to build an index of {index_bytes} bytes."
            )?;
        }
        Ok((wrong == 0).into())
    }
}

fn pass(grid: &Grid, rows: &[Scenario], pathfinder: &mut Pathfinder, algorithm: Algorithm) -> Pass {
    let bar = ProgressBar::with_draw_target(Some(rows.len() as u64), ProgressDrawTarget::hidden());
    let mut pass = Pass {
        costs: Vec::with_capacity(rows.len()),
        time: Duration::ZERO,
    };
    for rows in rows.chunks(QUERIES_AT_A_TIME) {
        let began = Instant::now();
        pass.costs.extend(rows.iter().map(|row| {
            black_box(pathfinder.outline(grid, Query::new(row.start, row.goal).by(algorithm)))
                .map(|outline| outline.cost)
        }));
        pass.time += began.elapsed();
        if bar.is_hidden() && pass.time > ENOUGH / 10 {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(rows.len() as u64);
    }
    bar.finish_and_clear();
    pass
}
