//! `ghostgrid compare`

use std::io::{self, Write};

use clap::Args;
use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;

use super::args::{Problem, QueryArgs};
use super::{Finished, print_json, tell};
use crate::grid::{Cost, Grid};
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
        let mut results = Vec::new();
        for method in Algorithm::TEXTBOOK.map(Method::from) {
            match method.why_unusable(&grid) {
                Some(reason) => tell(format_args!("note: {reason}")),
                None => results.push((method, Trial::run(&grid, query.by(method)))),
            }
        }

        if self.json {
            let rows: Vec<_> = results
                .iter()
                .map(|(method, result)| row(&grid, method, result))
                .collect();
            print_json(out, &rows)?;
        } else {
            print_table(out, &grid, &results)?;
        }
        Ok(results
            .iter()
            .any(|(_, result)| result.answer.found())
            .into())
    }
}

fn row(grid: &Grid, method: &Method, Measurement { answer, time }: &Measurement) -> Row {
    Row {
        algorithm: method.algorithm,
        found: answer.found(),
        cost: answer.path_cost().map(Cost::as_f64),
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
    results: &[(Method, Measurement)],
) -> io::Result<()> {
    let mut headings = vec!["Algorithm"];
    headings.extend(Measurement::HEADINGS);
    headings.push("Always the cheapest?");
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(headings);
    for (method, result) in results {
        let mut cells = vec![method.algorithm.to_string()];
        cells.extend(result.figures().map(|figure| figure.text));
        cells.push(match method.caveat(grid) {
            Some(caveat) => format!("no: {caveat}"),
            None => "yes".into(),
        });
        table.add_row(cells);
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
