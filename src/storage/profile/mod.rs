//! What is remembered between runs: settings, records, and the level last played.

mod file;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::playlist::Bookmark;
use super::records::Records;
use super::store::{ReadOnly, Store};
use super::trouble::Trouble;
use crate::import::Options;
use crate::level::{BuiltIn, Origin};
use crate::rules::Difficulty;
use crate::view::presentation::Presentation;
use file::{Contents, LastLevel, Place, Reading, Settings};

/// A dragged slider changes on every frame, so saving waits this long for quiet.
const SETTLE_SECONDS: f32 = 0.4;

/// Changes to it, and to the [`Presentation`], are saved by themselves.
#[derive(Resource, Debug, Default)]
pub struct Profile {
    pub difficulty: Difficulty,
    pub bookmark: Option<Bookmark>,
    pub records: Records,
}

/// How the profile stands with its file.
#[derive(Resource, Default)]
struct Saver {
    /// The profile as it was when it was last read or written.
    baseline: Contents,
    /// How long a change has been waiting, if one has.
    waited: Option<f32>,
    /// The latest trouble, so that it is told only once.
    told: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Profile>()
        .init_resource::<Saver>()
        .add_systems(PreStartup, load_profile)
        .add_systems(
            Last,
            save_profile
                .run_if(not(resource_exists::<ReadOnly>))
                .after(ExitSystems),
        );
}

fn load_profile(
    store: Res<Store>,
    read_only: Option<Res<ReadOnly>>,
    mut profile: ResMut<Profile>,
    mut presentation: ResMut<Presentation>,
    mut saver: ResMut<Saver>,
    mut troubles: MessageWriter<Trouble>,
) {
    match file::read(&store) {
        Ok(Reading::Whole(contents)) => saver.baseline = contents,
        Ok(Reading::Damaged(bytes)) if read_only.is_none() => {
            let (Ok(news) | Err(news)) = file::set_aside(&store, &bytes);
            saver.tell(news, &mut troubles);
        }
        Ok(Reading::Damaged(_) | Reading::Missing) => {}
        Err(trouble) => saver.tell(trouble, &mut troubles),
    }
    *presentation = saver.baseline.settings.presentation;
    *profile = Profile {
        difficulty: saver.baseline.settings.difficulty,
        bookmark: bookmark_of(&saver.baseline.place),
        records: saver.baseline.records.clone(),
    };
    // A place that means nothing here, such as a later version's level, is then not a change.
    saver.baseline = contents_of(&profile, &presentation);
}

fn save_profile(
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    store: Res<Store>,
    presentation: Res<Presentation>,
    mut profile: ResMut<Profile>,
    mut saver: ResMut<Saver>,
    mut troubles: MessageWriter<Trouble>,
) {
    if profile.is_changed() || presentation.is_changed() {
        saver.waited.get_or_insert(0.0);
    }
    let Some(waited) = &mut saver.waited else {
        return;
    };
    *waited += time.delta_secs();
    // Only the presentation has sliders. A record is not kept waiting.
    let is_due = profile.is_changed() || *waited > SETTLE_SECONDS || !exits.is_empty();
    if !is_due {
        return;
    }
    saver.waited = None;
    let now = contents_of(&profile, &presentation);
    if now == saver.baseline {
        return;
    }
    match saver.write_changes(&store, &now, &mut troubles) {
        Ok(records) => {
            profile.records = records;
            saver.baseline = contents_of(&profile, &presentation);
        }
        Err(trouble) => saver.tell(trouble, &mut troubles),
    }
}

impl Saver {
    /// Reads the file again first, since another window may have written it. Gives the records of
    /// both.
    fn write_changes(
        &mut self,
        store: &Store,
        now: &Contents,
        troubles: &mut MessageWriter<Trouble>,
    ) -> Result<Records, String> {
        let mut stored = match file::read(store)? {
            Reading::Whole(stored) => stored,
            Reading::Missing => now.clone(),
            Reading::Damaged(bytes) => {
                let news = file::set_aside(store, &bytes)?;
                self.tell(news, troubles);
                now.clone()
            }
        };
        stored.apply_changes(&self.baseline, now);
        file::write(store, &stored)?;
        Ok(stored.records)
    }

    fn tell(&mut self, trouble: String, troubles: &mut MessageWriter<Trouble>) {
        if self.told.as_ref() != Some(&trouble) {
            troubles.write(Trouble(trouble.clone()));
            self.told = Some(trouble);
        }
    }
}

fn contents_of(profile: &Profile, presentation: &Presentation) -> Contents {
    let settings = Settings {
        difficulty: profile.difficulty,
        presentation: *presentation,
    };
    let place = profile.bookmark.as_ref().map(place_of).unwrap_or_default();
    Contents::new(settings, place, profile.records.clone())
}

fn place_of(bookmark: &Bookmark) -> Place {
    let last_level = match &bookmark.origin {
        Origin::BuiltIn(level) => Some(LastLevel::BuiltIn(level.stem.into())),
        Origin::File(path) => absolute_text(path).map(LastLevel::File),
    };
    Place {
        last_level,
        last_folder: bookmark.folder.as_deref().and_then(absolute_text),
        last_legend: bookmark.options.legend.to_string(),
        last_project_level: bookmark.options.level.clone(),
    }
}

/// The next run may start in another folder. JSON cannot hold a path that is not text.
fn absolute_text(path: &Path) -> Option<String> {
    let absolute = std::path::absolute(path).ok()?;
    absolute.to_str().map(String::from)
}

fn bookmark_of(place: &Place) -> Option<Bookmark> {
    let origin = match place.last_level.as_ref()? {
        LastLevel::BuiltIn(stem) => Origin::BuiltIn(BuiltIn::named(stem)?),
        LastLevel::File(path) => Origin::File(path.into()),
    };
    Some(Bookmark {
        origin,
        folder: place.last_folder.as_ref().map(PathBuf::from),
        options: Options {
            legend: place.last_legend.parse().ok()?,
            level: place.last_project_level.clone(),
        },
    })
}
