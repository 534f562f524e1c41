//! Each question's words and answers.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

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
        Question::Where { path, .. } => {
            let save = offers.add(Action::Confirm).labelled("Save").on(true);
            save.enabled(!path.trim().is_empty());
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
    buttons.dialog(dialog.question.title(), 520.0, |ui, buttons| {
        show_words(ui, &mut dialog.question, document);
        ui.horizontal_wrapped(|ui| buttons.show_all(ui, ANSWERS));
    })
}

fn show_words(ui: &mut Ui, question: &mut Question, document: &Document) {
    match question {
        Question::Unsaved => {
            let name = user_text(&document.level().header.name);
            let workspace = document.workspace();
            ui.label(format!(
                "“{name}” has changes in the {workspace} that are not saved."
            ));
        }
        Question::Where { path, failure } => {
            if let Some(failure) = failure {
                let why = user_text(failure);
                let words = format!("It was not saved: {why}. Nothing has been lost.");
                ui.colored_label(palette::BAD, words);
            }
            let field = ui.add(egui::TextEdit::singleline(path).desired_width(f32::INFINITY));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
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
