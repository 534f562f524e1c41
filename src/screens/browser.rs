//! What only the browser build does: opening files and links, and copying a link.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use super::arrivals::Arrival;
use super::dialogs::problems::Problems;
use super::navigation::{OnShow, refusal};
use super::opening::FirstScreen;
use super::screen::Open;
use crate::level::{Level, LevelError, MAX_FILE_BYTES};
use crate::storage::document::Documents;
use crate::storage::incoming::Incoming;
use crate::storage::page;
use crate::storage::playlist::Playlist;
use crate::storage::workspace::Workspace;
use crate::ui::action::Action;
use crate::ui::notice::Notice;

/// By this frame the panels have measured themselves.
const FIRST_WHOLE_FRAME: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(|_: On<Open>| page::forget_link())
        .add_systems(PreStartup, open_first_link)
        .add_systems(Update, take_arrivals)
        .add_systems(Last, inform_page);
}

fn obey(action: On<Action>, on_show: OnShow, mut notice: ResMut<Notice>) {
    match *action {
        Action::OpenFile => page::ask_for_file(),
        Action::CopyLink => match on_show.playlist() {
            Ok(playlist) => copy_link(playlist.level(), &mut notice),
            Err(reason) => notice.warn(refusal(&reason)),
        },
        _ => {}
    }
}

fn copy_link(level: &Level, notice: &mut Notice) {
    if page::copy_link(&level.to_link()) {
        notice.say("The link is in the address bar, and has been copied if the browser allows.");
    } else {
        notice.warn("This level is too large for a link. Save it as a file from the editor.");
    }
}

/// The link that the page was opened with goes first, so that recovered work opens after it.
fn open_first_link(mut first: ResMut<FirstScreen>) {
    if let Some(linked) = take_link() {
        first.follow_link(linked.map(|level| Playlist::loose(level, None, None)));
    }
}

fn take_arrivals(mut arrival: ResMut<Arrival>, mut problems: ResMut<Problems>) {
    if let Some(file) = take_file() {
        arrival.receive(file);
    }
    match take_link() {
        Some(Ok(level)) => arrival.receive(Incoming::Contents {
            name: "my-level.level".into(),
            bytes: level.to_string().into_bytes(),
        }),
        Some(Err(error)) => problems.add(error),
        None => {}
    }
}

fn take_link() -> Option<Result<Level, LevelError>> {
    Level::from_link(&page::take_link()?)
}

fn take_file() -> Option<Incoming> {
    // One byte over the limit is enough for the file to be refused.
    let bytes = page::take_file(MAX_FILE_BYTES as u32 + 1)?;
    let name = page::file_name().into();
    Some(Incoming::Contents { name, bytes })
}

fn inform_page(frames: Res<FrameCount>, documents: Res<Documents>) {
    if frames.0 == FIRST_WHOLE_FRAME {
        page::show_game();
    }
    let mut workspaces = Workspace::ALL.into_iter();
    page::set_unsaved(workspaces.any(|workspace| documents.has_unsaved_work(workspace)));
}
