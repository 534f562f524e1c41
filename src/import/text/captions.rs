//! Telling the rows of a map from what people write round them: titles, sizes and remarks.

use std::collections::{HashMap, HashSet};

use super::cells::our_numbers;
use crate::level::Square;

/// The start of a line is enough to tell what it is, and keeps a huge map quick.
const SAMPLED_BYTES: usize = 240;
/// A line with more numbers than a size and two tiles is a row.
const MOST_FIGURES: usize = 6;

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"')
}

fn sample(line: &str) -> &str {
    let start = &line[..line.floor_char_boundary(SAMPLED_BYTES)];
    // In a row that has tabs between its cells, those at the end are cells too.
    if start.trim_end().contains('\t') {
        start.trim_end_matches([' ', '\r'])
    } else {
        start.trim_end()
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
}

fn delimiters(line: &str) -> usize {
    line.matches([',', ';', '\t']).count()
}

/// The most different letters in any run of letters. A wall such as `XXXX` has only one.
fn richest_word(line: &str) -> usize {
    let words = line.split(|symbol: char| !symbol.is_alphabetic());
    let variety = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len()
    };
    words.map(variety).max().unwrap_or(0)
}

/// Whether a line, taken by itself, is more like writing than like a row of a map.
pub(super) fn is_wordy(line: &str) -> bool {
    let line = sample(line);
    if line.chars().filter(|c| c.is_alphabetic()).nth(2).is_none() {
        return false;
    }
    let letters = line.chars().filter(|c| c.is_alphanumeric()).count();
    let written = line.chars().filter(|&c| !is_separator(c)).count();
    2 * letters >= written && richest_word(line) >= 3 && !is_repetitive(line)
}

/// A row of words, such as `wall path path wall`, uses a few of them over and over.
fn is_repetitive(line: &str) -> bool {
    let mut words: Vec<&str> = fields(line).collect();
    let count = words.len();
    words.sort_unstable();
    words.dedup();
    count > words.len() && (words.len() <= 3 || count >= 2 * words.len())
}

/// The numbers on a line that has a few short ones and nothing else, such as `4 5` or `(0, 3)`.
fn figures(line: &str) -> Option<Vec<&str>> {
    let is_times = |symbol| "xX×".contains(symbol);
    let is_between = |symbol| is_separator(symbol) || is_times(symbol) || "()[]:".contains(symbol);
    // In `6x4`, and not as the wall of a row that has a digit in it.
    if line.starts_with(is_times) || sample(line).matches(is_times).count() > 1 {
        return None;
    }
    let parts = sample(line)
        .split(is_between)
        .filter(|part| !part.is_empty());
    let numbers: Vec<&str> = parts.take(MOST_FIGURES + 1).collect();
    let is_figure = |part: &&str| part.len() <= 4 && part.bytes().all(|b| b.is_ascii_digit());
    let is_few = (1..=MOST_FIGURES).contains(&numbers.len());
    (is_few && numbers.iter().all(is_figure)).then_some(numbers)
}

/// What the rows of one file are like, so that a line can be held against them.
pub(super) struct Likeness<'a> {
    typical: &'a str,
    /// The characters that are in more than one row.
    common: HashSet<char>,
    /// The lines that are shaped like the typical one: how many, and what is in their fields.
    height: usize,
    values: HashSet<&'a str>,
    is_spreadsheet: bool,
}

