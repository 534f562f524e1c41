//! `.map`: the Moving AI benchmark maps. Four header lines, then the rows.

use std::path::Path;

use crate::grid::{Moves, Size, Tile};
use crate::level::diagnostic::Line;
use crate::level::draft::{Draft, checked_size};
use crate::level::reader::{Locator, Reader};
use crate::level::rows;
use crate::level::{Diagnostic, Level, LevelError, Square};

const HEADER_LINES: usize = 4;
const HEADER_HELP: &str =
    "a Moving AI map begins with the lines `type octile`, `height N`, `width N` and `map`";

#[derive(Debug)]
pub(super) struct MovingAi;

impl Reader for MovingAi {
    fn read(&self, _: &Path, text: &str) -> Result<Level, LevelError> {
        read(text)
    }

    fn locator<'a>(&self, text: &'a str) -> Locator<'a> {
        rows::locator(map_rows(text))
    }
}

fn written_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    Line::all(text).filter(|line| !line.is_blank())
}

fn map_rows(text: &str) -> Vec<Line<'_>> {
    written_lines(text)
        .skip(HEADER_LINES)
        .take(Size::MAX_SIDE + 1)
        .collect()
}

fn read_header(text: &str) -> Result<Size, Diagnostic> {
    let header: Vec<_> = written_lines(text).take(HEADER_LINES).collect();
    let setting = |key: &str| {
        let found = header.iter().find_map(|&line| {
            let mut words = line.text.split_whitespace();
            words
                .next()?
                .eq_ignore_ascii_case(key)
                .then(|| (line, words.next().unwrap_or("")))
        });
        let place = || {
            header
                .first()
                .map_or_else(|| rows::end_of(text), |line| line.place(0))
        };
        found.ok_or_else(|| {
            Diagnostic::error(format!("the header has no `{key}` line"), HEADER_HELP).at(place())
        })
    };
    let side = |key: &str| {
        let (line, value) = setting(key)?;
        let side = value
            .parse::<f64>()
            .ok()
            .filter(|side| side.fract() == 0.0 && *side >= 0.0);
        let side = side.ok_or_else(|| {
            Diagnostic::error(format!("the {key} is not a whole number"), HEADER_HELP)
                .at(line.place(0))
        })?;
        Ok((line, side as usize))
    };
    setting("type").and(setting("map"))?;
    let ((width_line, width), (height_line, height)) = (side("width")?, side("height")?);
    let culprit = if (1..=Size::MAX_SIDE).contains(&height) {
        width_line
    } else {
        height_line
    };
    checked_size(width, height).map_err(|error| error.at(culprit.place(0)))
}

fn read(text: &str) -> Result<Level, LevelError> {
    let size = read_header(text)?;
    let (rows, width, height) = (
        map_rows(text),
        size.width() as usize,
        size.height() as usize,
    );
    let mismatch = |problem: String, place| {
        Diagnostic::error(problem, "correct the header, or get the whole file again").at(place)
    };
    if rows.len() != height {
        let place = rows
            .get(height)
            .map_or_else(|| rows::end_of(text), |row| row.place(0));
        let which = if rows.len() < height { "fewer" } else { "more" };
        return Err(mismatch(
            format!("the map has {which} rows than its height of {height}"),
            place,
        )
        .into());
    }

    let mut draft = Draft::new(size);
    draft.level.header.moves = Moves::Eight;
    for (row, y) in rows.iter().zip(0..) {
        let symbols = row.text.trim_end().as_bytes();
        for (&symbol, x) in symbols.iter().zip(0..) {
            match symbol.to_ascii_uppercase() {
                b'.' | b'G' | b'S' => {}
                b'@' | b'O' | b'T' | b'W' => draft.level.set(Tile::new(x, y), Square::Wall),
                _ => {
                    return Err(Diagnostic::error(
                        "unknown character in the map",
                        "floor is . G or S, and wall is @ O T or W",
                    )
                    .at(row.place(x as usize))
                    .into());
                }
            }
        }
        if symbols.len() != width {
            let problem = format!(
                "this row has {} tiles, but the width is {width}",
                symbols.len()
            );
            return Err(mismatch(problem, row.place(symbols.len().min(width))).into());
        }
    }
    draft.finish(Some(rows[0].place(0)))
}
