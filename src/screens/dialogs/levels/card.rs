//! One level's card: its picture, its name and its record.

use bevy_egui::egui::{self, Align2, Color32, FontId, Ui};

use crate::import::Options;
use crate::level::Origin;
use crate::rules::{Difficulty, Stage};
use crate::storage::checkout::live_origin;
use crate::storage::live_file::{self, FileState};
use crate::storage::records::{Contest, Record, Records};
use crate::ui::widgets::{clock_time, user_text};
use crate::view::{palette, picture};

pub(super) const SIZE: egui::Vec2 = egui::vec2(172.0, 132.0);
/// The room under the picture, for two lines of text.
const CAPTION_HEIGHT: f32 = 38.0;

pub(super) struct Card {
    pub origin: Origin,
    stage: Stage,
    options: Options,
    file_state: Option<FileState>,
    /// Filled in when the card is first seen. The error is why the level cannot be read.
    face: Option<Result<Face, String>>,
}

struct Face {
    name: String,
    hint: String,
    fingerprint: u64,
    thumbnail: egui::TextureHandle,
}

impl Card {
    pub(super) fn new(origin: Origin, stage: Stage, options: Options) -> Self {
        Self {
            file_state: live_origin(&origin).path().and_then(FileState::of),
            origin,
            stage,
            options,
            face: None,
        }
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.face.is_some()
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.origin == other.origin
            && self.stage == other.stage
            && self.file_state == other.file_state
    }
}

impl Face {
    fn load(context: &egui::Context, origin: &Origin, options: &Options) -> Result<Self, String> {
        let level = live_file::load(origin, options)
            .map_err(|error| error.summary())?
            .contents
            .level;
        let picture = picture::thumbnail(&level, SIZE.x * 1.6, true);
        Ok(Self {
            name: user_text(&level.header.name),
            hint: user_text(&level.header.hint),
            fingerprint: level.fingerprint(),
            thumbnail: context.load_texture("thumbnail", picture, egui::TextureOptions::LINEAR),
        })
    }
}

/// The two lines under a card's picture, and its tooltip.
struct Caption {
    name: String,
    status: String,
    status_colour: Color32,
    tip: String,
}

pub(super) struct CardPainter<'a> {
    pub records: &'a Records,
    pub difficulty: Difficulty,
    pub current: Option<&'a Origin>,
    /// One file is read to a frame, so that a folder of large ones does not freeze the list.
    pub may_load: bool,
}

impl CardPainter<'_> {
    pub(super) fn show(&mut self, ui: &mut Ui, card: &mut Card) -> egui::Response {
        let (area, response) = ui.allocate_exact_size(SIZE, egui::Sense::click());
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(area) {
            return response;
        }
        if card.face.is_none() && self.may_load {
            self.may_load = false;
            card.face = Some(Face::load(ui.ctx(), &card.origin, &card.options));
        }

        let outline = if response.has_focus() {
            (2.0, palette::TEXT)
        } else if response.hovered() || self.current == Some(&card.origin) {
            (1.0, palette::ACCENT)
        } else {
            (1.0, palette::OUTLINE)
        };
        let inside_edge = egui::StrokeKind::Inside;
        ui.painter()
            .rect(area, 8.0, palette::BACKDROP, outline, inside_edge);
        let inside = area.shrink(8.0);
        if let Some(Ok(face)) = &card.face {
            let room = inside.with_max_y(inside.max.y - CAPTION_HEIGHT);
            let size = face.thumbnail.size_vec2();
            let fitted = size * (room.size() / size).min_elem();
            egui::Image::new(&face.thumbnail)
                .paint_at(ui, egui::Rect::from_center_size(room.center(), fitted));
        }
        match self.caption(card) {
            Some(caption) => show_caption(ui, inside, caption, response),
            None => response,
        }
    }

    fn caption(&self, card: &Card) -> Option<Caption> {
        Some(match card.face.as_ref()? {
            Ok(face) => {
                let (status, status_colour) = self.best(face.fingerprint, card.stage);
                Caption {
                    name: face.name.clone(),
                    status,
                    status_colour,
                    tip: face.hint.clone(),
                }
            }
            Err(problem) => Caption {
                name: user_text(&card.origin.path()?.file_name()?.to_string_lossy()),
                status: "Cannot be read".into(),
                status_colour: palette::BAD,
                tip: problem.clone(),
            },
        })
    }

    fn best(&self, fingerprint: u64, stage: Stage) -> (String, Color32) {
        let difficulty = self.difficulty;
        let contest = Contest::Level {
            fingerprint,
            stage,
            difficulty,
        };
        let words = match self.records.best(contest) {
            Some(Record {
                score,
                ticks: Some(ticks),
            }) => {
                return (
                    format!("Best {score} · {}", clock_time(ticks)),
                    palette::GOOD,
                );
            }
            Some(Record { score, .. }) => format!("Best {score} · not cleared"),
            None => match self.records.best_at_any_stage(fingerprint, difficulty) {
                Some(score) => format!("Best {score} at another stage"),
                None => "No record yet".into(),
            },
        };
        (words, palette::FAINT_TEXT)
    }
}

fn show_caption(
    ui: &Ui,
    inside: egui::Rect,
    caption: Caption,
    response: egui::Response,
) -> egui::Response {
    let painter = ui.painter().with_clip_rect(inside.expand(2.0));
    let line = |above: f32, text: &str, size: f32, colour| {
        let at = inside.left_bottom() - egui::vec2(0.0, above);
        painter.text(
            at,
            Align2::LEFT_BOTTOM,
            text,
            FontId::proportional(size),
            colour,
        );
    };
    line(15.0, &caption.name, 14.5, palette::TEXT);
    line(0.0, &caption.status, 12.0, caption.status_colour);
    response.widget_info(|| {
        let words = format!("{}, {}", caption.name, caption.status);
        egui::WidgetInfo::labeled(egui::WidgetType::Button, true, words)
    });
    if caption.tip.is_empty() {
        response
    } else {
        response.on_hover_text(caption.tip)
    }
}
