//! Checking a Tiled file against the limits before it is loaded.
//!
//! The `tiled` crate believes what a file says: it inflates any amount of data, allocates for any
//! tile count, recurses to any depth, and panics on a layer that is shorter than its size.

use std::io::{self, Read};

use base64::Engine;
use quick_xml::events::{BytesStart, Event};

use super::SAVE_AGAIN;
use crate::grid::Size;
use crate::level::Diagnostic;
use crate::level::diagnostic::Line;
use crate::level::draft::checked_size;

const DEEPEST: usize = 64;
/// Over all layers: four of the largest size.
const MOST_CELLS: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;
/// Over all the tilesets of a file.
const MOST_TILE_KINDS: usize = 1 << 18;
/// How far from the origin a chunk of an infinite map may be.
const FARTHEST_CHUNK: usize = 1 << 24;
/// The loader sets aside at least this many cells for each chunk.
const CHUNK_CELLS: usize = 16 * 16;

#[derive(Default)]
struct Inspector {
    depth: usize,
    is_infinite: bool,
    cells: usize,
    tile_kinds: usize,
    /// How many tiles the layer or chunk that was opened last should have.
    expected: usize,
    encoding: String,
    compression: String,
    /// The text so far of an element that holds tiles.
    data: Option<Vec<u8>>,
}

pub(super) fn vet(text: &str) -> Result<(), Diagnostic> {
    let (mut reader, mut inspector) = (quick_xml::Reader::from_str(text), Inspector::default());
    reader.expand_empty_elements(true);
    loop {
        let offset = reader.buffer_position();
        let verdict = match reader.read_event() {
            Ok(Event::Eof) => return Ok(()),
            Ok(event) => inspector.see(event),
            Err(error) => Err(Diagnostic::error(
                format!("this is not well-formed XML: {error}"),
                SAVE_AGAIN,
            )),
        };
        verdict.map_err(|error| {
            let before = &text[..text.floor_char_boundary(offset)];
            let (number, column) = (
                before.matches('\n').count(),
                before
                    .chars()
                    .rev()
                    .take_while(|&symbol| symbol != '\n')
                    .count(),
            );
            Diagnostic {
                place: Line::all(text).nth(number).map(|line| line.place(column)),
                ..error
            }
        })?;
    }
}

fn require(holds: bool, problem: &str, remedy: &str) -> Result<(), Diagnostic> {
    if holds {
        Ok(())
    } else {
        Err(Diagnostic::error(problem, remedy))
    }
}

impl Inspector {
    fn see(&mut self, event: Event) -> Result<(), Diagnostic> {
        match (event, &mut self.data) {
            (Event::Start(element), None) => return self.open(&element),
            (Event::Text(text), Some(data)) if data.is_empty() => data.extend(text.trim_ascii()),
            (Event::End(_), _) => {
                self.depth = self.depth.saturating_sub(1);
                if let Some(data) = self.data.take() {
                    let count = self.count_tiles(&data).map_err(|error| {
                        Diagnostic::error(
                            format!("the layer cannot be unpacked: {error}"),
                            SAVE_AGAIN,
                        )
                    })?;
                    return require(
                        count == self.expected,
                        "the layer does not have as many tiles as its size says",
                        SAVE_AGAIN,
                    );
                }
            }
            (_, Some(_)) => {
                return require(
                    false,
                    "this way of storing a layer is not supported",
                    "set the tile layer format to CSV or Base64, under Map Properties",
                );
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), Diagnostic> {
        let text = |key: &str| {
            let values = element
                .attributes()
                .flatten()
                .filter(|attribute| attribute.key.as_ref() == key.as_bytes());
            values
                .last()
                .and_then(|attribute| Some(attribute.unescape_value().ok()?.into_owned()))
                .unwrap_or_default()
        };
        let number = |key: &str| {
            text(key)
                .parse::<f64>()
                .map_or(0, |number| number.abs() as usize)
        };
        self.depth += 1;
        require(
            self.depth <= DEEPEST,
            "the groups are nested too deeply",
            "flatten them",
        )?;
        require(
            element.attributes().all(|attribute| attribute.is_ok()),
            "an attribute is malformed or repeated",
            SAVE_AGAIN,
        )?;
        let colours = [
            "color",
            "tintcolor",
            "backgroundcolor",
            "trans",
            if text("type") == "color" { "value" } else { "" },
        ];
        require(
            colours.iter().all(|key| text(key).is_ascii()),
            "a colour is malformed",
            SAVE_AGAIN,
        )?;

        match element.local_name().as_ref() {
            b"map" => {
                self.is_infinite = text("infinite") == "1";
                if !self.is_infinite {
                    checked_size(number("width"), number("height"))?;
                }
            }
            b"tileset" => {
                self.tile_kinds = self.tile_kinds.saturating_add(number("tilecount"));
                require(
                    self.tile_kinds <= MOST_TILE_KINDS,
                    "the tilesets have too many tiles",
                    "remove those that the map does not use",
                )?;
            }
            b"layer" if !self.is_infinite => {
                self.expect(checked_size(number("width"), number("height"))?)?
            }
            b"data" => {
                (self.encoding, self.compression) = (text("encoding"), text("compression"));
                self.data = (!self.is_infinite).then(Vec::new);
            }
            b"chunk" => {
                require(
                    number("x").max(number("y")) <= FARTHEST_CHUNK,
                    "a chunk is too far from the origin",
                    "move the map nearer to it",
                )?;
                self.expect(checked_size(number("width"), number("height"))?)?;
                self.data = Some(Vec::new());
            }
            _ => {}
        }
        Ok(())
    }

    fn expect(&mut self, size: Size) -> Result<(), Diagnostic> {
        self.expected = size.area();
        let whole_chunks = |side: i32| (side as usize).div_ceil(CHUNK_CELLS.isqrt());
        self.cells += whole_chunks(size.width()) * whole_chunks(size.height()) * CHUNK_CELLS;
        require(
            self.cells <= MOST_CELLS,
            "the layers together are larger than the limit of four at 4096 × 4096",
            "remove those that have no walls",
        )
    }

    /// It unpacks no more than one tile past what is expected, and keeps none of it.
    fn count_tiles(&self, data: &[u8]) -> io::Result<usize> {
        const TILE_BYTES: usize = 4;
        if self.encoding != "base64" {
            return Ok(data.split(|&byte| byte == b',').count());
        }
        let packed = base64::prelude::BASE64_STANDARD
            .decode(data)
            .map_err(io::Error::other)?;
        let unpacked: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            #[cfg(not(target_family = "wasm"))]
            "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..])?),
            _ => {
                return Err(io::Error::other(
                    "its compression is not supported here; choose zlib",
                ));
            }
        };
        let most = (self.expected + 1) * TILE_BYTES;
        Ok(io::copy(&mut unpacked.take(most as u64), &mut io::sink())? as usize / TILE_BYTES)
    }
}
