//! Openings in the edge of a wrapping map that have a wall on the far side.

use crate::grid::{Direction, Grid, Tile};
use crate::level::Diagnostic;

pub(super) fn with_one_end(grid: &Grid) -> impl Iterator<Item = Diagnostic> {
    let (size, origin) = (grid.size(), Tile::default());
    let corner = Tile::new(size.width() - 1, size.height() - 1);
    let edges = [
        (origin, Tile::new(corner.x, 0), Direction::Up),
        (origin, Tile::new(0, corner.y), Direction::Left),
        (Tile::new(corner.x, 0), corner, Direction::Right),
        (Tile::new(0, corner.y), corner, Direction::Down),
    ];
    edges
        .into_iter()
        .filter(|_| grid.wraps())
        .flat_map(move |(first, last, outward)| {
            let edge: Vec<Tile> = first.rectangle_to(last).collect();
            let openings = edge
                .split(|&tile| !grid.is_open(tile))
                .filter(|opening| !opening.is_empty());
            let blind = openings.filter(|opening| {
                opening
                    .iter()
                    .all(|&tile| grid.step(tile, outward).is_none())
            });
            let note = |opening: &[Tile]| {
                let (mouth, far_end) = (opening[0], size.wrap(opening[0].shifted(outward, 1)));
                Diagnostic::note(
                    format!("the tunnel at {mouth} has only one end"),
                    format!("open {far_end} on the opposite edge, or wall it up"),
                )
                .on(mouth)
            };
            blind.map(note).collect::<Vec<_>>()
        })
}
