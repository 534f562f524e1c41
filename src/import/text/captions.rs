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
    line[..line.floor_char_boundary(SAMPLED_BYTES)].trim_end()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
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
    let letters = line.chars().filter(|c| c.is_alphanumeric()).count();
    let written = line.chars().filter(|&c| !is_separator(c)).count();
    2 * letters >= written && richest_word(line) >= 3
}

/// The numbers on a line that has a few short ones and nothing else, such as `4 5` or `(0, 3)`.
fn figures(line: &str) -> Option<Vec<&str>> {
    let is_between = |symbol| is_separator(symbol) || "()[]xX×:".contains(symbol);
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
        if rows.iter().filter(|row| !is_wordy(row)).count() >= 2 {
            rows.retain(|row| !is_wordy(row));
        }
        let typical = median_by_length(&rows);
        rows.retain(|row| figures(row).is_none() || is_shaped_like(row, typical));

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
            is_spreadsheet,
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
        if let Some(numbers) = figures(line) {
            return self.are_measures(line, &numbers);
        }
        let is_full_width = is_shaped_like(line, self.typical);
        if is_full_width && fields(line).all(|field| our_numbers(field).is_some()) {
            return false;
        }
        if !self.is_unfamiliar(line) || could_be_our_row(line) {
            return false;
        }
        let least_letters = if is_full_width { 3 } else { 2 };
        is_apart || richest_word(line) >= least_letters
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

    fn is_unfamiliar(&self, line: &str) -> bool {
        let written = || line.chars().filter(|&symbol| !is_separator(symbol));
        let familiar = written().filter(|c| self.common.contains(c)).count();
        2 * familiar < written().count()
    }

    /// Whether a line of a few numbers is a size or a pair of coordinates, and no row.
    fn are_measures(&self, line: &str, numbers: &[&str]) -> bool {
        let is_cell = |number: &&str| self.is_spreadsheet && our_numbers(number).is_some();
        let has_digits = self.common.iter().any(char::is_ascii_digit);
        if !has_digits && !numbers.iter().all(is_cell) {
            return true;
        }
        if is_shaped_like(line, self.typical) || !self.is_unlike_a_packed_row(line) {
            return false;
        }
        let width = fields(self.typical).count();
        let is_size = |number: &&str| [Ok(width), Ok(self.height)].contains(&number.parse());
        let is_cell = |number: &&str| self.values.contains(number) || is_cell(number);
        let is_far_too_short = !self.is_spreadsheet && 2 * numbers.len() <= width;
        let gives_the_size = numbers.len() == 2 && width > 2 && numbers.iter().all(is_size);
        gives_the_size || is_far_too_short || !numbers.iter().all(is_cell)
    }

    /// `111` or `0xx0` may be a short row of a map that is drawn in those characters.
    fn is_unlike_a_packed_row(&self, line: &str) -> bool {
        let is_packed = fields(self.typical).any(|field| field.len() > 2 && !field.contains('.'));
        let is_familiar = line.chars().all(|symbol| self.common.contains(&symbol));
        let is_long = 2 * line.len() > self.typical.len();
        !(is_packed && is_familiar && is_long)
    }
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
    let count = |text: &str| fields(text).count();
    let is_same_length = line.chars().count() == typical.chars().count();
    let longest_field = fields(typical).map(str::len).max().unwrap_or(0);
    let is_packed = longest_field > 1 && fields(typical).any(|f| our_numbers(f).is_none());
    let is_numeric = fields(typical).all(|field| field.parse::<f64>().is_ok());
    if count(typical) == 1 {
        count(line) == 1 && (is_same_length || longest_field == 1 && !is_numeric)
    } else if is_packed && !is_numeric {
        is_same_length && figures(line).is_none()
    } else {
        let delimiters = |text: &str| text.matches([',', ';', '\t']).count();
        let has_blank_cells = delimiters(typical) >= count(typical);
        let is_same_row = has_blank_cells && delimiters(line) == delimiters(typical);
        count(line) == count(typical) || (is_same_row && figures(line).is_none())
    }
}

/// Our own letters can spell a word, such as `Easy`, but a map has them in capitals.
fn could_be_our_row(line: &str) -> bool {
    let is_ours = line.chars().all(|c| Square::from_symbol(c).is_some());
    let small_letters = line.chars().filter(|&c| c.is_lowercase() && c != 'o');
    is_ours && (small_letters.count() < 2 || !is_wordy(line))
}
