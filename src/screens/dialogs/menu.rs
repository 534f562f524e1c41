//! The pause menu, with the settings.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::rules::Difficulty;
use crate::screens::options::PlayOptions;
use crate::screens::screen::Screen;
use crate::storage::profile::Profile;
use crate::ui::action::{Action, Choice};
use crate::ui::buttons::ModalButtons;
use crate::ui::dialog::DialogApp;
use crate::ui::modal::{Modal, ModalCommands};
use crate::ui::offers::ModalOffers;
use crate::view::presentation::Presentation;

const ENTRIES: [Action; 8] = [
    Action::Confirm,
    Action::Restart,
    Action::OpenLevels,
    Action::OpenHelp,
    Action::PlayEndless,
    Action::GoToLab,
    Action::NewLevel,
    Action::Quit,
];

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Modal::Menu, offer_actions, show_menu)
        .add_observer(open_and_close)
        .add_observer(change_settings);
}

fn offer_actions(
    screen: Res<State<Screen>>,
    options: Res<PlayOptions>,
    profile: Res<Profile>,
    presentation: Res<Presentation>,
    mut offers: ResMut<ModalOffers>,
) {
    offers.add(Action::Close);
    offers.add(Action::Confirm).labelled("Resume");
    if *screen.get() == Screen::Play {
        offers.add(Action::Restart).labelled("Restart level");
        offers.add(Action::GoToLab).labelled("Search lab");
    }
    offers.add(Action::OpenLevels);
    offers.add(Action::OpenHelp);
    offers.add(Action::PlayEndless);
    offers.add(Action::NewLevel);
    if !cfg!(target_family = "wasm") {
        offers.add(Action::Quit);
    }
    for difficulty in Difficulty::ALL {
        let is_chosen = difficulty == options.difficulty_for(&profile);
        offers.add(Action::SetDifficulty(difficulty)).on(is_chosen);
    }
    offers.add(Action::Mute).on(presentation.muted);
    offers
        .add(Action::ReduceMotion)
        .on(presentation.reduced_motion);
}

fn open_and_close(action: On<Action>, mut commands: Commands, modal: Res<State<Modal>>) {
    match *action {
        Action::OpenMenu => commands.open_modal(Modal::Menu),
        Action::Confirm if *modal.get() == Modal::Menu => commands.close_modal(),
        _ => {}
    }
}

fn change_settings(
    action: On<Action>,
    mut options: ResMut<PlayOptions>,
    mut profile: ResMut<Profile>,
    mut presentation: ResMut<Presentation>,
) {
    match *action {
        Action::SetDifficulty(difficulty) => {
            profile.difficulty = difficulty;
            options.difficulty = None;
        }
        Action::Choose(Choice::Volume(volume)) => presentation.volume = volume,
        Action::Mute => presentation.muted = !presentation.muted,
        Action::ReduceMotion => presentation.reduced_motion = !presentation.reduced_motion,
        _ => {}
    }
}

fn show_menu(
    mut buttons: ModalButtons,
    screen: Res<State<Screen>>,
    presentation: Res<Presentation>,
) -> Result {
    let (title, when_it_applies) = match screen.get() {
        Screen::Play => ("Paused", "Changing it restarts the level."),
        _ => ("Menu", "It applies to the next game."),
    };
    buttons.dialog(title, 340.0, |ui, buttons| {
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().button_padding.y = 6.0;
            buttons.show_all(ui, ENTRIES);
        });
        ui.separator();
        ui.horizontal(|ui| {
            ui.label("Difficulty");
            buttons.show_all(ui, Difficulty::ALL.map(Action::SetDifficulty));
        });
        ui.weak(when_it_applies);
        ui.separator();
        ui.horizontal(|ui| show_volume(ui, buttons, &presentation));
        buttons.check_box(ui, Action::ReduceMotion);
    })
}

fn show_volume(ui: &mut Ui, buttons: &mut ModalButtons, presentation: &Presentation) {
    ui.label("Volume");
    ui.spacing_mut().slider_width = 190.0;
    let mut volume = presentation.volume;
    let slider = egui::Slider::new(&mut volume, 0.0..=1.0).show_value(false);
    if ui.add_enabled(!presentation.muted, slider).changed() {
        buttons.emit(Action::Choose(Choice::Volume(volume)));
    }
    buttons.show(ui, Action::Mute);
}
