//! Reading `.tmx`, `.tsx` and `.tx` files into a tree.

use std::borrow::Cow;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::budget::Budget;
use super::element::Element;
use super::errors::damaged;
use crate::level::Diagnostic;
use crate::level::diagnostic::Line;

/// Tiled writes under twenty. Looking for a repeat takes time by the square of their number.
const MOST_ATTRIBUTES: usize = 64;

/// The root element. Whatever follows it is not looked at.
pub(super) fn parse<'a>(text: &'a str, budget: &mut Budget) -> Result<Element<'a>, Diagnostic> {
    // The reader would skip a byte-order mark without counting it, and so misplace its errors.
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = quick_xml::Reader::from_str(text);
    reader.expand_empty_elements(true);
    let mut tree = Tree {
        text,
        open: Vec::new(),
        budget,
    };
    loop {
        let start = reader.buffer_position();
        let outcome = match reader.read_event() {
            Ok(event) => tree.see(event, reader.buffer_position()),
            Err(error) => Err(damaged(format_args!(
                "this is not well-formed XML: {error}"
            ))),
        };
        if let Some(root) = outcome.map_err(|error| error.at(Line::place_at(text, start)))? {
            return Ok(root);
        }
    }
}

struct Tree<'a, 'b> {
    text: &'a str,
    /// From the root inward.
    open: Vec<Element<'a>>,
    budget: &'b mut Budget,
}

impl<'a> Tree<'a, '_> {
    /// `end` is the byte at which the event ends. The root is returned once it is closed.
    fn see(&mut self, event: Event<'a>, end: usize) -> Result<Option<Element<'a>>, Diagnostic> {
        match event {
            Event::Start(tag) => self.open(&tag, end)?,
            Event::End(_) => return Ok(self.close()),
            Event::Text(text) => self.add_text(text.unescape().unwrap_or_default()),
            Event::CData(text) => self.add_text(String::from_utf8_lossy(&text).into_owned().into()),
            Event::Eof => return Err(damaged("the file is cut short")),
            _ => {}
        }
        Ok(None)
    }

    fn open(&mut self, tag: &BytesStart, end: usize) -> Result<(), Diagnostic> {
        let mut element = Element::named(self.in_text(tag.local_name().into_inner()));
        element.offset = end;
        for attribute in tag.attributes() {
            if element.attributes.len() == MOST_ATTRIBUTES {
                return Err(damaged("an element has too many attributes"));
            }
            let attribute =
                attribute.map_err(|_| damaged("an attribute is malformed or repeated"))?;
            let name = self.in_text(attribute.key.local_name().into_inner());
            // A program that writes a bare `&` in a name has done no harm.
            let written = self.in_text(&attribute.value);
            element.set(name, unescape(written).unwrap_or(written.into()));
        }
        if !self.is_cell(&element) {
            self.budget.add_element(&element.name, self.open.len())?;
            for attribute in &element.attributes {
                self.budget
                    .add_attribute(&attribute.name, &attribute.value)?;
            }
        }
        self.open.push(element);
        Ok(())
    }

    /// A part of a tag as the slice of the file that it is, which outlives the tag.
    fn in_text(&self, part: &[u8]) -> &'a str {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let rest = self.text.get(start..);
        rest.and_then(|rest| rest.get(..part.len())).unwrap_or("")
    }

    fn close(&mut self) -> Option<Element<'a>> {
        let element = self.open.pop()?;
        let is_cell = self.is_cell(&element);
        let Some(parent) = self.open.last_mut() else {
            return Some(element);
        };
        if is_cell {
            // There may be millions, so they are kept as the CSV that they stand for.
            let cells = parent.text.to_mut();
            cells.push_str(element.attribute("gid").unwrap_or("0"));
            cells.push(',');
        } else {
            parent.adopt(element);
        }
        None
    }

    /// The oldest way to write a layer has an element for each of its cells.
    fn is_cell(&self, element: &Element) -> bool {
        element.name == "tile" && self.open.last().is_some_and(holds_cells)
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        let Some(element) = self.open.last_mut() else {
            return;
        };
        if !holds_cells(element) || text.trim().is_empty() {
            return;
        }
        if element.text.is_empty() {
            element.text = text;
        } else {
            element.text.to_mut().push_str(&text);
        }
    }
}

fn holds_cells(element: &Element) -> bool {
    element.name == "data" || element.name == "chunk"
}
