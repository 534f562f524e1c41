//! Choosing where to save, on a desktop.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::ui::buttons::ModalButtons;
use crate::ui::file_dialog::FileDialog;
use crate::ui::offers::ModalOffers;

pub struct Place(FileDialog);

impl Place {
    pub fn new(suggested: &Path) -> Self {
        Self(FileDialog::for_saving(suggested))
    }

    /// The dialog has its own buttons.
    pub fn offer_answers(&self, _: &mut ModalOffers) {}

    pub fn show(&mut self, buttons: &mut ModalButtons) -> Result {
        self.0.show(buttons)
    }

    /// If it is a file that exists, the user has agreed to replace that.
    pub fn chosen(&self) -> Option<PathBuf> {
        self.0.chosen()
    }
}