impl<'a> Likeness<'a> {
    pub(super) fn of(lines: &[&'a str], is_spreadsheet: bool) -> Self {
        let mut rows: Vec<&str> = lines.iter().map(|line| sample(line)).collect();
        rows.retain(|row| fields(row).next().is_some());
        let mut plain = rows.clone();
        plain.retain(|row| !is_wordy(row));
        let has_plain_rows = plain.len() >= 2;
        let typical = median_by_length(if has_plain_rows { &plain } else { &rows });
        let is_suspect = |row: &str| figures(row).is_some() || (has_plain_rows && is_wordy(row));
        rows.retain(|row| !is_suspect(row) || is_shaped_like(row, typical));

        let mut rows_with: HashMap<char, usize> = HashMap::new();
        for row in &rows {
            let mut symbols: Vec<char> = row.chars().collect();
            symbols.sort_unstable();
            symbols.dedup();
            for symbol in symbols {
                *rows_with.entry(symbol).or_default() += 1;
            }
        }
        rows_with.retain(|_, count| *count >= rows.len().min(2));
        Self {
            typical,
            common: rows_with.into_keys().collect(),
            height: rows.len(),
            values: rows.iter().flat_map(|row| fields(row)).collect(),
            // A map of packed characters may be called `.csv` too.
            is_spreadsheet: is_spreadsheet && (delimiters(typical) > 0 || is_one_cell(typical)),
        }
    }

    /// Whether a line of only white space is wide enough to be a row of floor.
    pub(super) fn is_row_of_blanks(&self, line: &str) -> bool {
        if line.contains('\t') {
            return self.is_spreadsheet || self.typical.contains('\t');
        }
        !self.is_spreadsheet && line.matches(' ').count() >= self.typical.chars().count().max(2)
    }

    /// `is_apart` is whether a blank line or the end of the file lies on both sides of it.
    pub(super) fn is_caption(&self, line: &str, is_apart: bool) -> bool {
        let line = sample(line);
        if self.is_spreadsheet && is_one_cell(self.typical) && is_one_cell(line) {
            return false;
        }
        if let Some(numbers) = figures(line) {
            return self.are_measures(line, &numbers);
        }
        let is_full_width = is_shaped_like(line, self.typical);
        // One cell that has gone wrong, such as `#DIV/0!`, does not make a row a caption.
        let is_cell = |field: &&str| our_numbers(field).is_some() || field.parse::<f64>().is_ok();
        if is_full_width && 2 * fields(line).filter(is_cell).count() > fields(line).count() {
            return false;
        }
        if !self.is_unfamiliar(line) || could_be_our_row(line) {
            return false;
        }
        let least_letters = if is_full_width { 3 } else { 2 };
        let has_number = line
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(u8::is_ascii_digit));
        is_apart || richest_word(line) >= least_letters || (has_number && !self.has_digits())
    }

    /// Whether it is a line such as `=====`, if it stands beside a caption.
    pub(super) fn is_underline(&self, line: &str) -> bool {
        let line = sample(line).trim();
        let is_drawn_with = |stroke| line.chars().all(|symbol| symbol == stroke);
        let is_rule = "-=~*_".chars().any(is_drawn_with);
        let is_bare_comment = ["#", "//", ";", "/*", "*/", "```"].contains(&line);
        let is_stray = is_bare_comment || (is_rule && self.is_unfamiliar(line));
        is_stray && line.chars().count() != self.typical.chars().count()
    }

    fn has_digits(&self) -> bool {
        self.common.iter().any(char::is_ascii_digit)
    }

    fn is_unfamiliar(&self, line: &str) -> bool {
        let written = || line.chars().filter(|&symbol| !is_separator(symbol));
        let familiar = written().filter(|c| self.common.contains(c)).count();
        2 * familiar < written().count()
    }

    /// Whether a line of a few numbers is a size or a pair of coordinates, and no row.
    fn are_measures(&self, line: &str, numbers: &[&str]) -> bool {
        let is_in_sheet = self.is_spreadsheet && numbers.len() <= delimiters(line) + 1;
        let is_our_cell = |number: &&str| is_in_sheet && our_numbers(number).is_some();
        if is_framed_like(line, self.typical) {
            return false;
        }
        let is_short_pair = numbers.len() <= 2 && line.len() < self.typical.len();
        let is_odd = |digit: char| !self.common.contains(&digit);
        let has_odd_digit = numbers.iter().any(|number| number.contains(is_odd));
        let is_foreign = !self.has_digits() || (is_short_pair && has_odd_digit);
        if self.is_punctuated_otherwise(line) || (is_foreign && !numbers.iter().all(is_our_cell)) {
            return true;
        }
        let width = fields(self.typical).count();
        let is_one_short = numbers.len() > 2 && numbers.len() + 1 == width;
        if is_one_short || is_shaped_like(line, self.typical) || self.is_like_a_packed_row(line) {
            return false;
        }
        let columns = width.max(delimiters(self.typical) + 1);
        let size = [columns.to_string(), self.height.to_string()];
        let gives_the_size = size.iter().eq(numbers) || size.iter().rev().eq(numbers);
        let is_cell = |number: &&str| self.values.contains(number) || is_our_cell(number);
        let has_every_cell = delimiters(line) > 1 && delimiters(line) == delimiters(self.typical);
        let is_far_too_short =
            !is_in_sheet && !has_every_cell && 2 * line.len() <= self.typical.len();
        (gives_the_size && columns > 2 && self.height > 2)
            || is_far_too_short
            || !numbers.iter().all(is_cell)
    }

