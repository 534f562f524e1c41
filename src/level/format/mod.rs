//! The kinds of file that hold a level, chosen by extension.

mod cells;
mod json;
mod layout;
mod moving_ai;
mod rows;
mod spreadsheet;
mod text;
mod tmx;

use std::path::Path;

use super::{Header, Level, LevelError, Place};
use crate::grid::Tile;

/// A kind of level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `.level` and `.txt`, and any file whose extension means nothing else.
    Level,
    /// `.csv`
    Csv,
    /// `.tsv`
    Tsv,
    /// `.json`
    Json,
    /// `.lay`, a UC Berkeley Pac-Man layout.
    Layout,
    /// `.map`, a Moving AI benchmark.
    MovingAi,
    /// `.tmx`, from Tiled.
    Tiled,
}

impl Format {
    /// Each extension, and the format that it stands for.
    pub const EXTENSIONS: [(&str, Self); 8] = [
        ("level", Self::Level),
        ("txt", Self::Level),
        ("csv", Self::Csv),
        ("tsv", Self::Tsv),
        ("json", Self::Json),
        ("lay", Self::Layout),
        ("map", Self::MovingAi),
        ("tmx", Self::Tiled),
    ];

    /// The format that the extension of `path` stands for, if any does.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::EXTENSIONS
            .into_iter()
            .find_map(|(known, format)| extension.eq_ignore_ascii_case(known).then_some(format))
    }

    /// Whether levels can be written in it.
    pub fn is_writable(self) -> bool {
        matches!(self, Self::Level | Self::Csv | Self::Tsv | Self::Json)
    }

    /// The contents of a file that holds `level`, if this format can be written.
    pub fn write(self, level: &Level) -> Option<String> {
        match self {
            Self::Level => Some(level.to_string()),
            Self::Csv => Some(spreadsheet::write(level, b',')),
            Self::Tsv => Some(spreadsheet::write(level, b'\t')),
            Self::Json => Some(json::write(level)),
            Self::Layout | Self::MovingAi | Self::Tiled => None,
        }
    }

    /// The parts of `header` that a file of this format would not hold.
    pub fn losses(self, header: &Header) -> Vec<String> {
        let plain = Header::default();
        let parts = [
            (header.name != plain.name, "the name".into()),
            (header.hint != plain.hint, "the hint".into()),
            (
                header.moves != plain.moves,
                format!("moves = {}", header.moves),
            ),
            (header.wrap != plain.wrap, format!("wrap = {}", header.wrap)),
            (
                header.brains != plain.brains,
                format!("brains = {}", header.brains),
            ),
            (header.comments != plain.comments, "the comments".into()),
        ];
        parts
            .into_iter()
            .filter(|&(is_set, _)| is_set && self != Self::Level)
            .map(|(_, part)| part)
            .collect()
    }

    /// `path` is where the text came from, since a Tiled map may refer to files beside it.
    pub(super) fn read(self, path: &Path, text: &str) -> Result<Level, LevelError> {
        match self {
            Self::Level => text.parse(),
            Self::Csv | Self::Tsv => spreadsheet::read(text, self),
            Self::Json => json::read(text),
            Self::Layout => layout::read(text),
            Self::MovingAi => moving_ai::read(text),
            Self::Tiled => tmx::read(path, text),
        }
    }

    /// A way to find where each tile is written in `text`, which has been read without error.
    pub(super) fn locator(self, text: &str) -> Box<dyn Fn(Tile) -> Option<Place> + '_> {
        let rows = match self {
            Self::Level => text::map_rows(text),
            Self::Layout => layout::map_rows(text),
            Self::MovingAi => moving_ai::map_rows(text),
            Self::Csv | Self::Tsv => return Box::new(spreadsheet::locator(text, self)),
            Self::Json => return Box::new(|tile| json::locate(text, tile)),
            Self::Tiled => Vec::new(),
        };
        Box::new(move |tile| {
            let row = rows.get(tile.y as usize)?;
            let indent = row
                .text
                .chars()
                .take_while(|symbol| self == Self::Layout && symbol.is_whitespace())
                .count();
            Some(row.place(indent + tile.x as usize))
        })
    }

    /// What in the writing of `text` is probably a slip, though it was read without error.
    pub(super) fn slips(self, text: &str) -> Vec<super::Diagnostic> {
        match self {
            Self::Level => text::slips(text),
            Self::Csv | Self::Tsv => spreadsheet::slips(text, self),
            Self::Layout => layout::slips(text),
            Self::Json | Self::MovingAi | Self::Tiled => Vec::new(),
        }
    }
}
