//! The preview of someone else's maze, in which each kind of cell can be given another meaning.

mod draft;
mod panel;
mod picture;

use bevy::prelude::*;

use super::problems::Problems;
use crate::screens::screen::{Open, Screen};
use crate::ui::action::{Action, Choice};
use crate::ui::clipboard::Clipboard;
use crate::ui::dialog::DialogApp;
use crate::ui::modal::{Modal, ModalCommands};
use crate::ui::offers::ModalOffers;
pub use draft::Preview;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Modal::Preview, offer_actions, panel::show_preview)
        .add_draft::<Preview>()
        .add_observer(obey.run_if(in_state(Modal::Preview)));
}

fn offer_actions(
    preview: Res<Preview>,
    screen: Res<State<Screen>>,
    mut offers: ResMut<ModalOffers>,
) {
    let label = match screen.workspace() {
        Some(workspace) => format!("Open it in the {workspace}"),
        None => "Play it".into(),
    };
    let open = offers.add(Action::Confirm).labelled(label).on(true);
    open.enabled(preview.error.is_none());
    offers.add(Action::Copy).labelled("Copy the legend");
    offers.add(Action::Close).labelled("Cancel");
}

fn obey(
    action: On<Action>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut preview: ResMut<Preview>,
    mut clipboard: Clipboard,
    mut problems: ResMut<Problems>,
) {
    match *action {
        Action::Choose(Choice::Meaning { kind, square }) => preview.set_meaning(kind, square),
        Action::Choose(Choice::Reading(number)) => preview.choose_reading(number),
        Action::Choose(Choice::ProjectLevel(number)) => preview.choose_level(number),
        Action::Copy => clipboard.write(preview.legend().to_flag()),
        Action::Confirm => {
            commands.close_modal();
            let screen = *screen.get();
            match preview.open() {
                Ok(playlist) => commands.trigger(Open { screen, playlist }),
                Err(error) => problems.add(error),
            }
        }
        _ => {}
    }
}
