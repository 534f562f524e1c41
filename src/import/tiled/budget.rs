//! The limits on a map together with its tilesets and templates.
//!
//! They keep the tree of elements, and what is made from it, to a few hundred megabytes.

use crate::level::{Diagnostic, MAX_FILE_BYTES};

/// Enough for the most ghosts that a level may hold, at a few elements each.
const MOST_ELEMENTS: usize = 500_000;
const MOST_ATTRIBUTES: usize = 3_000_000;
/// Of everything but the tiles of the layers.
const MOST_MARKUP_BYTES: usize = 24 << 20;
/// Each mention of one counts.
const MOST_TILESETS: usize = 5000;
const MOST_TILE_KINDS: usize = 1 << 18;
const DEEPEST: usize = 64;

/// An amount of XML or JSON.
#[derive(Clone, Copy, Default)]
pub(super) struct Markup {
    elements: usize,
    attributes: usize,
    bytes: usize,
}

impl Markup {
    /// How much has been added since this was `earlier`.
    pub(super) fn since(self, earlier: Self) -> Self {
        Self {
            elements: self.elements - earlier.elements,
            attributes: self.attributes - earlier.attributes,
            bytes: self.bytes - earlier.bytes,
        }
    }
}

/// What has been used so far.
#[derive(Default)]
pub(super) struct Budget {
    pub markup: Markup,
    tilesets: usize,
    tile_kinds: usize,
    linked_bytes: u64,
}

impl Budget {
    /// `depth` is the number of elements around it.
    pub(super) fn add_element(&mut self, name: &str, depth: usize) -> Result<(), Diagnostic> {
        if depth >= DEEPEST {
            let problem = "the groups are nested too deeply";
            return Err(Diagnostic::error(problem, "flatten them"));
        }
        self.add_markup(Markup {
            elements: 1,
            attributes: 0,
            bytes: name.len(),
        })
    }

    pub(super) fn add_attribute(&mut self, name: &str, value: &str) -> Result<(), Diagnostic> {
        self.add_markup(Markup {
            elements: 0,
            attributes: 1,
            bytes: name.len() + value.len(),
        })
    }

    pub(super) fn add_markup(&mut self, more: Markup) -> Result<(), Diagnostic> {
        let used = &mut self.markup;
        used.elements += more.elements;
        used.attributes += more.attributes;
        used.bytes += more.bytes;
        let limit = if used.elements > MOST_ELEMENTS {
            format!("{MOST_ELEMENTS} objects, layers, properties and other elements")
        } else if used.attributes > MOST_ATTRIBUTES {
            format!("{MOST_ATTRIBUTES} attributes")
        } else if used.bytes > MOST_MARKUP_BYTES {
            format!("{} MiB besides its tiles", MOST_MARKUP_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(
            format!("the map, with its tilesets and templates, has more than {limit}"),
            "remove the objects and layers that the level does not need",
        ))
    }

    pub(super) fn add_tileset(&mut self) -> Result<(), Diagnostic> {
        self.tilesets += 1;
        if self.tilesets > MOST_TILESETS {
            return Err(unused(format!(
                "the map has more than {MOST_TILESETS} tilesets"
            )));
        }
        Ok(())
    }

    pub(super) fn add_tile_kinds(&mut self, count: usize) -> Result<(), Diagnostic> {
        self.tile_kinds = self.tile_kinds.saturating_add(count);
        if self.tile_kinds > MOST_TILE_KINDS {
            return Err(unused(format!(
                "the tilesets have too many tiles: more than {MOST_TILE_KINDS}"
            )));
        }
        Ok(())
    }

    /// Comments and blank space are not markup, but they take time to read.
    pub(super) fn add_linked_file(&mut self, text: &str) -> Result<(), Diagnostic> {
        self.linked_bytes += text.len() as u64;
        if self.linked_bytes > MAX_FILE_BYTES {
            return Err(unused(format!(
                "the tilesets and templates together are larger than {} MiB",
                MAX_FILE_BYTES >> 20
            )));
        }
        Ok(())
    }
}

fn unused(problem: String) -> Diagnostic {
    Diagnostic::error(problem, "remove those that the map does not use")
}
