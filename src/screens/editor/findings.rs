//! What `check` makes of the level, kept up to date as it is drawn.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use super::Document;
use crate::level::{Diagnostic, Severity, Version};
use crate::view::actors::walker_size;
use crate::view::camera::MapCamera;
use crate::view::effects::{map_painter, plate};
use crate::view::pen::{Layer, Pen, Stamp};
use crate::view::{palette, sheet};

/// The list keeps one height, so that the map does not jump as findings come and go.
const LIST_HEIGHT: f32 = 38.0;

#[derive(Resource, Default)]
pub(super) struct Findings {
    list: Vec<Diagnostic>,
    /// The state of the level that was last sent to be checked.
    sent: Option<Version>,
    task: Option<Task<Vec<Diagnostic>>>,
}

fn colour(finding: &Diagnostic) -> Color32 {
    if finding.severity == Severity::Note {
        palette::CAUTION
    } else {
        palette::BAD
    }
}

impl Findings {
    /// A click on one brings its tile into view.
    pub(super) fn show(&self, ui: &mut Ui, camera: &mut MapCamera) {
        egui::ScrollArea::vertical()
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                if self.list.is_empty() {
                    ui.colored_label(palette::GOOD, "No faults and no notes.");
                }
                for (finding, number) in self.list.iter().zip(1..) {
                    let text = RichText::new(format!(
                        "{number}  {}: {}; {}",
                        finding.severity, finding.problem, finding.remedy
                    ));
                    let label = egui::Label::new(text.color(colour(finding)))
                        .truncate()
                        .sense(egui::Sense::click());
                    if let (true, Some(tile)) = (ui.add(label).clicked(), finding.tile) {
                        camera.look_at(tile.into());
                    }
                }
            });
    }
}

pub(super) fn keep_checking(document: Res<Document>, mut findings: ResMut<Findings>) {
    if let Some(list) = findings.task.as_mut().and_then(check_ready) {
        (findings.list, findings.task) = (list, None);
    }
    if findings.task.is_none() && findings.sent.replace(document.editor.version()) != findings.sent
    {
        let level = document.editor.level().clone();
        findings.task = Some(AsyncComputeTaskPool::get().spawn(async move { level.check() }));
    }
}

pub(super) fn mark_findings(
    mut contexts: EguiContexts,
    findings: Res<Findings>,
    camera: Res<MapCamera>,
    mut pen: ResMut<Pen>,
) -> Result {
    let (painter, size) = (
        map_painter(contexts.ctx_mut()?, &camera),
        walker_size(&camera),
    );
    for (finding, number) in findings.list.iter().zip(1..) {
        let Some(tile) = finding.tile else { continue };
        pen.draw(
            Stamp::new(sheet::RING.first, tile, Layer::Effects)
                .sized(size)
                .tinted(colour(finding)),
        );
        plate(
            &painter,
            camera.to_screen(Vec2::from(tile) + Vec2::new(0.4, -0.4) * size),
            &number.to_string(),
            12.0,
            colour(finding),
        );
    }
    Ok(())
}
