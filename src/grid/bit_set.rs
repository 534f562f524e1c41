//! A set of small numbers, such as the indices of tiles, at one bit each.

const WORD_BITS: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// An empty set that can hold the numbers below `limit`.
    pub(crate) fn new(limit: usize) -> Self {
        Self {
            words: vec![0; limit.div_ceil(WORD_BITS)],
        }
    }

    #[inline]
    pub(crate) fn contains(&self, number: usize) -> bool {
        self.words[number / WORD_BITS] & bit(number) != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, number: usize) {
        self.words[number / WORD_BITS] |= bit(number);
    }

    #[inline]
    pub(crate) fn remove(&mut self, number: usize) {
        self.words[number / WORD_BITS] &= !bit(number);
    }

    /// How many members there are.
    pub(crate) fn count(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The members, from the least.
    pub(crate) fn members(&self) -> impl Iterator<Item = usize> {
        let occupied = (0..self.words.len()).filter(|&word| self.words[word] != 0);
        occupied
            .flat_map(|word| word * WORD_BITS..(word + 1) * WORD_BITS)
            .filter(|&number| self.contains(number))
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}

#[inline]
fn bit(number: usize) -> u64 {
    1 << (number % WORD_BITS)
}
