//! Saving, and the questions that guard it.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::{self, Key, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::document::{Document, Target, Unsaved, suggested_path};
use crate::level::{Format, Level};
use crate::screens::Screen;
use crate::screens::notice::Notice;
use crate::screens::sheets::Sheet;
use crate::screens::widgets::{key_button, sheet, user_text};
use crate::view::{FrameSystems, palette};

/// Asks where to save a level that is not the editor's own.
#[derive(Event)]
pub struct SaveCopy(pub Level);

/// What was asked for, and is waiting until unsaved work has been dealt with.
pub(super) enum Then {
    Quit,
    Edit(Box<Document>),
}

/// Asks for the editor's level to be saved, or for something that would drop it.
#[derive(Event)]
enum Request {
    Save,
    SaveAs,
    /// It is an option only so that it can be taken out of the event.
    Leave(Option<Then>),
}

enum Question {
    Unsaved,
    /// With why the last try failed, if it did.
    Where {
        path: String,
        failure: Option<String>,
    },
    Replace(PathBuf),
}

impl Question {
    fn title(&self) -> &'static str {
        match self {
            Self::Unsaved => "Unsaved work",
            Self::Where { .. } => "Save as",
            Self::Replace(_) => "Replace the file?",
        }
    }
}

#[derive(Resource, Default)]
struct Saving {
    question: Option<Question>,
    then: Option<Then>,
    /// What is being saved, if not the editor's level.
    copy: Option<Level>,
}

/// How other systems ask for a save.
#[derive(SystemParam)]
pub(super) struct Dialogs<'w, 's> {
    commands: Commands<'w, 's>,
}

impl Dialogs<'_, '_> {
    pub(super) fn save(&mut self) {
        self.commands.trigger(Request::Save);
    }

    pub(super) fn save_as(&mut self) {
        self.commands.trigger(Request::SaveAs);
    }

    pub(super) fn after_saving(&mut self, then: Then) {
        self.commands.trigger(Request::Leave(Some(then)));
    }
}

#[derive(SystemParam)]
struct Desk<'w, 's> {
    commands: Commands<'w, 's>,
    saving: ResMut<'w, Saving>,
    document: Option<ResMut<'w, Document>>,
    sheet: ResMut<'w, Sheet>,
    notice: ResMut<'w, Notice>,
    screen: ResMut<'w, NextState<Screen>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_observer(take_request)
        .add_observer(save_copy)
        .add_systems(
            Update,
            guard_closing.run_if(on_message::<WindowCloseRequested>),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_question
                .run_if(resource_equals(Sheet::Saving))
                .in_set(FrameSystems::Sheets),
        );
}

fn guard_closing(mut dialogs: Dialogs) {
    dialogs.after_saving(Then::Quit);
}

fn take_request(mut request: On<Request>, mut desk: Desk) {
    *desk.saving = Saving::default();
    match request.event_mut() {
        Request::Save => desk.save(),
        Request::SaveAs => desk.ask_where(),
        Request::Leave(then) => {
            desk.saving.then = then.take();
            if desk
                .document
                .as_ref()
                .is_some_and(|document| document.has_unsaved_work())
            {
                desk.ask(Question::Unsaved)
            } else {
                desk.go_on()
            }
        }
    }
}

fn save_copy(copy: On<SaveCopy>, mut desk: Desk) {
    *desk.saving = Saving {
        copy: Some(copy.0.clone()),
        ..default()
    };
    desk.ask_where();
}

fn show_question(mut contexts: EguiContexts, mut desk: Desk) -> Result {
    let Some(mut question) = desk.saving.question.take() else {
        return Ok(());
    };

    let is_dismissed = sheet(contexts.ctx_mut()?, question.title(), 520.0, |ui| {
        desk.show(ui, &mut question)
    });
    if is_dismissed {
        *desk.sheet = Sheet::None;
    } else if *desk.sheet == Sheet::Saving {
        desk.saving.question.get_or_insert(question);
    }
    Ok(())
}

