//! The way in for maps from editors, and for pictures: knowing them, and weighing their names.

use super::named::{Builder, Family, NamedCells};
use super::options::Input;
use super::reading::{Conclusion, Given};
use super::tmx;
use crate::level::{Level, LevelError};

/// Reads a picture, if that is what the first bytes say the file is. It is asked before any other
/// reader, and before the bytes are taken for text.
pub(super) fn read_picture(_input: Input) -> Option<Result<NamedCells, LevelError>> {
    None
}

/// Reads a Tiled map or an LDtk project, if that is what the extension or `text` says the file is.
/// It is asked before the readers of plain grids.
pub(super) fn read_map(input: Input, text: &str) -> Option<Result<NamedCells, LevelError>> {
    if !input.has_extension("tmx") {
        return None;
    }
    Some(tmx::read(input.path, text).and_then(|level| by_squares(&level)))
}

/// What the names mean, for the families `Layers` and `Picture`.
pub(super) fn weigh(cells: &NamedCells, given: &Given) -> Conclusion {
    Conclusion::by_convention(cells, given)
}

/// Names each tile after its square.
pub(super) fn by_squares(level: &Level) -> Result<NamedCells, LevelError> {
    let mut builder = Builder::new(Family::Layers, level.size());
    let mut known = std::collections::HashMap::new();
    for tile in level.size().tiles() {
        let square = level.at(tile);
        let kind = match known.get(&square) {
            Some(&kind) => kind,
            None => builder.kinds.named(&square.to_string(), Some(square))?,
        };
        known.insert(square, kind);
        builder.add(tile, kind)?;
    }
    let mut cells = builder.finish();
    cells.header = level.header.clone();
    Ok(cells)
}