    /// Whether it has brackets where the rows have none, or spaces where they have commas.
    fn is_punctuated_otherwise(&self, line: &str) -> bool {
        let has_brackets = |text: &str| text.contains(['(', '[']);
        let is_spaced = fields(line).count() > 1 && delimiters(line) == 0;
        (has_brackets(line) && !has_brackets(self.typical))
            || (is_spaced && delimiters(self.typical) > 0)
    }

    /// `111` or `0xx0` may be a short row of a map that is drawn in those characters.
    fn is_like_a_packed_row(&self, line: &str) -> bool {
        let is_packed = fields(self.typical).any(|field| field.len() > 2 && !field.contains('.'));
        let is_familiar = line.chars().all(|symbol| self.common.contains(&symbol));
        let is_long = 2 * line.len() > self.typical.len();
        let is_full_length = line.len() == self.typical.len();
        is_familiar && ((is_packed && is_long) || is_full_length)
    }
}

fn is_one_cell(line: &str) -> bool {
    our_numbers(line.trim_matches(is_separator)).is_some()
}

/// The line that holds the middle character once all are sorted by length. Short lines count for
/// little, so a few sizes above a small map do not outvote it.
fn median_by_length<'a>(lines: &[&'a str]) -> &'a str {
    let mut sorted = lines.to_vec();
    sorted.sort_by_key(|line| line.len());
    let mut left = sorted.iter().map(|line| line.len()).sum::<usize>() / 2;
    for line in sorted {
        if line.len() > left {
            return line;
        }
        left -= line.len();
    }
    ""
}

/// Whether two lines have as many cells, be those fields or characters.
fn is_shaped_like(line: &str, typical: &str) -> bool {
    let has_as_many_fields = fields(line).count() == fields(typical).count();
    let is_as_long = line.chars().count() == typical.chars().count();
    let is_figures = figures(line).is_some();
    let is_cell = |field: &str| field.chars().nth(1).is_none() || field.parse::<f64>().is_ok();
    if delimiters(typical) > 0 {
        let has_as_many_cells = delimiters(line) == delimiters(typical);
        // A size line may be filled out with empty cells, and a row may have them too.
        has_as_many_cells && (has_as_many_fields || !is_figures)
    } else if is_figures && 2 * line.len() < typical.len() && fields(line).count() < 3 {
        false
    } else if fields(typical).count() > 1
        && (fields(typical).all(is_cell) || is_repetitive(typical))
    {
        has_as_many_fields || (is_as_long && !is_figures)
    } else {
        is_as_long && (has_as_many_fields || !is_figures)
    }
}

/// Whether two lines are as long as each other, and have the same wall at both ends.
fn is_framed_like(line: &str, typical: &str) -> bool {
    let ends = |text: &str| (text.len(), text.chars().next(), text.chars().next_back());
    ends(line) == ends(typical)
}

/// Our own letters can spell a word, such as `Easy`, but a map has them in capitals.
fn could_be_our_row(line: &str) -> bool {
    let is_ours = line.chars().all(|c| Square::from_symbol(c).is_some());
    let small_letters = line.chars().filter(|&c| c.is_lowercase() && c != 'o');
    is_ours && (small_letters.count() < 2 || !is_wordy(line))
}
