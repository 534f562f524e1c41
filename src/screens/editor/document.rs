//! The level being edited, and the file that it is saved in.

use std::hash::BuildHasher;
use std::io;
use std::path::{Path, PathBuf};

use bevy::platform::hash::FixedHasher;
use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::grid::{Size, Tile};
use crate::level::{
    Editor, Format, Level, LevelError, Origin, Square, Version, read_limited, shapes,
};
use crate::screens::playlist::live_origin;
use crate::screens::{folders, store};

#[derive(Resource)]
pub struct Document {
    pub(super) editor: Editor,
    /// Where it was opened from, or last saved.
    source: Option<Origin>,
    /// Where Save writes. An imported or built-in level has nowhere, until it is given a name.
    target: Option<Target>,
    /// The state that nothing is lost by leaving.
    saved: Option<Version>,
}

/// A `.level` file, and what was in it when it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Target {
    pub path: PathBuf,
    /// A hash of its bytes, or none if there was no such file.
    pub contents: Option<u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unsaved {
    /// The file holds something that was not seen here.
    WouldReplace,
    Failed(String),
}

impl Target {
    pub(super) fn as_it_is(path: &Path) -> Self {
        let contents = match read_limited(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound || !path.is_file() => None,
            bytes => Some(FixedHasher.hash_one(bytes.unwrap_or_default())),
        };
        Self {
            path: std::path::absolute(path).unwrap_or(path.into()),
            contents,
        }
    }

    /// Writes `level`, unless the file has come to hold something else. Gives the file as it then
    /// is.
    pub(super) fn write(&self, level: &Level) -> Result<Self, Unsaved> {
        let present = Self::as_it_is(&self.path);
        if present.contents.is_some() && present.contents != self.contents {
            return Err(Unsaved::WouldReplace);
        }
        if !level.has_open_tile() {
            return Err(Unsaved::Failed(
                "a level needs at least one open tile".into(),
            ));
        }
        if let Some(folder) = folders::own_levels().filter(|folder| self.path.starts_with(folder)) {
            std::fs::create_dir_all(folder).ok();
        }
        let bytes = level.to_string().into_bytes();
        store::save_for_user(&self.path, &bytes)
            .map_err(|error| Unsaved::Failed(error.to_string()))?;
        Ok(Self {
            contents: Some(FixedHasher.hash_one(bytes)),
            ..present
        })
    }
}

/// A walled room with a hero in it.
pub fn blank_level(name: &str) -> Level {
    let mut level = Level::filled(
        Size::new(21, 13).expect("21 × 13 is a valid size"),
        Square::Floor,
    );
    shapes::outline(Tile::default(), Tile::new(20, 12))
        .for_each(|tile| level.set(tile, Square::Wall));
    level.set(Tile::new(10, 9), Square::Hero);
    level.header.name = name.into();
    level
}

impl Document {
    /// A file that is missing or empty starts a new level.
    pub fn open(origin: Origin) -> Result<Self, LevelError> {
        let is_level_file =
            |path: &&Path| Format::of(path).is_none_or(|format| format == Format::Level);
        let target = origin.path().filter(is_level_file).map(Target::as_it_is);
        let is_new = |path: &&Path| {
            path.metadata().map_or_else(
                |error| error.kind() == io::ErrorKind::NotFound,
                |file| file.is_file() && file.len() == 0,
            )
        };
        let level = match origin.path().filter(is_new) {
            Some(path) => blank_level(&path.file_stem().unwrap_or_default().to_string_lossy()),
            None => {
                live_origin(&origin)
                    .load()
                    .or_else(|_| origin.load())?
                    .level
            }
        };
        Ok(Self {
            source: Some(origin),
            target,
            ..Self::untitled(level)
        })
    }

    pub(in crate::screens) fn untitled(level: Level) -> Self {
        let editor = Editor::new(level);
        Self {
            saved: Some(editor.version()),
            editor,
            source: None,
            target: None,
        }
    }

    /// Work that is in no file yet, or not as it now stands.
    pub(super) fn unsaved(level: Level, target: Option<Target>) -> Self {
        let source = target
            .as_ref()
            .map(|target| Origin::File(target.path.clone()));
        Self {
            saved: None,
            source,
            target,
            ..Self::untitled(level)
        }
    }

    pub(super) fn source(&self) -> Option<&Origin> {
        self.source.as_ref()
    }

    pub(super) fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    pub(in crate::screens) fn has_unsaved_work(&self) -> bool {
        self.saved != Some(self.editor.version())
    }

    pub(super) fn mark_saved(&mut self, target: Option<Target>) {
        self.editor.end_stroke();
        self.source = target
            .as_ref()
            .map(|target| Origin::File(target.path.clone()));
        (self.target, self.saved) = (target, Some(self.editor.version()));
    }
}

/// A `.level` file that does not exist yet: beside `source`, or among the user's own levels. It is
/// named after the source's file, and never after text from the level.
pub(super) fn suggested_path(source: Option<&Origin>) -> PathBuf {
    let own = |stem: &str| folders::own_levels().unwrap_or_default().join(stem);
    let base = match source {
        Some(Origin::File(path)) => path.with_extension(""),
        Some(Origin::BuiltIn(level)) => own(&format!("my-{}", level.stem)),
        None => own("my-level"),
    };
    let numbered = |number: u32| {
        let mut name = base.clone().into_os_string();
        name.push(if number == 1 {
            ".level".into()
        } else {
            format!("-{number}.level")
        });
        PathBuf::from(name)
    };
    (1..)
        .map(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saving_keeps_comments_and_asks_before_replacing_what_changed_on_disk() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.level");
        fs::write(&path, "# Mine.\nname = A\n---\nP_\n").unwrap();
        let mut document = Document::open(Origin::File(path.clone())).unwrap();
        document.editor.paint([Tile::new(1, 0)], Square::Goal);
        let target = document
            .target()
            .unwrap()
            .write(document.editor.level())
            .unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            "# Mine.\nname = A\n---\nPX\n"
        );

        fs::write(&path, "P.").unwrap();
        assert_eq!(
            target.write(document.editor.level()),
            Err(Unsaved::WouldReplace)
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "P.");
        assert!(
            Target::as_it_is(&path)
                .write(document.editor.level())
                .is_ok()
        );
    }

    #[test]
    fn a_failed_save_says_why_and_keeps_the_edits() {
        let folder = tempfile::tempdir().unwrap();
        let mut document =
            Document::open(Origin::File(folder.path().join("gone/new.level"))).unwrap();
        document.editor.paint([Tile::new(1, 1)], Square::Dot);
        let outcome = document.target().unwrap().write(document.editor.level());
        assert!(matches!(outcome, Err(Unsaved::Failed(why)) if why.contains("not found")));
        assert!(document.has_unsaved_work());
    }

    #[test]
    fn an_imported_or_built_in_level_is_never_saved_over_its_source() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("v1.2.csv"), "2,3").unwrap();
        fs::write(folder.path().join("v1.2.level"), "P").unwrap();
        let imported = Document::open(Origin::File(folder.path().join("v1.2.csv"))).unwrap();
        assert_eq!(
            (imported.target(), suggested_path(imported.source())),
            (None, folder.path().join("v1.2-2.level"))
        );
        assert_eq!(
            Document::open(Origin::named("classic".as_ref()))
                .unwrap()
                .target(),
            None
        );
    }
}
