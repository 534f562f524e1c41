//! The level's header and size.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};
use clap::ValueEnum;

use super::Document;
use crate::grid::{Moves, Size};
use crate::level::Brains;
use crate::screens::sheets::Sheet;
use crate::screens::widgets::{sheet, size_fields};

/// Typing stops here. A longer text from a file is kept as it is.
const LONGEST_TEXT: usize = 300;

pub(super) fn show_settings(
    mut contexts: EguiContexts,
    mut document: ResMut<Document>,
    mut open: ResMut<Sheet>,
    mut new_size: Local<Option<Size>>,
) -> Result {
    let editor = &mut document.editor;
    let (mut header, size) = (
        editor.level().header.clone(),
        new_size.get_or_insert(editor.level().size()),
    );
    let mut is_resized = false;
    let is_dismissed = sheet(contexts.ctx_mut()?, "Settings", 460.0, |ui| {
        egui::Grid::new("header")
            .num_columns(2)
            .spacing([12.0, 6.0])
            .show(ui, |ui| {
                let mut row = |label: &str, contents: &mut dyn FnMut(&mut egui::Ui)| {
                    ui.label(label);
                    ui.horizontal(contents);
                    ui.end_row();
                };
                for (label, text) in [("Name", &mut header.name), ("Hint", &mut header.hint)] {
                    row(label, &mut |ui| {
                        _ = ui.add(
                            egui::TextEdit::singleline(text)
                                .char_limit(LONGEST_TEXT)
                                .desired_width(f32::INFINITY),
                        )
                    });
                }
                row("Moves", &mut |ui| {
                    Moves::value_variants().iter().for_each(|&moves| {
                        _ = ui.selectable_value(&mut header.moves, moves, moves.to_string())
                    })
                });
                row("Brains", &mut |ui| {
                    Brains::value_variants().iter().for_each(|&brains| {
                        _ = ui.selectable_value(&mut header.brains, brains, brains.to_string())
                    })
                });
                row("Wrap", &mut |ui| {
                    _ = ui.checkbox(&mut header.wrap, "Opposite edges touch")
                });
                row("Size", &mut |ui| {
                    size_fields(ui, size, [1, 1]);
                    is_resized = ui
                        .add_enabled(*size != editor.level().size(), egui::Button::new("Resize"))
                        .clicked();
                    ui.weak("at the right and the bottom");
                });
            });
    });
    editor.set_header(header);
    if is_resized || is_dismissed {
        editor.replace(editor.level().resized(*size));
    }
    if is_dismissed {
        (*open, *new_size) = (Sheet::None, None);
    }
    Ok(())
}
