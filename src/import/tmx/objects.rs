//! The objects of a Tiled map that stand for the hero, the goal and the ghosts.

use tiled::{Map, Object, ObjectAlignment, ObjectShape};

use super::layers::{Pixels, PlacedLayer};
use crate::grid::Tile;
use crate::level::draft::Draft;
use crate::level::{Diagnostic, Square};

const ROLES: [(&str, Square); 3] = [
    ("hero", Square::Hero),
    ("goal", Square::Goal),
    ("ghost", Square::AnyGhost),
];

/// `corner` is the map's top left tile.
pub(super) fn place(map: &Map, layers: &[PlacedLayer], corner: Tile, draft: &mut Draft) {
    let whole_tiles = |pixels: f32, side: u32| (pixels / side as f32).floor() as i32;
    for placed in layers {
        let Some(layer) = placed.layer.as_object_layer() else {
            continue;
        };
        for object in layer.objects() {
            if draft.is_hopeless() {
                return;
            }
            let Some(square) = role(&object) else {
                continue;
            };
            let middle = middle(&object);
            let x = whole_tiles(middle.x + placed.offset.x, map.tile_width);
            let y = whole_tiles(middle.y + placed.offset.y, map.tile_height);
            let tile = Tile::new(x.saturating_sub(corner.x), y.saturating_sub(corner.y));
            put(draft, &object, tile, square);
        }
    }
}

fn put(draft: &mut Draft, object: &Object, tile: Tile, square: Square) {
    let there = draft.level.at(tile);
    if there == Square::Floor {
        draft.put(tile, square, || None);
        return;
    }
    let trouble = if draft.level.size().contains(tile) {
        format!("on the same tile as a {there}")
    } else {
        "off the map".into()
    };
    let problem = format!(
        "the {square}, object {}, is at tile {tile}: {trouble}",
        object.id()
    );
    draft.errors.push(Diagnostic::error(
        problem,
        "move it to an open tile of its own",
    ));
}

/// By its name, its class, or the class of the tile that it shows.
fn role(object: &Object) -> Option<Square> {
    let named = |word: &str| {
        let (_, square) = ROLES
            .iter()
            .find(|(role, _)| role.eq_ignore_ascii_case(word.trim()))?;
        Some(*square)
    };
    named(&object.name)
        .or_else(|| named(&object.user_type))
        .or_else(|| named(&object.get_tile()?.get_tile()?.user_type))
}

/// A shape hangs from its top left corner, and a tile from wherever its tileset says.
fn middle(object: &Object) -> Pixels {
    use ObjectAlignment::*;
    let (ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height }) =
        object.shape
    else {
        return Pixels {
            x: object.x,
            y: object.y,
        };
    };
    let alignment = match object.get_tile() {
        Some(shown) => shown.get_tileset().object_alignment,
        None => TopLeft,
    };
    // How much of its width and height lie between that point and its middle.
    let (across, down) = match alignment {
        TopLeft => (0.5, 0.5),
        Top => (0.0, 0.5),
        TopRight => (-0.5, 0.5),
        Left => (0.5, 0.0),
        Center => (0.0, 0.0),
        Right => (-0.5, 0.0),
        Unspecified | BottomLeft => (0.5, -0.5),
        Bottom => (0.0, -0.5),
        BottomRight => (-0.5, -0.5),
    };
    let dx = across * width;
    let dy = down * height;
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    Pixels {
        x: object.x + dx * cos - dy * sin,
        y: object.y + dx * sin + dy * cos,
    }
}
