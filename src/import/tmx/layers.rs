//! The layers of a map, taken out of their groups.

use tiled::{Layer, LayerType, Map};

const WALL_LAYERS: [&str; 2] = ["walls", "collision"];

/// A position or a shift in the map's picture.
#[derive(Clone, Copy, Default)]
pub(super) struct Pixels {
    pub x: f32,
    pub y: f32,
}

/// A layer, with what it inherits from the groups around it.
pub(super) struct PlacedLayer<'map> {
    pub layer: Layer<'map>,
    pub offset: Pixels,
    /// Whether it, or a group that holds it, is named as walls.
    pub is_walls: bool,
}

/// Every layer but the groups themselves, in the order written.
pub(super) fn flatten(map: &Map) -> Vec<PlacedLayer<'_>> {
    let mut layers = Vec::new();
    gather(map.layers(), Pixels::default(), false, &mut layers);
    layers
}

fn gather<'map>(
    layers: impl Iterator<Item = Layer<'map>>,
    group_offset: Pixels,
    group_is_walls: bool,
    into: &mut Vec<PlacedLayer<'map>>,
) {
    for layer in layers {
        let offset = Pixels {
            x: group_offset.x + layer.offset_x,
            y: group_offset.y + layer.offset_y,
        };
        let is_named = |name: &&str| name.eq_ignore_ascii_case(layer.name.trim());
        let is_walls = group_is_walls || WALL_LAYERS.iter().any(is_named);
        match layer.layer_type() {
            LayerType::Group(group) => gather(group.layers(), offset, is_walls, into),
            _ => into.push(PlacedLayer {
                layer,
                offset,
                is_walls,
            }),
        }
    }
}
