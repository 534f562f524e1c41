//! The `key = value` lines above a level's map.

use std::fmt;

use super::diagnostic::{Line, quoted};
use super::{Diagnostic, LevelError};
use crate::grid::Moves;

/// How ghosts find their way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Brains {
    /// They take real routes
    #[default]
    Smart,
    /// At each junction they take the exit that looks closest, as in the arcade
    Arcade,
}

impl Brains {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Smart, Self::Arcade];

    /// Its word on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Smart => "smart",
            Self::Arcade => "arcade",
        }
    }

    /// A line of help.
    pub fn description(self) -> &'static str {
        match self {
            Self::Smart => "They take real routes",
            Self::Arcade => {
                "At each junction they take the exit that looks closest, as in the arcade"
            }
        }
    }
}

impl fmt::Display for Brains {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A level's settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// What the level is called. A file with no name in it takes the file's own.
    pub name: String,
    /// A line of advice, or nothing.
    pub hint: String,
    /// Four or eight.
    pub moves: Moves,
    /// Whether opposite edges touch.
    pub wrap: bool,
    /// How the ghosts find their way.
    pub brains: Brains,
    pub(crate) comments: Vec<Comment>,
}

/// A comment line, kept so that saving puts it back above the key that it was about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comment {
    text: String,
    above: Option<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Name,
    Hint,
    Moves,
    Wrap,
    Brains,
}

impl Key {
    const ALL: [Self; 5] = [
        Self::Name,
        Self::Hint,
        Self::Moves,
        Self::Wrap,
        Self::Brains,
    ];

    fn word(self) -> &'static str {
        ["name", "hint", "moves", "wrap", "brains"][self as usize]
    }

    fn named(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|key| key.word().eq_ignore_ascii_case(word.trim()))
    }
}

/// Whether a line found among the map's rows was meant for the header.
pub(super) fn looks_like_setting(line: &str) -> bool {
    line.split_once(['=', ':'])
        .is_some_and(|(key, _)| Key::named(key).is_some())
}

impl Header {
    pub(super) fn parse<'a>(
        lines: impl Iterator<Item = Line<'a>>,
        errors: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut header = Self::default();
        let mut seen = Vec::new();
        let mut placed_comments = 0;
        for line in lines.filter(|line| !line.is_blank()) {
            if line.text.trim_start().starts_with('#') {
                header.comments.push(Comment {
                    text: line.text.trim().into(),
                    above: None,
                });
                continue;
            }
            match header.apply(line, &seen) {
                Ok(key) => {
                    seen.push(key);
                    header.comments[placed_comments..]
                        .iter_mut()
                        .for_each(|c| c.above = Some(key));
                    placed_comments = header.comments.len();
                }
                Err(error) if errors.len() < LevelError::MOST => errors.push(error),
                Err(_) => break,
            }
        }
        // Into the order in which they are written, so that a saved level equals its source.
        header
            .comments
            .sort_by_key(|comment| (comment.above.is_none(), comment.above));
        header
    }

    fn apply(&mut self, line: Line, seen: &[Key]) -> Result<Key, Diagnostic> {
        let text = line.text.trim();
        let fault = |problem: String, remedy: &str, part| {
            Diagnostic::error(problem, remedy).at(line.place_of(part))
        };
        let Some((word, value)) = text.split_once('=') else {
            let remedy = "above `---`, write `key = value`, or start the line with # for a comment";
            return Err(fault("this header line has no `=`".into(), remedy, text));
        };
        let Some(key) = Key::named(word) else {
            let problem = format!("unknown header key {}", quoted(word.trim()));
            return Err(fault(
                problem,
                "the keys are name, hint, moves, wrap and brains",
                text,
            ));
        };
        if seen.contains(&key) {
            return Err(fault(
                format!("`{}` is set twice", key.word()),
                "keep one of them",
                text,
            ));
        }
        let value = unquoted(value.trim());
        let invalid = |choices: &str| {
            let problem = format!("`{}` cannot be {}", key.word(), quoted(value));
            Err(fault(
                problem,
                &format!("write {choices}, and nothing else on the line"),
                value,
            ))
        };
        match (key, value.trim().to_lowercase().as_str()) {
            (Key::Name, _) => self.name = value.into(),
            (Key::Hint, _) => self.hint = value.into(),
            (Key::Moves, "4") => self.moves = Moves::Four,
            (Key::Moves, "8") => self.moves = Moves::Eight,
            (Key::Moves, _) => return invalid("4 or 8"),
            (Key::Wrap, "true" | "yes" | "on") => self.wrap = true,
            (Key::Wrap, "false" | "no" | "off") => self.wrap = false,
            (Key::Wrap, _) => return invalid("true or false"),
            (Key::Brains, "smart") => self.brains = Brains::Smart,
            (Key::Brains, "arcade") => self.brains = Brains::Arcade,
            (Key::Brains, _) => return invalid("smart or arcade"),
        }
        Ok(key)
    }

    fn value(&self, key: Key) -> String {
        match key {
            Key::Name => one_line(&self.name),
            Key::Hint => one_line(&self.hint),
            Key::Moves => self.moves.to_string(),
            Key::Wrap => self.wrap.to_string(),
            Key::Brains => self.brains.to_string(),
        }
    }
}

/// `value` less one pair of quotes around it. Word processors curl them, so those count too.
fn unquoted(value: &str) -> &str {
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
}

/// Free text as a header value: it cannot break out of its line, and reads back as it was.
fn one_line(text: &str) -> String {
    let text = text.replace(['\n', '\r'], " ");
    if unquoted(text.trim()) == text {
        text
    } else {
        format!("\"{text}\"")
    }
}

/// The lines above `---`. A key at its default is left out, unless a comment is about it.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for key in Key::ALL.map(Some).into_iter().chain([None]) {
            let mut has_comment = false;
            for comment in self.comments.iter().filter(|comment| comment.above == key) {
                writeln!(f, "{}", comment.text)?;
                has_comment = true;
            }
            if let Some(key) = key
                && (has_comment || self.value(key) != Self::default().value(key))
            {
                writeln!(
                    f,
                    "{}",
                    format!("{} = {}", key.word(), self.value(key)).trim_end()
                )?;
            }
        }
        Ok(())
    }
}
