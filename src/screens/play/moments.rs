//! The banners for a game's turning points: ready, paused, caught, cleared and game over.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Color32, Key, RichText, Ui};

use super::clock::Clock;
use super::records::{Standing, clock_time};
use crate::rules::{Game, GameSetup, Outcome, Phase};
use crate::screens::notice::Notice;
use crate::screens::sheets::Sheet;
use crate::screens::widgets::key_button;
use crate::screens::{Playlist, Screen};
use crate::view::camera::MapCamera;
use crate::view::palette;

/// The result waits this long, so that the ending is seen and a last hurried click presses nothing.
const RESULT_DELAY_SECONDS: f32 = 0.9;
/// The autopilot then goes on by itself after this long.
const WATCHING_SECONDS: f32 = 4.0;

enum Choice {
    Next,
    Again,
    Levels,
}

pub(super) fn show_moment(
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    game: Res<Game>,
    setup: Res<GameSetup>,
    clock: Res<Clock>,
    standing: Res<Standing>,
    camera: Res<MapCamera>,
    mut playlist: ResMut<Playlist>,
    mut sheet: ResMut<Sheet>,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
    mut seconds_over: Local<f32>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if *sheet != Sheet::None {
        return Ok(());
    }
    *seconds_over = if game.outcome() == Outcome::Playing {
        0.0
    } else {
        *seconds_over + time.delta_secs()
    };
    let lives = if game.lives == 1 {
        "Last life.".into()
    } else {
        format!("{} lives left.", game.lives)
    };
    match game.phase {
        Phase::Ready => ribbon(
            context,
            &camera,
            "Ready!",
            palette::HERO,
            "Click where you want to go.",
        ),
        Phase::Caught(_) => ribbon(context, &camera, "Caught!", palette::BAD, &lives),
        Phase::Playing if clock.is_paused => ribbon(
            context,
            &camera,
            "Paused",
            palette::ACCENT,
            &format!("Tick {}", game.ticks_played),
        ),
        _ => {}
    }
    if *seconds_over < RESULT_DELAY_SECONDS {
        return Ok(());
    }

    let can_go_on = game.phase == Phase::Won && playlist.has_next();
    let area = egui::Area::new("result".into())
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(camera.viewport.center());
    let frame = egui::Frame::window(&context.global_style()).inner_margin(20);
    let pressed = area
        .show(context, |ui| {
            frame
                .show(ui, |ui| result(ui, &game, &standing, &playlist))
                .inner
        })
        .inner;
    let automatic =
        (setup.autopilot && can_go_on && *seconds_over > WATCHING_SECONDS).then_some(Choice::Next);
    match pressed.or(automatic) {
        Some(Choice::Next) => {
            // An endless run's record is its total, so a round that does not count adds nothing to
            // it.
            let purse = if playlist.is_endless() && standing.bar.is_some() {
                playlist.purse
            } else {
                game.purse()
            };

            if playlist.advance(purse, |error| notice.reject(&error)) {
                screen.set(Screen::Play);
            }
        }
        Some(Choice::Again) => {
            playlist.start_over();
            screen.set(Screen::Play);
        }
        Some(Choice::Levels) => *sheet = Sheet::Levels,
        None => {}
    }
    Ok(())
}

/// A few words at the top of the map, which clicks pass through.
fn ribbon(context: &egui::Context, camera: &MapCamera, title: &str, colour: Color32, detail: &str) {
    let top = camera.viewport.center_top() + egui::vec2(0.0, 6.0);
    let area = egui::Area::new(egui::Id::new(title))
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(top)
        .interactable(false);
    let frame = egui::Frame::new()
        .fill(palette::PANEL)
        .stroke((1.0, colour))
        .corner_radius(16)
        .inner_margin(egui::Margin::symmetric(16, 3));
    area.show(context, |ui| {
        frame.show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.horizontal(|ui| {
                ui.label(RichText::new(format!("{title} ")).size(19.0).color(colour));
                ui.label(detail);
            })
        })
    });
}

fn result(ui: &mut Ui, game: &Game, standing: &Standing, playlist: &Playlist) -> Option<Choice> {
    let is_won = game.phase == Phase::Won;
    let can_go_on = is_won && playlist.has_next();
    let (title, colour) = match is_won {
        true if !can_go_on && playlist.origins().len() > 1 => {
            ("All levels cleared!", palette::GOOD)
        }
        true => ("Level cleared!", palette::GOOD),
        false => ("Game over", palette::BAD),
    };
    ui.set_width(260.0);
    ui.vertical_centered_justified(|ui| {
        ui.label(RichText::new(title).size(32.0).color(colour));
        ui.label(
            RichText::new(format!(
                "{} points in {}",
                game.score,
                clock_time(game.ticks_played)
            ))
            .size(17.0),
        );
        match standing.bar {
            Some(reason) => drop(ui.weak(format!("No record, because {reason}."))),
            None if standing.is_new_record => drop(ui.colored_label(palette::HERO, "A new record")),
            None => {}
        }
        ui.add_space(8.0);
        ui.spacing_mut().button_padding.y = 7.0;
        let is_next = can_go_on && key_button("Next level", Key::Enter).on(true).show(ui);
        let again = if is_won { "Play again" } else { "Try again" };
        let is_again = key_button(again, if can_go_on { Key::R } else { Key::Enter })
            .on(!can_go_on)
            .show(ui);
        if playlist.home() == Some(Screen::Editor) {
            ui.weak("Edit, in the top bar, goes back to the editor.");
        }
        let is_levels = key_button("Levels", Key::L).show(ui);
        let choices = [
            (is_next, Choice::Next),
            (is_again, Choice::Again),
            (is_levels, Choice::Levels),
        ];
        choices
            .into_iter()
            .find_map(|(is_pressed, choice)| is_pressed.then_some(choice))
    })
    .inner
}
