//! Openings in the edge of a wrapping map that have a wall on the far side.

use crate::grid::{Direction, Grid, Tile};
use crate::level::Diagnostic;

pub(super) fn with_one_end(grid: &Grid) -> Vec<Diagnostic> {
    let mut notes = Vec::new();
    if !grid.wraps() {
        return notes;
    }
    let top_left = Tile::new(0, 0);
    let bottom_right = grid.size().last_tile();
    let top_right = Tile::new(bottom_right.x, 0);
    let bottom_left = Tile::new(0, bottom_right.y);
    let edges = [
        (top_left, top_right, Direction::Up),
        (top_left, bottom_left, Direction::Left),
        (top_right, bottom_right, Direction::Right),
        (bottom_left, bottom_right, Direction::Down),
    ];
    for (first, last, outward) in edges {
        // A map that is one tile high or wide has no opposite edge that way.
        if grid.neighbour(first, outward) == first {
            continue;
        }
        let edge: Vec<Tile> = first.rectangle_to(last).collect();
        for opening in edge.split(|&tile| !grid.is_open(tile)) {
            let leads_through = opening
                .iter()
                .any(|&tile| grid.step(tile, outward).is_some());
            if opening.is_empty() || leads_through {
                continue;
            }
            let mouth = opening[0];
            let far_end = grid.neighbour(mouth, outward);
            let problem = format!("the tunnel at {mouth} has only one end");
            let remedy = format!("open {far_end} on the opposite edge, or wall it up");
            notes.push(Diagnostic::note(problem, remedy).on(mouth));
        }
    }
    notes
}
