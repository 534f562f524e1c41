//! Copying and pasting pieces of the map, as plain text.

use bevy::prelude::*;

use super::selecting::Selected;
use super::tools::{Mode, Tools};
use crate::level::{Area, Level, Selection, Square};
use crate::nav::TileMapping;
use crate::screens::arrivals::Arrival;
use crate::screens::drawing::{OpenDocument, OpenDocumentMut};
use crate::screens::screen::Screen;
use crate::storage::incoming::Incoming;
use crate::ui::action::Action;
use crate::ui::clipboard::Clipboard;
use crate::ui::notice::Notice;
use crate::ui::offers::{OfferActions, ScreenOffers};
use crate::ui::pointer::Pointer;
use crate::ui::queue::ActionQueue;
use crate::view::camera::MapCamera;

pub(super) fn plugin(app: &mut App) {
    let is_editing = in_state(Screen::Editor);
    app.add_systems(OfferActions, offer_copy.run_if(is_editing.clone()))
        .add_observer(copy.run_if(is_editing.clone()))
        .add_observer(paste.run_if(is_editing));
}

fn offer_copy(mut offers: ResMut<ScreenOffers>) {
    offers.add(Action::Copy);
}

fn copy(
    action: On<Action>,
    document: OpenDocument,
    selected: Res<Selected>,
    tools: Res<Tools>,
    mut clipboard: Clipboard,
    mut queue: ResMut<ActionQueue>,
    mut notice: ResMut<Notice>,
) {
    if !matches!(*action, Action::Copy | Action::Cut) {
        return;
    }
    let area = match selected.get(&document, &tools) {
        Some(selection) => selection.area(),
        None => Area::whole(document.level().size()),
    };
    clipboard.write(document.level().text_of(area));
    notice.say(format!("Copied {} tiles, as text.", area.size));
    if *action == Action::Cut {
        queue.push_first(Action::Erase);
    }
}

/// A piece of map that fits goes into this level. Anything else is a maze of its own.
fn paste(
    action: On<Action>,
    mut commands: Commands,
    mut clipboard: Clipboard,
    document: OpenDocument,
    mut arrival: ResMut<Arrival>,
) {
    if *action != Action::Paste {
        return;
    }
    let text = clipboard.read();
    let fits = |piece: &Level| {
        let area = Area::whole(piece.size());
        area.kept_on(document.level().size()).is_some()
    };
    match Level::piece_from(&text).filter(fits) {
        Some(piece) => commands.run_system_cached_with(put_piece_down, piece),
        None => arrival.receive(Incoming::Pasted(text)),
    }
}

fn put_piece_down(
    In(piece): In<Level>,
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut document: OpenDocumentMut,
    mut selected: ResMut<Selected>,
    mut tools: ResMut<Tools>,
    mut notice: ResMut<Notice>,
) {
    let middle_of_view = TileMapping::default().tile_at(camera.visible().center());
    let tile = pointer.hover.unwrap_or(middle_of_view);
    let editor = &mut document.editor;
    let mut news = String::from("Pasted. Drag it into place.");
    for square in [Square::Hero, Square::Goal] {
        if piece.find(square).is_some() && editor.level().find(square).is_some() {
            news += &format!(" The {square} has moved into it.");
        }
    }
    editor.end_stroke();
    let selection = Selection::paste(&piece, tile, editor).ok();
    editor.end_stroke();
    selected.set(selection, &document);
    tools.mode = Mode::Selecting;
    notice.say(news);
}
