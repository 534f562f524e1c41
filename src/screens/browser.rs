//! What only the browser build does: opening files and links, and copying a link.

use std::path::Path;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::notice::Notice;
use super::sheets::Sheet;
use super::widgets::key_button;
use super::{Document, Open, Playlist, Screen};
use crate::level::{Level, LevelFile, MAX_FILE_BYTES};

/// The functions of `web/page.js`.
pub mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        #[wasm_bindgen(catch, js_name = readStored)]
        pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch, js_name = writeStored)]
        pub fn write_stored(name: &str, text: Option<&str>) -> Result<(), JsValue>;
        pub fn claim(name: &str) -> bool;
        pub fn release(name: &str);
        pub fn download(name: &str, bytes: &[u8]);
        #[wasm_bindgen(js_name = wantsDebugLog)]
        pub fn wants_debug_log() -> bool;
        #[wasm_bindgen(js_name = askForFile)]
        pub fn ask_for_file();
        #[wasm_bindgen(js_name = takeFile)]
        pub fn take_file(most_bytes: u32) -> Option<Vec<u8>>;
        #[wasm_bindgen(js_name = fileName)]
        pub fn file_name() -> String;
        #[wasm_bindgen(js_name = takeLink)]
        pub fn take_link() -> Option<String>;
        #[wasm_bindgen(js_name = copyLink)]
        pub fn copy_link(fragment: &str) -> bool;
        #[wasm_bindgen(js_name = setUnsaved)]
        pub fn set_unsaved(has_unsaved_work: bool);
        #[wasm_bindgen(js_name = showGame)]
        pub fn show_game();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_arrivals, inform_page));
}

pub(super) fn show_buttons(ui: &mut Ui, commands: &mut Commands, on_show: impl Fn() -> Playlist) {
    if key_button("Open", Key::O).tip("Open a level file").show(ui) {
        page::ask_for_file();
    }
    if key_button("Copy link", Key::Y)
        .tip("Copy an address that holds this level")
        .show(ui)
    {
        let news = match page::copy_link(&on_show().level().to_link()) {
            true => "The link is in the address bar, and has been copied if the browser allows.",
            false => "This level is too large for a link. Save it as a file from the editor.",
        };
        commands.queue(move |world: &mut World| world.resource_mut::<Notice>().say(news));
    }
}

fn open_arrivals(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    sheet: Res<Sheet>,
    mut notice: ResMut<Notice>,
) {
    if *sheet != Sheet::None {
        return;
    }
    let from_file = |bytes: Vec<u8>| {
        LevelFile::parse(Path::new(&page::file_name()), &bytes).map(|file| file.level)
    };
    match page::take_file(MAX_FILE_BYTES as u32 + 1)
        .map(from_file)
        .or_else(|| Level::from_link(&page::take_link()?))
    {
        Some(Ok(level)) => commands.trigger(Open {
            screen: *screen.get(),
            playlist: Playlist::loose(level, None),
        }),
        Some(Err(error)) => notice.reject(&error),
        None => {}
    }
}

fn inform_page(frames: Res<FrameCount>, document: Option<Res<Document>>) {
    // By now the panels have measured themselves.
    if frames.0 == 3 {
        page::show_game();
    }
    page::set_unsaved(document.is_some_and(|document| document.has_unsaved_work()));
}
