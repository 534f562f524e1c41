//! Level select: the campaign and the user's own levels, with thumbnails and best scores.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, FontId, Ui};

use super::Sheet;
use crate::level::{Origin, level_files};
use crate::rules::Difficulty;
use crate::screens::notice::Notice;
use crate::screens::play::{ENDLESS, clock_time};
use crate::screens::playlist::{campaign, live_origin};
use crate::screens::profile::Profile;
use crate::screens::watch::Stamp;
use crate::screens::widgets::{key_button, sheet, user_text};
use crate::screens::{Open, PlayOptions, Playlist, Screen, folders};
use crate::view::{palette, picture};

const CARD: egui::Vec2 = egui::vec2(172.0, 132.0);
/// Folders are looked at again this often while the list is open, to find new and changed files.
const REFRESH_SECONDS: f32 = 0.4;

#[derive(Resource, Default)]
pub(super) struct Shelf {
    sections: Vec<Section>,
    refreshed_at: Option<f32>,
}

struct Section {
    title: String,
    cards: Vec<Card>,
}

struct Card {
    origin: Origin,
    modified: Option<Stamp>,
    /// Filled in when the card is first seen.
    face: Option<Result<Face, String>>,
}

struct Face {
    name: String,
    hint: String,
    fingerprint: u64,
    thumbnail: egui::TextureHandle,
}

impl Shelf {
    fn refresh(&mut self, playlist: Option<&Playlist>) {
        let in_folder = |folder: &std::path::Path| -> Vec<Origin> {
            level_files(folder)
                .unwrap_or_default()
                .into_iter()
                .map(Origin::File)
                .collect()
        };
        let mut lists = vec![("Campaign".to_string(), campaign())];
        let built_in: Vec<Origin> = campaign().iter().map(live_origin).collect();
        let mut added = folders::checkout_levels()
            .map(in_folder)
            .unwrap_or_default();
        added.retain(|origin| !built_in.contains(origin));
        if !added.is_empty() {
            lists.push(("New in this checkout's levels folder".into(), added));
        }
        if let Some(folder) = folders::own_levels() {
            lists.push((
                format!("Your levels, from {}", folder.display()),
                in_folder(&folder),
            ));
        }
        let opened = playlist.map_or(&[][..], Playlist::origins);
        if opened
            .first()
            .is_some_and(|first| lists.iter().all(|(_, origins)| !origins.contains(first)))
        {
            lists.insert(0, ("Opened".into(), opened.to_vec()));
        }

        let mut old: Vec<Card> = self
            .sections
            .drain(..)
            .flat_map(|section| section.cards)
            .collect();
        let mut card = |origin: Origin| {
            let modified = live_origin(&origin).path().and_then(Stamp::of);
            let known = old
                .iter()
                .position(|card| card.origin == origin && card.modified == modified);
            known.map_or(
                Card {
                    origin,
                    modified,
                    face: None,
                },
                |place| old.swap_remove(place),
            )
        };
        let sections = lists.into_iter().map(|(title, origins)| Section {
            title,
            cards: origins.into_iter().map(&mut card).collect(),
        });
        self.sections = sections.collect();
    }
}

pub(super) fn show_levels(
    mut commands: Commands,
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    profile: Res<Profile>,
    options: Res<PlayOptions>,
    playlist: Option<Res<Playlist>>,
    mut shelf: ResMut<Shelf>,
    mut open: ResMut<Sheet>,
    mut notice: ResMut<Notice>,
    screen: Res<State<Screen>>,
) -> Result {
    if shelf
        .refreshed_at
        .is_none_or(|then| time.elapsed_secs() - then > REFRESH_SECONDS)
    {
        shelf.refresh(playlist.as_deref());
        shelf.refreshed_at = Some(time.elapsed_secs());
    }
    let difficulty = options.difficulty.unwrap_or(profile.settings.difficulty);
    let mut list = List {
        profile: &profile,
        difficulty,
        current: playlist.as_ref().and_then(|p| p.origin()),
        may_load: true,
    };
    let mut chosen = None;
    let is_dismissed = sheet(
        contexts.ctx_mut()?,
        "Levels",
        4.0 * (CARD.x + 6.0) + 8.0,
        |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(6.0);
            ui.horizontal(|ui| {
                if key_button("Endless arenas", egui::Key::N)
                    .tip("Generated levels that grow and speed up until you lose")
                    .show(ui)
                {
                    chosen = Some(Ok(Playlist::endless(None)));
                }
                ui.weak(
                    profile
                        .record(ENDLESS, difficulty)
                        .map_or(String::new(), |best| format!("Best run {}", best.score)),
                );
            });
            for section in &mut shelf.sections {
                ui.add(
                    egui::Label::new(egui::RichText::new(user_text(&section.title)).weak())
                        .truncate(),
                );
                if let Some(place) = list.show_section(ui, section) {
                    chosen = Some(Playlist::open(
                        section
                            .cards
                            .iter()
                            .map(|card| card.origin.clone())
                            .collect(),
                        place,
                    ));
                }
            }
        },
    );
    match chosen {
        Some(Ok(playlist)) => commands.trigger(Open {
            screen: *screen.get(),
            playlist,
        }),
        Some(Err(error)) => notice.reject(&error),
        None if !is_dismissed => return Ok(()),
        None => {}
    }
    *open = Sheet::None;
    Ok(())
}

