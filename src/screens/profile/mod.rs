//! What is remembered between runs: settings, records, and the level last played.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::notice::Notice;
use super::store::Store;
use crate::level::{BuiltIn, Origin};
use crate::rules::Difficulty;
use crate::view::Presentation;

/// The version of the saved format that this program reads and writes.
const VERSION: u32 = 1;
const FILE_NAME: &str = "profile.json";
/// A dragged slider changes on every frame, so saving waits this long for quiet.
const SETTLE_SECONDS: f32 = 0.4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub volume: f32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub shows_search: bool,
    pub shows_minds: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let difficulty = Difficulty::default();
        Self {
            difficulty,
            volume: 0.7,
            muted: false,
            reduced_motion: false,
            shows_search: true,
            shows_minds: false,
        }
    }
}

/// The best that has been done on one level at one difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub score: u32,
    /// The quickest win.
    pub ticks: Option<u32>,
}

impl Record {
    fn best_of(self, other: Self) -> Self {
        let ticks = self.ticks.into_iter().chain(other.ticks).min();
        Self {
            score: self.score.max(other.score),
            ticks,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LastLevel {
    BuiltIn(String),
    File(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Saved {
    version: u32,
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    last_level: Option<LastLevel>,
    /// By the level's fingerprint and the difficulty.
    #[serde(default)]
    records: BTreeMap<String, Record>,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: default(),
            last_level: None,
            records: default(),
        }
    }
}

#[derive(Resource)]
pub struct Profile {
    pub settings: Settings,
    now: Saved,
    last_saved: Saved,
    /// None when nothing may be written.
    store: Option<Store>,
    /// Something that the player should be told.
    trouble: Option<String>,
}

impl Profile {
    pub fn load(may_write: bool) -> Self {
        Self::load_from(Store::for_user(), may_write)
    }

    fn load_from(store: Option<Store>, may_write: bool) -> Self {
        let read = store
            .as_ref()
            .map_or(Ok(None), |store| read(store, may_write));
        let (saved, trouble, may_write) = match read {
            Ok(saved) => (saved.unwrap_or_default(), None, may_write),
            Err(Trouble::SetAside(message)) => (Saved::default(), Some(message), may_write),
            Err(Trouble::LeaveAlone(message)) => (Saved::default(), Some(message), false),
        };
        let store = store.filter(|_| may_write);
        Self {
            settings: saved.settings.clone(),
            last_saved: saved.clone(),
            now: saved,
            store,
            trouble,
        }
    }

    pub fn last_level(&self) -> Option<Origin> {
        match self.now.last_level.as_ref()? {
            LastLevel::BuiltIn(stem) => BuiltIn::named(stem).map(Origin::BuiltIn),
            LastLevel::File(path) => Some(Origin::File(PathBuf::from(path))),
        }
    }

    pub fn set_last_level(&mut self, origin: &Origin) {
        self.now.last_level = match origin {
            Origin::BuiltIn(level) => Some(LastLevel::BuiltIn(level.stem.into())),
            Origin::File(path) => std::path::absolute(path)
                .ok()
                .and_then(|path| Some(LastLevel::File(path.to_str()?.into()))),
        };
    }

    /// The record for the level with this [`fingerprint`](crate::level::Level::fingerprint).
    pub fn record(&self, fingerprint: u64, difficulty: Difficulty) -> Option<Record> {
        self.now.records.get(&key(fingerprint, difficulty)).copied()
    }

    /// Enters a result, and says whether it beat the record in either way.
    pub fn enter(&mut self, fingerprint: u64, difficulty: Difficulty, result: Record) -> bool {
        let record = self
            .now
            .records
            .entry(key(fingerprint, difficulty))
            .or_default();
        std::mem::replace(record, record.best_of(result)) != *record
    }

    fn has_changed(&self) -> bool {
        self.settings != self.last_saved.settings || self.now != self.last_saved
    }

    fn save(&mut self) {
        self.now.settings = self.settings.clone();
        let problem = self
            .store
            .as_ref()
            .and_then(|store| write(store, &mut self.now).err());
        self.last_saved = self.now.clone();
        self.trouble = problem.or(self.trouble.take());
    }
}

fn key(fingerprint: u64, difficulty: Difficulty) -> String {
    format!("{fingerprint:016x}-{difficulty}").to_lowercase()
}

enum Trouble {
    /// The file was damaged and has been moved, so its place is free.
    SetAside(String),
    /// The file must not be written over.
    LeaveAlone(String),
}

fn read(store: &Store, may_move: bool) -> Result<Option<Saved>, Trouble> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let leave = |why: &dyn std::fmt::Display| {
        Trouble::LeaveAlone(format!("Scores and settings will not be saved: {why}"))
    };
    let Some(bytes) = store.read(FILE_NAME).map_err(|error| leave(&error))? else {
        return Ok(None);
    };
    let text = crate::level::decode(&bytes).unwrap_or_default();
    if serde_json::from_str(&text).is_ok_and(|Versioned { version }| version > VERSION) {
        return Err(leave(&"their file is from a newer Ghostgrid"));
    }
    match serde_json::from_str(&text) {
        Ok(saved) => Ok(Some(saved)),
        Err(_) if !may_move => Ok(None),
        Err(_) => {
            let place = set_aside(store, &bytes).map_err(|error| leave(&error))?;
            Err(Trouble::SetAside(format!(
                "The saved scores were damaged, and have been set aside as {place}"
            )))
        }
    }
}

/// Keeps a damaged profile under a name that is not in use, and says where.
fn set_aside(store: &Store, damaged: &[u8]) -> std::io::Result<String> {
    let mut names = (1..).map(|number| format!("profile.damaged-{number}.json"));
    let free = names.find(|name| !store.has(name)).unwrap_or_default();
    store.write(&free, damaged)?;
    store.remove(FILE_NAME)?;
    Ok(store.describe(&free))
}

/// Reads the file again first, so that records set in another window are kept.
fn write(store: &Store, saved: &mut Saved) -> Result<(), String> {
    let (others, news) = match read(store, true) {
        Ok(other) => (other.unwrap_or_default().records, Ok(())),
        Err(Trouble::SetAside(message)) => (default(), Err(message)),
        Err(Trouble::LeaveAlone(message)) => return Err(message),
    };
    for (key, other) in others {
        let record = saved.records.entry(key).or_default();
        *record = record.best_of(other);
    }
    let text = serde_json::to_string_pretty(saved).map_err(|error| error.to_string())?;
    store
        .write(FILE_NAME, text.as_bytes())
        .map_err(|error| format!("Scores and settings could not be saved: {error}"))?;
    news
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (
            apply_settings,
            save_changes.after(bevy::window::ExitSystems),
        ),
    );
}

fn apply_settings(profile: Res<Profile>, mut presentation: ResMut<Presentation>) {
    let Settings {
        volume,
        muted,
        reduced_motion,
        shows_search,
        shows_minds,
        ..
    } = profile.settings;
    let volume = if muted { 0.0 } else { volume.clamp(0.0, 1.0) };
    presentation.set_if_neq(Presentation {
        reduced_motion,
        volume,
        shows_minds,
        shows_search,
    });
}

fn save_changes(
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut profile: ResMut<Profile>,
    mut notice: ResMut<Notice>,
    mut waited: Local<f32>,
    mut told: Local<String>,
) {
    *waited = if profile.has_changed() {
        *waited + time.delta_secs()
    } else {
        0.0
    };
    let has_new_record = profile.now.records != profile.last_saved.records;
    if has_new_record || *waited > SETTLE_SECONDS || (profile.has_changed() && !exits.is_empty()) {
        profile.save();
    }
    if let Some(trouble) = profile.trouble.take().filter(|trouble| *trouble != *told) {
        warn!("{}", crate::level::printable(&trouble));
        notice.warn(&trouble);
        *told = trouble;
    }
}

#[cfg(test)]
mod tests;
