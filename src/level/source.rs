//! Finding a level by name, and reading its file.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::diagnostic::Line;
use super::{BUILT_IN, BuiltIn, Diagnostic, Format, Level, LevelError};

/// The largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is compiled into the program.
    BuiltIn(&'static BuiltIn),
    /// It is in a file.
    File(PathBuf),
}

impl Origin {
    /// What a name on the command line means: a file if there is one, or else a built-in level.
    pub fn named(name: &Path) -> Self {
        match name.to_str().and_then(BuiltIn::named) {
            Some(built_in) if !name.is_file() => Self::BuiltIn(built_in),
            _ => Self::File(name.into()),
        }
    }

    /// The file, unless it is built in.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::File(path) => Some(path),
        }
    }

    /// Reads the level.
    pub fn load(&self) -> Result<LevelFile, LevelError> {
        match self {
            Self::BuiltIn(level) => LevelFile::parse(Path::new(level.stem), level.text.as_bytes()),
            Self::File(path) => {
                let bytes = read_limited(path)
                    .map_err(|error| LevelError::from(unreadable(path, &error)).in_file(self))?;
                LevelFile::parse(path, &bytes)
            }
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => f.write_str(level.stem),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// A level together with the text that it was read from.
#[derive(Clone, Debug)]
pub struct LevelFile {
    /// The level.
    pub level: Level,
    /// How it was written.
    pub format: Format,
    pub(super) text: String,
}

impl LevelFile {
    /// Reads a level from the contents of a file. `path` gives its format and its default name.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, LevelError> {
        let read = || {
            if bytes.len() as u64 > MAX_FILE_BYTES {
                return Err(unreadable(path, &io::ErrorKind::FileTooLarge.into()).into());
            }
            let (format, text) = (Format::of(path).unwrap_or(Format::Level), decode(bytes)?);
            let mut level = format.read(path, &text)?;
            if level.header.name.is_empty() {
                level.header.name = path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into();
            }
            Ok(Self {
                level,
                format,
                text,
            })
        };
        read().map_err(|error: LevelError| error.in_file(path.display()))
    }
}

/// UTF-8, or whatever a byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if !is_damaged {
        return Ok(text.into_owned());
    }
    let place = Line::all(&text).find_map(|line| {
        Some(line.place_of(&line.text[line.text.find(char::REPLACEMENT_CHARACTER)?..]))
    });
    let error = Diagnostic::error(
        "this is not UTF-8 text",
        "save the file with the UTF-8 encoding",
    );
    Err(Diagnostic { place, ..error })
}

/// A file's bytes, unless there are too many. A pipe has no length to ask for, hence both checks.
pub(crate) fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    if file.metadata()?.len() > MAX_FILE_BYTES
        || file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES
    {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    match error.kind() {
        io::ErrorKind::NotFound => {
            let stems: Vec<_> = BUILT_IN.iter().map(|level| level.stem).collect();
            let remedy = format!("name a level file, or one of {}", stems.join(", "));
            Diagnostic::error("no such file or built-in level", remedy)
        }
        io::ErrorKind::FileTooLarge => Diagnostic::error(
            format!(
                "the file is larger than the limit of {} MiB",
                MAX_FILE_BYTES >> 20
            ),
            "split it into smaller levels",
        ),
        _ if path.is_dir() => Diagnostic::error("this is a folder", "name a level file in it"),
        _ => Diagnostic::error(
            format!("cannot read the file: {error}"),
            "check its permissions",
        ),
    }
}
