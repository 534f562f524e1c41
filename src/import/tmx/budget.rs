//! The limits on a map together with its tilesets and templates.
//!
//! The `tiled` crate believes what a file says, and takes some hundreds of bytes for each element
//! and each kind of tile. These limits keep it to a few hundred megabytes.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;

use crate::grid::Size;
use crate::level::Diagnostic;

/// Enough for the most ghosts that a level may hold, at a few elements each.
const MOST_ELEMENTS: usize = 500_000;
/// Of everything but the tiles of the layers.
const MOST_MARKUP_BYTES: usize = 24 << 20;
/// The loader looks through them all for each object. Each mention of one counts.
const MOST_TILESETS: usize = 5000;
const MOST_TILE_KINDS: usize = 1 << 18;
/// Over all layers: four of the largest size.
const MOST_CELLS: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;

/// An amount of XML.
#[derive(Clone, Copy, Default)]
pub(super) struct Markup {
    pub elements: usize,
    pub bytes: usize,
}

/// The loader copies a template into each object that uses it, so it is paid for each time.
#[derive(Default)]
struct Template {
    /// It is not known until the loader asks for the file.
    markup: Markup,
    uses: usize,
}

/// What has been used so far.
#[derive(Default)]
pub(super) struct Budget {
    markup: Markup,
    tilesets: usize,
    tile_kinds: usize,
    cells: usize,
    /// By file name alone, since one file can be reached by many paths.
    templates: HashMap<OsString, Template>,
}

impl Budget {
    pub(super) fn add_markup(&mut self, markup: Markup, copies: usize) -> Result<(), Diagnostic> {
        let Markup { elements, bytes } = &mut self.markup;
        *elements = elements.saturating_add(markup.elements.saturating_mul(copies));
        *bytes = bytes.saturating_add(markup.bytes.saturating_mul(copies));
        let limit = if *elements > MOST_ELEMENTS {
            format!("{MOST_ELEMENTS} objects, layers, properties and other elements")
        } else if *bytes > MOST_MARKUP_BYTES {
            format!("{} MiB besides its tiles", MOST_MARKUP_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(
            format!("the map, with its tilesets and templates, has more than {limit}"),
            "remove the objects and layers that the level does not need",
        ))
    }

    pub(super) fn add_tileset(&mut self, tile_kinds: usize) -> Result<(), Diagnostic> {
        self.tilesets += 1;
        self.tile_kinds = self.tile_kinds.saturating_add(tile_kinds);
        let problem = if self.tilesets > MOST_TILESETS {
            format!("the map has more than {MOST_TILESETS} tilesets")
        } else if self.tile_kinds > MOST_TILE_KINDS {
            format!("the tilesets have too many tiles: more than {MOST_TILE_KINDS}")
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(
            problem,
            "remove those that the map does not use",
        ))
    }

    pub(super) fn add_cells(&mut self, size: Size) -> Result<(), Diagnostic> {
        self.cells += size.area();
        if self.cells > MOST_CELLS {
            return Err(Diagnostic::error(
                "the layers together are larger than the limit of four at 4096 × 4096",
                "remove those that have no walls",
            ));
        }
        Ok(())
    }

    /// An object names the template at `path`.
    pub(super) fn add_template_use(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let template = self.template(path);
        template.uses += 1;
        let markup = template.markup;
        self.add_markup(markup, 1)
    }

    /// The template at `path` has been read, so the objects that named it can now be charged.
    pub(super) fn add_template(&mut self, path: &Path, markup: Markup) -> Result<(), Diagnostic> {
        let template = self.template(path);
        template.markup.elements = template.markup.elements.max(markup.elements);
        template.markup.bytes = template.markup.bytes.max(markup.bytes);
        let uses = template.uses;
        self.add_markup(markup, uses)
    }

    fn template(&mut self, path: &Path) -> &mut Template {
        let name = path.file_name().unwrap_or_default();
        self.templates.entry(name.into()).or_default()
    }
}