impl Desk<'_, '_> {
    fn show(&mut self, ui: &mut Ui, question: &mut Question) {
        match question {
            Question::Unsaved => {
                let name = self
                    .document
                    .as_ref()
                    .map(|document| user_text(&document.editor.level().header.name));
                ui.label(format!(
                    "“{}” has changes in the editor that are not saved.",
                    name.unwrap_or_default()
                ));
                ui.horizontal(|ui| {
                    if key_button("Save them", Key::Enter).on(true).show(ui) {
                        self.save();
                    } else if key_button("Discard them", Key::Delete).show(ui) {
                        self.document
                            .iter_mut()
                            .for_each(|document| document.mark_saved(None));
                        self.go_on();
                    }
                });
            }
            Question::Where { path, failure } => {
                if let Some(failure) = failure {
                    ui.colored_label(
                        palette::BAD,
                        format!("It was not saved: {failure}. Nothing has been lost."),
                    );
                }
                let is_entered =
                    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
                ui.add(egui::TextEdit::singleline(path).desired_width(f32::INFINITY))
                    .request_focus();
                if (key_button("Save", Key::Enter).on(true).show(ui) || is_entered)
                    && !path.trim().is_empty()
                {
                    let path = level_path(path);
                    self.write(self.own_target(&path).cloned().unwrap_or(Target {
                        path,
                        contents: None,
                    }));
                }
            }
            Question::Replace(path) => {
                let is_ours = self.own_target(path).is_some();
                let state = if is_ours {
                    "has changed on disk since it was opened"
                } else {
                    "exists"
                };
                ui.label(format!("{} {state}.", user_text(&path.to_string_lossy())));
                ui.horizontal(|ui| {
                    if key_button("Save under another name", Key::Enter)
                        .on(true)
                        .show(ui)
                    {
                        self.ask_where();
                    } else if key_button("Replace it", Key::R).show(ui) {
                        self.write(Target::as_it_is(path));
                    }
                });
            }
        }
    }

    /// The document's file, if that is what is being saved and `path` names it.
    fn own_target(&self, path: &Path) -> Option<&Target> {
        self.document
            .as_ref()?
            .target()
            .filter(|target| target.path == path && self.saving.copy.is_none())
    }

    fn ask(&mut self, question: Question) {
        debug!("asking: {}", question.title());
        (self.saving.question, *self.sheet) = (Some(question), Sheet::Saving);
    }

    fn ask_where(&mut self) {
        let source = self
            .document
            .as_ref()
            .filter(|_| self.saving.copy.is_none())
            .and_then(|document| document.source());
        self.ask(Question::Where {
            path: suggested_path(source).to_string_lossy().into(),
            failure: None,
        });
    }

    fn save(&mut self) {
        match self
            .document
            .as_ref()
            .and_then(|document| document.target())
        {
            Some(target) => self.write(target.clone()),
            None => self.ask_where(),
        }
    }

    fn write(&mut self, target: Target) {
        let Some(level) = self.saving.copy.as_ref().or(self
            .document
            .as_ref()
            .map(|document| document.editor.level()))
        else {
            return;
        };
        match target.write(level) {
            Ok(written) => {
                debug!("level saved");
                self.notice.say(format!("Saved {}", target.path.display()));
                if let (None, Some(document)) = (&self.saving.copy, &mut self.document) {
                    document.mark_saved(Some(written));
                }
                self.go_on();
            }
            Err(Unsaved::WouldReplace) => self.ask(Question::Replace(target.path)),
            Err(Unsaved::Failed(why)) => self.ask(Question::Where {
                path: target.path.to_string_lossy().into(),
                failure: Some(why),
            }),
        }
    }

    fn go_on(&mut self) {
        *self.sheet = Sheet::None;
        match std::mem::take(&mut *self.saving).then {
            Some(Then::Quit) => _ = self.commands.write_message(AppExit::Success),
            Some(Then::Edit(document)) => {
                self.commands.insert_resource(*document);
                self.screen.set(Screen::Editor);
            }
            None => {}
        }
    }
}

/// What was typed, with `~` for the home folder, and ending in `.level` unless it is a `.txt`.
fn level_path(typed: &str) -> PathBuf {
    let in_home = typed
        .trim()
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = in_home.unwrap_or(typed.trim().into());
    if Format::of(&path) == Some(Format::Level) {
        path
    } else {
        path.with_added_extension("level")
    }
}
