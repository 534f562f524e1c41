//! Where the profile is kept: a file in the platform's usual folder.

use std::io;
use std::path::PathBuf;

use crate::files::{self, IfExists};

const FILE_NAME: &str = "profile.json";

/// The folder for this user's scores, settings and levels.
pub fn user_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "ghostgrid").map(|folders| folders.data_dir().into())
}

pub(super) struct Store {
    pub folder: PathBuf,
}

impl Store {
    pub(super) fn for_user() -> Option<Self> {
        user_folder().map(|folder| Self { folder })
    }

    pub(super) fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match crate::level::read_limited(&self.folder.join(FILE_NAME)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    pub(super) fn write(&self, text: &str) -> io::Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        files::save(&self.folder.join(FILE_NAME), text.as_bytes(), IfExists::Replace)
    }

    /// Keeps a damaged profile under a name that is not in use, and says which.
    pub(super) fn set_aside(&self, damaged: &[u8]) -> io::Result<String> {
        let paths = (1..).map(|number| self.folder.join(format!("profile.damaged-{number}.json")));
        let free = paths.into_iter().find(|path| !path.exists()).unwrap_or_default();
        files::save(&free, damaged, IfExists::Refuse)?;
        std::fs::remove_file(self.folder.join(FILE_NAME))?;
        Ok(free.display().to_string())
    }
}
