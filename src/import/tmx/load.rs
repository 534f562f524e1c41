//! Handing a scanned map, and the tilesets and templates that it names, to the `tiled` crate.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use tiled::Map;

use super::budget::Budget;
use super::errors::damaged;
use super::scan::scan;
use crate::level::{Diagnostic, decode, read_limited};

/// The loader keeps what it has read, so a file that it keeps asking for refers to itself.
const MOST_READS: usize = 8;

/// What the loader reads from.
struct Files {
    /// The map itself, which is asked for first.
    map: Option<Vec<u8>>,
    reads: HashMap<PathBuf, usize>,
    budget: Budget,
}

/// `markup` is that of the map at `path`, and `budget` what it has used.
pub(super) fn load(path: &Path, markup: Vec<u8>, budget: Budget) -> Result<Map, Diagnostic> {
    let files = RefCell::new(Files {
        map: Some(markup),
        reads: HashMap::new(),
        budget,
    });
    let open = |wanted: &Path| files.borrow_mut().read(wanted).map(Cursor::new);
    let loaded = tiled::Loader::with_reader(open).load_tmx_map(path);
    loaded.map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path, err } => Diagnostic::error(
            format!("cannot read {}: {err}", path.display()),
            "keep the map's tilesets and templates where it expects them, or embed them in it",
        ),
        other => damaged(format_args!(
            "this is not a Tiled map that can be read: {other}"
        )),
    })
}

impl Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(map) = self.map.take() {
            return Ok(map);
        }
        let reads = self.reads.entry(path.canonicalize()?).or_default();
        *reads += 1;
        if *reads > MOST_READS || !path.is_file() {
            return Err(io::Error::other("it refers to itself, or is not a file"));
        }
        let refuse = |error: Diagnostic| io::Error::other(error.problem);
        let text = decode(&read_limited(path)?).map_err(refuse)?;
        Ok(scan(path, &text, &mut self.budget).map_err(refuse)?.markup)
    }
}
