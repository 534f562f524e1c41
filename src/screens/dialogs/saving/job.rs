//! The steps of saving. Each either finishes, or asks a question and waits.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::place::Place;
use super::question::{Job, Question, SaveDialog, Then};
use crate::screens::screen::Screen;
use crate::storage::document::Documents;
use crate::storage::recovery::Recovery;
use crate::storage::store::{SAVES_BY_DOWNLOAD, Store};
use crate::storage::target::{SaveError, Target, suggested_path, with_level_extension};
use crate::storage::workspace::Workspace;
use crate::ui::modal::ModalCommands;
use crate::ui::notice::Notice;

#[derive(SystemParam)]
pub(super) struct Saver<'w, 's> {
    commands: Commands<'w, 's>,
    store: Res<'w, Store>,
    documents: ResMut<'w, Documents>,
    recovery: ResMut<'w, Recovery>,
    notice: ResMut<'w, Notice>,
}

impl Saver<'_, '_> {
    /// Asks about the next piece of work that `then` would drop, or does it if there is none.
    pub(super) fn guard(&mut self, then: Then) {
        let would_drop = |workspace: Workspace| match &then {
            Then::Quit { discarded } => !discarded.contains(&workspace),
            Then::Open(document) => document.workspace() == workspace,
        };
        let at_risk = Workspace::ALL
            .into_iter()
            .find(|&workspace| would_drop(workspace) && self.documents.has_unsaved_work(workspace));
        match at_risk {
            Some(workspace) => {
                let then = Some(then);
                self.ask(Question::Unsaved, Job { workspace, then });
            }
            None => self.carry_out(then),
        }
    }

    pub(super) fn discard(&mut self, job: Job) {
        match job.then {
            Some(Then::Quit { mut discarded }) => {
                discarded.push(job.workspace);
                self.guard(Then::Quit { discarded });
            }
            Some(open) => self.carry_out(open),
            None => self.commands.close_modal(),
        }
    }

    pub(super) fn go_back_to(&mut self, workspace: Workspace) {
        Screen::from(workspace).show(&mut self.commands);
    }

    pub(super) fn save(&mut self, job: Job) {
        match self.target_of(&job) {
            Some(target) => self.write(job, &target),
            None => self.ask_where(job),
        }
    }

    pub(super) fn save_as(&mut self, job: Job, chosen: &Path) {
        let path = with_level_extension(chosen);
        // Leave to replace `chosen` is no leave to replace a file of another name.
        let target = if path == chosen {
            Target::as_it_is(&path)
        } else {
            Target::new_file(&path)
        };
        self.write(job, &target);
    }

    pub(super) fn ask_where(&mut self, job: Job) {
        let document = self.documents.get(job.workspace);
        let source = document.and_then(|document| document.source());
        let path = suggested_path(source, &self.store);
        self.store.make_own_levels();
        self.ask(Question::Where(Place::new(&path)), job);
    }

    pub(super) fn write(&mut self, job: Job, target: &Target) {
        let Some(document) = self.documents.get_mut(job.workspace) else {
            return;
        };
        match target.write(&document.finished_level(), &self.store) {
            Ok(written) => {
                document.mark_saved(written);
                self.report_saved(job.workspace, &target.path);
                match job.then {
                    Some(then) => self.guard(then),
                    None => self.commands.close_modal(),
                }
            }
            Err(SaveError::WouldReplace) => self.ask(Question::Replace(target.path.clone()), job),
            Err(SaveError::Failed(why)) => self.ask(Question::Failed(why), job),
        }
    }

    fn report_saved(&mut self, workspace: Workspace, path: &Path) {
        let path = path.display();
        if SAVES_BY_DOWNLOAD && let Some(document) = self.documents.get(workspace) {
            match self.recovery.keep_download(&self.store, document) {
                Ok(()) => self.notice.say(format!(
                    "Sent {path} to your downloads. This browser keeps a copy too."
                )),
                Err(error) => self.notice.warn(format!(
                    "Sent {path} to your downloads. Check that it arrived: {error}."
                )),
            }
        } else {
            self.notice.say(format!("Saved {path}"));
        }
        debug!("level saved");
    }

    fn target_of(&self, job: &Job) -> Option<Target> {
        self.documents.get(job.workspace)?.target().cloned()
    }

    fn ask(&mut self, question: Question, job: Job) {
        debug!("asking: {}", question.title());
        self.commands.open_draft(SaveDialog { question, job });
    }

    fn carry_out(&mut self, then: Then) {
        match then {
            Then::Quit { discarded } => {
                // Otherwise their copies would be offered back at the next start.
                for workspace in discarded {
                    if let Some(document) = self.documents.get_mut(workspace) {
                        document.mark_clean();
                    }
                }
                self.commands.close_modal();
                self.commands.write_message(AppExit::Success);
            }
            Then::Open(document) => {
                self.go_back_to(document.workspace());
                self.documents.open(*document);
            }
        }
    }
}
