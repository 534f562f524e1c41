//! Choosing the algorithms, and how they run.

use bevy_egui::egui::{self, Key, RichText, Ui};
use clap::ValueEnum;

use super::experiment::{Experiment, Question};
use crate::grid::Moves;
use crate::screens::widgets::{choice, key_button};
use crate::search::{Algorithm, Heuristic, Method, NeighbourOrder, Weight};
use crate::view::palette;

pub(super) fn show(ui: &mut Ui, experiment: &mut Experiment) {
    let most = experiment.most_lanes();
    choose_algorithms(ui, &mut experiment.question.algorithms, most);
    if let [algorithm] = experiment.question.algorithms[..] {
        let method = Method {
            algorithm,
            ..experiment.question.method
        };
        // A search that cannot run here promises nothing. The results say why it cannot.
        if method.obstacle(experiment.grid()).is_none() {
            let (words, colour) = promise(method.caveat(experiment.grid()));
            ui.label(RichText::new(words).color(colour).small());
        }
    }
    ui.separator();

    let mut header = experiment.level().header.clone();
    ui.horizontal(|ui| {
        for &moves in Moves::value_variants() {
            ui.selectable_value(&mut header.moves, moves, format!("{moves} moves"));
        }
        ui.checkbox(&mut header.wrap, "Wrap");
    });
    let moves = header.moves;
    if header != experiment.level().header {
        experiment.editor.set_header(header);
        experiment.editor.end_stroke();
    }

    let Question {
        algorithms, method, ..
    } = &mut experiment.question;
    if algorithms.iter().any(|algorithm| algorithm.estimates()) {
        choose_estimate(ui, method, moves);
    }
    ui.checkbox(&mut method.flood, "Flood: go on past the goal");
    choose_order(ui, &mut method.order, moves);
}

/// What to say of a method with this caveat, and in which colour.
pub(super) fn promise(caveat: Option<&str>) -> (String, egui::Color32) {
    match caveat {
        None => ("Guarantees the cheapest route.".into(), palette::GOOD),
        Some(caveat) => (
            format!("May miss the cheapest route: {caveat}."),
            palette::CAUTION,
        ),
    }
}

fn choose_algorithms(ui: &mut Ui, chosen: &mut Vec<Algorithm>, most: usize) {
    let mut is_race = ui
        .data(|data| data.get_temp(egui::Id::new("race")))
        .unwrap_or(false);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for algorithm in Algorithm::TEXTBOOK {
            let place = chosen.iter().position(|&other| other == algorithm);
            let button = egui::Button::new(algorithm.to_string())
                .selected(place.is_some())
                .wrap_mode(egui::TextWrapMode::Extend);
            match (ui.add(button).clicked(), place) {
                (false, _) => {}
                _ if !is_race => *chosen = vec![algorithm],
                (_, Some(place)) if chosen.len() > 1 => _ = chosen.remove(place),
                (_, Some(_)) => {}
                (_, None) => {
                    chosen.truncate(most - 1);
                    chosen.push(algorithm);
                }
            }
        }
        if key_button("Next", Key::A)
            .tip("Go on to the next algorithm")
            .show(ui)
        {
            let onward = Algorithm::TEXTBOOK
                .into_iter()
                .cycle()
                .skip_while(|other| Some(other) != chosen.last());
            if let Some(next) = onward
                .take(Algorithm::TEXTBOOK.len())
                .find(|other| !chosen.contains(other))
            {
                chosen.pop();
                chosen.push(next);
            }
        }
        if key_button("Race", Key::R)
            .tip("Run up to four side by side")
            .enabled(most > 1)
            .toggle(ui, &mut is_race)
        {
            chosen.truncate(1);
            let rivals = [
                Algorithm::Bfs,
                Algorithm::AStar,
                Algorithm::Greedy,
                Algorithm::Dfs,
            ];
            let first = chosen[0];
            chosen.extend(
                rivals
                    .into_iter()
                    .filter(|&rival| is_race && rival != first)
                    .take(most - 1),
            );
        }
    });
    ui.data_mut(|data| data.insert_temp(egui::Id::new("race"), is_race));
}

fn choose_estimate(ui: &mut Ui, method: &mut Method, moves: Moves) {
    ui.horizontal(|ui| {
        let mut heuristic = method.heuristic.unwrap_or(Heuristic::tightest(moves));
        if choice(ui, "h: ", &mut heuristic, Heuristic::value_variants()) {
            method.heuristic =
                Some(heuristic).filter(|&chosen| chosen != Heuristic::tightest(moves));
        }
        let mut weight = method.weight.as_f64();
        ui.add(
            egui::DragValue::new(&mut weight)
                .range(0.0..=100.0)
                .speed(0.02)
                .max_decimals(2)
                .prefix("× "),
        )
        .on_hover_text("The heuristic's weight");
        method.weight = Weight::new(weight).unwrap_or_default();
    });
}

/// A click sends a direction to the back, so clicking each in turn spells out any order.
fn choose_order(ui: &mut Ui, order: &mut NeighbourOrder, moves: Moves) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 3.0;
        if moves == Moves::Four {
            ui.label("Order ");
        }
        for direction in order.directions(moves) {
            let arrow = RichText::new(["↑", "→", "↓", "←", "↗", "↘", "↙", "↖"][direction as usize])
                .monospace()
                .size(15.0);
            let button = ui.add(egui::Button::new(arrow).min_size(egui::Vec2::splat(24.0)));
            if button
                .on_hover_text(
                    "The order of neighbour checks. Click the arrows in the order that you want.",
                )
                .clicked()
            {
                *order = order.ending_with(direction, moves);
            }
        }
    });
}
