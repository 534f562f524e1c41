//! Finding a level by name.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::file::too_large;
use super::{BUILT_IN, BuiltIn, Diagnostic, LevelError, LevelFile, read_limited};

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

    /// Reads a built-in level, or a `.level` or `.txt` file. `import::load` reads every format.
    pub fn load(&self) -> Result<LevelFile, LevelError> {
        self.load_with(LevelFile::parse)
    }

    /// Fetches the bytes, and hands them to `parse` with the name that they go by.
    pub(crate) fn load_with<T>(
        &self,
        parse: impl FnOnce(&Path, &[u8]) -> Result<T, LevelError>,
    ) -> Result<T, LevelError> {
        match self {
            Self::BuiltIn(level) => parse(Path::new(level.stem), level.text.as_bytes()),
            Self::File(path) => match read_limited(path) {
                Ok(bytes) => parse(path, &bytes),
                Err(error) => Err(LevelError::from(unreadable(path, &error)).in_file(self)),
            },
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

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    match error.kind() {
        io::ErrorKind::NotFound => {
            let stems: Vec<_> = BUILT_IN.iter().map(|level| level.stem).collect();
            let remedy = format!("name a level file, or one of {}", stems.join(", "));
            Diagnostic::error("no such file or built-in level", remedy)
        }
        io::ErrorKind::FileTooLarge => too_large(),
        _ if path.is_dir() => Diagnostic::error("this is a folder", "name a level file in it"),
        _ => Diagnostic::error(
            format!("cannot read the file: {error}"),
            "check its permissions",
        ),
    }
}
