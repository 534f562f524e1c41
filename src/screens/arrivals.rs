//! A level that comes from outside, such as a dropped file, opens on the screen that is showing.

use bevy::prelude::*;

use super::dialogs::problems::Problems;
use super::screen::{Open, Screen};
use crate::level::LevelError;
use crate::storage::playlist::Playlist;
use crate::ui::modal::Modal;

/// The latest level to arrive. It waits here while the player is being asked something.
#[derive(Resource, Default)]
pub struct Arrival(Option<Playlist>);

impl Arrival {
    pub fn receive(&mut self, arrived: Result<Playlist, LevelError>, problems: &mut Problems) {
        match arrived {
            Ok(playlist) => self.0 = Some(playlist),
            Err(error) => problems.add(error),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arrival>()
        .add_systems(First, (take_dropped_file, open_arrival).chain());
}

fn take_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut arrival: ResMut<Arrival>,
    mut problems: ResMut<Problems>,
) {
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    if let Some(path) = paths.last() {
        let mut skipped = Vec::new();
        let playlist = Playlist::named(path, &mut skipped);
        problems.add_all(skipped);
        arrival.receive(playlist, &mut problems);
    }
}

fn open_arrival(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    modal: Res<State<Modal>>,
    mut arrival: ResMut<Arrival>,
) {
    let screen = *screen.get();
    if modal.awaits_an_answer() || screen == Screen::Starting {
        return;
    }
    if let Some(playlist) = arrival.0.take() {
        commands.trigger(Open { screen, playlist });
    }
}
