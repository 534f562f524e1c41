//! What the saving dialog is asking, and why.

use std::path::PathBuf;

use bevy::prelude::*;

use super::place::Place;
use crate::storage::document::Document;
use crate::storage::workspace::Workspace;
use crate::ui::modal::{Draft, Modal};

/// What was asked for, and is waiting until unsaved work has been dealt with.
pub enum Then {
    Quit {
        /// Work that the player has let go. It is kept until the end, since they may yet stay.
        discarded: Vec<Workspace>,
    },
    Open(Box<Document>),
}

impl Then {
    pub(super) fn quit() -> Self {
        Self::Quit {
            discarded: Vec::new(),
        }
    }
}

/// One document to be saved.
pub(super) struct Job {
    pub workspace: Workspace,
    pub then: Option<Then>,
}

impl Job {
    /// Moves it on to the next step.
    pub(super) fn take(&mut self) -> Self {
        Self {
            workspace: self.workspace,
            then: self.then.take(),
        }
    }
}

pub(super) enum Question {
    Unsaved,
    Where(Place),
    Replace(PathBuf),
    /// With the reason.
    Failed(String),
}

impl Question {
    pub(super) fn title(&self) -> &'static str {
        match self {
            Self::Unsaved => "Unsaved work",
            Self::Where(_) => "Save as",
            Self::Failed(_) => "It was not saved",
            Self::Replace(_) => "Replace the file?",
        }
    }
}

#[derive(Resource)]
pub(super) struct SaveDialog {
    pub question: Question,
    pub job: Job,
}

impl Draft for SaveDialog {
    const MODAL: Modal = Modal::Saving;
}
