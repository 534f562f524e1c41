//! The panels round the lab's map, and how the lanes share what is left.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key, RichText, Ui};

use super::{Lab, frontier_list, results, settings};
use crate::grid::Size;
use crate::level::{Level, Square};
use crate::screens::editor::SaveCopy;
use crate::screens::notice::{Notice, show_problem};
use crate::screens::sheets::Sheet;
use crate::screens::toolbar::Toolbar;
use crate::screens::widgets::{key_button, panel, undo_buttons, whole_window};
use crate::view::camera::{Framing, MapCamera};
use crate::view::chart::TITLE_HEIGHT;

const SIDE_WIDTH: f32 = 232.0;

pub(super) fn show_bars(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut toolbar: Toolbar,
    notice: Res<Notice>,
    mut camera: ResMut<MapCamera>,
    lab: ResMut<Lab>,
) -> Result {
    let (mut window, lab) = (whole_window(contexts.ctx_mut()?), lab.into_inner());
    panel(&mut window, egui::Panel::top("lab top"), |ui| {
        ui.horizontal_wrapped(|ui| {
            toolbar.show(ui, || lab.experiment.as_playlist());
            lab.tools.show(ui);
            ui.separator();
            if key_button("Maze", Key::Z)
                .tip("Generate a maze, a dungeon or caves")
                .show(ui)
            {
                *toolbar.sheet = Sheet::Maze;
            }
            if key_button("Clear", Key::C)
                .tip("Make every tile floor")
                .show(ui)
            {
                let mut bare = Level::filled(lab.experiment.level().size(), Square::Floor);
                bare.header = lab.experiment.level().header.clone();
                lab.experiment.editor.replace(bare);
            }
            undo_buttons(ui, &mut lab.experiment.editor);
            if key_button("Save", Key::S)
                .with_command()
                .tip("Save this map as a level")
                .show(ui)
            {
                commands.trigger(SaveCopy(lab.experiment.as_level()));
            }
            if key_button("Fit", Key::F).show(ui) {
                camera.framing = Framing::Whole;
            }
        });
    });
    show_problem(&mut window, lab.experiment.source.problem());
    panel(&mut window, egui::Panel::bottom("lab bottom"), |ui| {
        show_sentence(ui, lab, &notice);
        lab.playback.show(ui, &lab.experiment);
    });
    let is_race = lab.experiment.question.algorithms.len() > 1;
    panel(
        &mut window,
        egui::Panel::right("lab side").exact_size(SIDE_WIDTH),
        |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| {
                    settings::show(ui, &mut lab.experiment);
                    if let [Ok(lane)] = lab.experiment.lanes() {
                        frontier_list::show(ui, &lane.replay);
                    }
                });
        },
    );
    if is_race {
        panel(&mut window, egui::Panel::bottom("lab results"), |ui| {
            results::show(ui, &lab.experiment, lab.playback.step())
        });
    }
    lab.panes = panes(
        window.available_rect_before_wrap(),
        lab.experiment.question.algorithms.len(),
        lab.experiment.level().size(),
    );
    Ok(())
}

fn show_sentence(ui: &mut Ui, lab: &Lab, notice: &Notice) {
    let step = lab.playback.step();
    let mut lanes = lab.experiment.lanes().iter().flatten();
    // In a race, whoever is first among those still at work does the talking.
    let speaker = lanes
        .clone()
        .find(|lane| lane.length().is_none_or(|length| step <= length))
        .or(lanes.next());
    let sentence = match speaker {
        _ if lab.carving.is_some() => "making the maze; a click skips to the end".into(),
        Some(lane) => format!("{}: {}", lane.method().algorithm, lane.sentence(step)),
        None => "choose another algorithm, or clear the map".into(),
    };
    ui.allocate_ui(egui::vec2(ui.available_width(), 20.0), |ui| {
        ui.set_min_height(20.0);
        notice.show_or(ui, RichText::new(sentence).size(16.0));
    });
}

/// Whichever arrangement shows the map largest.
fn panes(room: egui::Rect, count: usize, map: Size) -> Vec<egui::Rect> {
    let cell =
        |columns: usize| room.size() / egui::vec2(columns as f32, count.div_ceil(columns) as f32);
    let zoom = |columns: &usize| {
        (cell(*columns) / egui::vec2(map.width() as f32, map.height() as f32)).min_elem()
    };
    let columns = (1..=count)
        .max_by(|a, b| zoom(a).total_cmp(&zoom(b)))
        .unwrap_or(1);
    let corner = |place: usize| {
        room.min + cell(columns) * egui::vec2((place % columns) as f32, (place / columns) as f32)
    };
    let title = egui::vec2(0.0, TITLE_HEIGHT);
    (0..count)
        .map(|place| egui::Rect::from_min_size(corner(place) + title, cell(columns) - title))
        .map(|pane| pane.shrink2(egui::vec2(3.0, 0.0)))
        .collect()
}
