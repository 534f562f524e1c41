//! Choosing a maze to generate, for the lab or the editor.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key};
use clap::ValueEnum;

use super::Sheet;
use crate::grid::Size;
use crate::maze::{Kind, Recipe};
use crate::screens::fresh_seed;
use crate::screens::widgets::{key_button, sheet, size_fields};

/// The maze that was asked for. Its size is large enough for its kind.
#[derive(Event, Resource, Clone, Copy)]
pub struct MazeOrder(pub Recipe);

impl Default for MazeOrder {
    fn default() -> Self {
        let size = Size::new(41, 25).expect("41 × 25 is a valid size");
        Self(Recipe {
            kind: Kind::Backtracker,
            size,
            seed: 1,
            loops: 0,
        })
    }
}

pub(super) fn show_maze(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut order: ResMut<MazeOrder>,
    mut open: ResMut<Sheet>,
) -> Result {
    let (recipe, mut is_ordered) = (&mut order.0, false);
    let is_dismissed = sheet(contexts.ctx_mut()?, "Maze", 440.0, |ui| {
        egui::Grid::new("kinds")
            .spacing([10.0, 2.0])
            .show(ui, |ui| {
                for &kind in Kind::value_variants() {
                    ui.selectable_value(&mut recipe.kind, kind, kind.to_string());
                    ui.weak(
                        kind.to_possible_value()
                            .and_then(|value| Some(value.get_help()?.to_string()))
                            .unwrap_or_default(),
                    );
                    ui.end_row();
                }
            });
        ui.separator();
        ui.horizontal(|ui| {
            ui.label("Size");
            size_fields(ui, &mut recipe.size, recipe.kind.least_size());
            ui.label("   Seed");
            ui.add(egui::DragValue::new(&mut recipe.seed));
            ui.label("   Loops");
            ui.add_enabled(
                recipe.kind != Kind::Arena,
                egui::DragValue::new(&mut recipe.loops)
                    .range(0..=100)
                    .suffix(" %"),
            );
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            is_ordered = key_button("Generate", Key::Enter).on(true).show(ui);
            if key_button("With a new seed", Key::Z).show(ui) {
                (recipe.seed, is_ordered) = (fresh_seed() % 100_000, true);
            }
        });
    });
    if is_ordered {
        commands.trigger(*order);
    }
    if is_ordered || is_dismissed {
        *open = Sheet::None;
    }
    Ok(())
}
