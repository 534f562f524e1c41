//! The attributes of a tag, checked for what would trouble the `tiled` crate.

use std::borrow::Cow;

use quick_xml::events::BytesStart;

use super::errors::damaged;
use crate::grid::Size;
use crate::level::Diagnostic;
use crate::level::draft::checked_size;

/// Tiled writes under twenty. Looking for a repeat takes time by the square of their number.
const MOST_ATTRIBUTES: usize = 64;

/// The attributes of one tag, as names and values.
pub(super) struct Attributes<'a>(Vec<(&'a [u8], Cow<'a, str>)>);

impl<'a> Attributes<'a> {
    pub(super) fn of(tag: &'a BytesStart) -> Result<Self, Diagnostic> {
        let malformed = |_| damaged("an attribute is malformed or repeated");
        let mut attributes = Self(Vec::new());
        for attribute in tag.attributes() {
            if attributes.0.len() == MOST_ATTRIBUTES {
                return Err(damaged("an element has too many attributes"));
            }
            let attribute = attribute.map_err(malformed)?;
            let value = attribute.unescape_value().unwrap_or_default();
            attributes
                .0
                .push((attribute.key.local_name().into_inner(), value));
        }
        attributes.check_colours()?;
        Ok(attributes)
    }

    /// The loader cuts a colour into pairs of bytes, and panics if that splits a character.
    fn check_colours(&self) -> Result<(), Diagnostic> {
        let is_bad = |name| !self.text(name).is_ascii();
        if ["color", "tintcolor", "backgroundcolor", "trans"]
            .into_iter()
            .any(is_bad)
            || (self.text("type") == "color" && is_bad("value"))
        {
            return Err(damaged("a colour is malformed"));
        }
        Ok(())
    }

    /// It is empty if there is no such attribute. Of `a:x` and `b:x`, the loader takes the last.
    pub(super) fn text(&self, name: &str) -> &str {
        let found = self.0.iter().rfind(|(other, _)| *other == name.as_bytes());
        found.map_or("", |(_, value)| value)
    }

    /// It is 0 if there is no such number.
    pub(super) fn number(&self, name: &str) -> f64 {
        self.text(name).parse().unwrap_or(0.0)
    }

    pub(super) fn size(&self) -> Result<Size, Diagnostic> {
        checked_size(
            self.number("width") as usize,
            self.number("height") as usize,
        )
    }
}
