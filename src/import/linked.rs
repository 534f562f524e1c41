//! The files that a map names: tilesets, templates and levels.

use std::path::{Path, PathBuf};

use crate::level::{Diagnostic, decode, read_limited};

/// Where a file is that the one at `from` calls `name`. Two ways to one file give the same path.
pub(super) fn beside(from: &Path, name: &str) -> PathBuf {
    let path = from.with_file_name(name);
    path.canonicalize().unwrap_or(path)
}

/// The text of a file that another one names, or `None` if it is not there.
///
/// The path is not the user's choice, so nothing but a regular file is opened: a pipe would keep
/// the program waiting, and a device might never end.
pub(super) fn read(path: &Path) -> Result<Option<String>, Diagnostic> {
    let refuse = |cause: String| {
        Diagnostic::error(
            format!("cannot read {}: {cause}", path.display()),
            "put the file that the map was made with in its place",
        )
    };
    // A browser has no files at all, so there everything is missing.
    let Ok(metadata) = path.metadata() else {
        return Ok(None);
    };
    // The files in /proc pass for regular ones and can block, but they claim to be empty.
    if !metadata.is_file() || metadata.len() == 0 {
        return Err(refuse("it is empty, or not a regular file".into()));
    }
    let bytes = read_limited(path).map_err(|error| refuse(error.to_string()))?;
    let text = decode(&bytes).map_err(|error| refuse(error.problem))?;
    Ok(Some(text))
}

/// An error in the file at `path`, to be shown under the name of the map that names it.
pub(super) fn blame(path: &Path, error: Diagnostic) -> Diagnostic {
    let line = error.place.map(|place| format!(":{}", place.line));
    let place = format!("{}{}", path.display(), line.unwrap_or_default());
    Diagnostic::error(format!("in {place}, {}", error.problem), error.remedy)
}
