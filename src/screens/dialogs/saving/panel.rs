//! Each question's words and answers.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::question::{Question, SaveDialog};
use crate::storage::document::{Document, Documents};
use crate::ui::action::Action;
use crate::ui::buttons::ModalButtons;
use crate::ui::offers::ModalOffers;
use crate::ui::widgets::user_text;
use crate::view::palette;

const ANSWERS: [Action; 4] = [
    Action::Confirm,
    Action::KeepEditing,
    Action::Discard,
    Action::ReplaceFile,
];

pub(super) fn offer_answers(dialog: Res<SaveDialog>, mut offers: ResMut<ModalOffers>) {
    offers.add(Action::Close).labelled("Cancel");
    match &dialog.question {
        Question::Unsaved => {
            offers.add(Action::Confirm).labelled("Save them").on(true);
            offers.add(Action::KeepEditing);
            offers.add(Action::Discard);
        }
        Question::Where(place) => place.offer_answers(&mut offers),
        Question::Failed(_) => {
            offers
                .add(Action::Confirm)
                .labelled("Save elsewhere")
                .on(true);
        }
        Question::Replace(_) => {
            let label = "Save under another name";
            offers.add(Action::Confirm).labelled(label).on(true);
            offers.add(Action::ReplaceFile);
        }
    }
}

pub(super) fn show_question(
    mut buttons: ModalButtons,
    documents: Res<Documents>,
    mut dialog: ResMut<SaveDialog>,
) -> Result {
    let Some(document) = documents.get(dialog.job.workspace) else {
        return Ok(());
    };
    if let Question::Where(place) = &mut dialog.question {
        return place.show(&mut buttons);
    }
    buttons.dialog(dialog.question.title(), 520.0, |ui, buttons| {
        show_words(ui, &dialog.question, document);
        ui.horizontal_wrapped(|ui| buttons.show_all(ui, ANSWERS));
    })
}

fn show_words(ui: &mut Ui, question: &Question, document: &Document) {
    match question {
        Question::Unsaved => {
            let name = user_text(&document.level().header.name);
            let workspace = document.workspace();
            ui.label(format!(
                "“{name}” has changes in the {workspace} that are not saved."
            ));
        }
        Question::Where(_) => {}
        Question::Failed(why) => {
            ui.colored_label(palette::BAD, format!("The reason: {}.", user_text(why)));
            ui.label("Nothing has been lost.");
        }
        Question::Replace(path) => {
            let is_its_own = document.target().is_some_and(|target| target.path == *path);
            let state = if is_its_own {
                "has changed on disk since it was opened"
            } else {
                "exists"
            };
            ui.label(format!("{} {state}.", user_text(&path.to_string_lossy())));
        }
    }
}
