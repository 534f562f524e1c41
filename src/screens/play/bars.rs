//! The bars above and below the map: score, lives, the hint, and the buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key, RichText, Ui};
use clap::ValueEnum;

use super::PlayOptions;
use super::clock::Clock;
use super::meter::Meter;
use super::minds_panel::MindsPanel;
use super::orders::Controls;
use super::records::{ALTERED_GHOSTS, SLOWED, Standing};
use crate::level::{Brains, Level};
use crate::nav::NavGrid;
use crate::rules::{Board, Game, GameSetup, Ghost, HeroOrder, Phase, set_ghost_count};
use crate::screens::notice::{Notice, show_problem};
use crate::screens::profile::Profile;
use crate::screens::toolbar::Toolbar;
use crate::screens::widgets::{choice, key_button, panel, user_text, whole_window};
use crate::screens::{Playlist, Screen};
use crate::search::Algorithm;
use crate::view::camera::{Framing, MapCamera};
use crate::view::ripple::Ripple;
use crate::view::{Art, palette, sheet};

/// More lives than this are shown as a number.
const MOST_LIFE_ICONS: u32 = 5;

#[derive(SystemParam)]
pub(super) struct Bars<'w, 's> {
    commands: Commands<'w, 's>,
    ghosts: Query<'w, 's, (), With<Ghost>>,
    meter: ResMut<'w, Meter>,
    art: Res<'w, Art>,
    grid: Res<'w, NavGrid>,
    game: Res<'w, Game>,
    board: Res<'w, Board>,
    ripple: Res<'w, Ripple>,
    setup: ResMut<'w, GameSetup>,
    options: ResMut<'w, PlayOptions>,
    profile: ResMut<'w, Profile>,
    clock: ResMut<'w, Clock>,
    controls: ResMut<'w, Controls>,
    standing: ResMut<'w, Standing>,
    notice: ResMut<'w, Notice>,
    camera: ResMut<'w, MapCamera>,
    screen: ResMut<'w, NextState<Screen>>,
}

pub(super) fn show_bars(
    mut contexts: EguiContexts,
    mut toolbar: Toolbar,
    mut bars: Bars,
    minds: MindsPanel,
    playlist: Res<Playlist>,
) -> Result {
    let mut window = whole_window(contexts.ctx_mut()?);
    panel(&mut window, egui::Panel::top("play top"), |ui| {
        ui.horizontal_wrapped(|ui| {
            toolbar.show(ui, || playlist.clone());
            bars.overlays(ui);
            bars.score(ui);
        });
    });
    show_problem(&mut window, playlist.problem());
    panel(&mut window, egui::Panel::bottom("play bottom"), |ui| {
        bars.hint(ui);
        ui.horizontal_wrapped(|ui| bars.buttons(ui));
    });
    if bars.profile.settings.shows_minds {
        panel(&mut window, egui::Panel::bottom("minds"), |ui| {
            minds.show(ui, &bars.game.rules)
        });
    }
    bars.camera
        .set_viewport(window.available_rect_before_wrap());
    Ok(())
}

impl Bars<'_, '_> {
    fn overlays(&mut self, ui: &mut Ui) {
        let watch =
            key_button("Watch", Key::T).tip("Let the autopilot play. A click takes control back.");
        if watch.toggle(ui, &mut self.setup.autopilot) && !self.setup.autopilot {
            self.commands.trigger(HeroOrder::Halt);
        }
        let settings = &mut self.profile.settings;
        key_button("Minds", Key::M)
            .tip("Show what each ghost is thinking")
            .toggle(ui, &mut settings.shows_minds);
        key_button("Search", Key::V)
            .tip("Show the search behind each click")
            .toggle(ui, &mut settings.shows_search);
    }

    fn score(&self, ui: &mut Ui) {
        const WIDTH: f32 = 150.0;
        let room = ui.available_size_before_wrap().x;
        let size = egui::vec2(
            if room < WIDTH {
                ui.max_rect().width()
            } else {
                room
            },
            24.0,
        );
        ui.allocate_ui_with_layout(
            size,
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| {
                let purse = self.game.purse();
                ui.label(
                    RichText::new(format!("{:05}", purse.score))
                        .monospace()
                        .size(20.0)
                        .color(palette::HERO),
                );
                ui.add_space(6.0);
                ui.spacing_mut().item_spacing.x = 2.0;
                let has_room = purse.lives <= MOST_LIFE_ICONS && size.x > WIDTH + 40.0;
                if !has_room {
                    ui.label(format!("× {}  ", purse.lives));
                }
                for _ in 0..if has_room { purse.lives } else { 1 } {
                    ui.add(self.art.icon(sheet::HERO.first, 23.0));
                }
                if self.board.dots_left > 0 && size.x > WIDTH + 150.0 {
                    ui.add_space(14.0);
                    ui.weak(format!("{} to eat", self.board.dots_left));
                }
            },
        );
    }

