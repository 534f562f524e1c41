//! The `Level` value.

use super::{Diagnostic, Header, Personality, Square};
use crate::grid::{Grid, Size, Tile};

/// A map with its settings: all that is needed to start a game.
///
/// It parses from, and displays as, the text of a `.level` file.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
///
/// let level: Level = "name = Corridor\n---\n#P..G#".parse()?;
/// assert_eq!(level.header.name, "Corridor");
/// assert_eq!(level.start(), Tile::new(1, 0));
/// assert_eq!(level.to_string().parse::<Level>()?, level);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The name, hint and rules.
    pub header: Header,
    size: Size,
    squares: Vec<Square>,
}

/// Where a ghost begins, and who it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct GhostStart {
    pub tile: Tile,
    pub personality: Personality,
}

impl Level {
    /// The most ghosts that a level may hold.
    pub const MAX_GHOSTS: usize = 100_000;

    /// A level of one kind of square, with the default header.
    pub fn filled(size: Size, square: Square) -> Self {
        Self {
            header: Header::default(),
            size,
            squares: vec![square; size.area()],
        }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// What is at `tile`. Everything off the map is wall.
    #[inline]
    pub fn at(&self, tile: Tile) -> Square {
        if self.size.contains(tile) {
            self.squares[self.size.index(tile)]
        } else {
            Square::Wall
        }
    }

    /// Changes one square. A tile off the map is left alone.
    #[inline]
    pub fn set(&mut self, tile: Tile, square: Square) {
        if self.size.contains(tile) {
            self.squares[self.size.index(tile)] = square;
        }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks(self.size.width() as usize)
    }

    /// The tiles whose square `wanted` accepts, in reading order.
    pub fn tiles_where(&self, wanted: impl Fn(Square) -> bool) -> impl Iterator<Item = Tile> {
        let squares = self.squares.iter().enumerate();
        squares
            .filter(move |&(_, &square)| wanted(square))
            .map(|(index, _)| self.size.tile(index))
    }

    /// Why the level can be neither played nor read back from a file or a link, if that is so: the
    /// hero has nowhere to stand. A level that merely cannot be won passes; see [`Level::check`].
    pub fn check_playable(&self) -> Result<(), Diagnostic> {
        if self.squares.iter().any(|square| square.is_open()) {
            return Ok(());
        }
        Err(Diagnostic::fault(
            "the map has no open tile",
            "make at least one tile floor, for the hero to stand on",
        ))
    }

    /// The first tile that holds `square`.
    pub fn find(&self, square: Square) -> Option<Tile> {
        self.tiles_where(|other| other == square).next()
    }

    /// The tile marked `X`.
    pub fn goal(&self) -> Option<Tile> {
        self.find(Square::Goal)
    }

    /// The tile to find a route to: the goal, or with none, a lone `G` or `F`, or else a lone dot.
    ///
    /// Other people's mazes often mark their goal in those ways.
    pub fn destination(&self) -> Option<Tile> {
        self.goal()
            .or_else(|| self.lone_goal_letter())
            .or_else(|| self.only(|square| square == Square::Dot))
    }

    /// The level's one ghost, if it is written `G` or `F` and so could stand for goal or finish.
    pub(super) fn lone_goal_letter(&self) -> Option<Tile> {
        let letters = [Square::AnyGhost, Square::Ghost(Personality::Flanker)];
        self.only(Square::is_ghost)
            .filter(|&tile| letters.contains(&self.at(tile)))
    }

    /// The tile whose square `wanted` accepts, if there is exactly one.
    fn only(&self, wanted: impl Fn(Square) -> bool) -> Option<Tile> {
        let mut tiles = self.tiles_where(wanted);
        match (tiles.next(), tiles.next()) {
            (first, None) => first,
            _ => None,
        }
    }

    /// The ghosts, in reading order.
    pub fn ghosts(&self) -> Vec<GhostStart> {
        let mut dealt = 0;
        let mut ghosts = Vec::new();
        for tile in self.tiles_where(Square::is_ghost) {
            let personality = match self.at(tile) {
                Square::Ghost(personality) => personality,
                _ => {
                    let next = Personality::ALL[dealt % Personality::ALL.len()];
                    dealt += 1;
                    next
                }
            };
            ghosts.push(GhostStart { tile, personality });
        }
        ghosts
    }

    /// A number that changes with anything that affects play, but not with the name or the hint.
    /// Saved scores are filed under it, so it must stay the same in every version: it is FNV-1a.
    pub fn fingerprint(&self) -> u64 {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let Header {
            moves,
            wrap,
            brains,
            ..
        } = self.header;
        let rules = format!("{} {moves} {wrap} {brains}\n", self.size.width());
        let symbols = self.squares.iter().map(|square| square.symbol());
        rules
            .chars()
            .chain(symbols)
            .fold(OFFSET_BASIS, |hash, symbol| {
                (hash ^ u64::from(symbol)).wrapping_mul(PRIME)
            })
    }

    /// The level as a pathfinder sees it.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(self.size, |tile| self.at(tile).cell())
            .with_moves(self.header.moves)
            .with_wrap(self.header.wrap)
    }
}
