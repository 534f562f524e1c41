//! Choosing the reader for a file.

use std::sync::Arc;

use super::format::Format;
use super::layered;
use super::named::NamedCells;
use super::options::Input;
use crate::level::{LevelError, check_length, decode};

/// What a file holds, before any meanings are given.
pub(super) enum Shape {
    /// The text of a level in our own format, which is read strictly.
    Own(Arc<String>),
    Cells(Box<NamedCells>),
}

pub(super) fn read(input: Input) -> Result<Shape, LevelError> {
    check_length(input.bytes)?;
    if let Some(picture) = layered::read_picture(input) {
        return Ok(Shape::Cells(picture?.into()));
    }
    let text = decode(input.bytes)?;
    if let Some(map) = layered::read_map(input, &text) {
        return Ok(Shape::Cells(map?.into()));
    }
    match Format::of(input.path).and_then(Format::reader) {
        Some(reader) => {
            let level = reader.read(input.path, &text)?;
            Ok(Shape::Cells(layered::by_squares(&level)?.into()))
        }
        None => Ok(Shape::Own(text.into())),
    }
}
