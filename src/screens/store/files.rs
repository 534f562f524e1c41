//! The store on a desktop: files in the platform's usual folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{self, IfExists};

pub struct Store {
    pub folder: PathBuf,
}

/// While this is held, no other running copy of the program can claim the same name.
pub struct Claim {
    _lock: File,
}

/// Writes a file where the user asked for it.
pub fn save_for_user(path: &Path, bytes: &[u8]) -> io::Result<()> {
    files::save(path, bytes, IfExists::Replace)
}

impl Store {
    pub fn for_user() -> Option<Self> {
        crate::screens::folders::user_folder().map(|folder| Self { folder })
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match crate::level::read_limited(&self.folder.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        files::save(&self.folder.join(name), bytes, IfExists::Replace)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.join(name).exists()
    }

    /// Where a user would find it.
    pub fn describe(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    /// Takes `name` for this process, unless another has it. A crash gives it up.
    pub fn claim(&self, name: &str) -> Option<Claim> {
        fs::create_dir_all(&self.folder).ok()?;
        let lock = File::create(self.folder.join(format!(".{name}.lock"))).ok()?;
        lock.try_lock().ok().map(|()| Claim { _lock: lock })
    }
}
