//! The `.level` format: an optional header, a line `---`, and a map drawn in characters.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::diagnostic::Line;
use super::draft::{Draft, checked_size};
use super::header::looks_like_setting;
use super::source::{Locator, Source};
use super::{Diagnostic, Header, Legend, Level, LevelError, Square, rows};
use crate::grid::{Size, Tile};

const LEGEND: &str = "use # wall, _ floor, . dot, o pellet, , mud, ~ water, = door, P start, \
                      X goal, or G C A F Y for ghosts; or give it a meaning in a legend";
const NOT_OURS: &str = "this looks like a map in another format, which is read if it has no header \
                        and its name does not end in .level: try .txt";

#[derive(Debug)]
pub(super) struct LevelText(pub Arc<String>);

impl Source for LevelText {
    fn locator(&self) -> Locator<'_> {
        rows::locator(map_rows(&self.0))
    }

    fn slips(&self) -> Vec<Diagnostic> {
        slips(&self.0)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        read(text, &Legend::default())
    }
}

/// `stronger` overrides the legend in the header.
pub(crate) fn read(text: &str, stronger: &Legend) -> Result<Level, LevelError> {
    let mut errors = Vec::new();
    let mut legend = Legend::default();
    let header_lines = Line::all(text).take(header_length(text));
    let header = Header::parse(header_lines, &mut legend, &mut errors);
    legend.override_with(stronger);
    let rows = map_rows(text);
    let size = match measure(text, &rows) {
        Ok(size) => size,
        Err(error) => {
            errors.push(error);
            return Err(errors.into());
        }
    };
    let mut alphabet = Alphabet::new(legend);
    let mut draft = Draft::new(size);
    draft.level.header = header;
    draft.errors = errors;
    for (&row, y) in rows.iter().zip(0..) {
        if draft.is_hopeless() {
            break;
        }
        read_row(&mut draft, &mut alphabet, row, y);
    }
    // A file of the wrong kind has the same trouble on every line, and once is enough.
    draft
        .errors
        .dedup_by(|a, b| a.remedy == b.remedy && a.remedy == NOT_OURS);
    draft.finish(|| Some(rows[0].place(0)))
}

fn is_separator(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() >= 3 && text.bytes().all(|byte| byte == b'-')
}

/// Whether a text has our header, and not just a line of hyphens: that could underline a title, or
/// be the top wall of a maze.
#[cfg(feature = "import")]
pub(crate) fn has_header(text: &str) -> bool {
    let Some(separator) = Line::all(text).find(is_separator) else {
        return false;
    };
    let above = || Line::all(text).take(separator.number - 1);
    if above().any(|line| looks_like_setting(line.text) && line.text.contains('=')) {
        return true;
    }
    let could_be_header = |line: Line| {
        let text = line.text.trim();
        text.is_empty() || text.starts_with('#') || text.contains('=')
    };
    let has_strokes = |line: Line| line.text.contains(['|', '-']);
    above().all(could_be_header) && !Line::all(text).skip(separator.number).any(has_strokes)
}

fn header_length(text: &str) -> usize {
    Line::all(text)
        .position(|line| is_separator(&line))
        .unwrap_or(0)
}

/// The lines after the separator, or all of them if there is none.
fn lines_below_header(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let separator = Line::all(text).find(is_separator);
    Line::all(text).skip(separator.map_or(0, |line| line.number))
}

pub(crate) fn map_rows(text: &str) -> Vec<Line<'_>> {
    rows::trimmed(lines_below_header(text), |line| line.is_blank())
}

fn length(row: Line) -> usize {
    row.text.trim_end().chars().count()
}

fn measure(text: &str, rows: &[Line]) -> Result<Size, Diagnostic> {
    rows::check_count(rows)?;
    let mut width = 0;
    for &row in rows {
        width = width.max(length(row));
        if width > Size::MAX_SIDE {
            return Err(rows::too_many_columns().at(row.place(Size::MAX_SIDE)));
        }
    }
    checked_size(width, rows.len()).map_err(|error| error.at(rows::end_of(text)))
}

