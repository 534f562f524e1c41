//! A picture's tiles as named cells.

use image::ImageFormat;

use super::decode::decode;
use super::marks::{Patch, Patches, patches};
use super::scale;
use super::shade::{Shade, Shades};
use crate::grid::{Size, Tile};
use crate::import::named::{Builder, Family, NamedCells};
use crate::level::{Diagnostic, Square};

pub(in crate::import) fn read(bytes: &[u8], format: ImageFormat) -> Result<NamedCells, Diagnostic> {
    let pixels = Shades::of(&decode(bytes, format)?);
    let (mut tiles, note) = scale::tiles(pixels);
    let size = Size::new(tiles.width, tiles.height).map_err(|error| {
        Diagnostic::error(
            error,
            "scale the picture down, or split it into smaller levels",
        )
    })?;
    let patches = patches(&tiles, size);
    shrink_spots(&mut tiles, size, &patches);

    let mut builder = Builder::new(Family::Picture, size);
    let mut kinds = Vec::new();
    for shade in Shade::ALL {
        kinds.push(builder.kinds.named(&shade.name(), convention(shade))?);
    }
    let margin = builder.kinds.named("margin", Some(Square::Floor))?;
    let maze = framed_maze(&tiles, &patches);
    let is_outside = |tile| maze.is_some_and(|maze| !maze.contains(tile));
    for (tile, &shade) in size.tiles().zip(&tiles.shades) {
        let is_margin = convention(shade) == Some(Square::Floor) && is_outside(tile);
        builder.add(
            tile,
            if is_margin {
                margin
            } else {
                kinds[shade as usize]
            },
        )?;
    }

    let mut cells = builder.finish();
    cells.notes.extend(note);
    Ok(cells)
}

fn convention(shade: Shade) -> Option<Square> {
    match shade {
        Shade::Dark => Some(Square::Wall),
        Shade::Light | Shade::Transparent => Some(Square::Floor),
        _ => None,
    }
}

/// Leaves one tile of each coloured spot, so that it can be a start or a goal.
fn shrink_spots(tiles: &mut Shades, size: Size, patches: &Patches) {
    for shade in Shade::ALL.into_iter().filter(|shade| shade.is_colour()) {
        let Some(patch) = patches[shade as usize] else {
            continue;
        };
        let is_of_it = |tile: &Tile| tiles.shades[size.index(*tile)] == shade;
        let Some(middle) = patch.spot(size).filter(is_of_it) else {
            continue;
        };
        for tile in patch.first.rectangle_to(patch.last) {
            let there = &mut tiles.shades[size.index(tile)];
            if *there == shade && tile != middle {
                *there = Shade::Light;
            }
        }
    }
}

/// Where the walls are, if they go all the way round.
fn framed_maze(tiles: &Shades, patches: &Patches) -> Option<Patch> {
    /// Anything smaller is an obstacle.
    const LEAST_SIDE: usize = 5;
    let walls = patches[Shade::Dark as usize]?;
    let columns = walls.first.x as usize..walls.last.x as usize + 1;
    let rows = walls.first.y as usize..walls.last.y as usize + 1;
    let is_hollow = walls.count < columns.len() * rows.len();
    let is_large = columns.len().min(rows.len()) >= LEAST_SIDE;
    (is_hollow && is_large && tiles.is_framed(columns, rows)).then_some(walls)
}
