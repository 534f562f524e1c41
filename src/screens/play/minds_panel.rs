//! Under the map while minds are shown: what each ghost is thinking, and the timeline of moods.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, RichText, Ui};

use crate::rules::{Mood, Rules, TICKS_PER_SECOND, Timetable};
use crate::view::minds::Minds;
use crate::view::palette;

/// The timeline spans this many ticks, and scrolls once the present is past its middle.
const SPAN: u32 = 90 * TICKS_PER_SECOND;

#[derive(SystemParam)]
pub(super) struct MindsPanel<'w, 's> {
    minds: Minds<'w, 's>,
    timetable: Res<'w, Timetable>,
}

impl MindsPanel<'_, '_> {
    pub(super) fn show(&self, ui: &mut Ui, rules: &Rules) {
        let thoughts = self.minds.thoughts();
        if thoughts.is_empty() {
            ui.weak("This level has no ghosts.");
            return;
        }
        self.timeline(ui, rules);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.columns(2, |columns| {
            for (place, (personality, thought)) in thoughts.into_iter().enumerate() {
                let name = if personality == crate::level::Personality::Shy {
                    "shy ghost".into()
                } else {
                    personality.to_string()
                };
                let sentence = RichText::new(format!("The {name} {thought}"))
                    .color(palette::ghost(personality));
                columns[place % 2].add(
                    egui::Label::new(sentence)
                        .halign(egui::Align::Min)
                        .truncate(),
                );
            }
        });
    }

    fn timeline(&self, ui: &mut Ui, rules: &Rules) {
        let (now, changes) = (self.timetable.elapsed(), rules.mood_changes());
        let seconds = |ticks: u32| ticks.div_ceil(TICKS_PER_SECOND);
        let status = match (
            self.timetable.mood(),
            changes.iter().find(|&&change| change > now),
        ) {
            _ if self.timetable.is_fright() => {
                format!("Fright for {} s", seconds(self.timetable.fright_left()))
            }
            (Mood::Scatter, Some(change)) => format!("Scatter for {} s", seconds(change - now)),
            (_, Some(change)) => format!("Chase for {} s", seconds(change - now)),
            (_, None) => "Chase for ever".into(),
        };
        let (row, _) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), 16.0), egui::Sense::hover());
        ui.painter().text(
            row.left_center(),
            Align2::LEFT_CENTER,
            status,
            FontId::proportional(14.0),
            palette::TEXT,
        );

        let (track, first) = (
            row.with_min_x(row.min.x + 116.0),
            now.saturating_sub(SPAN / 2),
        );
        let x_of = |tick: u32| {
            track.min.x + track.width() * tick.saturating_sub(first).min(SPAN) as f32 / SPAN as f32
        };
        let starts = [0].into_iter().chain(changes);
        for ((start, end), turn) in starts.zip(changes.into_iter().chain([u32::MAX])).zip(0..) {
            let (name, colour) = if turn % 2 == 0 {
                ("scatter", palette::ACCENT)
            } else {
                ("chase", palette::BAD)
            };
            let part = egui::Rect::from_x_y_ranges(x_of(start)..=x_of(end) - 1.0, track.y_range());
            ui.painter()
                .rect_filled(part, 3.0, palette::PANEL.lerp_to_gamma(colour, 0.3));
            if part.width() > 42.0 {
                ui.painter().text(
                    part.center(),
                    Align2::CENTER_CENTER,
                    name,
                    FontId::proportional(11.5),
                    palette::TEXT,
                );
            }
        }
        ui.painter().vline(
            x_of(now),
            track.y_range().expand(2.0),
            egui::Stroke::new(2.0, palette::HERO),
        );
    }
}
