//! Noticing that a file has been saved.
//!
//! Asking about the path itself, over and over, sees every way of saving alike: in place, by
//! rename, by deleting and creating, or by putting back an older copy.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use web_time::Instant;

const INTERVAL: Duration = Duration::from_millis(80);

/// What can be told of a file without reading it. A file that is not there has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// A copy can be given any modification time, but not this one.
    #[cfg(unix)]
    inode_changed: (i64, i64),
}

impl Stamp {
    pub fn of(path: &std::path::Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some(Self {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode_changed: (file.ctime(), file.ctime_nsec()),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Watch {
    pub path: PathBuf,
    reported: Option<Stamp>,
    latest: Option<Stamp>,
    looked_at: Instant,
}

impl Watch {
    /// Begin watching before reading, so that a save between the two is not missed.
    pub fn new(path: PathBuf) -> Self {
        let stamp = Stamp::of(&path);
        Self {
            path,
            reported: stamp,
            latest: stamp,
            looked_at: Instant::now(),
        }
    }

    /// Whether the file has changed and then held still, so that it is not read half written.
    pub fn has_news(&mut self) -> bool {
        if self.looked_at.elapsed() < INTERVAL {
            return false;
        }
        self.looked_at = Instant::now();
        let stamp = Stamp::of(&self.path);
        std::mem::replace(&mut self.latest, stamp) == stamp
            && std::mem::replace(&mut self.reported, stamp) != stamp
    }
}
