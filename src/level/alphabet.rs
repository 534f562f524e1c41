//! What each character of our own maps stands for, once a legend has had its say.

use std::collections::HashMap;

use super::{Legend, Square};

pub(crate) struct Alphabet {
    legend: Legend,
    ascii: [Option<Square>; 128],
    /// Filled in as they are met, since asking the legend is slow.
    others: HashMap<char, Option<Square>>,
}

impl Alphabet {
    pub(crate) fn new(legend: Legend) -> Self {
        Self {
            ascii: std::array::from_fn(|code| look_up(&legend, char::from(code as u8))),
            others: HashMap::new(),
            legend,
        }
    }

    #[inline]
    pub(crate) fn square(&mut self, symbol: char) -> Option<Square> {
        match self.ascii.get(symbol as usize) {
            Some(&square) => square,
            None => self.beyond_ascii(symbol),
        }
    }

    fn beyond_ascii(&mut self, symbol: char) -> Option<Square> {
        let known = self.others.entry(symbol);
        *known.or_insert_with(|| look_up(&self.legend, symbol))
    }
}

fn look_up(legend: &Legend, symbol: char) -> Option<Square> {
    let named = legend.meaning(&symbol.to_string());
    match named.or_else(|| Square::from_symbol(symbol)) {
        // How many tiles a tab stands for is anyone's guess, so `other` does not cover it.
        None if symbol != '\t' => legend.other(),
        meaning => meaning,
    }
}
