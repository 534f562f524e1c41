//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// More links in a row than this can only be a loop.
const MOST_LINKS: usize = 40;

/// What to do if there is a file there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Refuse,
    /// Put the new contents in its place, keeping its owner, group and permissions, and any
    /// symbolic links to it.
    Replace,
}

/// Writes `bytes` to a new file beside `path`, and renames that into place once it is on disk.
pub fn save(path: &Path, bytes: &[u8], if_exists: IfExists) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe is written to, not replaced. A folder fails with the right error.
        Some(other) if !other.is_file() => return fs::write(path, bytes),
        Some(_) if if_exists == IfExists::Refuse => return Err(io::ErrorKind::AlreadyExists.into()),
        Some(file) if file.permissions().readonly() => {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        }
        _ => {}
    }
    let target = follow_links(path)?;
    let folder = match target.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    };
    // Opened like any other new file, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".ghostgrid-")
        .make_in(folder, |path| fs::File::create_new(path))
        .map_err(|error| cannot_create_in(folder, error.kind()))?;
    if let Some(existing) = existing {
        // The owner goes first, since changing it clears the set-user-ID bit.
        #[cfg(unix)]
        copy_owner(&existing, draft.as_file());
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    match if_exists {
        IfExists::Refuse => draft.persist_noclobber(&target)?,
        IfExists::Replace => draft.persist(&target)?,
    };
    Ok(())
}

/// The system's own message would name the temporary file, which the user has never heard of.
fn cannot_create_in(folder: &Path, kind: io::ErrorKind) -> io::Error {
    let folder = folder.display();
    let message = match kind {
        io::ErrorKind::NotFound => format!("the folder {folder} does not exist"),
        io::ErrorKind::NotADirectory => format!("{folder} is not a folder"),
        _ => format!("no file can be made in the folder {folder}: {kind}"),
    };
    io::Error::new(kind, message)
}

/// Only root may give a file away, and others may give it only to a group of their own. Some file
/// systems have no owners at all. None of that is a reason to lose the save.
#[cfg(unix)]
fn copy_owner(from: &fs::Metadata, to: &fs::File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    if fchown(to, Some(from.uid()), Some(from.gid())).is_err() {
        fchown(to, None, Some(from.gid())).ok();
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = path.parent().unwrap_or(Path::new("")).join(link);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}
