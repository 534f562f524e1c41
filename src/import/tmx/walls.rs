//! The tiles of a Tiled map that stand for walls.

use std::collections::BTreeSet;

use tiled::{Map, Properties, PropertyValue};

use super::block::Gid;
use super::errors::damaged;
use super::layers::PlacedLayer;
use super::scan::Scan;
use crate::grid::Tile;
use crate::level::{Diagnostic, Level, Square};

const WALL_PROPERTIES: [&str; 3] = ["collides", "collision", "solid"];

/// The kinds of tile that have a wall property.
pub(super) fn solid_gids(map: &Map, first_gids: &[Gid]) -> BTreeSet<Gid> {
    let mut solid = BTreeSet::new();
    // A tileset's numbers end where a later tileset's begin, so they are gone through backward.
    let mut end = Gid::MAX;
    for (tileset, &first) in map.tilesets().iter().zip(first_gids).rev() {
        for (id, tile) in tileset.tiles() {
            let gid = first.saturating_add(id);
            if gid < end && is_solid(&tile.properties) {
                solid.insert(gid);
            }
        }
        end = end.min(first);
    }
    solid
}

/// `corner` is the map's top left tile. It is an error if there is no wall at all.
pub(super) fn mark(
    scan: &Scan,
    layers: &[PlacedLayer],
    solid: &BTreeSet<Gid>,
    corner: Tile,
    level: &mut Level,
) -> Result<(), Diagnostic> {
    let tile_layers: Vec<_> = layers
        .iter()
        .filter(|placed| placed.layer.as_tile_layer().is_some())
        .collect();
    if tile_layers.len() != scan.layers.len() {
        return Err(damaged("a layer is out of place"));
    }
    let mut has_walls = false;
    for (placed, blocks) in tile_layers.into_iter().zip(&scan.layers) {
        for block in blocks {
            block.each_tile(|tile, gid| {
                if placed.is_walls || solid.contains(&gid) {
                    level.set(
                        Tile::new(tile.x - corner.x, tile.y - corner.y),
                        Square::Wall,
                    );
                    has_walls = true;
                }
            })?;
        }
    }
    if !has_walls {
        let remedy = "name a tile layer `walls` or `collision`, or give the wall tiles a \
                      `collides`, `collision` or `solid` property that is true";
        return Err(Diagnostic::error("the map marks no wall", remedy));
    }
    Ok(())
}

fn is_solid(properties: &Properties) -> bool {
    properties.iter().any(|(name, value)| {
        // A property is text unless its author picks another type, and many do not.
        let is_true = match value {
            PropertyValue::BoolValue(value) => *value,
            PropertyValue::StringValue(text) => text.trim().eq_ignore_ascii_case("true"),
            PropertyValue::IntValue(number) => *number == 1,
            _ => false,
        };
        is_true
            && WALL_PROPERTIES
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name.trim()))
    })
}
