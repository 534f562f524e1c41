//! A Mac's application menu, whose Quit would end the program without asking about unsaved work.

use bevy::ecs::system::NonSendMarker;
use objc2::MainThreadMarker;
use objc2_app_kit::NSApplication;

/// With that item gone, Cmd+Q comes to the game like any other key.
pub(super) fn remove_quit_item(_on_main_thread: NonSendMarker) {
    let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
    let Some(bar) = application.and_then(|application| application.mainMenu()) else {
        return;
    };
    let titles = bar.itemArray().to_vec();
    for menu in titles.iter().filter_map(|title| title.submenu()) {
        for item in menu.itemArray().to_vec() {
            if item.keyEquivalent().to_string() == "q" {
                menu.removeItem(&item);
            }
        }
    }
}
