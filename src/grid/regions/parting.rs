//! Finding out whether a new wall has cut a region in two.
//!
//! A flood sets out from each side of the wall, and they take turns. Floods that meet go on as one.
//! A flood that runs dry has found an island. Once only one is left there is no need to finish it,
//! so the work follows the way round the wall, or the island, and not the map. The idea is Even and
//! Shiloach's, from "An On-Line Edge-Deletion Problem" (1981).

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use super::row::{Row, Span};
use crate::grid::steps::Layout;
use crate::grid::twins::Twins;
use crate::grid::{Direction, DisjointSets, Tile};

/// Flooding one span takes about as long as labelling this many tiles afresh.
const TILES_PER_SPAN: usize = 32;
/// So few spans are always worth flooding.
const FEW_SPANS: usize = 256;

/// The floods went so far that it is quicker to label the whole map again.
#[derive(Debug)]
pub(in crate::grid) struct TooFar;

/// A span, and the row that it is in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub y: i32,
    pub span: Span,
}

impl Piece {
    fn holding(rows: &[Row], tile: Tile) -> Option<Self> {
        let span = rows[tile.y as usize].at(tile.x)?;
        Some(Self { y: tile.y, span })
    }

    fn left_end(self) -> Tile {
        Tile::new(self.span.first.into(), self.y)
    }

    fn right_end(self) -> Tile {
        Tile::new(self.span.last.into(), self.y)
    }

    /// The pieces that are one step or jump away.
    fn neighbours(self, rows: &[Row], layout: Layout, twins: &Twins) -> impl Iterator<Item = Self> {
        let size = layout.size;
        let above_and_below = [self.y - 1, self.y + 1]
            .into_iter()
            .filter_map(move |y| layout.on_side(y, size.height()))
            .flat_map(move |y| {
                let spans = rows[y as usize].overlapping(self.span);
                spans.map(move |span| Self { y, span })
            });
        // Past each end is a wall, unless it is the far side of a map that wraps.
        let past_the_ends = [
            layout.beside(self.left_end(), Direction::Left),
            layout.beside(self.right_end(), Direction::Right),
        ];
        let landings = twins.of_any(size.index(self.left_end())..=size.index(self.right_end()));
        let elsewhere = (past_the_ends.into_iter().flatten())
            .chain(landings.map(move |twin| size.tile(twin)))
            .filter(move |&tile| layout.is_open(tile));
        above_and_below.chain(elsewhere.filter_map(|tile| Self::holding(rows, tile)))
    }
}

#[derive(Default)]
struct Flood {
    waiting: VecDeque<Piece>,
    done: Vec<Piece>,
}

struct Floods {
    /// One that has met another is left empty, and the root of their set goes on for both.
    floods: Vec<Flood>,
    have_met: DisjointSets,
    /// Which flood got to each piece first, by the piece's left end.
    finders: HashMap<Tile, usize>,
}

/// The pieces of each island that is now apart from the rest, given the `neighbours` of a new wall.
pub(super) fn pieces_cut_off(
    rows: &[Row],
    layout: Layout,
    twins: &Twins,
    neighbours: &[Tile],
) -> Result<Vec<Vec<Piece>>, TooFar> {
    let mut floods = Floods::new(neighbours.len());
    for (flood, &tile) in neighbours.iter().enumerate() {
        if let Some(piece) = Piece::holding(rows, tile) {
            floods.reach(flood, piece);
        }
    }
    let most_spans = FEW_SPANS.max(layout.size.area() / TILES_PER_SPAN);
    let mut islands = Vec::new();
    for turn in (0..neighbours.len()).cycle() {
        if floods.running() <= 1 {
            break;
        }
        if floods.finders.len() > most_spans {
            return Err(TooFar);
        }
        let Some(piece) = floods.take_next(turn) else {
            continue;
        };
        for next in piece.neighbours(rows, layout, twins) {
            floods.reach(turn, next);
        }
        islands.extend(floods.take_if_dry(turn));
    }
    Ok(islands)
}

impl Floods {
    fn new(count: usize) -> Self {
        Self {
            floods: (0..count).map(|_| Flood::default()).collect(),
            have_met: DisjointSets::new(count),
            finders: HashMap::new(),
        }
    }

    fn running(&self) -> usize {
        let floods = self.floods.iter();
        floods.filter(|flood| !flood.waiting.is_empty()).count()
    }

    fn take_next(&mut self, flood: usize) -> Option<Piece> {
        let flood = &mut self.floods[flood];
        let piece = flood.waiting.pop_front()?;
        flood.done.push(piece);
        Some(piece)
    }

    fn reach(&mut self, flood: usize, piece: Piece) {
        let flood = self.have_met.root(flood);
        match self.finders.entry(piece.left_end()) {
            Entry::Vacant(unclaimed) => {
                unclaimed.insert(flood);
                self.floods[flood].waiting.push_back(piece);
            }
            Entry::Occupied(finder) => {
                let other = self.have_met.root(*finder.get());
                self.merge(flood, other);
            }
        }
    }

    /// Both must be roots.
    fn merge(&mut self, a: usize, b: usize) {
        if a == b {
            return;
        }
        self.have_met.join(a, b);
        let root = self.have_met.root(a);
        let absorbed = std::mem::take(&mut self.floods[if root == a { b } else { a }]);
        self.floods[root].waiting.extend(absorbed.waiting);
        self.floods[root].done.extend(absorbed.done);
    }

    fn take_if_dry(&mut self, flood: usize) -> Option<Vec<Piece>> {
        let flood = &mut self.floods[self.have_met.root(flood)];
        let is_dry = flood.waiting.is_empty();
        is_dry.then(|| std::mem::take(&mut flood.done))
    }
}
