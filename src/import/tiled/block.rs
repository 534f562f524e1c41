//! The tiles of a layer, read straight from the text.
//!
//! Each cell is looked at as it is unpacked, and none is kept.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufReader, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::errors::damaged;
use super::tileset::Gid;
use crate::grid::{Size, Tile};
use crate::import::drawing::model::numbers;
use crate::level::Diagnostic;
use crate::level::diagnostic::Line;

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Csv,
    Base64,
    Zlib,
    Gzip,
    #[cfg(not(target_family = "wasm"))]
    Zstd,
}

impl Encoding {
    /// From the two attributes of a `<data>` element.
    pub(super) fn named(encoding: &str, compression: &str) -> Result<Self, Diagnostic> {
        match (encoding, compression) {
            // With no encoding, the cells are an array or elements, which have become CSV.
            ("csv" | "", _) => Ok(Self::Csv),
            ("base64", "") => Ok(Self::Base64),
            ("base64", "zlib") => Ok(Self::Zlib),
            ("base64", "gzip") => Ok(Self::Gzip),
            #[cfg(not(target_family = "wasm"))]
            ("base64", "zstd") => Ok(Self::Zstd),
            ("base64", _) => Err(Diagnostic::error(
                "the layer's compression is not supported here",
                "choose zlib as the tile layer format, under Map Properties",
            )),
            _ => Err(Diagnostic::error(
                "this way of storing a layer is not supported",
                "set the tile layer format to CSV or Base64, under Map Properties",
            )),
        }
    }
}

/// A rectangle of cells: a whole layer, or one chunk of an infinite map.
pub(super) struct Block<'a> {
    pub corner: Tile,
    pub size: Size,
    pub encoding: Encoding,
    /// Its cells, as they are written.
    pub data: Cow<'a, str>,
    /// The whole file, and the byte of it at which they begin, for a message to point at.
    pub file: &'a str,
    pub offset: usize,
}

impl Block<'_> {
    /// Visits each cell that is not empty.
    pub(super) fn each_tile(
        &self,
        visit: impl FnMut(Tile, Gid) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        match self.encoding {
            Encoding::Csv => self.deal_out(numbers(&self.data), visit),
            _ => {
                let bytes = self.unpacker().map_err(|error| self.broken(error))?;
                self.deal_out(binary_cells(bytes), visit)
            }
        }
    }

    fn unpacker(&self) -> io::Result<Box<dyn Read>> {
        // Some programs break Base64 into lines.
        let text: String = self.data.split_ascii_whitespace().collect();
        let packed = io::Cursor::new(BASE64_STANDARD.decode(text).map_err(io::Error::other)?);
        Ok(match self.encoding {
            Encoding::Csv | Encoding::Base64 => Box::new(packed),
            Encoding::Zlib => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            Encoding::Gzip => Box::new(flate2::bufread::GzDecoder::new(packed)),
            #[cfg(not(target_family = "wasm"))]
            Encoding::Zstd => Box::new(zstd::Decoder::with_buffer(packed)?),
        })
    }

    /// It takes no more than one cell past its size, however many are packed in.
    fn deal_out(
        &self,
        mut cells: impl Iterator<Item = Result<u32, impl Display>>,
        mut visit: impl FnMut(Tile, Gid) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let miscount = || self.broken("it does not have as many tiles as its size says");
        for Tile { x, y } in self.size.tiles() {
            let cell = cells.next().ok_or_else(miscount)?;
            let gid = Gid(cell.map_err(|error| self.broken(error))?);
            if gid.number() != 0 {
                visit(Tile::new(self.corner.x + x, self.corner.y + y), gid)?;
            }
        }
        match cells.next() {
            Some(Ok(_)) => Err(miscount()),
            Some(Err(error)) => Err(self.broken(error)),
            None => Ok(()),
        }
    }

    fn broken(&self, cause: impl Display) -> Diagnostic {
        let place = Line::place_at(self.file, self.offset);
        damaged(format_args!("the layer cannot be unpacked: {cause}")).at(place)
    }
}

fn binary_cells(bytes: impl Read) -> impl Iterator<Item = io::Result<u32>> {
    let mut bytes = BufReader::new(bytes);
    std::iter::from_fn(move || {
        let mut cell = [0; 4];
        match bytes.read_exact(&mut cell) {
            Ok(()) => Some(Ok(u32::from_le_bytes(cell))),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => None,
            Err(error) => Some(Err(error)),
        }
    })
}
