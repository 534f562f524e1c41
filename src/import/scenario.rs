//! `.scen`: the queries that go with a Moving AI benchmark map, and their published answers.

use std::path::Path;

use crate::grid::{Cost, Grid, Size, Tile};
use crate::level::diagnostic::Line;
use crate::level::{Diagnostic, LevelError, decode, read_limited};

const COLUMNS: &str =
    "a row is bucket, map, width, height, start x, start y, goal x, goal y and length";

/// The largest published file has about twelve thousand.
const MOST_ROWS: usize = 1_000_000;

/// One row of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// Where the route begins.
    pub start: Tile,
    /// Where it ends.
    pub goal: Tile,
    /// Its published length with eight moves. Where a file has none to give, it writes 0.
    pub length: Option<f64>,
}

impl Scenario {
    /// Reads every row of a file. A row that was made for a map of another size is an error.
    pub fn read_all(path: &Path, size: Size) -> Result<Vec<Self>, LevelError> {
        read_rows(path, size).map_err(|error| LevelError::from(error).in_file(path.display()))
    }

    /// Whether the row has an answer to check on `grid`: it has a length, and both ends are open.
    /// Some published sets put ends in water or on trees, which are walls here.
    pub fn is_usable(&self, grid: &Grid) -> bool {
        self.length.is_some() && grid.is_open(self.start) && grid.is_open(self.goal)
    }

    /// Whether `cost` is the published length, as far as the digits that were published can tell.
    pub fn accepts(&self, cost: Option<Cost>) -> bool {
        match (self.length, cost) {
            (Some(length), Some(cost)) => (cost.as_f64() - length).abs() <= 0.0051 + 1e-5 * length,
            (length, cost) => length.is_none() && cost.is_none(),
        }
    }
}

fn read_rows(path: &Path, size: Size) -> Result<Vec<Scenario>, Diagnostic> {
    let bytes = read_limited(path).map_err(|error| {
        Diagnostic::error(
            format!("cannot read the file: {error}"),
            "name a Moving AI .scen file",
        )
    })?;
    let text = decode(&bytes)?;
    let mut rows = Vec::new();
    for line in Line::all(&text) {
        if line.is_blank() || is_version(line.text) {
            continue;
        }
        if rows.len() == MOST_ROWS {
            let problem = format!("the file has more than {MOST_ROWS} queries");
            return Err(Diagnostic::error(problem, "split it into smaller files").at(line.place(0)));
        }
        rows.push(parse_row(line.text, size).map_err(|error| error.at(line.place(0)))?);
    }
    if rows.is_empty() {
        return Err(Diagnostic::error("the file has no queries", COLUMNS));
    }
    Ok(rows)
}

fn is_version(line: &str) -> bool {
    let opening = line.trim_start().get(.."version".len());
    opening.is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

fn parse_row(row: &str, size: Size) -> Result<Scenario, Diagnostic> {
    const OTHER_MAP: &str = "name the map that these queries were made for";
    let Some([width, height, start_x, start_y, goal_x, goal_y, length]) = last_numbers(row) else {
        return Err(Diagnostic::error("this is not a query", COLUMNS));
    };
    if width != f64::from(size.width()) || height != f64::from(size.height()) {
        let problem = format!("this query is for a map of {width} × {height}, not {size}");
        return Err(Diagnostic::error(problem, OTHER_MAP));
    }
    let start = Tile::new(start_x as i32, start_y as i32);
    let goal = Tile::new(goal_x as i32, goal_y as i32);
    for end in [start, goal] {
        if !size.contains(end) {
            let problem = format!("tile {end} is off the map, which is {size}");
            return Err(Diagnostic::error(problem, OTHER_MAP));
        }
    }
    let has_length = length > 0.0 || (length == 0.0 && start == goal);
    Ok(Scenario {
        start,
        goal,
        length: has_length.then_some(length),
    })
}

/// They are counted from the right, since the map's name may have spaces in it.
fn last_numbers<const COUNT: usize>(row: &str) -> Option<[f64; COUNT]> {
    let mut words = row.split_whitespace();
    let mut numbers = [0.0_f64; COUNT];
    for number in numbers.iter_mut().rev() {
        *number = words.next_back()?.parse().ok()?;
        if !number.is_finite() {
            return None;
        }
    }
    Some(numbers)
}
