//! Giving a tree read from JSON the names and nesting of Tiled's XML, so that one model reads both.

use std::mem::take;

use super::element::Element;

pub(super) fn rewrite(element: &mut Element) {
    let mut properties = Element::named("properties");
    for mut child in take(&mut element.children) {
        match child.name.as_ref() {
            "properties" => add_properties(&mut properties, child),
            // Before Tiled 1.2, these were objects with the tiles' numbers as keys.
            "tiles" if child.attribute("id").is_none() => add_numbered_tiles(element, child),
            "tileproperties" => {
                for tile in &mut child.children {
                    let mut own = Element::named("properties");
                    own.attributes = take(&mut tile.attributes);
                    tile.children = vec![own];
                }
                add_numbered_tiles(element, child);
            }
            _ => {
                rename(&mut child);
                rewrite(&mut child);
                element.children.push(child);
            }
        }
    }
    if !properties.children.is_empty() || !properties.attributes.is_empty() {
        element.adopt(properties);
    }
}

fn rename(element: &mut Element) {
    let name = match (element.name.as_ref(), element.word("type")) {
        ("layers", "objectgroup") => "objectgroup",
        ("layers", "imagelayer") => "imagelayer",
        ("layers", "group") => "group",
        ("layers", _) => "layer",
        ("tilesets", _) => "tileset",
        ("tiles", _) => "tile",
        ("objects", _) => "object",
        ("chunks", _) => "chunk",
        _ => return,
    };
    element.name = name.into();
}

fn add_numbered_tiles<'a>(tileset: &mut Element<'a>, tiles: Element<'a>) {
    for mut tile in tiles.children {
        let id = std::mem::replace(&mut tile.name, "tile".into());
        tile.set("id", id);
        rewrite(&mut tile);
        tileset.adopt(tile);
    }
}

/// `written` is one property or, before Tiled 1.2, an object with a key for each.
fn add_properties<'a>(properties: &mut Element<'a>, mut written: Element<'a>) {
    if written.attribute("name").is_some() && written.attribute("value").is_some() {
        written.name = "property".into();
        properties.adopt(written);
        return;
    }
    // These stay attributes, since an element for each would not have been paid for.
    properties.attributes.append(&mut written.attributes);
}
