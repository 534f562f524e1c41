//! Writing a level as a grid of cells, in a way that reads back the same with no legend.

use std::path::Path;

use super::options::{Input, Options};
use super::text::NUMBERED;
use super::{interpret, shape};
use crate::level::{Level, MAX_FILE_BYTES, Square};

/// How cells are written. Each is surer than the one before, and less usual.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    /// 0 to 3, and our characters for the rest.
    Numbers,
    /// The same with `#` for wall, where the 1s could be taken for the paths of a maze.
    HashWalls,
    /// A legend's words.
    Words,
}

impl Spelling {
    fn cell(self, square: Square) -> String {
        let number = NUMBERED.iter().position(|&other| other == square);
        match (self, square, number) {
            (Self::Words, ..) | (_, Square::Rough(_), _) => square.to_string(),
            (Self::HashWalls, Square::Wall, _) | (.., None) => square.symbol().into(),
            (.., Some(number)) => number.to_string(),
        }
    }

    /// Every square's cell, at the code of its symbol.
    fn table(self, finish: impl Fn(String) -> String) -> Vec<String> {
        let mut cells = Vec::new();
        let unusual = (0..=u8::MAX).map(Square::Rough);
        for square in unusual.chain(Square::ALL) {
            let code = square.symbol() as usize;
            cells.resize(cells.len().max(code + 1), String::new());
            cells[code] = finish(self.cell(square));
        }
        cells
    }
}

/// With no header, the map could be taken for someone else's, so then it gets an empty one.
pub(super) fn own(level: &Level) -> String {
    let text = level.to_string();
    if reads_back(level, "txt", &text) {
        text
    } else {
        format!("---\n{text}")
    }
}

pub(super) fn spreadsheet(level: &Level, extension: &str, delimiter: u8) -> String {
    // With one column there are no tabs to go by, and a bare comma would pass for the separator.
    let quotes = if level.size().width() == 1 {
        csv::QuoteStyle::NonNumeric
    } else {
        csv::QuoteStyle::Necessary
    };
    surely(level, extension, |spelling| {
        let cells = spelling.table(|cell| cell);
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .quote_style(quotes)
            .from_writer(Vec::new());
        for row in level.rows() {
            writer
                .write_record(row.iter().map(|square| &cells[square.symbol() as usize]))
                .expect("memory can be written to");
        }
        let bytes = writer.into_inner().expect("memory can be written to");
        String::from_utf8(bytes).expect("the cells are ASCII")
    })
}

pub(super) fn json(level: &Level) -> String {
    surely(level, "json", |spelling| {
        let cells = spelling.table(|cell| match cell.parse::<u8>() {
            Ok(_) => format!("{cell},"),
            Err(_) => format!("\"{cell}\","),
        });
        let mut text = String::from("[");
        for row in level.rows() {
            text.push_str("\n  [");
            for square in row {
                text.push_str(&cells[square.symbol() as usize]);
            }
            text.pop();
            text.push_str("],");
        }
        text.pop();
        text + "\n]\n"
    })
}

/// The most usual spelling that reads back as `level`.
fn surely(level: &Level, extension: &str, write: impl Fn(Spelling) -> String) -> String {
    let usual = write(Spelling::Numbers);
    if usual.len() as u64 > MAX_FILE_BYTES || reads_back(level, extension, &usual) {
        return usual;
    }
    let mut surer = [Spelling::HashWalls, Spelling::Words]
        .into_iter()
        .map(write);
    let sure = surer.find(|text| reads_back(level, extension, text));
    // A level with no open tile reads back in no spelling.
    sure.unwrap_or(usual)
}

fn reads_back(level: &Level, extension: &str, text: &str) -> bool {
    let input = Input {
        path: &Path::new("level").with_extension(extension),
        bytes: text.as_bytes(),
        options: &Options::default(),
    };
    match shape::read(input) {
        Ok(shape::Shape::Own(_)) => true,
        Ok(shape) => interpret::level_file(input.path, &shape, &input.options.legend)
            .is_ok_and(|file| file.level.rows().eq(level.rows())),
        Err(_) => false,
    }
}