struct List<'a> {
    profile: &'a Profile,
    difficulty: Difficulty,
    current: Option<&'a Origin>,
    /// One file is read to a frame, so that a folder of large ones does not freeze the list.
    may_load: bool,
}

impl List<'_> {
    /// Gives the place of the card that was clicked.
    fn show_section(&mut self, ui: &mut Ui, section: &mut Section) -> Option<usize> {
        if section.cards.is_empty() {
            ui.label("Put level files in that folder and they appear here.");
        }
        let mut clicked = None;
        ui.horizontal_wrapped(|ui| {
            for (place, card) in section.cards.iter_mut().enumerate() {
                if self.show_card(ui, card).clicked() {
                    clicked = Some(place);
                }
            }
        });
        clicked
    }

    fn show_card(&mut self, ui: &mut Ui, card: &mut Card) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(CARD, egui::Sense::click());
        if !ui.is_rect_visible(rect) {
            return response;
        }
        if card.face.is_none() && std::mem::take(&mut self.may_load) {
            card.face = Some(load_face(ui.ctx(), &card.origin));
        }
        let is_marked =
            response.hovered() || response.has_focus() || self.current == Some(&card.origin);
        let outline = egui::Stroke::new(
            1.0,
            if is_marked {
                palette::ACCENT
            } else {
                palette::OUTLINE
            },
        );
        ui.painter().rect(
            rect,
            8.0,
            palette::BACKDROP,
            outline,
            egui::StrokeKind::Inside,
        );
        let inside = rect.shrink(8.0);
        let painter = ui.painter().with_clip_rect(inside.expand(2.0));
        let line = |above: f32, text: &str, size: f32, colour| {
            painter.text(
                inside.left_bottom() - egui::vec2(0.0, above),
                Align2::LEFT_BOTTOM,
                text,
                FontId::proportional(size),
                colour,
            );
        };
        match &card.face {
            None => response,
            Some(Err(problem)) => {
                let name = card
                    .origin
                    .path()
                    .and_then(|path| path.file_name())
                    .unwrap_or_default();
                line(
                    15.0,
                    &user_text(&name.to_string_lossy()),
                    14.5,
                    palette::TEXT,
                );
                line(0.0, "Cannot be read", 12.0, palette::BAD);
                response.on_hover_text(problem)
            }
            Some(Ok(face)) => {
                let (room, size) = (
                    inside.with_max_y(inside.max.y - 38.0),
                    face.thumbnail.size_vec2(),
                );
                let fitted = egui::Rect::from_center_size(
                    room.center(),
                    size * (room.size() / size).min_elem(),
                );
                egui::Image::new(&face.thumbnail).paint_at(ui, fitted);
                line(15.0, &face.name, 14.5, palette::TEXT);
                match self
                    .profile
                    .record(face.fingerprint, self.difficulty)
                    .map(|best| (best.score, best.ticks))
                {
                    Some((score, Some(ticks))) => line(
                        0.0,
                        &format!("Best {score} · {}", clock_time(ticks)),
                        12.0,
                        palette::GOOD,
                    ),
                    Some((score, None)) => line(
                        0.0,
                        &format!("Best {score} · not cleared"),
                        12.0,
                        palette::FAINT_TEXT,
                    ),
                    None => line(0.0, "No record yet", 12.0, palette::FAINT_TEXT),
                }
                if face.hint.is_empty() {
                    response
                } else {
                    response.on_hover_text(&face.hint)
                }
            }
        }
    }
}

fn load_face(context: &egui::Context, origin: &Origin) -> Result<Face, String> {
    let level = live_origin(origin)
        .load()
        .map_err(|error| error.summary())?
        .level;
    let picture = picture::thumbnail(&level, CARD.x * 1.6, true);
    Ok(Face {
        name: user_text(&level.header.name),
        hint: user_text(&level.header.hint),
        fingerprint: level.fingerprint(),
        thumbnail: context.load_texture("thumbnail", picture, egui::TextureOptions::LINEAR),
    })
}
