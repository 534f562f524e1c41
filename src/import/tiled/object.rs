//! An object, as its file has it.

use super::element::Element;
use super::properties::{Properties, Unusable};
use super::shape::Shape;
use super::tileset::{Gid, ShownTile, Tilesets};
use crate::import::drawing::model::tidy;
use crate::level::Diagnostic;

#[derive(Default)]
pub(super) struct Object {
    pub name: Box<str>,
    pub class: Box<str>,
    /// With those of its template and its tile.
    pub properties: Properties,
    pub shape: Shape,
    pub tile: Option<ShownTile>,
}

impl Object {
    /// Whatever `element` does not say is as `template` has it.
    pub(super) fn read(
        element: &Element,
        template: &Self,
        tilesets: &Tilesets,
        unusable: &mut Unusable,
    ) -> Result<Self, Diagnostic> {
        let own_tile = element.whole("gid")?.filter(|&gid| gid != 0);
        let own_tile = own_tile.map(|gid| tilesets.show(Gid(gid)));
        let inherited = match &own_tile {
            Some(tile) if template.tile.is_none() => tile.kind().properties,
            _ => template.properties,
        };
        let or_template = |own: &str, its: &str| match tidy(own) {
            "" => its.into(),
            own => own.into(),
        };
        Ok(Self {
            name: or_template(element.word("name"), &template.name),
            class: or_template(element.class(), &template.class),
            properties: Properties::read(element, inherited, unusable),
            shape: Shape::read(element, &template.shape)?,
            tile: own_tile.or_else(|| template.tile.clone()),
        })
    }
}
