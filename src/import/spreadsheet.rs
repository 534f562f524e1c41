//! `.csv` and `.tsv`: a row to a line, with commas, semicolons or tabs between the cells.

use std::path::Path;

use super::cells::{self, Cells};
use crate::grid::{Size, Tile};
use crate::level::diagnostic::Line;
use crate::level::reader::{Locator, Reader};
use crate::level::rows;
use crate::level::{Diagnostic, Level, LevelError, Place, Square};

/// That is 256 bytes for each cell of the widest map.
const LONGEST_ROW_BYTES: usize = 1 << 20;
/// How much of the file is looked at to tell tabs from commas.
const SAMPLED_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spreadsheet {
    Csv,
    Tsv,
}

impl Reader for Spreadsheet {
    fn read(&self, _: &Path, text: &str) -> Result<Level, LevelError> {
        read(text, *self)
    }

    fn locator<'a>(&self, text: &'a str) -> Locator<'a> {
        let sheet = Sheet::new(text, *self);
        Box::new(move |tile| sheet.locate(tile))
    }

    fn slips(&self, text: &str) -> Vec<Diagnostic> {
        slips(text, *self)
    }
}

impl Spreadsheet {
    pub(super) fn write(self, level: &Level) -> String {
        match self {
            Self::Csv => write(level, b','),
            Self::Tsv => write(level, b'\t'),
        }
    }
}

/// A comma may be mud, and a tab may be padding, but a semicolon can only divide cells.
fn find_delimiter(text: &str, format: Spreadsheet) -> u8 {
    let count = |mark| {
        text.bytes()
            .take(SAMPLED_BYTES)
            .filter(|&byte| byte == mark)
            .count()
    };
    let is_tabbed = match format {
        Spreadsheet::Tsv => count(b'\t') > 0,
        Spreadsheet::Csv => count(b'\t') > count(b','),
    };
    if text.contains(';') {
        b';'
    } else if is_tabbed {
        b'\t'
    } else {
        b','
    }
}

struct Sheet<'a> {
    delimiter: u8,
    rows: Vec<Line<'a>>,
}

impl<'a> Sheet<'a> {
    fn new(text: &'a str, format: Spreadsheet) -> Self {
        let delimiter = find_delimiter(text, format);
        // Excel reads a first line such as `sep=;`, so some programs write one.
        let lines = Line::all(text).skip(text.starts_with("sep=").into());
        let is_blank = |line: Line| {
            let mut cells = line.text.split(char::from(delimiter)).map(str::trim);
            cells.all(|cell| cell.is_empty() || cell == "\"\"")
        };
        let mut sheet = Self {
            delimiter,
            rows: rows::trimmed(lines, is_blank),
        };
        sheet.drop_closing_delimiters();
        sheet
    }

