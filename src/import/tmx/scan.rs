//! The first pass over a Tiled file, before the `tiled` crate sees it.
//!
//! It holds the file to the limits, refuses what would make the crate panic or recurse without
//! end, and takes out the tiles of the layers, which are read as [`Block`]s instead.

use std::path::Path;

use quick_xml::events::{BytesStart, Event};

use super::attributes::Attributes;
use super::block::{Block, Encoding, Gid};
use super::budget::{Budget, Markup};
use super::errors::{damaged, unsupported_layer_format};
use crate::grid::{Size, Tile};
use crate::level::Diagnostic;
use crate::level::diagnostic::Line;

const DEEPEST: usize = 64;
/// How far from the origin a chunk of an infinite map may be.
const FARTHEST_CHUNK: f64 = (1 << 24) as f64;

/// A file, taken apart.
#[derive(Default)]
pub(super) struct Scan<'a> {
    /// The XML without its layers' `<data>` elements.
    pub markup: Vec<u8>,
    /// The blocks of each tile layer, in the order written.
    pub layers: Vec<Vec<Block<'a>>>,
    /// The first GID of each of a map's tilesets.
    pub first_gids: Vec<Gid>,
}

pub(super) fn scan<'a>(
    path: &Path,
    text: &'a str,
    budget: &mut Budget,
) -> Result<Scan<'a>, Diagnostic> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut scanner = Scanner::new(text, budget);
    loop {
        let start = reader.buffer_position();
        let outcome = match reader.read_event() {
            Ok(Event::Eof) => break,
            Ok(event) => scanner.see(&event, reader.buffer_position()),
            Err(error) => Err(damaged(format_args!(
                "this is not well-formed XML: {error}"
            ))),
        };
        outcome.map_err(|error| error.at(Line::place_at(text, start)))?;
    }
    scanner.finish(path)
}

/// The elements that it matters to be inside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    /// The map or a group: what holds layers.
    Container,
    Layer,
    Data,
    Chunk,
    Other,
}

struct Scanner<'a, 'b> {
    text: &'a str,
    budget: &'b mut Budget,
    scan: Scan<'a>,
    /// From the root inward.
    open: Vec<Element>,
    elements: usize,
    is_infinite: bool,
    is_template: bool,
    /// Of the latest layer, unless the map is infinite.
    layer_size: Option<Size>,
    /// Of the latest `<data>`.
    encoding: Encoding,
    /// The block whose cells come next.
    block: Option<Block<'a>>,
}

impl<'a, 'b> Scanner<'a, 'b> {
    fn new(text: &'a str, budget: &'b mut Budget) -> Self {
        Self {
            text,
            budget,
            scan: Scan::default(),
            open: Vec::new(),
            elements: 0,
            is_infinite: false,
            is_template: false,
            layer_size: None,
            encoding: Encoding::default(),
            block: None,
        }
    }

    /// `end` is the byte of the file at which the event ends.
    fn see(&mut self, event: &Event<'a>, end: usize) -> Result<(), Diagnostic> {
        match (event, &mut self.block) {
            (Event::End(_), _) => {
                self.keep(event)?;
                self.close();
            }
            (Event::Text(text), Some(block)) => block.data = text.unescape().map_err(damaged)?,
            (_, Some(_)) => return Err(unsupported_layer_format()),
            (Event::Start(tag), None) => {
                self.open(tag, end)?;
                self.keep(event)?;
            }
            (Event::Empty(tag), None) => {
                self.open(tag, end)?;
                self.keep(event)?;
                self.close();
            }
            (Event::Text(_) | Event::CData(_), None) => self.keep(event)?,
            // Comments and declarations mean nothing to the loader.
            (_, None) => {}
        }
        Ok(())
    }

    /// Passes an event on to the loader, unless it is part of a layer's `<data>`.
    fn keep(&mut self, event: &Event) -> Result<(), Diagnostic> {
        if self.open.contains(&Element::Data) {
            return Ok(());
        }
        let bytes = event.len();
        self.budget.add_markup(Markup { elements: 0, bytes }, 1)?;
        let mut writer = quick_xml::Writer::new(&mut self.scan.markup);
        writer.write_event(event).expect("memory can be written to");
        Ok(())
    }

    fn close(&mut self) {
        self.open.pop();
        if let Some(block) = self.block.take()
            && let Some(layer) = self.scan.layers.last_mut()
        {
            layer.push(block);
        }
    }

