//! `.tmx`: orthogonal maps from the Tiled editor.

mod attributes;
mod block;
mod budget;
mod errors;
mod layers;
mod load;
mod objects;
mod scan;
mod walls;

use std::path::Path;

use budget::Budget;
use scan::Scan;
use tiled::{Map, Orientation};

use crate::grid::{Size, Tile};
use crate::level::draft::{Draft, checked_size};
use crate::level::{Diagnostic, Level, LevelError};

pub(super) fn read(path: &Path, text: &str) -> Result<Level, LevelError> {
    let mut budget = Budget::default();
    let mut scan = scan::scan(path, text, &mut budget)?;
    let markup = std::mem::take(&mut scan.markup);
    let map = load::load(path, markup, budget)?;
    if map.orientation != Orientation::Orthogonal {
        let problem = format!("the map is {}", map.orientation);
        let remedy = "set its orientation to orthogonal, under Map Properties";
        return Err(Diagnostic::error(problem, remedy).into());
    }

    let Extent { corner, size } = extent(&map, &scan)?;
    let layers = layers::flatten(&map);
    let solid = walls::solid_gids(&map, &scan.first_gids);
    let mut draft = Draft::new(size);
    walls::mark(&scan, &layers, &solid, corner, &mut draft.level)?;
    objects::place(&map, &layers, corner, &mut draft);
    draft.finish(|| None)
}

/// The part of Tiled's plane that becomes the level.
struct Extent {
    /// The top left tile.
    corner: Tile,
    size: Size,
}

/// An infinite map is as large as what is drawn on it.
fn extent(map: &Map, scan: &Scan) -> Result<Extent, Diagnostic> {
    if !map.infinite() {
        let size = checked_size(map.width as usize, map.height as usize)?;
        return Ok(Extent {
            corner: Tile::default(),
            size,
        });
    }
    let mut first = Tile::new(i32::MAX, i32::MAX);
    let mut last = Tile::new(i32::MIN, i32::MIN);
    for block in scan.layers.iter().flatten() {
        block.each_tile(|tile, _| {
            first = Tile::new(first.x.min(tile.x), first.y.min(tile.y));
            last = Tile::new(last.x.max(tile.x), last.y.max(tile.y));
        })?;
    }
    // With nothing drawn, `first` is still past `last`.
    let side = |first: i32, last: i32| (i64::from(last) - i64::from(first) + 1).max(0) as usize;
    let size = checked_size(side(first.x, last.x), side(first.y, last.y))?;
    Ok(Extent {
        corner: first,
        size,
    })
}
