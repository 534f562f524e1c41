//! The grid of named cells, while a drawing is being laid on it.

use super::hints::Role;
use super::tally::Tally;
use crate::grid::{BitSet, Size, Tile};
use crate::import::named::{Builder, Family, KindId, NamedCells};
use crate::level::{Diagnostic, Legend, Square};

/// By tiles and shapes together: eight maps of the largest size.
const MOST_PAINTED: usize = 8 * Size::MAX_SIDE * Size::MAX_SIDE;

/// A kind, with its meaning as far as the legend and the convention give it.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub kind: KindId,
    pub meaning: Option<Square>,
    /// Whether the legend names it.
    pub is_given: bool,
}

pub(super) struct Canvas<'a> {
    pub size: Size,
    /// The tiles that have a bridge on them, which spares them the cost of what is below.
    pub bridged: BitSet,
    legend: &'a Legend,
    builder: Builder,
    /// Of each kind.
    names: Vec<String>,
    roles: Vec<Role>,
    walls: BitSet,
    painted: usize,
    off_the_map: Tally,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(size: Size, legend: &'a Legend) -> Self {
        Self {
            size,
            bridged: BitSet::new(size.area()),
            legend,
            builder: Builder::new(Family::Layers, size),
            names: Vec::new(),
            roles: Vec::new(),
            walls: BitSet::new(size.area()),
            painted: 0,
            off_the_map: Tally::default(),
        }
    }

    pub(super) fn brush(
        &mut self,
        name: &str,
        convention: Option<Square>,
        role: Role,
    ) -> Result<Brush, Diagnostic> {
        let kind = self.builder.kinds.named(name, convention)?;
        if kind.index() == self.roles.len() {
            self.names.push(name.into());
            self.roles.push(role);
        }
        let given = self.legend.meaning(name);
        Ok(Brush {
            kind,
            meaning: given.or(convention).or(self.legend.other()),
            is_given: given.is_some(),
        })
    }

    pub(super) fn name(&self, brush: Brush) -> &str {
        &self.names[brush.kind.index()]
    }

    pub(super) fn is_wall(&self, tile: Tile) -> bool {
        self.size.contains(tile) && self.walls.contains(self.size.index(tile))
    }

    /// Whether so little is painted yet that there is time for things that have no meaning.
    pub(super) fn has_room_to_spare(&self) -> bool {
        self.painted < MOST_PAINTED / 2
    }

    #[inline]
    pub(super) fn paint(&mut self, tile: Tile, brush: Brush) -> Result<(), Diagnostic> {
        self.painted += 1;
        if self.painted > MOST_PAINTED {
            return Err(Diagnostic::error(
                "the layers and shapes together cover more than the limit of eight maps at \
                 4096 × 4096",
                "remove those that the level does not need",
            ));
        }
        if !self.size.contains(tile) {
            if brush.meaning != Some(Square::Floor) {
                self.off_the_map.add(&self.names[brush.kind.index()], tile);
            }
            return Ok(());
        }
        let index = self.size.index(tile);
        match brush.meaning {
            Some(Square::Wall) => self.walls.insert(index),
            Some(meaning) if is_terrain(meaning) && self.bridged.contains(index) => return Ok(()),
            _ => {}
        }
        self.builder.add(tile, brush.kind)
    }

    pub(super) fn finish(self) -> NamedCells {
        let mut cells = self.builder.finish();
        cells.hints.roles = self.roles;
        let remedy = "move it, or make the map larger";
        let note = self.off_the_map.note("is off the map", remedy);
        cells.notes.extend(note);
        cells
    }
}

/// Whether it is ground that costs more than floor.
pub(super) fn is_terrain(square: Square) -> bool {
    matches!(square, Square::Mud | Square::Water | Square::Rough(_))
}
