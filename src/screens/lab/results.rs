//! The race's table, with a bar behind each figure.

use bevy_egui::egui::{self, Align2, FontId, Sense, Ui};

use super::experiment::Experiment;
use super::settings::promise;
use crate::search::{Figure, Score};
use crate::view::palette;

const ROW_HEIGHT: f32 = 18.0;
const NAME_WIDTH: f32 = 124.0;

pub(super) fn show(ui: &mut Ui, experiment: &Experiment, step: usize) {
    let figures: Vec<Option<[Figure; 5]>> = experiment
        .lanes()
        .iter()
        .map(|lane| Some(lane.as_ref().ok()?.result(step)?.figures()))
        .collect();
    let column_width = (ui.available_width() - NAME_WIDTH) / Score::HEADINGS.len() as f32;
    let cell = |row: egui::Rect, column: usize| {
        let left = row.min.x + NAME_WIDTH + column_width * column as f32;
        egui::Rect::from_x_y_ranges(left..=left + column_width - 5.0, row.y_range())
    };
    let painter = ui.painter().clone();
    let write = |at: egui::Rect, text: &str, colour| {
        painter.text(
            at.left_center() + egui::vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            FontId::proportional(12.5),
            colour,
        )
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut next_row =
        || ui.allocate_exact_size(egui::vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());

    let (row, _) = next_row();
    write(row, "= exact, ≈ not", palette::FAINT_TEXT);
    for (column, heading) in Score::HEADINGS.into_iter().enumerate() {
        write(cell(row, column), heading, palette::FAINT_TEXT);
    }
    for ((lane, algorithm), own) in experiment
        .lanes()
        .iter()
        .zip(&experiment.question.algorithms)
        .zip(&figures)
    {
        let (row, response) = next_row();
        let caveat = lane
            .as_ref()
            .ok()
            .and_then(|lane| lane.method().caveat(experiment.grid()));
        let (mark, (words, colour)) = (if caveat.is_some() { "≈" } else { "=" }, promise(caveat));
        write(row, &format!("{mark} {algorithm}"), colour);
        response.on_hover_text(words);
        match (lane, own) {
            (Err(obstacle), _) => _ = write(cell(row, 0), obstacle, palette::FAINT_TEXT),
            (Ok(lane), None) => {
                _ = write(
                    cell(row, 2),
                    &format!("{} so far", lane.replay.expanded()),
                    palette::FAINT_TEXT,
                )
            }
            (_, Some(own)) => {
                for (column, figure) in own.iter().enumerate() {
                    let values = || {
                        figures
                            .iter()
                            .flatten()
                            .map(|figures| figures[column].value)
                    };
                    let (at, largest) = (
                        cell(row, column),
                        values().fold(f64::MIN_POSITIVE, f64::max),
                    );
                    let colour = if values().all(|value| figure.value <= value) {
                        palette::GOOD
                    } else {
                        palette::ACCENT
                    };
                    let bar = at.with_max_x(
                        at.min.x + (at.width() * (figure.value / largest) as f32).max(2.0),
                    );
                    painter.rect_filled(bar, 3.0, palette::PANEL.lerp_to_gamma(colour, 0.35));
                    write(at, &figure.text, palette::TEXT);
                }
            }
        }
    }
}
