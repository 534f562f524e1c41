//! `.scen`: the queries that go with a Moving AI benchmark map, and their published answers.

use std::path::Path;

use crate::grid::{Cost, Size, Tile};
use crate::level::diagnostic::Line;
use crate::level::{Diagnostic, LevelError, decode, read_limited};

const COLUMNS: &str =
    "a row is bucket, map, width, height, start x, start y, goal x, goal y and length";

/// One row of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// Where the route begins.
    pub start: Tile,
    /// Where it ends.
    pub goal: Tile,
    /// Its published length with eight moves, or none if there is no route.
    pub length: Option<f64>,
}

impl Scenario {
    /// Reads every row of a file that is meant for a map of this size.
    pub fn read_all(path: &Path, size: Size) -> Result<Vec<Self>, LevelError> {
        let read = || {
            let bytes = read_limited(path).map_err(|error| {
                Diagnostic::error(
                    format!("cannot read the file: {error}"),
                    "name a Moving AI .scen file",
                )
            })?;
            let text = decode(&bytes)?;
            let is_row = |line: &Line| {
                !line.is_blank()
                    && !line
                        .text
                        .trim_start()
                        .get(..7)
                        .is_some_and(|word| word.eq_ignore_ascii_case("version"))
            };
            let rows: Vec<_> = Line::all(&text)
                .filter(is_row)
                .map(|line| Self::parse(line.text, size).map_err(|error| error.at(line.place(0))))
                .collect::<Result<_, _>>()?;
            if rows.is_empty() {
                Err(Diagnostic::error("the file has no queries", COLUMNS))
            } else {
                Ok(rows)
            }
        };
        read().map_err(|error| LevelError::from(error).in_file(path.display()))
    }

    /// From the right, since the map's name may have spaces in it.
    fn parse(row: &str, size: Size) -> Result<Self, Diagnostic> {
        let numbers: Option<Vec<f64>> = row
            .split_whitespace()
            .rev()
            .take(7)
            .map(|word| word.parse().ok().filter(|number: &f64| number.is_finite()))
            .collect();
        let Some([length, goal_y, goal_x, start_y, start_x, _, _]) = numbers.as_deref() else {
            return Err(Diagnostic::error("this is not a query", COLUMNS));
        };
        let [start, goal] =
            [(start_x, start_y), (goal_x, goal_y)].map(|(&x, &y)| Tile::new(x as i32, y as i32));
        if let Some(stray) = [start, goal].into_iter().find(|&tile| !size.contains(tile)) {
            return Err(Diagnostic::error(
                format!("tile {stray} is off the map, which is {size}"),
                "name the map that these queries were made for",
            ));
        }
        Ok(Self {
            start,
            goal,
            length: (*length != 0.0 || start == goal).then_some(*length),
        })
    }

    /// Whether `cost` is the published length, as far as the digits that were published can tell.
    pub fn accepts(&self, cost: Option<Cost>) -> bool {
        match (self.length, cost) {
            (Some(length), Some(cost)) => (cost.as_f64() - length).abs() <= 0.0051 + 1e-5 * length,
            (length, cost) => length.is_none() && cost.is_none(),
        }
    }
}
