//! The level files in a folder.

use std::path::{Path, PathBuf};

use crate::level::{Diagnostic, LevelError};

/// What the names of the files that a folder lists end in. Any other file opens when it is named.
pub const EXTENSIONS: &[&str] = &[
    "level", "txt", "csv", "tsv", "json", "lay", "map", "maze", "tmx", "tmj", "ldtk",
];

/// The level files in `folder`, in name order as a file manager has it: `2` comes before `10`,
/// and case does not matter. A folder with none is an error.
pub fn level_files(folder: &Path) -> Result<Vec<PathBuf>, LevelError> {
    let fail = |problem: String, remedy| {
        LevelError::from(Diagnostic::error(problem, remedy)).in_file(folder.display())
    };
    let entries = folder.read_dir().map_err(|error| {
        fail(
            format!("cannot list the folder: {error}"),
            "check its permissions".into(),
        )
    })?;
    let mut files: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| is_level_file(path))
        .collect();
    if files.is_empty() {
        return Err(fail(
            "the folder has no level files".into(),
            format!("their names end in .{}", EXTENSIONS.join(", .")),
        ));
    }
    files.sort_by_cached_key(|path| (sorting_name(path), path.clone()));
    Ok(files)
}

fn is_level_file(path: &Path) -> bool {
    let is_hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    let is_listed = EXTENSIONS
        .iter()
        .any(|listed| extension.eq_ignore_ascii_case(listed));
    is_listed && !is_hidden && path.is_file()
}

/// The name in lower case, with each number padded so that numbers sort by value.
fn sorting_name(path: &Path) -> Vec<u8> {
    /// As many digits as a 64-bit number has.
    const DIGITS: usize = 20;
    let stem = path.file_stem().unwrap_or_default();
    let name = stem.to_string_lossy().to_lowercase();
    let mut padded = Vec::new();
    for part in name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if part[0].is_ascii_digit() {
            padded.extend(std::iter::repeat_n(b'0', DIGITS.saturating_sub(part.len())));
        }
        padded.extend(part);
    }
    padded
}
