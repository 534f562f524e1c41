//! Why files could not be opened: every error with its remedy, until the player dismisses it.

use bevy::prelude::*;

use crate::level::LevelError;
use crate::ui::action::Action;
use crate::ui::buttons::ModalButtons;
use crate::ui::dialog::DialogApp;
use crate::ui::modal::{Draft, Modal, ModalCommands, is_quiet};
use crate::ui::offers::ModalOffers;
use crate::ui::widgets::diagnostics;

/// A folder may hold any number of files that are not levels. Past this many, they are counted.
const MOST_FILES_SHOWN: usize = 10;

/// Errors that have yet to be shown. They wait for any other modal to close.
#[derive(Resource, Default)]
pub struct Problems(Vec<LevelError>);

impl Problems {
    pub fn add(&mut self, error: LevelError) {
        debug!("level rejected: {error}");
        self.0.push(error);
    }

    pub fn add_all(&mut self, errors: Vec<LevelError>) {
        for error in errors {
            self.add(error);
        }
    }
}

#[derive(Resource)]
struct Report(Vec<LevelError>);

impl Draft for Report {
    const MODAL: Modal = Modal::Problems;
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Problems>()
        .add_dialog(Modal::Problems, offer_actions, show_report)
        .add_draft::<Report>()
        .add_systems(Update, open_report.run_if(is_quiet))
        .add_observer(dismiss.run_if(in_state(Modal::Problems)));
}

pub(super) fn open_report(mut commands: Commands, mut problems: ResMut<Problems>) {
    if !problems.0.is_empty() {
        commands.open_draft(Report(std::mem::take(&mut problems.0)));
    }
}

fn offer_actions(mut offers: ResMut<ModalOffers>) {
    offers.add(Action::Close);
    offers.add(Action::Confirm).on(true);
}

fn dismiss(action: On<Action>, mut commands: Commands) {
    if *action == Action::Confirm {
        commands.close_modal();
    }
}

fn show_report(mut buttons: ModalButtons, report: Res<Report>) -> Result {
    buttons.dialog("It could not be opened", 720.0, |ui, buttons| {
        for error in report.0.iter().take(MOST_FILES_SHOWN) {
            diagnostics(ui, error);
        }
        if report.0.len() > MOST_FILES_SHOWN {
            let more = report.0.len() - MOST_FILES_SHOWN;
            ui.label(format!("{more} more could not be read either."));
        }
        ui.add_space(6.0);
        buttons.show(ui, Action::Confirm);
    })
}
