//! `.tmx`: orthogonal maps from the Tiled editor.

mod limits;
mod objects;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use tiled::{ChunkData, Layer, LayerType, Map, Orientation, Properties, PropertyValue, TileLayer};

use crate::grid::{Size, Tile};
use crate::level::draft::{Draft, checked_size};
use crate::level::reader::Reader;
use crate::level::{Diagnostic, Level, LevelError, Square, decode, read_limited};

const WALL_PROPERTIES: [&str; 3] = ["collides", "collision", "solid"];
const WALL_LAYERS: [&str; 2] = ["walls", "collision"];
const SAVE_AGAIN: &str = "open the map in Tiled and save it again";

/// A layer, and how far the groups around it shift it, in pixels.
struct Placed<'map> {
    layer: Layer<'map>,
    offset: [f32; 2],
    /// Whether it, or a group that holds it, is named as walls.
    is_walls: bool,
}

#[derive(Debug)]
pub(super) struct Tmx;

impl Reader for Tmx {
    fn read(&self, path: &Path, text: &str) -> Result<Level, LevelError> {
        read(path, text)
    }
}

fn read(path: &Path, text: &str) -> Result<Level, LevelError> {
    limits::vet(text)?;
    let map = load(path, text)?;
    if map.orientation != Orientation::Orthogonal {
        return Err(Diagnostic::error(
            format!("the map is {}", map.orientation),
            "set its orientation to orthogonal, under Map Properties",
        )
        .into());
    }
    let mut layers = Vec::new();
    gather(map.layers(), [0.0; 2], false, &mut layers);

    let (corner, size) = extent(&map, &layers)?;
    let mut draft = Draft::new(size);
    if !mark_walls(&map, &layers, corner, &mut draft.level) {
        let remedy = "name a tile layer `walls` or `collision`, or give the wall tiles a \
                      `collides`, `collision` or `solid` property that is true";
        return Err(Diagnostic::error("the map marks no wall", remedy).into());
    }
    objects::place(&map, &layers, corner, &mut draft);
    draft.finish(None)
}

fn load(path: &Path, text: &str) -> Result<Map, Diagnostic> {
    // The loader keeps what it has read, so a file that it keeps asking for refers to itself.
    const MOST_READS: usize = 8;
    let reads = RefCell::new(HashMap::<PathBuf, usize>::new());
    let open = |wanted: &Path| -> io::Result<Cursor<String>> {
        if wanted == path && reads.borrow_mut().insert(PathBuf::new(), 0).is_none() {
            return Ok(Cursor::new(text.into()));
        }
        let mut reads = reads.borrow_mut();
        let count = reads.entry(wanted.canonicalize()?).or_default();
        *count += 1;
        if *count > MOST_READS || !wanted.is_file() {
            return Err(io::Error::other("it refers to itself, or is not a file"));
        }
        let vetted =
            decode(&read_limited(wanted)?).and_then(|text| limits::vet(&text).map(|()| text));
        vetted
            .map(Cursor::new)
            .map_err(|error| io::Error::other(error.problem))
    };
    tiled::Loader::with_reader(open)
        .load_tmx_map(path)
        .map_err(|error| match error {
            tiled::Error::ResourceLoadingError { path, err } => Diagnostic::error(
                format!("cannot read {}: {err}", path.display()),
                "keep the map's tilesets and templates where it expects them, or embed them in it",
            ),
            other => Diagnostic::error(
                format!("this is not a Tiled map that can be read: {other}"),
                SAVE_AGAIN,
            ),
        })
}

fn gather<'map>(
    layers: impl Iterator<Item = Layer<'map>>,
    offset: [f32; 2],
    in_walls: bool,
    into: &mut Vec<Placed<'map>>,
) {
    for layer in layers {
        let offset = [offset[0] + layer.offset_x, offset[1] + layer.offset_y];
        let is_walls = in_walls
            || WALL_LAYERS
                .iter()
                .any(|name| name.eq_ignore_ascii_case(layer.name.trim()));
        match layer.layer_type() {
            LayerType::Group(group) => gather(group.layers(), offset, is_walls, into),
            _ => into.push(Placed {
                layer,
                offset,
                is_walls,
            }),
        }
    }
}

/// The top left tile, and the size. An infinite map is as large as what is drawn on it.
fn extent(map: &Map, layers: &[Placed]) -> Result<(Tile, Size), Diagnostic> {
    if !map.infinite() {
        return Ok((
            Tile::default(),
            checked_size(map.width as usize, map.height as usize)?,
        ));
    }
    let (mut first, mut last) = (Tile::new(i32::MAX, i32::MAX), Tile::new(i32::MIN, i32::MIN));
    for layer in layers
        .iter()
        .filter_map(|placed| placed.layer.as_tile_layer())
    {
        each_tile(&layer, |tile, _| {
            (first, last) = (
                Tile::new(first.x.min(tile.x), first.y.min(tile.y)),
                Tile::new(last.x.max(tile.x), last.y.max(tile.y)),
            );
        });
    }
    let side = |first: i32, last: i32| {
        if first <= last {
            first.abs_diff(last) as usize + 1
        } else {
            0
        }
    };
    Ok((
        first,
        checked_size(side(first.x, last.x), side(first.y, last.y))?,
    ))
}

fn each_tile(layer: &TileLayer, mut visit: impl FnMut(Tile, &tiled::LayerTileData)) {
    match layer {
        TileLayer::Finite(layer) => {
            for tile in Tile::default().rectangle_to(Tile::new(
                layer.width() as i32 - 1,
                layer.height() as i32 - 1,
            )) {
                layer
                    .get_tile_data(tile.x, tile.y)
                    .into_iter()
                    .for_each(|data| visit(tile, data));
            }
        }
        TileLayer::Infinite(layer) => {
            let side = ChunkData::WIDTH as i32;
            for ((column, row), chunk) in layer.chunk_data() {
                for Tile { x, y } in Tile::default().rectangle_to(Tile::new(side - 1, side - 1)) {
                    chunk
                        .get_tile_data(x, y)
                        .into_iter()
                        .for_each(|data| visit(Tile::new(column * side + x, row * side + y), data));
                }
            }
        }
    }
}

/// Says whether there were any.
fn mark_walls(map: &Map, layers: &[Placed], corner: Tile, level: &mut Level) -> bool {
    let solid_tiles = |tileset: &tiled::Tileset| -> HashSet<u32> {
        tileset
            .tiles()
            .filter(|(_, tile)| is_solid(&tile.properties))
            .map(|(id, _)| id)
            .collect()
    };
    let solid: Vec<_> = map
        .tilesets()
        .iter()
        .map(|tileset| solid_tiles(tileset))
        .collect();
    let mut has_walls = false;
    for placed in layers {
        let Some(layer) = placed.layer.as_tile_layer() else {
            continue;
        };
        each_tile(&layer, |tile, data| {
            if placed.is_walls
                || solid
                    .get(data.tileset_index())
                    .is_some_and(|ids| ids.contains(&data.id()))
            {
                level.set(
                    Tile::new(tile.x - corner.x, tile.y - corner.y),
                    Square::Wall,
                );
                has_walls = true;
            }
        });
    }
    has_walls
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