    /// `end` is where the tag ends, and so where its contents begin.
    fn open(&mut self, tag: &BytesStart, end: usize) -> Result<(), Diagnostic> {
        if self.open.len() == DEEPEST {
            return Err(Diagnostic::error(
                "the groups are nested too deeply",
                "flatten them",
            ));
        }
        self.elements += 1;
        self.budget.add_markup(
            Markup {
                elements: 1,
                bytes: 0,
            },
            1,
        )?;
        let attributes = Attributes::of(tag)?;
        let element = match (self.open.last(), tag.local_name().as_ref()) {
            (None, b"map") => self.open_map(&attributes)?,
            (None, b"template") => {
                self.is_template = true;
                Element::Other
            }
            (Some(Element::Container), b"group") => Element::Container,
            (Some(Element::Container), b"layer") => self.open_layer(&attributes)?,
            (Some(Element::Layer), b"data") => self.open_data(&attributes, end)?,
            (Some(Element::Data), b"chunk") => self.open_chunk(&attributes, end)?,
            // The loader might take one of these for a layer's, and unpack it.
            (_, b"layer" | b"chunk") => return Err(damaged("a layer is out of place")),
            (_, b"tileset") => self.open_tileset(&attributes)?,
            (_, b"object") => self.open_object(&attributes)?,
            _ => Element::Other,
        };
        self.open.push(element);
        Ok(())
    }

    fn open_map(&mut self, attributes: &Attributes) -> Result<Element, Diagnostic> {
        self.is_infinite = attributes.text("infinite") == "1";
        if !self.is_infinite {
            attributes.size()?;
        }
        Ok(Element::Container)
    }

    fn open_layer(&mut self, attributes: &Attributes) -> Result<Element, Diagnostic> {
        self.scan.layers.push(Vec::new());
        if !self.is_infinite {
            self.layer_size = Some(attributes.size()?);
        }
        Ok(Element::Layer)
    }

    fn open_data(&mut self, attributes: &Attributes, end: usize) -> Result<Element, Diagnostic> {
        self.encoding =
            Encoding::named(attributes.text("encoding"), attributes.text("compression"))?;
        if let Some(size) = self.layer_size {
            self.begin_block(Tile::default(), size, end)?;
        }
        Ok(Element::Data)
    }

    fn open_chunk(&mut self, attributes: &Attributes, end: usize) -> Result<Element, Diagnostic> {
        let x = attributes.number("x");
        let y = attributes.number("y");
        if x.abs().max(y.abs()) > FARTHEST_CHUNK {
            let problem = "a chunk is too far from the origin";
            return Err(Diagnostic::error(problem, "move the map nearer to it"));
        }
        self.begin_block(Tile::new(x as i32, y as i32), attributes.size()?, end)?;
        Ok(Element::Chunk)
    }

    fn begin_block(&mut self, corner: Tile, size: Size, offset: usize) -> Result<(), Diagnostic> {
        self.budget.add_cells(size)?;
        self.block = Some(Block {
            corner,
            size,
            encoding: self.encoding,
            data: "".into(),
            file: self.text,
            offset,
        });
        Ok(())
    }

    fn open_tileset(&mut self, attributes: &Attributes) -> Result<Element, Diagnostic> {
        self.budget
            .add_tileset(attributes.number("tilecount") as usize)?;
        if self.open == [Element::Container] {
            self.scan
                .first_gids
                .push(attributes.number("firstgid") as Gid);
        }
        Ok(Element::Other)
    }

    fn open_object(&mut self, attributes: &Attributes) -> Result<Element, Diagnostic> {
        let template = attributes.text("template");
        if !template.is_empty() {
            if self.is_template {
                return Err(damaged("it refers to itself, or to another template"));
            }
            self.budget.add_template_use(Path::new(template))?;
        }
        Ok(Element::Other)
    }

    fn finish(self, path: &Path) -> Result<Scan<'a>, Diagnostic> {
        if !self.open.is_empty() {
            let place = Line::place_at(self.text, self.text.len());
            return Err(damaged("the file is cut short").at(place));
        }
        if self.is_template {
            let markup = Markup {
                elements: self.elements,
                bytes: self.scan.markup.len(),
            };
            self.budget.add_template(path, markup)?;
        }
        Ok(self.scan)
    }
}
