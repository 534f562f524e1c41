//! What Tiled's conventions say that a tile or an object is.

use super::layers::Layer;
use super::object::Object;
use super::tileset::TileKind;
use crate::import::drawing::words::{self, Certainty, Meaning};
use crate::level::Square;

/// Of a tile in `layer`, leaving its collision shapes aside.
pub(super) fn of_tile(kind: &TileKind, layer: &Layer) -> Option<Meaning> {
    match layer.heading.meaning {
        Some(meaning) if meaning.square == Square::Wall => Some(meaning),
        inherited => Meaning::within(kind.properties.meaning(&[&kind.class]), inherited),
    }
}

/// Whether a tile is wall by its collision shapes. On a coin, say, they are only where it is hit.
pub(super) fn collides(kind: &TileKind, meaning: Option<Meaning>, layer: &Layer) -> bool {
    let is_denied = layer.is_passable || kind.properties.is_solid == Some(false);
    let is_free = meaning.is_none_or(|meaning| meaning.square == Square::Floor);
    !kind.shapes.is_empty() && is_free && !is_denied
}

/// Its name, its class, and the class of the tile that it shows.
pub(super) fn names(object: &Object) -> [&str; 3] {
    let tile_class = object.tile.as_ref().map_or("", |tile| &tile.kind().class);
    [&object.name, &object.class, tile_class]
}

/// `is_alone` is whether it is the only object in its layer.
pub(super) fn of_object(object: &Object, layer: &Layer, is_alone: bool) -> Option<Meaning> {
    let names = names(object);
    // A hero is solid too, in most engines.
    let named = object.properties.named(&names);
    let piece = named.filter(|meaning| words::is_piece(meaning.square));
    let own = piece.or_else(|| object.properties.meaning(&names));

    // The chest in a layer of `spawns` is not the hero, nor is the camera in the `player` layer.
    let applies = |meaning: &Meaning| match meaning.square {
        Square::Wall => object.properties.is_solid != Some(false) && piece.is_none(),
        Square::Hero | Square::Goal if names != [""; 3] && own.is_none() => {
            is_alone && meaning.certainty != Certainty::Vague
        }
        _ => true,
    };
    let meaning = Meaning::within(own, layer.heading.meaning.filter(applies));
    let is_denied = object.properties.is_solid == Some(false);
    match &object.tile {
        Some(tile) if !is_denied && collides(tile.kind(), meaning, layer) => {
            Some(Meaning::SHAPED_WALL)
        }
        _ => meaning,
    }
}
