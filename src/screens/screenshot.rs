//! `--screenshot`: draw some frames, save a picture, and leave.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::winit::WinitSettings;

use crate::files::{self, IfExists};

/// The panels take a few frames to measure themselves, and a picture before that would be blank.
const FEWEST_FRAMES: u32 = 4;

#[derive(Clone)]
pub struct ScreenshotRequest {
    pub path: PathBuf,
    pub frames: u32,
    pub if_exists: IfExists,
}

/// Arranges the screenshot. Once the app has ended, the receiver says how it went.
pub(super) fn schedule(app: &mut App, request: ScreenshotRequest) -> Receiver<Result<(), String>> {
    let (sender, receiver) = mpsc::channel();
    let capture = move |mut commands: Commands, frames: Res<FrameCount>| {
        if frames.0 + 1 != request.frames.max(FEWEST_FRAMES) {
            return;
        }
        let request = request.clone();
        let sender = sender.clone();
        let finish = move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            let outcome = save(&captured.image, &request)
                .map_err(|error| format!("cannot save {}: {error}", request.path.display()));
            sender.send(outcome).ok();
            exit.write(AppExit::Success);
        };
        commands
            .spawn((Name::new("Screenshot"), Screenshot::primary_window()))
            .observe(finish);
    };
    app.insert_resource(WinitSettings::continuous())
        .add_systems(Update, capture);
    receiver
}

fn save(image: &Image, request: &ScreenshotRequest) -> Result<(), Box<dyn std::error::Error>> {
    let mut png = Cursor::new(Vec::new());
    image
        .clone()
        .try_into_dynamic()?
        .to_rgb8()
        .write_to(&mut png, image::ImageFormat::Png)?;
    Ok(files::save(
        &request.path,
        png.get_ref(),
        request.if_exists,
    )?)
}