fn slips(text: &str) -> Vec<Diagnostic> {
    let rows = map_rows(text);
    let width = rows.iter().map(|&row| length(row)).max().unwrap_or(0);
    let mut notes = rows::short_rows(&rows, width, length, "_");
    let beside_the_map = [rows[0].number - 1, rows[rows.len() - 1].number + 1];
    let is_dropped = |line: &Line| beside_the_map.contains(&line.number) && line.text.contains(' ');
    for line in lines_below_header(text).filter(is_dropped) {
        let note = Diagnostic::note(
            "an all-space line at the edge of the map is dropped",
            "write _ if it is a row of floor, or delete it",
        );
        notes.push(note.at(line.place(0)));
    }
    notes
}

fn read_row(draft: &mut Draft, alphabet: &mut Alphabet, row: Line, y: i32) {
    if row.is_blank() {
        draft.errors.push(rows::blank_inside(row, "_"));
    }
    let symbols = || row.text.trim_end().chars().enumerate();
    // Checked first, because a line of prose is full of letters that would pass for heroes.
    if let Some((x, symbol)) = symbols().find(|&(_, symbol)| alphabet.square(symbol).is_none()) {
        let error = unknown_symbol(symbol, row).at(row.place(x));
        draft.errors.push(error);
        return;
    }
    for (x, symbol) in symbols() {
        if let Some(square) = alphabet.square(symbol) {
            draft.put(Tile::new(x as i32, y), square, || Some(row.place(x)));
        }
    }
}

pub(crate) fn tab_inside() -> Diagnostic {
    let remedy = "write spaces or _ instead, since editors disagree on how wide a tab is";
    Diagnostic::error("a tab inside the map", remedy)
}

/// The error for a character outside the legend, with the remedy for the likeliest slip.
fn unknown_symbol(symbol: char, row: Line) -> Diagnostic {
    if symbol == '\t' {
        return tab_inside();
    }
    let line = row.text.trim();
    let is_numbers = line
        .chars()
        .all(|c| c.is_ascii_digit() || " \t,;[]".contains(c));
    let remedy = match symbol {
        _ if looks_like_setting(line) => "put settings first, then one line `---`, then the map",
        _ if is_separator(&row) => "keep only one `---`, between the header and the map",
        _ if is_numbers || line.starts_with("type ") => NOT_OURS,
        _ if line.starts_with("# ") => "a comment belongs in the header, above a line `---`",
        '[' | '%' | '+' | '|' => NOT_OURS,
        '0' => "a power pellet is the letter o, and floor is _",
        '-' | '–' | '—' => {
            "floor is _, and the line that ends the header is three hyphens, `---`"
        }
        '…' => "an editor has joined three dots into one character: write ... again",
        _ if symbol.is_whitespace() => "this is not an ordinary space: write _ for floor",
        _ => LEGEND,
    };
    let shown = if symbol.is_ascii_graphic() || symbol.is_alphanumeric() {
        format!("`{symbol}`")
    } else {
        format!("U+{:04X}", u32::from(symbol))
    };
    Diagnostic::error(format!("unknown character {shown} in the map"), remedy)
}

/// What a reader must be told about the characters that `level` is written in.
fn legend_for(level: &Level) -> Legend {
    let mut is_used = [false; 256];
    for square in level.rows().flatten() {
        if let &Square::Rough(cost) = square {
            is_used[usize::from(cost)] = true;
        }
    }
    let mut legend = Legend::default();
    for cost in (0..=u8::MAX).filter(|&cost| is_used[usize::from(cost)]) {
        let symbol = Square::Rough(cost).symbol();
        legend.set(&symbol.to_string(), Square::costing(cost));
    }
    legend
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut header = self.header.to_string();
        let legend = legend_for(self);
        if !legend.is_empty() {
            writeln!(header, "legend = {legend}")?;
        }
        if !header.is_empty() {
            writeln!(f, "{header}---")?;
        }
        let mut line = String::new();
        for row in self.rows() {
            line.clear();
            line.extend(row.iter().enumerate().map(|(x, &square)| {
                // Spaces are easier on the eye, but editors trim them from the ends of a row.
                let is_inside = x > 0 && x + 1 < row.len();
                if square == Square::Floor && is_inside {
                    ' '
                } else {
                    square.symbol()
                }
            }));
            f.write_str(&line)?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
