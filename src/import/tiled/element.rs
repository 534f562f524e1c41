//! The tree that both of Tiled's notations are read into. Its names are those of the XML one.

use std::borrow::Cow;
use std::str::FromStr;

use super::errors::damaged;
use crate::level::Diagnostic;
use crate::level::diagnostic::quoted;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub name: Cow<'a, str>,
    pub attributes: Vec<Attribute<'a>>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
    /// The byte of the file at which `text` begins, for a message to point at.
    pub offset: usize,
}

pub(super) struct Attribute<'a> {
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
}

impl<'a> Element<'a> {
    pub(super) fn named(name: impl Into<Cow<'a, str>>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub(super) fn set(&mut self, name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        self.attributes.push(Attribute {
            name: name.into(),
            value: value.into(),
        });
    }

    /// Adds a finished element. A large map has many small ones, so its spare room is given back.
    pub(super) fn adopt(&mut self, mut child: Self) {
        child.attributes.shrink_to_fit();
        child.children.shrink_to_fit();
        self.children.push(child);
    }

    pub(super) fn children(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|each| each.name == name)?;
        Some(&found.value)
    }

    /// It is empty if there is no such attribute.
    pub(super) fn word(&self, name: &str) -> &str {
        self.attribute(name).unwrap_or("")
    }

    /// XML writes 1 where JSON writes `true`.
    pub(super) fn flag(&self, name: &str) -> bool {
        matches!(self.word(name), "1" | "true")
    }

    /// Tiled 1.9 wrote `class`, and the versions before and after it write `type`.
    pub(super) fn class(&self) -> &str {
        match self.word("class") {
            "" => self.word("type"),
            class => class,
        }
    }

    pub(super) fn whole<T: FromStr>(&self, name: &str) -> Result<Option<T>, Diagnostic> {
        match self.word(name).trim() {
            "" => Ok(None),
            text => text.parse().map(Some).map_err(|_| self.not_a_number(name)),
        }
    }

    pub(super) fn number(&self, name: &str) -> Result<Option<f64>, Diagnostic> {
        match self.whole::<f64>(name)? {
            Some(number) if !is_sane(number) => Err(self.not_a_number(name)),
            number => Ok(number),
        }
    }

    fn not_a_number(&self, name: &str) -> Diagnostic {
        let value = quoted(self.word(name));
        let owner = quoted(&self.name);
        damaged(format_args!("{value} cannot be the `{name}` of {owner}"))
    }
}

/// Whether sums and products of such numbers stay finite.
pub(super) fn is_sane(number: f64) -> bool {
    number.abs() < 1e15
}
