//! `.json`: an array of rows, as tutorials print it, perhaps inside `var map = …;`.

use std::fmt;
use std::path::Path;

use serde::de::{DeserializeSeed, Deserializer, Error, Expected, SeqAccess, Unexpected, Visitor};

use super::cells::{self, Cells};
use crate::grid::Tile;
use crate::level::diagnostic::Line;
use crate::level::reader::{Locator, Reader};
use crate::level::rows;
use crate::level::{Diagnostic, Level, LevelError, Place, Square};

/// The parser gives a position only with an error, so finding a tile means parsing again. In a
/// file longer than this, messages give the tile alone.
const LONGEST_SEARCHED: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Json;

impl Reader for Json {
    fn read(&self, _: &Path, text: &str) -> Result<Level, LevelError> {
        parse(text, None)?.finish(|tile| locate(text, tile))
    }

    fn locator<'a>(&self, text: &'a str) -> Locator<'a> {
        Box::new(|tile| locate(text, tile))
    }
}

fn locate(text: &str, tile: Tile) -> Option<Place> {
    if text.len() > LONGEST_SEARCHED {
        return None;
    }
    parse(text, Some(tile)).err()?.place
}

pub(super) fn write(level: &Level) -> String {
    let mut text = String::from("[");
    for row in level.rows() {
        text.push_str("\n  [");
        for symbol in row.iter().map(|&square| cells::symbol(square)) {
            if symbol.is_ascii_digit() {
                text.extend([symbol, ','])
            } else {
                text.extend(['"', symbol, '"', ','])
            }
        }
        text.pop();
        text.push_str("],");
    }
    text.pop();
    text + "\n]\n"
}

fn parse(text: &str, stop_at: Option<Tile>) -> Result<Cells, Diagnostic> {
    let source = without_declaration(text);
    let mut reading = Reading {
        cells: Cells::default(),
        stop_at,
        error: None,
    };
    let mut parser = json5::Deserializer::from_str(&source);
    match reading.read_all(&mut parser) {
        Ok(()) => Ok(reading.cells),
        Err(error) => {
            let diagnostic = reading.error.unwrap_or_else(|| in_plain_words(&error));
            Err(diagnostic.at(place_of(&error, text)))
        }
    }
}

fn place_of(error: &json5::Error, text: &str) -> Place {
    if let Some(position) = error.position()
        && let Some(line) = Line::all(text).nth(position.line)
    {
        return line.place(position.column);
    }
    rows::end_of(text)
}

fn in_plain_words(error: &json5::Error) -> Diagnostic {
    const LONGEST: usize = 120;
    let message = error.to_string();
    // The place is shown apart from the words.
    let (problem, _) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
    let problem = problem.replace("EOF parsing", "the file ends inside this");
    let problem: String = problem.chars().take(LONGEST).collect();
    Diagnostic::error(problem, "write one array of rows, such as [[2,0],[1,3]]")
}

/// `text` from where its code begins.
fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let ending = if text.starts_with("//") {
            "\n"
        } else if text.starts_with("/*") {
            "*/"
        } else {
            return text;
        };
        text = text.split_once(ending).map_or("", |(_, rest)| rest);
    }
}

/// The `var map =` that `code` begins with, or nothing.
fn declaration(code: &str) -> &str {
    let first_line = code.lines().next().unwrap_or("");
    match first_line.find('=') {
        Some(equals) if !first_line.starts_with(['[', '{']) => &code[..=equals],
        _ => "",
    }
}

/// The text with spaces in place of `var map =` and the `;` after the grid, so positions stay true.
fn without_declaration(text: &str) -> String {
    let code = skip_comments(text);
    let comments = &text[..text.len() - code.len()];
    let declaration = declaration(code);
    let padding = " ".repeat(declaration.chars().count());
    let mut source = [comments, &padding, &code[declaration.len()..]].concat();
    let closing = source
        .rmatch_indices(';')
        .map(|(place, _)| place)
        .find(|&place| source[..place].trim_end().ends_with(']'));
    if let Some(place) = closing {
        source.replace_range(place..=place, " ");
    }
    source
}

struct Reading {
    cells: Cells,
    /// The tile that is being located. The parser is stopped there, to say where it is.
    stop_at: Option<Tile>,
    /// Our own account of why the parser was stopped.
    error: Option<Diagnostic>,
}

impl Reading {
    fn read_all(&mut self, parser: &mut json5::Deserializer) -> Result<(), json5::Error> {
        self.part(Depth::Grid).deserialize(&mut *parser)?;
        // The parser checks for the end of the text only by failing to find another value.
        match self.part(Depth::End).deserialize(parser) {
            Err(error) if error.code() == Some(json5::ErrorCode::EofParsingValue) => Ok(()),
            other => other,
        }
    }

    fn part(&mut self, depth: Depth) -> Part<'_> {
        Part {
            reading: self,
            depth,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Grid,
    Row,
    Cell,
    End,
}

/// Reads one value straight into the cells, so that a huge file is refused before it is stored.
struct Part<'a> {
    reading: &'a mut Reading,
    depth: Depth,
}

impl Part<'_> {
    /// `square` is what `text` stands for, if anything.
    #[inline]
    fn written_cell<E: Error>(
        self,
        square: Option<Square>,
        text: &dyn fmt::Display,
    ) -> Result<(), E> {
        self.expect_cell()?;
        if self.reading.stop_at == Some(self.reading.cells.next_tile()) {
            return Err(E::custom("found"));
        }
        let pushed = match square {
            Some(square) => self.reading.cells.push(square),
            None => Err(cells::unknown(&text.to_string())),
        };
        pushed.map_err(|error| self.stop(error))
    }

    fn blank_cell<E: Error>(self) -> Result<(), E> {
        self.expect_cell()?;
        let pushed = self.reading.cells.push_blank();
        pushed.map_err(|error| self.stop(error))
    }

    #[inline]
    fn expect_cell<E: Error>(&self) -> Result<(), E> {
        if self.depth == Depth::Cell {
            Ok(())
        } else {
            Err(E::custom(format_args!(
                "expected {}",
                self as &dyn Expected
            )))
        }
    }

    fn stop<E: Error>(self, error: Diagnostic) -> E {
        self.reading.error = Some(error);
        E::custom("stopped")
    }
}

impl<'de> DeserializeSeed<'de> for Part<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Part<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.depth {
            Depth::Grid => "an array of rows",
            Depth::Row => "a row in brackets",
            Depth::Cell => "a cell",
            Depth::End => "nothing after the grid",
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inner = match self.depth {
            Depth::Grid => Depth::Row,
            Depth::Row => Depth::Cell,
            Depth::Cell | Depth::End => {
                return Err(Error::invalid_type(Unexpected::Other("an array"), &self));
            }
        };
        while items.next_element_seed(self.reading.part(inner))?.is_some() {}
        self.reading.cells.end_row();
        Ok(())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.written_cell(cells::from_number(number), &number)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if text.is_empty() {
            self.blank_cell()
        } else {
            self.written_cell(cells::from_text(text), &text)
        }
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.blank_cell()
    }
}
