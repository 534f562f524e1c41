//! A file that is dropped on the window opens on the screen that is showing.

use bevy::prelude::*;

use super::notice::Notice;
use super::sheets::Sheet;
use super::{Open, Playlist, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_file);
}

fn open_dropped_file(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut sheet: ResMut<Sheet>,
    mut notice: ResMut<Notice>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let Some(path) = dropped.last() else { return };
    match Playlist::named(path, |error| notice.reject(&error)) {
        Ok(playlist) => {
            *sheet = Sheet::None;
            commands.trigger(Open {
                screen: *screen.get(),
                playlist,
            });
        }
        Err(error) => notice.reject(&error),
    }
}

#[cfg(test)]
mod tests {
    use bevy::state::app::StatesPlugin;

    use super::*;

    #[test]
    fn a_dropped_file_opens_on_the_current_screen_unless_it_is_broken() {
        let (folder, mut app) = (tempfile::tempdir().unwrap(), App::new());
        app.add_plugins((StatesPlugin, plugin))
            .insert_state(Screen::Lab)
            .add_message::<FileDragAndDrop>();
        app.init_resource::<Sheet>()
            .init_resource::<Notice>()
            .add_observer(|open: On<Open>, mut commands: Commands| {
                assert_eq!(open.screen, Screen::Lab);
                commands.insert_resource(open.playlist.clone());
            });
        for (name, text) in [("good.csv", "2,3"), ("broken.level", "?")] {
            let path_buf = folder.path().join(name);
            std::fs::write(&path_buf, text).unwrap();
            app.world_mut().write_message(FileDragAndDrop::DroppedFile {
                window: Entity::PLACEHOLDER,
                path_buf,
            });
            app.update();
            assert_eq!(
                app.world().resource::<Playlist>().level().header.name,
                "good"
            );
        }
    }
}
