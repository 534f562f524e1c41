//! Which of two kinds is the wall. Taking the wrong one gives a route straight through the walls.

use super::outline::{Border, MOSTLY, NEARLY_ALL, Paths, SMALLEST_TELLING_AREA};
use crate::import::named::NamedCells;
use crate::import::reading::{Reading, listed};
use crate::level::Square;

/// The paths of a maze take up at least this share of what is inside its border.
const THINNEST_PATHS: f64 = 0.25;
/// With no marks to join, they must take up this much to stand out from obstacles on open ground.
const USUAL_PATHS: f64 = 0.35;

/// A reading with `walls` as the wall and `ground` as the floor, set against its opposite.
pub(super) struct Polarity<'a> {
    pub cells: &'a NamedCells,
    pub border: &'a Border,
    pub reading: &'a [Square],
    pub walls: &'a [usize],
    pub ground: usize,
}

impl Polarity<'_> {
    pub(super) fn opposite(&self) -> Reading {
        let mut opposite = self.reading.to_vec();
        for &wall in self.walls {
            opposite[wall] = Square::Floor;
        }
        opposite[self.ground] = Square::Wall;
        opposite
    }

    /// For names that usually mean what the reading says: why the opposite may be meant here.
    pub(super) fn case_against(&self) -> Option<String> {
        let thickness = self.border.share_inside(self.cells, self.walls);
        if self.cells.size().area() < SMALLEST_TELLING_AREA
            || self.border.share(self.walls) >= MOSTLY
            || thickness < THINNEST_PATHS
        {
            return None;
        }
        let usual = Paths::under(self.cells, self.reading);
        let opposite = Paths::under(self.cells, &self.opposite());
        let (walls, ground) = self.names();
        let frame = self.border.share(&[self.ground]);

        let is_a_maze = thickness >= USUAL_PATHS && (opposite.largest >= 0.5 || usual.is_sample);
        let cuts_off_ends = opposite.joins_ends == Some(false) && usual.joins_ends == Some(true);
        let is_framed_maze = frame >= NEARLY_ALL && is_a_maze && !cuts_off_ends;
        let is_walled_in = frame >= 0.95 && is_a_maze && usual.largest < 1.0;
        let is_framed_route = frame >= MOSTLY && opposite.joins_ends == Some(true);
        if is_framed_maze || is_walled_in || is_framed_route {
            return Some(format!(
                "{walls} usually means wall, but here {ground} runs round the edge as a wall would"
            ));
        }
        let is_better_joined = match (usual.joins_ends, opposite.joins_ends) {
            (Some(usual), Some(opposite)) => opposite && !usual,
            _ if usual.joins_corners => false,
            _ => opposite.joins_corners || (is_a_maze && opposite.largest > usual.largest + 0.1),
        };
        is_better_joined.then(|| {
            format!(
                "{walls} usually means wall, but here it joins up as a path, and {ground} does not"
            )
        })
    }

    /// For names that could mean either: whether the map itself bears the reading out.
    pub(super) fn is_borne_out(&self) -> bool {
        let usual = Paths::under(self.cells, self.reading);
        let opposite = Paths::under(self.cells, &self.opposite());
        let is_framed = self.border.share(self.walls) >= MOSTLY;
        match usual.joins_ends {
            Some(joins) => joins && (is_framed || opposite.joins_ends == Some(false)),
            None => {
                let paths = self.border.share_inside(self.cells, &[self.ground]);
                is_framed && paths >= USUAL_PATHS && (usual.largest >= 0.8 || usual.is_sample)
            }
        }
    }

    pub(super) fn undecided(&self) -> String {
        let (walls, ground) = self.names();
        format!("either {walls} or {ground} could be the wall")
    }

    fn names(&self) -> (String, String) {
        let kinds = self.cells.kinds();
        let walls: Vec<_> = self.walls.iter().map(|&wall| &kinds[wall]).collect();
        (listed(&walls), listed(&[&kinds[self.ground]]))
    }
}
