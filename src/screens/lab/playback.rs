//! Which step the lab is showing, and the buttons that move it.

use bevy_egui::egui::{self, Key, Ui};

use super::experiment::Experiment;
use crate::screens::widgets::key_button;

/// Steps a second.
const SPEEDS: [f32; 11] = [
    1.0,
    2.0,
    5.0,
    15.0,
    50.0,
    150.0,
    500.0,
    2000.0,
    20_000.0,
    200_000.0,
    f32::INFINITY,
];
/// The step that stands for the last, wherever an edit puts that.
const END: usize = usize::MAX;

pub(super) struct Playback {
    step: usize,
    is_running: bool,
    /// A place in `SPEEDS`.
    speed: usize,
    /// Whether a press moves by a whole expansion.
    is_coarse: bool,
    /// The part of a step that running has earned but not yet taken.
    owed: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            step: 0,
            is_running: true,
            speed: 6,
            is_coarse: false,
            owed: 0.0,
        }
    }
}

impl Playback {
    pub(super) fn step(&self) -> usize {
        self.step
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_running
    }

    pub(super) fn run_from_start(&mut self) {
        (self.step, self.is_running) = (0, true);
    }

    pub(super) fn show_result(&mut self) {
        self.pause_at(END);
    }

    fn pause_at(&mut self, step: usize) {
        (self.step, self.is_running) = (step, false);
    }

    pub(super) fn advance(&mut self, seconds: f32, experiment: &Experiment) {
        if self.is_running {
            self.owed += SPEEDS[self.speed] * seconds.max(f32::EPSILON);
            self.step = self.step.saturating_add(self.owed as usize);
            self.owed = if self.owed.is_finite() {
                self.owed.fract()
            } else {
                0.0
            };
        }
        if experiment
            .length()
            .is_some_and(|length| self.step >= length)
        {
            self.show_result();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, experiment: &Experiment) {
        let lanes = || experiment.lanes().iter().flatten();
        let length = experiment
            .length()
            .unwrap_or_else(|| lanes().map(|lane| lane.farthest).max().unwrap_or(0));
        let now = self.step.min(length);
        let is_searching = lanes().any(|lane| lane.search_length().is_none_or(|end| now <= end));
        let stride = lanes()
            .next()
            .filter(|_| self.is_coarse && is_searching)
            .map_or(1, |lane| lane.replay.steps_per_expansion());

        ui.horizontal(|ui| {
            let mut scrubbed = now;
            ui.spacing_mut().slider_width = ui.available_width() - 190.0;
            if ui
                .add(
                    egui::Slider::new(&mut scrubbed, 0..=length.max(1))
                        .show_value(false)
                        .smart_aim(false),
                )
                .changed()
            {
                self.pause_at(scrubbed);
            }
            ui.weak(experiment.length().map_or(format!("step {now}"), |length| {
                format!("step {now} of {length}")
            }));
        });
        ui.horizontal_wrapped(|ui| {
            let moves = [
                ("Start", Key::Home, 0),
                (
                    "Back",
                    Key::ArrowLeft,
                    now.saturating_sub(1) / stride * stride,
                ),
                ("Step", Key::ArrowRight, (now / stride + 1) * stride),
                ("End", Key::End, END),
            ];
            if key_button("Run", Key::P)
                .tip("Run or pause")
                .toggle(ui, &mut self.is_running)
                && self.step == END
            {
                self.run_from_start();
            }
            for (label, key, step) in moves {
                if key_button(label, key).show(ui) {
                    self.pause_at(step);
                }
            }
            key_button("By tile", Key::T)
                .tip("Step by a whole expansion, and not by one neighbour check")
                .toggle(ui, &mut self.is_coarse);
            ui.separator();
            self.show_speed(ui);
        });
    }

    fn show_speed(&mut self, ui: &mut Ui) {
        if key_button("Slower", Key::ArrowDown)
            .enabled(self.speed > 0)
            .show(ui)
        {
            self.speed -= 1;
        }
        if key_button("Faster", Key::ArrowUp)
            .enabled(self.speed + 1 < SPEEDS.len())
            .show(ui)
        {
            self.speed += 1;
        }
        ui.weak(match SPEEDS[self.speed] {
            f32::INFINITY => "instant".into(),
            1.0 => "1 step a second".into(),
            speed => format!("{speed} steps a second"),
        });
    }
}
