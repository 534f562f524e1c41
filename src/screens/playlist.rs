//! The level that is open, where it came from, and the ones that follow it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::watch::Watch;
use super::{Screen, folders};
use crate::grid::Size;
use crate::level::{BUILT_IN, Level, LevelError, Origin, level_files};
use crate::maze::{Kind, Recipe};
use crate::rules::{Purse, Stage};

/// As a resource, it is what the play screen plays.
#[derive(Resource, Clone, Debug)]
pub struct Playlist {
    course: Course,
    place: usize,
    level: Arc<Level>,
    watch: Option<Watch>,
    /// Why the file, as it now stands, cannot take the level's place.
    problem: Option<LevelError>,
    /// What was brought from the level before.
    pub(super) purse: Purse,
}

#[derive(Clone, Debug)]
enum Course {
    Listed(Vec<Origin>),
    /// Generated arenas, one after another.
    Endless {
        seed: u64,
    },
    /// A level that is in no file, and the screen that it is being drawn on, if any.
    Loose {
        home: Option<Screen>,
    },
}

/// The built-in levels, in order.
pub fn campaign() -> Vec<Origin> {
    BUILT_IN.iter().map(Origin::BuiltIn).collect()
}

/// Where to read a level from. In a checkout, the files in `levels` stand in for the built-in ones.
pub fn live_origin(origin: &Origin) -> Origin {
    match (origin, folders::checkout_levels()) {
        (Origin::BuiltIn(level), Some(folder)) => {
            Origin::File(folder.join(level.stem).with_extension("level"))
        }
        _ => origin.clone(),
    }
}

fn arena(seed: u64, place: usize) -> Arc<Level> {
    let growth = place.min(6);
    let size = Size::new(19 + 4 * growth, 13 + 2 * growth).expect("an arena is small");
    let recipe = Recipe {
        kind: Kind::Arena,
        size,
        seed: seed.wrapping_add(place as u64),
        loops: 0,
    };
    let mut level = recipe.make().expect("an arena is large enough");
    level.header.name = format!("Endless, round {}", place + 1);
    Arc::new(level)
}

impl Playlist {
    fn new(course: Course, level: Arc<Level>) -> Self {
        Self {
            course,
            place: 0,
            level,
            watch: None,
            problem: None,
            purse: Purse::default(),
        }
    }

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

    pub fn endless(seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(super::fresh_seed);
        Self::new(Course::Endless { seed }, arena(seed, 0))
    }

    pub(super) fn loose(level: Level, home: Option<Screen>) -> Self {
        Self::new(Course::Loose { home }, Arc::new(level))
    }

    /// The level last played, or the first of the campaign if there is none or it has gone.
    pub(super) fn resume(last: Option<Origin>) -> Self {
        let resumed = last.and_then(|origin| Self::starting_with(origin).ok());
        resumed.unwrap_or_else(|| Self::open(campaign(), 0).expect("the built-in levels are valid"))
    }

    fn starting_with(origin: Origin) -> Result<Self, LevelError> {
        let campaign = campaign();
        match campaign.iter().position(|other| *other == origin) {
            Some(place) => Self::open(campaign, place),
            None => Self::open(vec![origin], 0),
        }
    }

    pub(super) fn open(origins: Vec<Origin>, place: usize) -> Result<Self, LevelError> {
        let (origin, live) = (&origins[place], live_origin(&origins[place]));
        let watch = live.path().map(|path| Watch::new(path.into()));
        let (file, problem) = match live.load() {
            Err(problem) if live != *origin => (origin.load()?, Some(problem)),
            file => (file?, None),
        };
        Ok(Self {
            place,
            watch,
            problem,
            ..Self::new(Course::Listed(origins), Arc::new(file.level))
        })
    }

    pub(super) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub(super) fn origin(&self) -> Option<&Origin> {
        self.origins().get(self.place)
    }

    pub(super) fn origins(&self) -> &[Origin] {
        if let Course::Listed(origins) = &self.course {
            origins
        } else {
            &[]
        }
    }

    /// The screen that the level is being drawn on.
    pub(super) fn home(&self) -> Option<Screen> {
        if let Course::Loose { home } = self.course {
            home
        } else {
            None
        }
    }

    pub(super) fn is_endless(&self) -> bool {
        matches!(self.course, Course::Endless { .. })
    }

    pub(super) fn problem(&self) -> Option<&LevelError> {
        self.problem.as_ref()
    }

    pub(super) fn stage(&self) -> Stage {
        Stage(self.place as u32 + 1)
    }

    pub(super) fn has_next(&self) -> bool {
        self.is_endless() || self.place + 1 < self.origins().len()
    }

    /// Moves on to the next level that can be read, if there is one, telling `skipped` of others.
    pub(super) fn advance(&mut self, purse: Purse, mut skipped: impl FnMut(LevelError)) -> bool {
        let next = self.place + 1;
        match &mut self.course {
            Course::Endless { seed } => (self.place, self.level) = (next, arena(*seed, next)),
            Course::Listed(origins) => {
                let mut later = next..origins.len();
                let Some(opened) = later.find_map(|place| {
                    Self::open(origins.clone(), place)
                        .map_err(&mut skipped)
                        .ok()
                }) else {
                    origins.truncate(next);
                    return false;
                };
                *self = opened;
            }
            Course::Loose { .. } => return false,
        }
        self.purse = purse;
        true
    }

    /// Goes back to the first round, if the run is endless, and empties the purse.
    pub(super) fn start_over(&mut self) {
        if self.is_endless() {
            *self = Self::endless(None);
        }
        self.purse = Purse::default();
    }

    /// Reads the file again if it has been saved, and says whether that gave a new level.
    pub(super) fn reload(&mut self) -> bool {
        let Some(watch) = self
            .watch
            .as_mut()
            .and_then(|watch| watch.has_news().then_some(watch))
        else {
            return false;
        };
        match Origin::File(watch.path.clone()).load() {
            Ok(file) => (self.level, self.problem) = (Arc::new(file.level), None),
            Err(problem) => {
                debug!("level rejected: {problem}");
                self.problem = Some(problem);
            }
        }
        self.problem.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_run_always_has_a_harder_arena_that_can_be_won() {
        let mut playlist = Playlist::endless(Some(5));
        for round in 1..20 {
            assert_eq!(
                (playlist.stage(), playlist.level().check()),
                (Stage(round), Vec::new())
            );
            assert!(playlist.has_next() && playlist.advance(Purse::default(), drop));
        }
        playlist.start_over();
        assert_eq!(playlist.stage(), Stage(1));
    }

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
