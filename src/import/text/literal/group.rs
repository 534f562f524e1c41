//! What is between a pair of brackets, and which form of map that could be.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `[[1,0],[0,1]]`
    Rows,
    /// `["#.",".#"]`
    Strings,
    /// One string with a line to a row.
    Text,
    /// `[1,0,0,1]`, which needs a width from somewhere.
    Flat,
    /// Rows, with something among them that is no cell, at this byte.
    Spoiled(usize),
}

/// An array that could be a map.
#[derive(Clone, Copy)]
pub(super) struct Array<'a> {
    pub form: Form,
    /// The variable or key that it is given to.
    pub name: &'a str,
    /// Where its opening bracket or quote is.
    pub start: usize,
    pub cells: usize,
    pub width: usize,
}

/// What has been seen so far between a pair of brackets.
#[derive(Default)]
pub(super) struct Group<'a> {
    pub name: &'a str,
    pub start: usize,
    pub word_before: &'a str,
    /// Whether it follows a word directly, as the brackets of `int[]` and `list(…)` do.
    pub is_suffix: bool,
    /// Words since the last comma. They are cells, unless a bracket follows, as in `new int[]{`.
    pub words: usize,
    pub scalars: usize,
    pub row_texts: usize,
    pub rows: usize,
    pub text_rows: usize,
    /// In all its rows or row texts, and in the longest.
    pub cells: usize,
    pub width: usize,
    /// It has keys, or whole maps, so it is no map itself.
    pub is_container: bool,
    pub has_statements: bool,
    pub oddity: Option<usize>,
    pub first_scalar: Option<usize>,
}

impl<'a> Group<'a> {
    pub(super) fn add_row(&mut self, cells: usize) {
        self.cells += cells;
        self.width = self.width.max(cells);
    }

    pub(super) fn end_item(&mut self, at: usize) {
        if self.words > 0 {
            self.first_scalar.get_or_insert(at);
        }
        self.scalars += std::mem::take(&mut self.words);
    }

    pub(super) fn form(&self) -> Option<Form> {
        if self.is_container {
            return None;
        }
        if self.rows == 0 {
            let is_strings = self.row_texts > 0 && 2 * self.row_texts >= self.scalars;
            return match self.oddity {
                None if is_strings => Some(Form::Strings),
                None => Some(Form::Flat),
                Some(at) => Some(Form::Spoiled(at)),
            };
        }
        match self.oddity.or(self.first_scalar) {
            _ if self.has_statements => None,
            Some(at) => Some(Form::Spoiled(at)),
            None if 2 * self.text_rows > self.rows => Some(Form::Strings),
            None => Some(Form::Rows),
        }
    }

    pub(super) fn as_array(&self, form: Form) -> Array<'a> {
        let is_flat = self.rows == 0 && form != Form::Strings;
        Array {
            form,
            name: self.name,
            start: self.start,
            cells: if is_flat { self.scalars } else { self.cells },
            width: if is_flat { self.scalars } else { self.width },
        }
    }
}
