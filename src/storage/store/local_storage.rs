//! The store in a browser.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::storage::page;

/// A page is never told whether its download was kept or cancelled.
pub const SAVES_BY_DOWNLOAD: bool = true;

#[derive(Resource, Clone)]
pub struct Store;

/// While this is held, no other tab can claim the same name.
pub struct Claim(String);

fn refused<E>(_: E) -> io::Error {
    io::Error::other("the browser's storage is full or switched off")
}

impl Store {
    pub fn for_user() -> Self {
        Self
    }

    /// A page has no folders.
    pub fn own_levels(&self) -> Option<PathBuf> {
        None
    }

    pub fn make_own_levels(&self) {}

    /// Hands a file to the user, as a download.
    pub fn save_for_user(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        page::download(&name, bytes);
        Ok(())
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let text = page::read_stored(name).map_err(refused)?;
        Ok(text.map(String::into_bytes))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::write_stored(name, Some(&String::from_utf8_lossy(bytes))).map_err(refused)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        page::write_stored(name, None).map_err(refused)
    }

    pub fn has(&self, name: &str) -> bool {
        self.read(name).is_ok_and(|bytes| bytes.is_some())
    }

    pub fn describe(&self, name: &str) -> String {
        format!("{name} in local storage")
    }

    pub fn claim(&self, name: &str) -> Option<Claim> {
        page::claim(name).then(|| Claim(name.into()))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}
