//! The level editor.

mod bars;
mod canvas;
mod dialogs;
mod document;
mod findings;
mod palette_panel;
mod recovery;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(super) use dialogs::SaveCopy;
use dialogs::{Dialogs, Then};
pub use document::Document;
pub(super) use document::blank_level;
pub(super) use recovery::Recovery;

use super::notice::Notice;
use super::sheets::{MazeOrder, Sheet};
use super::{Open, Screen, log_loaded};
use crate::view::FrameSystems;
use crate::view::camera::{Framing, MapCamera};
use crate::view::scenery::Scenery;

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.init_resource::<canvas::Tools>()
        .init_resource::<findings::Findings>()
        .add_plugins((dialogs::plugin, recovery::plugin))
        .add_observer(open_level)
        .add_observer(open_maze)
        .add_systems(OnEnter(Screen::Editor), enter_editor)
        .add_systems(OnExit(Screen::Editor), |mut scenery: ResMut<Scenery>| {
            scenery.show(None)
        })
        .add_systems(
            EguiPrimaryContextPass,
            (
                bars::show_bars.in_set(Panels),
                (
                    canvas::use_tools,
                    canvas::show_changes,
                    findings::keep_checking,
                )
                    .chain()
                    .in_set(Input),
                (
                    canvas::draw_guides,
                    canvas::draw_walkers,
                    findings::mark_findings,
                )
                    .chain()
                    .in_set(Marks),
                settings::show_settings
                    .run_if(resource_equals(Sheet::Settings))
                    .in_set(Sheets),
            )
                .run_if(in_state(Screen::Editor)),
        );
}

fn open_level(
    open: On<Open>,
    document: Option<Res<Document>>,
    mut dialogs: Dialogs,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if open.screen != Screen::Editor {
        return;
    }
    let origin = open.playlist.origin();
    let has_its_edits = document.is_some_and(|document| {
        document.has_unsaved_work() && origin.is_some() && document.source() == origin
    });
    if has_its_edits || open.playlist.home() == Some(Screen::Editor) {
        return screen.set(Screen::Editor);
    }
    let level = || (**open.playlist.level()).clone();
    let document = match origin {
        Some(origin) => Document::open(origin.clone()),
        None if open.playlist.home() == Some(Screen::Lab) => Ok(Document::unsaved(level(), None)),
        None => Ok(Document::untitled(level())),
    };
    match document {
        Ok(document) => dialogs.after_saving(Then::Edit(Box::new(document))),
        Err(error) => notice.reject(&error),
    }
}

fn open_maze(
    order: On<MazeOrder>,
    screen: Res<State<Screen>>,
    mut document: If<ResMut<Document>>,
) -> Result {
    if *screen.get() == Screen::Editor {
        let mut maze = order.0.make()?;
        let wrap = maze.header.wrap;
        maze.header = document.editor.level().header.clone();
        maze.header.wrap = wrap;
        document.editor.replace(maze);
    }
    Ok(())
}

fn enter_editor(
    mut document: ResMut<Document>,
    mut camera: ResMut<MapCamera>,
    mut scenery: ResMut<Scenery>,
    mut findings: ResMut<findings::Findings>,
) {
    // All of it is shown below, so no earlier change is left to draw.
    document.editor.take_changes();
    let level = document.editor.level();
    *camera = MapCamera::new(level.size(), Framing::Whole, default());
    *findings = default();
    scenery.show(Some(level.clone()));
    log_loaded(level);
}
