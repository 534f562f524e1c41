//! Opening the window, or saying why it cannot be opened.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::log::{Level as LogLevel, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{PresentMode, WindowResizeConstraints};
use bevy_egui::EguiPlugin;

use super::editor::Recovery;
use super::lab::Lab;
use super::profile::Profile;
use super::{Document, PlayOptions, Playlist, Screen, ScreenshotRequest, screenshot};
use crate::rules::RulesPlugin;
use crate::view;

/// An overloaded game plays at most this much in a frame, so it slows down and stays responsive.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// The screen to open on.
pub enum Opening {
    /// With no playlist, the level last played.
    Play(Option<Playlist>),
    /// With no playlist, the lab's own map.
    Lab(Option<Playlist>),
    Editor(Box<Document>),
}

pub struct Launch {
    pub opening: Opening,
    pub options: PlayOptions,
    pub screenshot: Option<ScreenshotRequest>,
}

/// Runs until the window is closed. The error is a sentence for the user.
pub fn run(launch: Launch) -> Result<(), String> {
    let mut app = open_window(launch.screenshot.is_some())?;
    // A screenshot is not a game played, so it leaves the scores and settings alone.
    let profile = Profile::load(launch.screenshot.is_none());
    let screen = match launch.opening {
        Opening::Play(playlist) => {
            app.insert_resource(playlist.unwrap_or_else(|| Playlist::resume(profile.last_level())));
            Screen::Play
        }
        Opening::Lab(playlist) => {
            app.insert_resource(Lab::new(playlist));
            Screen::Lab
        }
        Opening::Editor(document) => {
            app.insert_resource(*document);
            Screen::Editor
        }
    };
    app.insert_resource(profile)
        .insert_resource(if launch.screenshot.is_none() {
            Recovery::load()
        } else {
            default()
        })
        .insert_resource(launch.options)
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .add_plugins((
            EguiPlugin::default(),
            RulesPlugin,
            view::plugin,
            super::plugin,
        ))
        .insert_state(screen);
    let outcome = launch
        .screenshot
        .map(|request| screenshot::schedule(&mut app, request));
    match (app.run(), outcome) {
        (_, Some(outcome)) => outcome
            .try_recv()
            .unwrap_or(Err("the window closed before the screenshot".into())),
        (AppExit::Error(code), None) if code.get() != 130 => {
            Err("the window closed after an error".into())
        }
        _ => Ok(()),
    }
}

/// On a desktop, `RUST_LOG` takes the place of this.
fn log_filter() -> &'static str {
    #[cfg(target_family = "wasm")]
    if super::browser::page::wants_debug_log() {
        return "ghostgrid=debug";
    }
    "ghostgrid=warn,sctk_adwaita=off"
}

fn open_window(is_unthrottled: bool) -> Result<App, String> {
    let window = Window {
        title: "Ghostgrid".into(),
        name: Some("ghostgrid".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        present_mode: if is_unthrottled {
            PresentMode::AutoNoVsync
        } else {
            PresentMode::AutoVsync
        },
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        // Closing waits for the editor to ask about unsaved work.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: LogLevel::ERROR,
            filter: log_filter().into(),
            ..default()
        })
        // There are only a few shaders, and waiting for them means that no frame is half drawn.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        });

    // Bevy reports a missing display or adapter only by panicking while its plugins are added.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let mut app = App::new();
    let added = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    // In a browser, the hook that Bevy has just set is what reaches the console.
    if !cfg!(target_family = "wasm") {
        panic::set_hook(usual_hook);
    }
    let Err(panic) = added else { return Ok(app) };

    let reason = panic
        .downcast_ref::<String>()
        .map_or("no reason given", String::as_str);
    let problem = if reason.contains("event loop") {
        "there is no display to open a window on".into()
    } else if reason.contains("GPU") || reason.contains("surface") {
        "there is no graphics adapter to draw with (on Linux, mesa-vulkan-drivers has one in software)".into()
    } else {
        format!("the window could not be opened ({reason})")
    };
    Err(format!(
        "{problem}; simulate, solve, compare, generate, check, convert and bench need none"
    ))
}
