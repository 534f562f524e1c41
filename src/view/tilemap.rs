//! The map close up, drawn with `bevy_ecs_tilemap`.
//!
//! Every tile entity costs time on every frame, so they exist only in the chunks that are in view.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::camera::{MapCamera, WORLD};
use super::pen::Layer;
use super::scenery::Scenery;
use super::sheet::{self, CELL, GAP, Strip};
use super::{Art, FrameSystems, Presentation, palette};
use crate::grid::{Direction, Tile};
use crate::level::{Level, Square};

/// Below this many points to a tile, the map is drawn as a texture instead.
pub(super) const SMALLEST_TILE: f32 = 14.0;
/// The side of a chunk, in tiles.
const CHUNK: i32 = 16;

/// The tilemaps of a chunk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Plane {
    /// Outlines, on a grid that is offset by half a tile: its cell x,y is the top left corner of
    /// tile x,y. Sixteen pictures then cover every way that four tiles can meet.
    Outline(Square, Strip),
    Items,
}

const PLANES: [Plane; 4] = [
    Plane::Outline(Square::Mud, sheet::MUD),
    Plane::Outline(Square::Water, sheet::WATER),
    Plane::Outline(Square::Wall, sheet::WALL),
    Plane::Items,
];

impl Plane {
    fn frame(self, level: &Level, cell: Tile) -> Option<u32> {
        match (self, level.at(cell)) {
            (Self::Outline(square, strip), _) => {
                let around = [(-1, -1), (0, -1), (-1, 0), (0, 0)]
                    .map(|(dx, dy)| Tile::new(cell.x + dx, cell.y + dy));
                let is_filled =
                    |tile: &Tile| level.size().contains(*tile) && level.at(*tile) == square;
                let bits = around
                    .iter()
                    .rev()
                    .fold(0, |bits, tile| bits << 1 | u32::from(is_filled(tile)));
                (bits != 0).then(|| strip.frame(bits))
            }
            (Self::Items, Square::Dot) => Some(sheet::DOT.first),
            (Self::Items, Square::Pellet) => Some(sheet::PELLET.first),
            (Self::Items, Square::Goal) => Some(sheet::GOAL.first),
            (Self::Items, Square::Door) => {
                let is_upright = [Direction::Left, Direction::Right]
                    .iter()
                    .all(|&side| level.at(cell.shifted(side, 1)).is_open());
                Some(sheet::DOOR.frame(is_upright.into()))
            }
            (Self::Items, _) => None,
        }
    }

    fn transform(self, chunk: IVec2) -> Transform {
        let (shift, z) = match self {
            Self::Outline(Square::Wall, _) => (-0.5, Layer::Walls.z()),
            Self::Outline(Square::Water, _) => (-0.5, Layer::Terrain.z() + 0.05),
            Self::Outline(..) => (-0.5, Layer::Terrain.z()),
            Self::Items => (0.0, Layer::Items.z()),
        };
        // A tilemap counts its rows upward, so its origin is the chunk's bottom row.
        let bottom_left = (chunk * CHUNK + IVec2::new(0, CHUNK - 1)).as_vec2() + shift;
        Transform::from_translation(WORLD.to_world(bottom_left).extend(z))
    }
}

/// The tilemap entities of each chunk that exists. A plane with nothing on it has none.
#[derive(Resource, Default)]
struct Chunks(HashMap<IVec2, Vec<Entity>>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin)
        .init_resource::<Chunks>()
        .add_systems(
            EguiPrimaryContextPass,
            keep_chunks_in_view.in_set(FrameSystems::Present),
        );
}

fn chunk_of(cell: Tile) -> IVec2 {
    IVec2::new(cell.x, cell.y).div_euclid(IVec2::splat(CHUNK))
}

