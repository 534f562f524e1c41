//! How far it is along a row or a column to the next tile that stops a scan.

use crate::grid::{Direction, Size, Tile};

const WORD: i32 = u64::BITS as i32;

/// One bit for each tile, by rows and again by columns, so that a scan passes 64 tiles at a time.
/// Each word is worked out when it is first needed, so a short search never reads the whole map.
#[derive(Debug)]
pub(super) struct Stops {
    rows: Lines,
    columns: Lines,
}

#[derive(Debug)]
struct Lines {
    words_to_a_line: i32,
    words: Vec<Option<u64>>,
}

impl Stops {
    pub(super) fn unknown(size: Size) -> Self {
        Self {
            rows: Lines::unknown(size.height(), size.width()),
            columns: Lines::unknown(size.width(), size.height()),
        }
    }

    /// Has `tile`, which must be on the map, looked at afresh.
    pub(super) fn forget(&mut self, tile: Tile) {
        *self.rows.word(tile.y, tile.x) = None;
        *self.columns.word(tile.x, tile.y) = None;
    }

    /// Makes `tile` a stop until it is forgotten.
    pub(super) fn add(&mut self, Tile { x, y }: Tile, is_stop: impl Fn(Tile) -> bool) {
        *self.rows.known_word(y, x, |x| is_stop(Tile::new(x, y))) |= 1 << (x % WORD);
        *self.columns.known_word(x, y, |y| is_stop(Tile::new(x, y))) |= 1 << (y % WORD);
    }

    #[inline]
    pub(super) fn contains(&mut self, Tile { x, y }: Tile, is_stop: impl Fn(Tile) -> bool) -> bool {
        *self.rows.known_word(y, x, |x| is_stop(Tile::new(x, y))) & 1 << (x % WORD) != 0
    }

    /// How many tiles come before the first stop in a straight `direction`, up to `most`.
    /// Everything off the map must be a stop.
    #[inline(always)]
    pub(super) fn clearance(
        &mut self,
        from: Tile,
        direction: Direction,
        most: i32,
        is_stop: impl Fn(Tile) -> bool,
    ) -> i32 {
        let Tile { x, y } = from;
        if direction.dy() == 0 {
            let is_stop = |x| is_stop(Tile::new(x, y));
            self.rows.clearance(y, x, direction.dx(), most, is_stop)
        } else {
            let is_stop = |y| is_stop(Tile::new(x, y));
            self.columns.clearance(x, y, direction.dy(), most, is_stop)
        }
    }
}

impl Lines {
    fn unknown(count: i32, length: i32) -> Self {
        // There is always a bit past the end of a line, to stop a scan there.
        let words_to_a_line = length / WORD + 1;
        Self {
            words_to_a_line,
            words: vec![None; (count * words_to_a_line) as usize],
        }
    }

    #[inline]
    fn word(&mut self, line: i32, place: i32) -> &mut Option<u64> {
        &mut self.words[(line * self.words_to_a_line + place / WORD) as usize]
    }

    #[inline]
    fn known_word(&mut self, line: i32, place: i32, is_stop: impl Fn(i32) -> bool) -> &mut u64 {
        let first = place - place % WORD;
        self.word(line, place)
            .get_or_insert_with(|| read_word(first, is_stop))
    }

    #[inline(always)]
    fn clearance(
        &mut self,
        line: i32,
        from: i32,
        sign: i32,
        most: i32,
        is_stop: impl Fn(i32) -> bool,
    ) -> i32 {
        let mut clear = 0;
        loop {
            let place = from + sign * (clear + 1);
            if place < 0 || clear >= most {
                return clear.min(most);
            }
            let bit = place % WORD;
            let word = *self.known_word(line, place, &is_stop);
            let (to_stop, to_end_of_word) = if sign > 0 {
                ((word >> bit).trailing_zeros() as i32, WORD - bit)
            } else {
                ((word << (WORD - 1 - bit)).leading_zeros() as i32, bit + 1)
            };
            if to_stop < to_end_of_word {
                return most.min(clear + to_stop);
            }
            clear += to_end_of_word;
        }
    }
}

#[cold]
fn read_word(first: i32, is_stop: impl Fn(i32) -> bool) -> u64 {
    (0..WORD)
        .map(|bit| u64::from(is_stop(first + bit)) << bit)
        .sum()
}
