//! A maze, with the meanings that are being tried on it.

use bevy::prelude::*;

use super::picture::Picture;
use crate::import::{Options, Survey};
use crate::level::{Legend, LevelError, LevelFile, Square, printable};
use crate::storage::incoming::Incoming;
use crate::storage::playlist::Playlist;
use crate::ui::modal::{Draft, Modal};

#[derive(Resource)]
pub struct Preview {
    pub(super) incoming: Incoming,
    pub(super) survey: Survey,
    /// Its legend names every kind of cell.
    pub(super) options: Options,
    /// The maze under the latest legend that worked.
    pub(super) file: Option<LevelFile>,
    /// Why the present one does not.
    pub(super) error: Option<LevelError>,
    /// Of `file`, once that has been drawn.
    pub(super) picture: Option<Picture>,
}

impl Draft for Preview {
    const MODAL: Modal = Modal::Preview;
}

impl Preview {
    /// It begins with the likeliest reading.
    pub fn new(incoming: Incoming, options: Options, survey: Survey) -> Self {
        debug!(
            "previewing {}",
            printable(&incoming.name().to_string_lossy())
        );
        let mut preview = Self {
            incoming,
            survey,
            options,
            file: None,
            error: None,
            picture: None,
        };
        preview.choose_reading(0);
        preview
    }

    pub(super) fn legend(&self) -> &Legend {
        &self.options.legend
    }

    pub(super) fn choose_reading(&mut self, number: usize) {
        if let Some(legend) = self.survey.readings().get(number) {
            self.options.legend = legend.clone();
            self.read();
        }
    }

    pub(super) fn set_meaning(&mut self, kind: usize, square: Square) {
        let kinds = self.survey.kinds();
        let Some(chosen) = kinds.get(kind) else {
            return;
        };
        let legend = &mut self.options.legend;
        // There is only one of each, so whatever had that meaning gives it up.
        if matches!(square, Square::Hero | Square::Goal) {
            for other in kinds {
                if legend.meaning(&other.name) == Some(square) {
                    legend.set(&other.name, Square::Floor);
                }
            }
        }
        legend.set(&chosen.name, square);
        self.read();
    }

    pub(super) fn choose_level(&mut self, number: usize) {
        let Some(name) = self.survey.level_names().get(number) else {
            return;
        };
        let options = Options {
            level: Some(name.clone()),
            ..default()
        };
        match self.incoming.survey(&options) {
            Ok(survey) => *self = Self::new(self.incoming.clone(), options, survey),
            Err(error) => self.error = Some(error),
        }
    }

    fn read(&mut self) {
        // From the start, since in a map of layers the legend also decides what counts as a cell.
        match self.incoming.read(&self.options) {
            Ok(file) => {
                self.file = Some(file);
                self.error = None;
                self.picture = None;
            }
            Err(error) => self.error = Some(error),
        }
    }

    pub(super) fn open(&self) -> Result<Playlist, LevelError> {
        self.incoming.open(&self.options, &mut Vec::new())
    }
}