fn keep_chunks_in_view(
    mut commands: Commands,
    art: Res<Art>,
    camera: Res<MapCamera>,
    scenery: Res<Scenery>,
    presentation: Res<Presentation>,
    mut chunks: ResMut<Chunks>,
) {
    let level = scenery
        .level()
        .filter(|_| camera.points_per_tile() >= SMALLEST_TILE);
    let [first, last] = camera.visible_tiles();
    let in_view = IRect::from_corners(
        chunk_of(first),
        chunk_of(last.shifted(Direction::DownRight, 1)),
    );
    let is_outdated = |chunk: IVec2| {
        let cells = IRect::from_corners(chunk * CHUNK - 1, (chunk + 1) * CHUNK);
        scenery
            .changed
            .iter()
            .any(|tile| cells.contains(IVec2::new(tile.x, tile.y)))
    };
    let keeps_any = level.is_some() && !scenery.is_new && !presentation.is_changed();
    chunks.0.retain(|&chunk, tilemaps| {
        let is_kept = keeps_any && in_view.contains(chunk) && !is_outdated(chunk);
        if !is_kept {
            tilemaps
                .iter()
                .for_each(|&tilemap| commands.entity(tilemap).despawn());
        }
        is_kept
    });

    let Some(level) = level else { return };
    for y in in_view.min.y..=in_view.max.y {
        for chunk in (in_view.min.x..=in_view.max.x).map(|x| IVec2::new(x, y)) {
            chunks.0.entry(chunk).or_insert_with(|| {
                let spawn =
                    |plane| spawn_plane(&mut commands, &art, &presentation, level, chunk, plane);
                PLANES.into_iter().filter_map(spawn).collect()
            });
        }
    }
}

fn spawn_plane(
    commands: &mut Commands,
    art: &Art,
    presentation: &Presentation,
    level: &Level,
    chunk: IVec2,
    plane: Plane,
) -> Option<Entity> {
    let frame_at = |(x, y): (i32, i32)| {
        let frame = plane.frame(level, Tile::new(chunk.x * CHUNK + x, chunk.y * CHUNK + y))?;
        Some((TilePos::new(x as u32, (CHUNK - 1 - y) as u32), frame))
    };
    let cells = (0..CHUNK).flat_map(|y| (0..CHUNK).map(move |x| (x, y)));
    let mut frames = cells.filter_map(frame_at).peekable();
    frames.peek()?;

    let is_walls = matches!(plane, Plane::Outline(Square::Wall, _));
    let color = TileColor(if is_walls {
        palette::to_bevy(palette::walls(level))
    } else {
        Color::WHITE
    });
    let size = TilemapSize::new(CHUNK as u32, CHUNK as u32);
    let mut storage = TileStorage::empty(size);
    let tilemap = commands.spawn(Name::new("Map chunk")).id();
    for (position, frame) in frames {
        let (texture_index, tilemap_id) = (TileTextureIndex(frame), TilemapId(tilemap));
        let bundle = TileBundle {
            position,
            texture_index,
            tilemap_id,
            color,
            ..default()
        };
        let mut tile = commands.spawn((bundle, ChildOf(tilemap)));
        if frame == sheet::PELLET.first && !presentation.reduced_motion {
            tile.insert(AnimatedTile {
                start: frame,
                end: frame + sheet::PELLET.count,
                speed: 1.0,
            });
        }
        storage.set(&position, tile.id());
    }
    commands.entity(tilemap).insert(TilemapBundle {
        size,
        storage,
        texture: TilemapTexture::Single(art.sheet.clone()),
        tile_size: TilemapTileSize::new(CELL as f32, CELL as f32),
        grid_size: TilemapGridSize::new(CELL as f32, CELL as f32),
        spacing: TilemapSpacing::new(GAP as f32, GAP as f32),
        transform: plane.transform(chunk),
        render_settings: TilemapRenderSettings {
            render_chunk_size: UVec2::splat(CHUNK as u32),
            y_sort: false,
        },
        ..default()
    });
    Some(tilemap)
}
