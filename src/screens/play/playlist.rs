//! The level being played, and the ones that follow it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use crate::level::{BUILT_IN, Level, LevelError, Origin, level_files};
use crate::rules::{Purse, Stage};

#[derive(Resource, Clone, Debug)]
pub struct Playlist {
    origins: Vec<Origin>,
    place: usize,
    level: Arc<Level>,
    /// What was brought from the level before.
    pub(super) purse: Purse,
}

/// The built-in levels, in order.
pub fn campaign() -> Vec<Origin> {
    BUILT_IN.iter().map(Origin::BuiltIn).collect()
}

impl Playlist {
    /// What `play` makes of a name: a folder's levels, the campaign from a built-in one, or a file.
    /// Files at the head of a folder that cannot be read are passed over, and `skipped` is told.
    pub fn named(name: &Path, mut skipped: impl FnMut(LevelError)) -> Result<Self, LevelError> {
        let origin = Origin::named(name);
        if !origin.path().is_some_and(Path::is_dir) {
            return Self::starting_with(origin);
        }
        let origins: Vec<_> = level_files(name)?.into_iter().map(Origin::File).collect();
        let mut place = 0;
        loop {
            match Self::open(origins.clone(), place) {
                Err(error) if place + 1 < origins.len() => skipped(error),
                opened => return opened,
            }
            place += 1;
        }
    }

    /// The level last played, or the first of the campaign if there is none or it has gone.
    pub(in crate::screens) fn resume(last: Option<Origin>) -> Self {
        let first = || Self::open(BUILT_IN.iter().map(Origin::BuiltIn).collect(), 0);
        let resumed = last.and_then(|origin| Self::starting_with(origin).ok());
        resumed.unwrap_or_else(|| first().expect("the built-in levels are valid"))
    }

    pub(in crate::screens) fn starting_with(origin: Origin) -> Result<Self, LevelError> {
        let campaign = campaign();
        match campaign.iter().position(|other| *other == origin) {
            Some(place) => Self::open(campaign, place),
            None => Self::open(vec![origin], 0),
        }
    }

    pub(in crate::screens) fn open(origins: Vec<Origin>, place: usize) -> Result<Self, LevelError> {
        let level = Arc::new(origins[place].load()?.level);
        Ok(Self { origins, place, level, purse: Purse::default() })
    }

    pub(in crate::screens) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub(in crate::screens) fn origin(&self) -> Option<&Origin> {
        self.origins.get(self.place)
    }

    pub(in crate::screens) fn origins(&self) -> &[Origin] {
        &self.origins
    }

    pub(super) fn stage(&self) -> Stage {
        Stage(self.place as u32 + 1)
    }

    pub(super) fn has_next(&self) -> bool {
        self.place + 1 < self.origins.len()
    }

    /// Moves on to the next level that can be read, if there is one, telling `skipped` of others.
    pub(super) fn advance(&mut self, purse: Purse, mut skipped: impl FnMut(LevelError)) -> bool {
        for place in self.place + 1..self.origins.len() {
            match self.origins[place].load() {
                Ok(file) => {
                    (self.place, self.level, self.purse) = (place, Arc::new(file.level), purse);
                    return true;
                }
                Err(error) => skipped(error),
            }
        }
        self.origins.truncate(self.place + 1);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_played_in_name_order_past_files_that_cannot_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("10 c.level", "P."),
            ("2 B.txt", "P."),
            ("2 a.level", "P."),
            ("1.level", "?"),
            ("3.level", "?"),
            ("x.png", ""),
        ];
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let mut skipped = 0;
        let mut playlist = Playlist::named(folder.path(), |_| skipped += 1).unwrap();
        let mut names = vec![playlist.level().header.name.clone()];
        while playlist.advance(Purse::default(), |_| skipped += 1) {
            names.push(playlist.level().header.name.clone());
        }
        assert_eq!((names.join(", ").as_str(), skipped), ("2 a, 2 B, 10 c", 2));
    }
}
