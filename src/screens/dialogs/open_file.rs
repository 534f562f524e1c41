//! Open, on a desktop. A browser has a dialog of its own.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::screens::arrivals::Arrival;
use crate::ui::action::{Action, Choice};
use crate::ui::buttons::ModalButtons;
use crate::ui::dialog::DialogApp;
use crate::ui::file_dialog::FileDialog;
use crate::ui::modal::{Draft, Modal, ModalCommands};
use crate::ui::offers::ModalOffers;

#[derive(Resource)]
struct OpenDialog(FileDialog);

impl Draft for OpenDialog {
    const MODAL: Modal = Modal::OpenFile;
}

/// Where the dialog starts: in the working folder, and later where it was last used.
#[derive(Resource, Default)]
pub struct LatestFolder(pub PathBuf);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestFolder>()
        .add_dialog(Modal::OpenFile, offer_actions, show_dialog)
        .add_draft::<OpenDialog>()
        .add_observer(begin)
        .add_observer(finish.run_if(in_state(Modal::OpenFile)));
}

fn begin(action: On<Action>, mut commands: Commands, folder: Res<LatestFolder>) {
    if *action == Action::OpenFile {
        commands.open_draft(OpenDialog(FileDialog::for_opening(&folder.0)));
    }
}

fn offer_actions(mut offers: ResMut<ModalOffers>) {
    offers.add(Action::Close);
}

fn show_dialog(mut buttons: ModalButtons, mut dialog: ResMut<OpenDialog>) -> Result {
    dialog.0.show(&mut buttons)
}

fn finish(
    action: On<Action>,
    mut commands: Commands,
    dialog: Res<OpenDialog>,
    mut folder: ResMut<LatestFolder>,
    mut arrival: ResMut<Arrival>,
) {
    if *action == Action::Choose(Choice::File)
        && let Some(path) = dialog.0.chosen()
    {
        folder.0 = path.parent().map(Path::to_owned).unwrap_or_default();
        arrival.receive(path.into());
        commands.close_modal();
    }
}
