//! The `key = value` lines above a level's map.

use std::fmt;

use super::diagnostic::{Line, quoted};
use super::{Diagnostic, Legend, LevelError};
use crate::grid::Moves;

/// Each comment is kept apart, at some tens of bytes even for a bare `#`.
const MOST_COMMENTS: usize = 100_000;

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
        match self {
            Self::Name => "name",
            Self::Hint => "hint",
            Self::Moves => "moves",
            Self::Wrap => "wrap",
            Self::Brains => "brains",
        }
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
        .is_some_and(|(key, _)| Key::named(key).is_some() || is_legend_key(key))
}

/// `legend` is not a [`Key`]: it says how to read the map, and is no part of the level.
fn is_legend_key(word: &str) -> bool {
    word.trim().eq_ignore_ascii_case("legend")
}

/// Adds the pairs on `line` to `legend`, if it is a `legend` line.
fn read_legend(line: Line, legend: &mut Legend) -> Option<Result<(), Diagnostic>> {
    let (word, value) = line.text.split_once('=')?;
    if !is_legend_key(word) {
        return None;
    }
    let pairs = unquoted(value.trim());
    Some(
        legend.read(pairs).map_err(|error| {
            Diagnostic::error(error.problem, error.remedy).at(line.place_of(pairs))
        }),
    )
}

impl Header {
    pub(super) fn parse<'a>(
        lines: impl Iterator<Item = Line<'a>>,
        legend: &mut Legend,
        errors: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut header = Self::default();
        let mut seen = Vec::new();
        let mut placed_comments = 0;
        for line in lines.filter(|line| !line.is_blank()) {
            let text = line.text.trim();
            if text.starts_with('#') {
                if header.comments.len() == MOST_COMMENTS {
                    let problem = format!("the header has more than {MOST_COMMENTS} comments");
                    let remedy = "remove some; if these lines are the map, put `---` above them";
                    errors.push(Diagnostic::error(problem, remedy).at(line.place(0)));
                    break;
                }
                header.comments.push(Comment {
                    text: text.into(),
                    above: None,
                });
                continue;
            }
            let outcome = read_legend(line, legend).unwrap_or_else(|| {
                let key = header.apply(line, &seen)?;
                seen.push(key);
                for comment in &mut header.comments[placed_comments..] {
                    comment.above = Some(key);
                }
                placed_comments = header.comments.len();
                Ok(())
            });
            match outcome {
                Ok(()) => {}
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

    /// Takes in a line that is not a comment. `seen` has the keys that were set before it.
    fn apply(&mut self, line: Line, seen: &[Key]) -> Result<Key, Diagnostic> {
        let text = line.text.trim();
        let refuse = |problem: &str, remedy: &str, part| {
            Err(Diagnostic::error(problem, remedy).at(line.place_of(part)))
        };
        let Some((word, value)) = text.split_once('=') else {
            let remedy = "above `---`, write `key = value`, or start the line with # for a comment";
            return refuse("this header line has no `=`", remedy, text);
        };
        let Some(key) = Key::named(word) else {
            let problem = format!("unknown header key {}", quoted(word.trim()));
            return refuse(
                &problem,
                "the keys are name, hint, moves, wrap, brains and legend",
                text,
            );
        };
        if seen.contains(&key) {
            let problem = format!("`{}` is set twice", key.word());
            return refuse(&problem, "keep one of them", text);
        }
        let value = unquoted(value.trim());
        if let Err(choices) = self.set(key, value) {
            let problem = format!("`{}` cannot be {}", key.word(), quoted(value));
            let remedy = format!("write {choices}, and nothing else on the line");
            return refuse(&problem, &remedy, value);
        }
        Ok(key)
    }

    /// The error says which values the key can have.
    fn set(&mut self, key: Key, value: &str) -> Result<(), &'static str> {
        let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
        match key {
            Key::Name => self.name = value.into(),
            Key::Hint => self.hint = value.into(),
            Key::Moves if is("4") => self.moves = Moves::Four,
            Key::Moves if is("8") => self.moves = Moves::Eight,
            Key::Moves => return Err("4 or 8"),
            Key::Wrap if is("true") || is("yes") || is("on") => self.wrap = true,
            Key::Wrap if is("false") || is("no") || is("off") => self.wrap = false,
            Key::Wrap => return Err("true or false"),
            Key::Brains if is("smart") => self.brains = Brains::Smart,
            Key::Brains if is("arcade") => self.brains = Brains::Arcade,
            Key::Brains => return Err("smart or arcade"),
        }
        Ok(())
    }

    /// Those above a key, or with none, those below the last.
    fn comments_above(&self, key: Option<Key>) -> impl Iterator<Item = &str> {
        let comments = self
            .comments
            .iter()
            .filter(move |comment| comment.above == key);
        comments.map(|comment| comment.text.as_str())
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
        for key in Key::ALL {
            let mut has_comment = false;
            for comment in self.comments_above(Some(key)) {
                writeln!(f, "{comment}")?;
                has_comment = true;
            }
            let value = self.value(key);
            if has_comment || value != Self::default().value(key) {
                let line = format!("{} = {value}", key.word());
                writeln!(f, "{}", line.trim_end())?;
            }
        }
        for comment in self.comments_above(None) {
            writeln!(f, "{comment}")?;
        }
        Ok(())
    }
}
