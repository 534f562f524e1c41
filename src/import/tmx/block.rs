//! The tiles of a layer, read straight from the text.
//!
//! The `tiled` crate would hold sixteen bytes for every cell of every layer, empty or not. Here
//! each is looked at once as it is unpacked, and none is kept.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::errors::{damaged, unsupported_layer_format};
use crate::grid::{Size, Tile};
use crate::level::Diagnostic;
use crate::level::diagnostic::Line;

/// Tiled's "global ID": a kind of tile, numbered across all the tilesets. 0 is an empty cell.
pub(super) type Gid = u32;

/// The top three bits of a cell say how its tile is flipped.
const GID_BITS: u32 = u32::MAX >> 3;

#[derive(Clone, Copy, Default)]
pub(super) enum Encoding {
    #[default]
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
            ("csv", "") => Ok(Self::Csv),
            ("base64", "") => Ok(Self::Base64),
            ("base64", "zlib") => Ok(Self::Zlib),
            ("base64", "gzip") => Ok(Self::Gzip),
            #[cfg(not(target_family = "wasm"))]
            ("base64", "zstd") => Ok(Self::Zstd),
            ("base64", _) => Err(Diagnostic::error(
                "the layer's compression is not supported here",
                "choose zlib as the tile layer format, under Map Properties",
            )),
            _ => Err(unsupported_layer_format()),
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
    pub(super) fn each_tile(&self, visit: impl FnMut(Tile, Gid)) -> Result<(), Diagnostic> {
        let data = self.data.trim();
        let outcome = match self.encoding {
            Encoding::Csv => self.deal_out(csv_cells(data), visit),
            _ => self
                .unpacker(data)
                .and_then(|bytes| self.deal_out(binary_cells(bytes), visit)),
        };
        outcome.map_err(|error| {
            let place = Line::place_at(self.file, self.offset);
            damaged(format_args!("the layer cannot be unpacked: {error}")).at(place)
        })
    }

    fn unpacker(&self, data: &str) -> io::Result<Box<dyn Read>> {
        let packed = io::Cursor::new(BASE64_STANDARD.decode(data).map_err(io::Error::other)?);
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
        mut cells: impl Iterator<Item = io::Result<u32>>,
        mut visit: impl FnMut(Tile, Gid),
    ) -> io::Result<()> {
        let miscount = || io::Error::other("it does not have as many tiles as its size says");
        for Tile { x, y } in self.size.tiles() {
            let gid = cells.next().ok_or_else(miscount)?? & GID_BITS;
            if gid != 0 {
                visit(Tile::new(self.corner.x + x, self.corner.y + y), gid);
            }
        }
        match cells.next().transpose()? {
            Some(_) => Err(miscount()),
            None => Ok(()),
        }
    }
}

fn csv_cells(data: &str) -> impl Iterator<Item = io::Result<u32>> {
    data.split(',')
        .map(|cell| cell.trim().parse().map_err(io::Error::other))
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
