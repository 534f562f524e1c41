//! Selecting a part of the map, and moving, turning or deleting it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, StrokeKind};

use super::tools::{Mode, Tools};
use crate::grid::{Direction, Tile};
use crate::level::{Area, Editor, Selection, Turn};
use crate::screens::drawing::{OpenDocument, OpenDocumentMut};
use crate::screens::screen::Screen;
use crate::storage::document::{Document, Revision};
use crate::ui::action::Action;
use crate::ui::gesture::{Button, Gesture};
use crate::ui::notice::Notice;
use crate::ui::offers::{OfferActions, ScreenOffers};
use crate::view::frame::FrameSystems;
use crate::view::painting::{Canvas, plate};
use crate::view::palette;

#[derive(Resource, Default)]
pub(super) struct Selected {
    selection: Option<Selection>,
    /// The state of the document that it was last used in. Any other edit, or an undo, ends it.
    revision: Option<Revision>,
    drag: Option<Drag>,
}

enum Drag {
    Marking { from: Tile },
    Moving { from: Tile, as_it_was: Selection },
}

impl Selected {
    pub(super) fn get(&self, document: &Document, tools: &Tools) -> Option<&Selection> {
        let is_current = self.revision == Some(document.revision());
        if is_current && tools.mode == Mode::Selecting {
            self.selection.as_ref()
        } else {
            None
        }
    }

    pub(super) fn set(&mut self, selection: Option<Selection>, document: &Document) {
        self.selection = selection;
        self.revision = Some(document.revision());
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_editing = in_state(Screen::Editor);
    app.init_resource::<Selected>()
        .add_systems(OfferActions, offer_actions.run_if(is_editing.clone()))
        .add_observer(obey.run_if(is_editing.clone()))
        .add_observer(follow_pointer.run_if(is_editing.clone()))
        .add_systems(
            EguiPrimaryContextPass,
            draw_selection
                .run_if(is_editing)
                .in_set(FrameSystems::Marks),
        );
}

fn offer_actions(
    selected: Res<Selected>,
    document: OpenDocument,
    tools: Res<Tools>,
    mut offers: ResMut<ScreenOffers>,
) {
    let has_selection = selected.get(&document, &tools).is_some();
    offers.add(Action::SelectAll);
    for turn in Turn::ALL {
        offers.add(Action::Turn(turn));
    }
    for action in [Action::Cut, Action::Erase, Action::CropToSelection] {
        offers.add(action).enabled(has_selection);
    }
    for direction in Direction::STRAIGHT {
        offers.add(Action::Nudge(direction)).enabled(has_selection);
    }
    if has_selection {
        offers.add(Action::Deselect).first();
    }
}

fn obey(
    action: On<Action>,
    mut selected: ResMut<Selected>,
    mut document: OpenDocumentMut,
    mut tools: ResMut<Tools>,
    mut notice: ResMut<Notice>,
) {
    let changes_the_selection = matches!(
        *action,
        Action::SelectAll
            | Action::Deselect
            | Action::Nudge(_)
            | Action::Turn(_)
            | Action::Erase
            | Action::CropToSelection
    );
    if !changes_the_selection {
        return;
    }
    let mut selection = selected.get(&document, &tools).cloned();
    let editor = &mut document.editor;
    let whole = Area::whole(editor.level().size());
    editor.end_stroke();
    match (*action, &mut selection) {
        (Action::SelectAll, _) => {
            selection = Some(Selection::new(whole));
            tools.mode = Mode::Selecting;
        }
        (Action::Nudge(direction), Some(part)) => {
            part.move_to(part.area().corner.shifted(direction, 1), editor);
        }
        (Action::Turn(turn), Some(part)) if part.area() != whole => {
            if part.turn(turn, editor).is_err() {
                notice.warn("Turned, it would not fit. Make the map larger in Settings.");
            }
        }
        (Action::Turn(turn), _) => {
            editor.replace(editor.level().turned(turn));
            selection = None;
        }
        (Action::Erase, Some(part)) => {
            part.pick_up(editor);
            selection = None;
        }
        (Action::CropToSelection, Some(part)) => {
            editor.replace(editor.level().part(part.area()));
            selection = None;
        }
        _ => selection = None,
    }
    editor.end_stroke();
    selected.drag = None;
    selected.set(selection, &document);
}

fn follow_pointer(
    action: On<Action>,
    mut selected: ResMut<Selected>,
    mut document: OpenDocumentMut,
    tools: Res<Tools>,
) {
    let Action::Point(gesture) = *action else {
        return;
    };
    if tools.mode != Mode::Selecting {
        *selected = Selected::default();
        return;
    }
    if selected.revision != Some(document.revision()) {
        *selected = Selected::default();
    }
    let mut selection = selected.selection.take();
    let editor = &mut document.editor;
    match (gesture, &selected.drag) {
        (Gesture::Press { button, tile, .. }, _) => {
            editor.end_stroke();
            selected.drag = begin_drag(button, tile, &mut selection, editor);
        }
        (Gesture::Drag { to, .. }, Some(drag)) => selection = Some(drag.follow(to, editor)),
        (Gesture::Drag { .. }, None) => {}
        (Gesture::Release, _) => {
            editor.end_stroke();
            selected.drag = None;
        }
    }
    selected.set(selection, &document);
}

/// A press on the selection takes hold of it. Any other lets it go, or else selects one tile.
fn begin_drag(
    button: Button,
    from: Tile,
    selection: &mut Option<Selection>,
    editor: &Editor,
) -> Option<Drag> {
    let map = editor.level().size();
    match selection.take() {
        _ if button == Button::Right => return None,
        Some(held) if held.area().contains(from) => {
            *selection = Some(held.clone());
            return Some(Drag::Moving {
                from,
                as_it_was: held,
            });
        }
        None if map.contains(from) => {
            *selection = Some(Selection::new(Area::between(from, from, map)));
        }
        _ => {}
    }
    Some(Drag::Marking { from })
}

impl Drag {
    fn follow(&self, to: Tile, editor: &mut Editor) -> Selection {
        match self {
            Self::Marking { from } => {
                Selection::new(Area::between(*from, to, editor.level().size()))
            }
            Self::Moving { from, as_it_was } => {
                // However far it is dragged, the history holds one move.
                editor.cancel_stroke();
                let mut selection = as_it_was.clone();
                let offset = Tile::new(to.x - from.x, to.y - from.y);
                selection.move_to(selection.area().tile_at(offset), editor);
                selection
            }
        }
    }
}

fn draw_selection(
    mut canvas: Canvas,
    selected: Res<Selected>,
    document: OpenDocument,
    tools: Res<Tools>,
) -> Result {
    let Some(selection) = selected.get(&document, &tools) else {
        return Ok(());
    };
    let painter = canvas.painter()?;
    let area = selection.area();
    let first = canvas.camera.tile_rect(area.corner);
    let outline = first.union(canvas.camera.tile_rect(area.last_tile()));
    let tint = palette::ACCENT.gamma_multiply(0.12);
    let edge = (2.0, palette::ACCENT);
    painter.rect(outline, 2.0, tint, edge, StrokeKind::Outside);
    let below = outline.center_bottom() + egui::vec2(0.0, 12.0);
    let size = area.size.to_string();
    plate(&painter, below, &size, 12.0, palette::ACCENT);
    Ok(())
}
