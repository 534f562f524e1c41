//! The store on a desktop: files in the platform's usual folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::files::{self, IfExists};
use crate::level::read_limited;

/// Here a save either succeeds or says why not.
pub const SAVES_BY_DOWNLOAD: bool = false;

#[derive(Resource, Clone)]
pub struct Store {
    /// None for a user who has no home folder.
    pub folder: Option<PathBuf>,
}

/// While this is held, no other running copy of the program can claim the same name.
pub struct Claim {
    _lock: File,
}

impl Store {
    pub fn for_user() -> Self {
        let folders = directories::ProjectDirs::from("", "", "ghostgrid");
        Self {
            folder: folders.map(|folders| folders.data_dir().into()),
        }
    }

    /// Where the level list looks for the user's own levels.
    pub fn own_levels(&self) -> Option<PathBuf> {
        self.path("levels").ok()
    }

    /// Makes that folder, which is what Save suggests. If it cannot be made, saving will say why.
    pub fn make_own_levels(&self) {
        if let Some(folder) = self.own_levels() {
            fs::create_dir_all(folder).ok();
        }
    }

    /// Writes a file where the user asked for it.
    pub fn save_for_user(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        files::save(path, bytes, IfExists::Replace)
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_limited(&self.path(name)?) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(self.path("")?)?;
        files::save(&self.path(name)?, bytes, IfExists::Replace)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.exists())
    }

    /// Where a user would find it.
    pub fn describe(&self, name: &str) -> String {
        self.path(name).unwrap_or(name.into()).display().to_string()
    }

    /// Takes `name` for this process, unless another has it. A crash gives it up.
    pub fn claim(&self, name: &str) -> Option<Claim> {
        fs::create_dir_all(self.folder.as_ref()?).ok()?;
        let lock = File::create(self.path(&format!(".{name}.lock")).ok()?).ok()?;
        lock.try_lock().ok()?;
        Some(Claim { _lock: lock })
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        match &self.folder {
            Some(folder) => Ok(folder.join(name)),
            None => Err(io::Error::other("there is no home folder")),
        }
    }
}
