//! The file that a level is saved in.

use std::hash::BuildHasher;
use std::io;
use std::path::{Path, PathBuf};

use bevy::platform::hash::FixedHasher;
use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::import::Format;
use crate::level::{Level, Origin, read_limited};

/// A `.level` file, and what was in it when it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub path: PathBuf,
    /// A hash of its bytes, or none if there was no such file.
    pub contents: Option<u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The file holds something that was not seen here.
    WouldReplace,
    Failed(String),
}

impl Target {
    /// A file that is expected not to exist.
    pub fn new_file(path: &Path) -> Self {
        Self {
            path: std::path::absolute(path).unwrap_or(path.into()),
            contents: None,
        }
    }

    /// A file with whatever it holds now, which a write may therefore replace.
    pub fn as_it_is(path: &Path) -> Self {
        let contents = match read_limited(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound || !path.is_file() => None,
            bytes => Some(FixedHasher.hash_one(bytes.unwrap_or_default())),
        };
        Self {
            contents,
            ..Self::new_file(path)
        }
    }

    /// Writes `level`, unless the file has come to hold something else. Gives the file as it then
    /// is.
    pub fn write(&self, level: &Level, store: &Store) -> Result<Self, SaveError> {
        let present = Self::as_it_is(&self.path);
        if present.contents.is_some() && present.contents != self.contents {
            return Err(SaveError::WouldReplace);
        }
        level
            .check_playable()
            .map_err(|reason| SaveError::Failed(reason.problem))?;
        let text = Format::Level.write(level);
        let bytes = text.expect("our own format can be written").into_bytes();
        store
            .save_for_user(&self.path, &bytes)
            .map_err(|error| SaveError::Failed(error.to_string()))?;
        Ok(Self {
            contents: Some(FixedHasher.hash_one(bytes)),
            ..present
        })
    }
}

/// A `.level` file that does not exist yet: beside `source`, or among the user's own levels. It is
/// named after the source's file, and never after text from the level.
pub fn suggested_path(source: Option<&Origin>, store: &Store) -> PathBuf {
    let own_levels = store.own_levels().unwrap_or_default();
    let base = match source {
        Some(Origin::File(path)) => path.with_extension(""),
        Some(Origin::BuiltIn(level)) => own_levels.join(format!("my-{}", level.stem)),
        None => own_levels.join("my-level"),
    };
    let numbered = |number: u32| {
        let mut name = base.clone().into_os_string();
        if number > 1 {
            name.push(format!("-{number}"));
        }
        name.push(".level");
        PathBuf::from(name)
    };
    (1..)
        .map(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// The path that was given, ending in `.level` unless it is a `.txt`.
pub fn with_level_extension(path: &Path) -> PathBuf {
    if Format::of(path) == Some(Format::Level) {
        path.into()
    } else {
        path.with_added_extension("level")
    }
}
