//! What the window shows first.

use std::path::PathBuf;

use bevy::prelude::*;

use super::dialogs::problems::Problems;
use super::options::PlayOptions;
use super::screen::{Open, Screen};
use crate::level::{Level, LevelError, Origin};
use crate::nav::Pacing;
use crate::storage::document::{Document, Documents};
use crate::storage::playlist::Playlist;
use crate::storage::profile::Profile;
use crate::storage::workspace::Workspace;

/// A screen, and the name of a level or a folder to show on it.
pub enum Opening {
    /// With no name, the level last played.
    Play(Option<PathBuf>),
    Endless,
    /// With no name, the lab's own map.
    Lab(Option<PathBuf>),
    Editor(PathBuf),
}

/// An [`Opening`] whose level has been read.
#[derive(Resource)]
pub(super) struct FirstScreen {
    subject: Subject,
    options: PlayOptions,
    /// Files that were passed over to get to it.
    pub skipped: Vec<LevelError>,
}

enum Subject {
    LastPlayed,
    Game(Box<Playlist>),
    Drawing(Box<Document>),
}

impl FirstScreen {
    pub(super) fn read(opening: Opening, options: PlayOptions) -> Result<Self, LevelError> {
        let mut skipped = Vec::new();
        let game = |playlist| Subject::Game(Box::new(playlist));
        let drawing = |document| Subject::Drawing(Box::new(document));
        let subject = match opening {
            Opening::Play(None) => Subject::LastPlayed,
            Opening::Play(Some(name)) => game(Playlist::named(&name, &mut skipped)?),
            Opening::Endless => game(Playlist::endless(options.next_seed())),
            Opening::Lab(None) => drawing(Document::new(lab_level(), Workspace::Lab)),
            Opening::Lab(Some(name)) => {
                let playlist = Playlist::named(&name, &mut skipped)?;
                drawing(Document::of_playlist(&playlist, Workspace::Lab)?)
            }
            Opening::Editor(name) => drawing(Document::for_editing(Origin::named(&name))?),
        };
        Ok(Self {
            subject,
            options,
            skipped,
        })
    }

    /// Plays a linked level in place of whatever was to be shown, or says why it cannot.
    #[cfg(target_family = "wasm")]
    pub(super) fn follow_link(&mut self, linked: Result<Playlist, LevelError>) {
        match linked {
            Ok(playlist) => self.subject = Subject::Game(Box::new(playlist)),
            Err(error) => self.skipped.push(error),
        }
    }
}

/// A small map that shows the algorithms' differences.
fn lab_level() -> Level {
    let text = include_str!("../../assets/lab.level");
    text.parse().expect("the lab's own map is valid")
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, show_first_screen);
}

fn show_first_screen(world: &mut World) {
    let first: FirstScreen = world.remove_resource().expect("the app has a first screen");
    if first.options.seed.is_some() {
        // A game repeats only if each route arrives on the same tick every time.
        world.insert_resource(Pacing::LOCKSTEP);
        debug!("playing in lockstep");
    }
    world.insert_resource(first.options);
    world.resource_mut::<Problems>().add_all(first.skipped);

    let playlist = match first.subject {
        Subject::LastPlayed => Playlist::resume(world.resource::<Profile>().bookmark.as_ref()),
        Subject::Game(playlist) => *playlist,
        Subject::Drawing(document) => {
            Screen::from(document.workspace()).show(&mut world.commands());
            world.resource_mut::<Documents>().open(*document);
            return;
        }
    };
    world.trigger(Open {
        screen: Screen::Play,
        playlist,
    });
}