    fn hint(&self, ui: &mut Ui) {
        let header = &self.setup.level.header;
        let hint = match self.board.goal {
            _ if self.setup.autopilot && self.game.phase == Phase::Playing => {
                "The autopilot is playing. Click to take over.".into()
            }
            _ if self.game.phase == Phase::Won => String::new(),
            Some(_) if self.board.dots_left == 0 && self.board.dots_eaten > 0 => {
                "All eaten. Now make for the flag.".into()
            }
            _ if !header.hint.is_empty() => user_text(&header.hint),
            _ if self.board.is_sandbox() => "Click anywhere to walk there.".into(),
            Some(_) if self.board.dots_left == 0 => "Click to walk. Reach the flag.".into(),
            Some(_) => "Click to walk. Eat every dot, then reach the flag.".into(),
            None => "Click to walk. Eat every dot.".into(),
        };
        let caption = self
            .ripple
            .caption()
            .filter(|_| self.profile.settings.shows_search);
        egui::Sides::new()
            .shrink_left()
            .truncate()
            .height(20.0)
            .show(
                ui,
                |ui| {
                    let name: String = user_text(&header.name).chars().take(40).collect();
                    ui.label(RichText::new(name + "  ").color(palette::walls(&self.setup.level)));
                    self.notice
                        .show_or(ui, RichText::new(hint).color(palette::FAINT_TEXT));
                },
                |ui| {
                    caption.map(|caption| {
                        ui.label(RichText::new(caption).small().color(palette::ACCENT))
                    })
                },
            );
    }

    fn buttons(&mut self, ui: &mut Ui) {
        key_button("Pause", Key::P).toggle(ui, &mut self.clock.is_paused);
        key_button("Slow", Key::Z)
            .tip("Play at a quarter speed")
            .toggle(ui, &mut self.clock.is_slow);
        if key_button("Step", Key::N)
            .tip("Pause, and play one tick")
            .show(ui)
        {
            self.clock.steps = true;
            self.standing.bar(SLOWED);
        }
        if key_button("Restart", Key::R).show(ui) {
            self.screen.set(Screen::Play);
        }
        if key_button("Halt", Key::X)
            .tip("Stop walking, as a right click does")
            .show(ui)
        {
            self.commands.trigger(HeroOrder::Halt);
        }
        key_button("Stops", Key::Q)
            .tip("Each click adds a stop, as Shift + click does")
            .toggle(ui, &mut self.controls.adds_stops);
        if key_button("Fit", Key::F)
            .tip("Fit the level to the window, or follow the hero")
            .show(ui)
        {
            let shows_part =
                self.camera.framing == Framing::Playable && !self.camera.shows_whole_map();
            self.camera.framing = if shows_part {
                Framing::Whole
            } else {
                Framing::Playable
            };
        }
        key_button("Stats", Key::I)
            .tip("Show how long frames, ticks and answers take")
            .toggle(ui, &mut self.meter.is_shown);
        self.ghost_count(ui);
        self.brains(ui);
        if choice(
            ui,
            "Hero: ",
            &mut self.options.algorithm,
            Algorithm::value_variants(),
        ) {
            self.setup.hero_method = self.options.algorithm.into();
            if let Some(obstacle) = self.setup.hero_method.obstacle(&self.grid) {
                self.notice
                    .warn(format!("The hero uses A* here: {obstacle}."));
            }
        }
    }

    fn ghost_count(&mut self, ui: &mut Ui) {
        let count = self.ghosts.count();
        for (label, key, wanted) in [
            ("Ghosts ×2", Key::G, (2 * count).clamp(1, Level::MAX_GHOSTS)),
            ("÷2", Key::J, count / 2),
        ] {
            if key_button(label, key).enabled(wanted != count).show(ui) {
                self.commands
                    .queue(move |world: &mut World| set_ghost_count(world, wanted));
                self.standing.bar(ALTERED_GHOSTS);
                self.notice.say(format!("Ghosts: {wanted}"));
            }
        }
    }

    fn brains(&mut self, ui: &mut Ui) {
        let (other, news) = match self.setup.brains {
            Brains::Smart => (
                Brains::Arcade,
                "Arcade brains: at each junction a ghost takes the exit that looks closest.",
            ),
            Brains::Arcade => (Brains::Smart, "Smart brains: the ghosts take real routes."),
        };
        if key_button(&format!("Brains: {}", self.setup.brains), Key::B)
            .tip("Switch how the ghosts find their way")
            .show(ui)
        {
            self.setup.brains = other;
            self.notice.say(news);
        }
    }
}
