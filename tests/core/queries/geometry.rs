//! Lines and squares, by a test of each square on its own rather than by following the line.

use ghostgrid::grid::Tile;

/// How a line between two centres meets a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Corner,
    Inside,
}

/// Every tile that the line touches.
pub fn touched(from: Tile, to: Tile) -> impl Iterator<Item = (Tile, Contact)> {
    let dx = to.x - from.x;
    let dy = to.y - from.y;
    from.rectangle_to(to).filter_map(move |tile| {
        // Twice the centre's distance from the line, and the square's width across it, in one scale.
        let offset = 2 * ((tile.x - from.x) * dy - (tile.y - from.y) * dx).abs();
        let width = dx.abs() + dy.abs();
        if offset < width || from == to {
            Some((tile, Contact::Inside))
        } else {
            (offset == width).then_some((tile, Contact::Corner))
        }
    })
}

pub fn distance(from: Tile, to: Tile) -> f64 {
    f64::from(to.x - from.x).hypot(f64::from(to.y - from.y))
}
