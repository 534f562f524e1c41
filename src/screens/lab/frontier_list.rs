//! The queue, stack or heap, in the order in which it will be emptied.

use bevy_egui::egui::{self, RichText, Ui};

use crate::search::{Algorithm, Half, Label, Replay};
use crate::view::palette;

const ROW_HEIGHT: f32 = 15.0;
/// Putting a longer frontier in order would take more than a frame can spare.
const LONGEST_LISTED: usize = 100_000;

pub(super) fn show(ui: &mut Ui, replay: &Replay) {
    let algorithm = replay.method().algorithm;
    let halves = replay.method().halves();
    let rows =
        ((ui.available_height() / halves.len() as f32 - 50.0) / ROW_HEIGHT).max(4.0) as usize;
    for &half in halves {
        let whose = match half {
            _ if halves.len() == 1 => "The",
            Half::FromStart => "The start's",
            Half::FromGoal => "The goal's",
        };
        let length = replay.frontier_length(half);
        ui.separator();
        ui.label(
            RichText::new(format!(
                "{whose} {} holds {length}",
                algorithm.frontier_name()
            ))
            .color(palette::FRONTIER),
        );
        if length <= LONGEST_LISTED {
            ui.scope(|ui| list(ui, algorithm, &replay.frontier(half, rows)));
        }
    }
}

fn list(ui: &mut Ui, algorithm: Algorithm, labels: &[Label]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let row = |tile: &dyn ToString, numbers: &[String]| {
        let numbers: String = numbers
            .iter()
            .map(|number| format!("{number:>7}"))
            .collect();
        RichText::new(format!("{:<7}{numbers}", tile.to_string()))
            .monospace()
            .size(12.0)
    };
    let headings: &[&str] = match algorithm {
        Algorithm::Greedy => &["h"],
        _ if algorithm.estimates() => &["g", "h", "f"],
        _ => &["distance"],
    };
    ui.label(
        row(
            &"tile",
            &headings
                .iter()
                .map(|heading| heading.to_string())
                .collect::<Vec<_>>(),
        )
        .weak(),
    );
    for (place, label) in labels.iter().enumerate() {
        let numbers = match label.estimate {
            Some(estimate) if algorithm == Algorithm::Greedy => vec![estimate],
            Some(estimate) => vec![label.cost, estimate, label.cost + estimate],
            None => vec![label.cost],
        };
        let text = row(
            &label.tile,
            &numbers
                .iter()
                .map(|number| format!("{number:.1}"))
                .collect::<Vec<_>>(),
        );
        ui.add(
            egui::Label::new(if place == 0 {
                text.color(palette::FRONTIER)
            } else {
                text
            })
            .truncate(),
        );
    }
}
