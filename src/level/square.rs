//! What a tile of a level can be, and the character for each.

use std::fmt;

use crate::grid::Cell;

/// How a ghost picks its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Personality {
    /// Aims at the hero.
    Chaser,
    /// Aims ahead of the hero.
    Ambusher,
    /// Aims at the far side of the hero from the chaser.
    Flanker,
    /// Aims at the hero from afar, and backs off when close.
    Shy,
}

impl Personality {
    /// All four, in the order that `G` deals them out.
    pub const ALL: [Self; 4] = [Self::Chaser, Self::Ambusher, Self::Flanker, Self::Shy];

    fn word(self) -> &'static str {
        match self {
            Self::Chaser => "chaser",
            Self::Ambusher => "ambusher",
            Self::Flanker => "flanker",
            Self::Shy => "shy",
        }
    }
}

impl fmt::Display for Personality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// One tile of a level, as it is written in the file. Walkers and the goal stand on plain floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// `#`
    Wall,
    /// `_` or a space
    Floor,
    /// `.`
    Dot,
    /// `o`, a power pellet
    Pellet,
    /// `,`, which costs 3
    Mud,
    /// `~`, which costs 5
    Water,
    /// Ground of any other cost, which only a legend can give. Make it with [`Square::costing`].
    Rough(u8),
    /// `=`, the door of a ghost house
    Door,
    /// `P` or `S`, where the hero starts
    Hero,
    /// `X` or `E`
    Goal,
    /// `G`, a ghost with the next personality in turn
    AnyGhost,
    /// `C`, `A`, `F` or `Y`
    Ghost(Personality),
}

impl Square {
    /// The squares that have a character of their own: all but [`Square::Rough`].
    pub const ALL: [Self; 14] = [
        Self::Wall,
        Self::Floor,
        Self::Dot,
        Self::Pellet,
        Self::Mud,
        Self::Water,
        Self::Door,
        Self::Hero,
        Self::Goal,
        Self::AnyGhost,
        Self::Ghost(Personality::Chaser),
        Self::Ghost(Personality::Ambusher),
        Self::Ghost(Personality::Flanker),
        Self::Ghost(Personality::Shy),
    ];

    /// Every [`symbol`](Self::symbol) is below this, so they can index a table.
    pub const SYMBOLS: usize = 0x200;

    /// Every square there is, with ground of every cost.
    pub fn every() -> impl Iterator<Item = Self> {
        let grounds = (1..=u8::MAX).map(Self::costing);
        let rough = grounds.filter(|ground| matches!(ground, Self::Rough(_)));
        Self::ALL.into_iter().chain(rough)
    }

    /// Ground that costs `cost` to enter. A cost of 0 means a wall.
    pub const fn costing(cost: u8) -> Self {
        match cost {
            0 => Self::Wall,
            1 => Self::Floor,
            3 => Self::Mud,
            5 => Self::Water,
            _ => Self::Rough(cost),
        }
    }

    /// The square that a character stands for, in either case.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        // A table, because a `match` mispredicts on every other tile of a noisy map.
        const BY_SYMBOL: [Option<Square>; 128] = {
            let mut table = [None; 128];
            let mut kind = 0;
            while kind < Square::ALL.len() {
                let square = Square::ALL[kind];
                table[square.symbol().to_ascii_uppercase() as usize] = Some(square);
                kind += 1;
            }
            table[' ' as usize] = Some(Square::Floor);
            table['S' as usize] = Some(Square::Hero);
            table['E' as usize] = Some(Square::Goal);
            table
        };
        *BY_SYMBOL.get(symbol.to_ascii_uppercase() as usize)?
    }

    /// The character that is written for it, which is below U+0200. Rough ground is the digit of
    /// its cost, or from 10 up an accented letter, and is read back only with a legend.
    #[inline]
    pub const fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '_',
            Self::Dot => '.',
            Self::Pellet => 'o',
            Self::Mud => ',',
            Self::Water => '~',
            Self::Rough(cost @ 0..10) => (b'0' + cost) as char,
            Self::Rough(cost) => char::from_u32(0x100 + cost as u32).expect("these are letters"),
            Self::Door => '=',
            Self::Hero => 'P',
            Self::Goal => 'X',
            Self::AnyGhost => 'G',
            Self::Ghost(Personality::Chaser) => 'C',
            Self::Ghost(Personality::Ambusher) => 'A',
            Self::Ghost(Personality::Flanker) => 'F',
            Self::Ghost(Personality::Shy) => 'Y',
        }
    }

    /// What a legend calls it, less any `:N` that follows.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Dot => "dot",
            Self::Pellet => "pellet",
            Self::Mud => "mud",
            Self::Water => "water",
            Self::Rough(_) => "cost",
            Self::Door => "door",
            Self::Hero => "hero",
            Self::Goal => "goal",
            Self::AnyGhost => "ghost",
            Self::Ghost(personality) => personality.word(),
        }
    }

    /// What it is to a pathfinder.
    #[inline]
    pub fn cell(self) -> Cell {
        match self {
            Self::Wall => Cell::Wall,
            Self::Door => Cell::Door,
            Self::Mud => Cell::costing(3),
            Self::Water => Cell::costing(5),
            Self::Rough(cost) => Cell::costing(cost),
            _ => Cell::FLOOR,
        }
    }

    /// Whether the hero could stand on it.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::Door)
    }

    /// Whether it is a dot or a pellet.
    pub fn is_food(self) -> bool {
        matches!(self, Self::Dot | Self::Pellet)
    }

    /// Whether a ghost starts on it.
    pub fn is_ghost(self) -> bool {
        matches!(self, Self::AnyGhost | Self::Ghost(_))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rough(cost) => f.pad(&format!("{}:{cost}", self.word())),
            _ => f.pad(self.word()),
        }
    }
}
