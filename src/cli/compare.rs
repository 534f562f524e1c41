//! `ghostgrid compare`

use std::io::{self, Write};

use clap::Args;
use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;

use super::args::{Problem, QueryArgs};
use super::{Finished, print_json, tell};
use crate::grid::Grid;
use crate::search::{Algorithm, Measurement, Method, Trial};

#[derive(Args)]
pub(super) struct Compare {
    #[command(flatten)]
    query: QueryArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    algorithm: Algorithm,
    found: bool,
    cost: Option<f64>,
    steps: Option<usize>,
    expanded: usize,
    peak_frontier: usize,
    micros: f64,
    guarantees_cheapest: bool,
}

impl Compare {
    pub(super) fn run(self, out: &mut dyn Write) -> Finished {
        let Problem { grid, query, .. } = self.query.load(false)?;
        let mut scores = Vec::new();
        for method in Algorithm::TEXTBOOK.map(Method::from) {
            if let Some(obstacle) = method.why_unusable(&grid) {
                tell(format_args!("note: {obstacle}"));
                continue;
            }
            let mut trial = Trial::new(&grid, query.by(method));
            scores.extend(
                std::iter::repeat_with(|| trial.step(usize::MAX))
                    .flatten()
                    .next()
                    .map(|score| (method, score)),
            );
        }

        if self.json {
            let rows: Vec<_> = scores
                .iter()
                .map(|(method, score)| row(&grid, method, score))
                .collect();
            print_json(out, &rows)?;
        } else {
            print_table(out, &grid, &scores)?;
        }
        Ok(scores.iter().any(|(_, score)| score.answer.found()).into())
    }
}

fn row(grid: &Grid, method: &Method, Measurement { answer, time }: &Measurement) -> Row {
    Row {
        algorithm: method.algorithm,
        found: answer.found(),
        cost: answer.steps().map(|_| answer.cost.as_f64()),
        steps: answer.steps(),
        expanded: answer.expanded,
        peak_frontier: answer.peak_frontier,
        micros: time.as_nanos() as f64 / 1000.0,
        guarantees_cheapest: method.caveat(grid).is_none(),
    }
}

fn print_table(
    out: &mut dyn Write,
    grid: &Grid,
    scores: &[(Method, Measurement)],
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(
        [
            &["Algorithm"][..],
            &Measurement::HEADINGS,
            &["Always the cheapest?"],
        ]
        .concat(),
    );
    for (method, score) in scores {
        let promise = method
            .caveat(grid)
            .map_or("yes".into(), |caveat| format!("no: {caveat}"));
        let figures = score.figures().map(|figure| figure.text);
        table.add_row(
            [method.algorithm.to_string()]
                .into_iter()
                .chain(figures)
                .chain([promise]),
        );
    }
    for column in table
        .column_iter_mut()
        .skip(1)
        .take(Measurement::HEADINGS.len())
    {
        column.set_cell_alignment(CellAlignment::Right);
    }
    writeln!(out, "{}", table.trim_fmt())
}
