//! The help sheet: the controls of the screen that is open, and who the ghosts are.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, RichText, Ui};

use super::Sheet;
use crate::level::Personality;
use crate::screens::Screen;
use crate::screens::widgets::sheet;
use crate::view::actors::ghost_body;
use crate::view::{Art, palette};

type Controls = &'static [(&'static str, &'static str)];

const PLAY: Controls = &[
    (
        "Click or tap",
        "Walk there by the cheapest route, also while paused",
    ),
    ("Hold and drag", "Keep steering"),
    (
        "Shift + click",
        "Add a stop, as any click does while Stops is on",
    ),
    ("Right click", "Halt"),
    (
        "Arrows or W A S D",
        "Run; a turn pressed early is taken at the next opening",
    ),
    (
        "Watch",
        "Let the autopilot play; a click takes control back",
    ),
    ("Minds", "Show each ghost's target, route and reasoning"),
    ("Search", "Show the search behind each click"),
    (
        "Brains",
        "Switch the ghosts between real routes and the arcade's rule",
    ),
];

const LAB: Controls = &[
    (
        "Click or tap",
        "Place the start, then the goal, and so on; or use the chosen tool",
    ),
    ("Drag an end", "Move it, and see the result change"),
    ("Right click or drag", "Toggle walls"),
    (
        "Step and Back",
        "One neighbour check; with By tile, one expansion",
    ),
    ("Race", "Run up to four algorithms side by side"),
    ("Amber outline", "On the frontier, waiting its turn"),
    (
        "Blue and violet",
        "Visited, shaded by distance; red and pink if from the goal",
    ),
    (
        "White square",
        "The current tile; the dashed one is being checked",
    ),
    (
        "Numbers",
        "The distance, or f for A*; close up, g is top left and h top right",
    ),
    ("Small arrows", "The way to each tile's parent"),
];
const EDITOR: Controls = &[
    ("Click or drag", "Draw with the chosen tile and tool"),
    ("Right click or drag", "Erase, with the same tool"),
    (
        "Play",
        "Try the level; Edit comes back with the history intact",
    ),
    (
        "Numbered rings",
        "Faults in red and notes in amber, listed under the map",
    ),
];
const CAMERA: Controls = &[
    ("Wheel or pinch", "Zoom at the pointer"),
    ("Middle drag", "Pan; so do Space + drag and two fingers"),
];

const GHOSTS: [&str; 4] = [
    "aims straight at you",
    "aims ahead of you",
    "closes in opposite the chaser",
    "backs off when near",
];

pub(super) fn show_help(
    mut contexts: EguiContexts,
    art: Res<Art>,
    screen: Res<State<Screen>>,
    mut open: ResMut<Sheet>,
) -> Result {
    let controls = match screen.get() {
        Screen::Play => PLAY,
        Screen::Lab => LAB,
        Screen::Editor => EDITOR,
    };
    let is_dismissed = sheet(contexts.ctx_mut()?, "Help", 580.0, |ui| {
        egui::Grid::new("controls")
            .spacing([18.0, 1.0])
            .show(ui, |ui| {
                for (control, effect) in controls.iter().chain(CAMERA) {
                    ui.label(RichText::new(*control).color(palette::ACCENT));
                    ui.label(*effect);
                    ui.end_row();
                }
            });
        ui.weak("Every other key is written on its button.");
        if *screen.get() == Screen::Play {
            ui.separator();
            introduce_ghosts(ui, &art);
        }
    });
    if is_dismissed {
        *open = Sheet::None;
    }
    Ok(())
}

fn introduce_ghosts(ui: &mut Ui, art: &Art) {
    egui::Grid::new("ghosts")
        .spacing([8.0, 2.0])
        .show(ui, |ui| {
            for (personality, habit) in Personality::ALL.into_iter().zip(GHOSTS) {
                let colour = palette::ghost(personality);
                let body = ui
                    .add(art.icon(ghost_body(personality).first, 34.0).tint(colour))
                    .rect;
                art.paint_eyes(ui, body);
                ui.label(RichText::new(personality.to_string()).color(colour));
                ui.label(habit);
                if personality as usize % 2 == 1 {
                    ui.end_row();
                }
            }
        });
}
