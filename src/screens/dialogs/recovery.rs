//! Offering back the unsaved work that an earlier run left behind.

use bevy::prelude::*;

use super::problems::open_report;
use crate::screens::screen::Screen;
use crate::storage::document::Documents;
use crate::storage::recovery::Recovery;
use crate::storage::store::Store;
use crate::ui::action::Action;
use crate::ui::buttons::ModalButtons;
use crate::ui::dialog::DialogApp;
use crate::ui::modal::{Modal, ModalCommands, is_quiet};
use crate::ui::offers::ModalOffers;
use crate::ui::widgets::user_text;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Modal::Recovery, offer_actions, show_offer)
        .add_systems(Update, open_offer.run_if(is_quiet).after(open_report))
        .add_observer(answer.run_if(in_state(Modal::Recovery)));
}

fn open_offer(mut commands: Commands, documents: Res<Documents>, mut recovery: ResMut<Recovery>) {
    let Some(found) = recovery.found() else {
        return;
    };
    if documents.has_unsaved_work(found.document.workspace()) {
        // Opening it would drop what has been drawn since.
        recovery.put_off_found();
    } else {
        debug!("asking: Unsaved work was found");
        commands.open_modal(Modal::Recovery);
    }
}

fn offer_actions(recovery: Res<Recovery>, mut offers: ResMut<ModalOffers>) {
    offers.add(Action::Close).labelled("Later");
    offers.add(Action::Discard);
    if let Some(found) = recovery.found() {
        let label = format!("Open them in the {}", found.document.workspace());
        offers.add(Action::Confirm).labelled(label).on(true);
    }
}

fn answer(
    action: On<Action>,
    mut commands: Commands,
    store: Res<Store>,
    mut recovery: ResMut<Recovery>,
    mut documents: ResMut<Documents>,
) {
    match *action {
        Action::Confirm => {
            if let Some(document) = recovery.take_found() {
                Screen::from(document.workspace()).show(&mut commands);
                documents.open(document);
            }
        }
        Action::Discard => {
            recovery.discard_found(&store);
            commands.close_modal();
        }
        Action::Close => recovery.put_off_found(),
        _ => {}
    }
}

fn show_offer(mut buttons: ModalButtons, recovery: Res<Recovery>) -> Result {
    let Some(found) = recovery.found() else {
        return Ok(());
    };
    let name = user_text(&found.document.level().header.name);
    let story = if found.was_downloaded {
        format!(
            "Your changes to “{name}” were sent to your downloads. \
             A page cannot tell whether they arrived, so it kept a copy."
        )
    } else {
        format!("Ghostgrid stopped before your changes to “{name}” were saved.")
    };
    buttons.dialog("Unsaved work was found", 480.0, |ui, buttons| {
        ui.label(story);
        ui.weak("Until you open or discard them, they will be offered each time.");
        ui.horizontal_wrapped(|ui| buttons.show_all(ui, [Action::Confirm, Action::Discard]));
    })
}
