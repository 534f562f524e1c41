//! The objects of a Tiled map that stand for the hero, the goal and the ghosts.

use tiled::{Map, Object, ObjectAlignment, ObjectShape};

use super::Placed;
use crate::grid::Tile;
use crate::level::draft::Draft;
use crate::level::{Diagnostic, Square};

const ROLES: [(&str, Square); 3] = [
    ("hero", Square::Hero),
    ("goal", Square::Goal),
    ("ghost", Square::AnyGhost),
];

pub(super) fn place(map: &Map, layers: &[Placed], corner: Tile, draft: &mut Draft) {
    for placed in layers {
        for object in placed
            .layer
            .as_object_layer()
            .iter()
            .flat_map(|layer| layer.objects())
        {
            let Some(square) = role(&object).filter(|_| !draft.is_hopeless()) else {
                continue;
            };
            let [x, y] = middle(&object);
            let tiles = |pixels: f32, side: u32, first: i32| {
                ((pixels / side as f32).floor() as i32).saturating_sub(first)
            };
            let tile = Tile::new(
                tiles(x + placed.offset[0], map.tile_width, corner.x),
                tiles(y + placed.offset[1], map.tile_height, corner.y),
            );

            let hindrance = match draft.level.at(tile) {
                _ if !draft.level.size().contains(tile) => "off the map".into(),
                Square::Floor => {
                    draft.put(tile, square, || None);
                    continue;
                }
                other => format!("on the same tile as a {other}"),
            };
            let problem = format!(
                "the {square}, object {}, is at tile {tile}: {hindrance}",
                object.id()
            );
            draft.errors.push(Diagnostic::error(
                problem,
                "move it to an open tile of its own",
            ));
        }
    }
}

/// By its name, its class, or the class of the tile that it shows.
fn role(object: &Object) -> Option<Square> {
    let tile_class = object
        .get_tile()
        .and_then(|shown| Some(shown.get_tile()?.user_type.clone()))
        .unwrap_or_default();
    let role_of = |word: &String| {
        ROLES
            .into_iter()
            .find_map(|(role, square)| role.eq_ignore_ascii_case(word.trim()).then_some(square))
    };
    [&object.name, &object.user_type, &tile_class]
        .into_iter()
        .find_map(role_of)
}

/// In pixels. A shape hangs from its top left corner, and a tile from wherever its tileset says.
fn middle(object: &Object) -> [f32; 2] {
    use ObjectAlignment::*;
    let (ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height }) =
        object.shape
    else {
        return [object.x, object.y];
    };
    let (across, down) = match object
        .get_tile()
        .map_or(TopLeft, |shown| shown.get_tileset().object_alignment)
    {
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
    let (dx, dy, (sin, cos)) = (
        across * width,
        down * height,
        object.rotation.to_radians().sin_cos(),
    );
    [
        object.x + dx * cos - dy * sin,
        object.y + dx * sin + dy * cos,
    ]
}
