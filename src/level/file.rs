//! Reading a level file, within the limit on its size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::reader::Reader;
use super::text::LevelText;
use super::{Diagnostic, Level, LevelError, decode};

/// The largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// What the name of a file in our own format ends in, if it ends in anything.
const OWN_EXTENSIONS: [&str; 2] = ["level", "txt"];

/// A level together with the text that it was read from.
#[derive(Clone, Debug)]
pub struct LevelFile {
    /// The level.
    pub level: Level,
    pub(super) text: String,
    pub(super) reader: &'static dyn Reader,
}

impl LevelFile {
    /// Reads the contents of a `.level` or `.txt` file. `path` gives the level its default name.
    ///
    /// A file with any other extension is refused, since a row such as `#,#,#` would pass for mud.
    /// `import::parse` reads those.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, LevelError> {
        if let Some(extension) = path.extension()
            && !OWN_EXTENSIONS
                .iter()
                .any(|own| extension.eq_ignore_ascii_case(own))
        {
            let error = Diagnostic::error(
                "this is not a .level or .txt file",
                "read it through `ghostgrid::import`, which needs the `import` feature",
            );
            return Err(LevelError::from(error).in_file(path.display()));
        }
        Self::parse_with(&LevelText, path, bytes)
    }

    /// The steps that are the same for every format.
    pub(crate) fn parse_with(
        reader: &'static dyn Reader,
        path: &Path,
        bytes: &[u8],
    ) -> Result<Self, LevelError> {
        let in_this_file = |error: LevelError| error.in_file(path.display());
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(in_this_file(too_large().into()));
        }
        let text = decode(bytes).map_err(|error| in_this_file(error.into()))?;
        let mut level = reader.read(path, &text).map_err(in_this_file)?;
        if level.header.name.is_empty() {
            let stem = path.file_stem().unwrap_or_default();
            level.header.name = stem.to_string_lossy().into();
        }
        Ok(Self {
            level,
            text,
            reader,
        })
    }
}

/// A file's bytes, unless there are too many.
pub(crate) fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    // A pipe has no length to ask for, so what arrives is counted too.
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

pub(super) fn too_large() -> Diagnostic {
    let mebibytes = MAX_FILE_BYTES >> 20;
    Diagnostic::error(
        format!("the file is larger than the limit of {mebibytes} MiB"),
        "split it into smaller levels",
    )
}
