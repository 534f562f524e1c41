//! The panels round the editor's map.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key, RichText};

use super::canvas::Tools;
use super::dialogs::Dialogs;
use super::findings::Findings;
use super::{Document, palette_panel};
use crate::level::{Square, shapes};
use crate::screens::notice::Notice;
use crate::screens::pointer::Pointer;
use crate::screens::sheets::Sheet;
use crate::screens::toolbar::Toolbar;
use crate::screens::widgets::{key_button, panel, undo_buttons, user_text, whole_window};
use crate::screens::{Playlist, Screen};
use crate::view::camera::{Framing, MapCamera};
use crate::view::{Art, palette};

pub(super) fn show_bars(
    mut contexts: EguiContexts,
    mut toolbar: Toolbar,
    mut dialogs: Dialogs,
    art: Res<Art>,
    notice: Res<Notice>,
    pointer: Res<Pointer>,
    findings: Res<Findings>,
    mut document: ResMut<Document>,
    mut tools: ResMut<Tools>,
    mut camera: ResMut<MapCamera>,
) -> Result {
    let mut window = whole_window(contexts.ctx_mut()?);
    panel(&mut window, egui::Panel::top("editor top"), |ui| {
        ui.horizontal_wrapped(|ui| {
            toolbar.show(ui, || {
                Playlist::loose(document.editor.level().clone(), Some(Screen::Editor))
            });
            if key_button("Save", Key::S)
                .with_command()
                .on(document.has_unsaved_work())
                .show(ui)
            {
                dialogs.save();
            }
            if ui.button("Save as").clicked() {
                dialogs.save_as();
            }
            undo_buttons(ui, &mut document.editor);
            ui.separator();
            if key_button("Settings", Key::S)
                .tip("The name, hint, rules and size")
                .show(ui)
            {
                *toolbar.sheet = Sheet::Settings;
            }
            if key_button("Maze", Key::Z)
                .tip("Start from a generated maze or arena")
                .show(ui)
            {
                *toolbar.sheet = Sheet::Maze;
            }
            if key_button("Fill with dots", Key::D)
                .tip("Put a dot on all the floor that the hero can reach")
                .show(ui)
            {
                let (editor, floor) = (&mut document.editor, shapes::reachable_floor);
                editor.end_stroke();
                editor.paint(floor(editor.level()), Square::Dot);
                editor.end_stroke();
            }
            if key_button("Fit", Key::F).show(ui) {
                camera.framing = Framing::Whole;
            }
        });
    });
    panel(&mut window, egui::Panel::bottom("editor bottom"), |ui| {
        let level = document.editor.level();
        let file = document
            .target()
            .and_then(|target| target.path.file_name())
            .map(|name| user_text(&name.to_string_lossy()));
        let state = if document.has_unsaved_work() {
            ", unsaved"
        } else {
            ""
        };
        let status = format!(
            "{}{state}   {}",
            file.unwrap_or("No file yet".into()),
            level.size()
        );
        let under_pointer = pointer
            .hover
            .map(|tile| format!("{} at {tile}", level.at(tile)));
        egui::Sides::new()
            .shrink_left()
            .truncate()
            .height(20.0)
            .show(
                ui,
                |ui| notice.show_or(ui, RichText::new(status).color(palette::FAINT_TEXT)),
                |ui| ui.weak(under_pointer.unwrap_or_default()),
            );
        findings.show(ui, &mut camera);
    });
    panel(
        &mut window,
        egui::Panel::left("editor side").exact_size(palette_panel::WIDTH),
        |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| palette_panel::show(ui, &art, &mut tools));
        },
    );
    camera.set_viewport(window.available_rect_before_wrap());
    Ok(())
}
