//! `.json`: an array of rows, as tutorials print it, perhaps inside `var map = …;`.

use std::fmt;
use std::path::Path;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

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
    (text.len() <= LONGEST_SEARCHED).then(|| parse(text, Some(tile)).err()?.place)?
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
    let parsed = Part(&mut reading, Depth::Grid)
        .deserialize(&mut parser)
        .and_then(|()| {
            // The parser checks for the end of the text only by failing to find another value.
            match Part(&mut reading, Depth::End).deserialize(&mut parser) {
                Err(error) if error.code() == Some(json5::ErrorCode::EofParsingValue) => Ok(()),
                other => other,
            }
        });
    let Err(error) = parsed else {
        return Ok(reading.cells);
    };

    let place = error
        .position()
        .and_then(|at| Some(Line::all(text).nth(at.line)?.place(at.column)));
    let message = error.to_string();
    let problem = message
        .rsplit_once(" at line ")
        .map_or(message.as_str(), |(problem, _)| problem);
    let problem: String = problem
        .replace("EOF parsing", "the file ends inside this")
        .chars()
        .take(120)
        .collect();
    let error = reading.error.unwrap_or_else(|| {
        Diagnostic::error(problem, "write one array of rows, such as [[2,0],[1,3]]")
    });
    Err(error.at(place.unwrap_or_else(|| rows::end_of(text))))
}

/// The text with spaces in place of `var map =` and the `;` after the grid, so positions stay true.
fn without_declaration(text: &str) -> String {
    let mut code = text.trim_start();
    while let Some(end) = [("//", "\n"), ("/*", "*/")]
        .into_iter()
        .find_map(|(open, close)| code.starts_with(open).then_some(close))
    {
        code = code
            .split_once(end)
            .map_or("", |(_, rest)| rest)
            .trim_start();
    }
    let first_line = code
        .lines()
        .next()
        .filter(|line| !line.starts_with(['[', '{']));
    let declaration = &code[..first_line
        .and_then(|line| line.find('='))
        .map_or(0, |equals| equals + 1)];
    let before = &text[..text.len() - code.len()];
    let mut source = [
        before,
        &" ".repeat(declaration.chars().count()),
        &code[declaration.len()..],
    ]
    .concat();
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
    stop_at: Option<Tile>,
    /// Our own account of why the parser was stopped.
    error: Option<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Grid,
    Row,
    Cell,
    End,
}

/// Reads one value straight into the cells, so that a huge file is refused before it is stored.
struct Part<'a>(&'a mut Reading, Depth);

impl Part<'_> {
    #[inline]
    fn cell<E: Error>(
        self,
        square: Option<Square>,
        is_blank: bool,
        text: &dyn fmt::Display,
    ) -> Result<(), E> {
        let Self(reading, Depth::Cell) = self else {
            return Err(E::custom(format_args!(
                "expected {}",
                &self as &dyn serde::de::Expected
            )));
        };
        let error = match square {
            _ if reading.stop_at == Some(reading.cells.next_tile()) && !is_blank => None,
            None => Some(cells::unknown(&text.to_string())),
            Some(square) => match reading.cells.push(square, is_blank) {
                Ok(()) => return Ok(()),
                Err(what) => Some(rows::too_many(what)),
            },
        };
        reading.error = error;
        Err(E::custom("stopped"))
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
        f.write_str(
            [
                "an array of rows",
                "a row in brackets",
                "a cell",
                "nothing after the grid",
            ][self.1 as usize],
        )
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inner = match self.1 {
            Depth::Grid => Depth::Row,
            Depth::Row => Depth::Cell,
            Depth::Cell | Depth::End => {
                return Err(Error::invalid_type(
                    serde::de::Unexpected::Other("an array"),
                    &self,
                ));
            }
        };
        while items.next_element_seed(Part(self.0, inner))?.is_some() {}
        self.0.cells.end_row();
        Ok(())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.cell(cells::from_number(number), false, &number)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.cell(cells::from_text(text), text.is_empty(), &text)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_str("")
    }
}