    fn without_closing_delimiter(&self, row: Line<'a>) -> Option<Line<'a>> {
        let text = row.text.trim_end_matches([' ', '\r']);
        let text = text.strip_suffix(char::from(self.delimiter))?;
        Some(Line { text, ..row })
    }

    /// A loop that prints each cell and then a comma ends every row with one. In a grid that writes
    /// its floor as 0 and has no other blank cell, that is not a column of floor.
    fn drop_closing_delimiters(&mut self) {
        let mut rows = Vec::new();
        for &row in &self.rows {
            match self.without_closing_delimiter(row) {
                Some(shorter) => rows.push(shorter),
                None => return,
            }
        }
        let cells = || {
            rows.iter()
                .flat_map(|row| row.text.split(char::from(self.delimiter)))
                .map(str::trim)
        };
        if cells().any(|cell| cell == "0") && !cells().any(str::is_empty) {
            self.rows = rows;
        }
    }

    /// How many characters come before each cell of `row`.
    fn cell_starts(&self, row: Line) -> impl Iterator<Item = usize> {
        let mut is_quoted = false;
        let after_delimiters = row.text.chars().zip(1..).filter_map(move |(symbol, next)| {
            if symbol == '"' {
                is_quoted = !is_quoted;
            }
            if symbol == char::from(self.delimiter) && !is_quoted {
                Some(next)
            } else {
                None
            }
        });
        [0].into_iter().chain(after_delimiters)
    }

    fn locate(&self, tile: Tile) -> Option<Place> {
        let row = *self.rows.get(tile.y as usize)?;
        Some(row.place(self.cell_starts(row).take(tile.x as usize + 1).last()?))
    }

    fn read_row(&self, row: Line, cells: &mut Cells) -> Result<(), Diagnostic> {
        if row.is_blank() && !row.text.contains(char::from(self.delimiter)) {
            return Err(rows::blank_inside(row, "0"));
        }
        // Before the reader is let loose on a line of many megabytes.
        if row.text.len() > 4 * Size::MAX_SIDE
            && let Some(start) = self.cell_starts(row).nth(Size::MAX_SIDE)
        {
            return Err(rows::too_many_columns().at(row.place(start)));
        }
        if row.text.len() > LONGEST_ROW_BYTES {
            let problem = format!("this row is longer than {} MiB", LONGEST_ROW_BYTES >> 20);
            let remedy = "write one row of the map to a line, and close every quote";
            return Err(Diagnostic::error(problem, remedy).at(row.place(0)));
        }
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(self.delimiter)
            .from_reader(row.text.as_bytes());
        let record = reader
            .records()
            .next()
            .and_then(Result::ok)
            .unwrap_or_default();
        for cell in &record {
            let tile = cells.next_tile();
            let pushed = match cells::from_text(cell) {
                Some(square) => cells.push(square),
                None => Err(cells::unknown(cell)),
            };
            pushed.map_err(|error| Diagnostic {
                place: self.locate(tile),
                ..error
            })?;
        }
        Ok(())
    }
}

fn read(text: &str, format: Spreadsheet) -> Result<Level, LevelError> {
    let sheet = Sheet::new(text, format);
    rows::check_count(&sheet.rows)?;
    let mut cells = Cells::default();
    let mut errors = Vec::new();
    for &row in &sheet.rows {
        if let Err(error) = sheet.read_row(row, &mut cells) {
            errors.push(error);
        }
        // Every line stays one row, even one that failed at its first cell.
        if cells.next_tile().x == 0 {
            cells.push(Square::Floor)?;
        }
        cells.end_row();
        if errors.len() == LevelError::MOST {
            break;
        }
    }
    if errors.is_empty() {
        cells.finish(|tile| sheet.locate(tile))
    } else {
        Err(errors.into())
    }
}

fn slips(text: &str, format: Spreadsheet) -> Vec<Diagnostic> {
    let sheet = Sheet::new(text, format);
    let length = |row: Line| sheet.cell_starts(row).count();
    let width = sheet.rows.iter().map(|&row| length(row)).max().unwrap_or(0);
    let mut notes = rows::short_rows(&sheet.rows, width, length, "0");
    if sheet
        .rows
        .iter()
        .all(|&row| sheet.without_closing_delimiter(row).is_some())
    {
        let note = Diagnostic::note(
            "every row ends in a blank cell, which makes a column of floor",
            "if that is not meant, delete the last separator of each row",
        );
        notes.push(Diagnostic {
            place: sheet.locate(Tile::new(width as i32 - 1, 0)),
            ..note
        });
    }
    notes
}

fn write(level: &Level, delimiter: u8) -> String {
    // With one column there are no tabs to go by, and a bare comma would pass for the separator.
    let quotes = if level.size().width() == 1 {
        csv::QuoteStyle::NonNumeric
    } else {
        csv::QuoteStyle::Necessary
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(quotes)
        .from_writer(Vec::new());
    for row in level.rows() {
        writer
            .write_record(row.iter().map(|&square| [cells::symbol(square) as u8]))
            .expect("memory can be written to");
    }
    let bytes = writer.into_inner().expect("memory can be written to");
    String::from_utf8(bytes).expect("the legend is ASCII")
}
