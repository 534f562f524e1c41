//! A level in the fragment of a URL: `level=`, then its text, deflated and in URL-safe Base64.

use std::io::Read;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use super::{Diagnostic, Level, LevelError, LevelFile, MAX_FILE_BYTES};

const PREFIX: &str = "level=";
const NAME: &str = "Shared level";

impl Level {
    /// The fragment, without its `#`. It holds only letters, digits, `-`, `_` and one `=`.
    ///
    /// ```
    /// use ghostgrid::level::Level;
    ///
    /// let level: Level = "name = <b>&#é\n---\nP.G".parse()?;
    /// assert_eq!(Level::from_link(&level.to_link()), Some(Ok(level)));
    /// # Ok::<(), ghostgrid::level::LevelError>(())
    /// ```
    pub fn to_link(&self) -> String {
        let mut packed = Vec::new();
        ZlibEncoder::new(self.to_string().as_bytes(), Compression::default())
            .read_to_end(&mut packed)
            .expect("memory can be read");
        PREFIX.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(packed)
    }

    /// The level in a fragment, under the same limits as a file. There is none in any other
    /// fragment.
    pub fn from_link(fragment: &str) -> Option<Result<Self, LevelError>> {
        let (packed, mut text) = (
            BASE64_URL_SAFE_NO_PAD.decode(fragment.strip_prefix(PREFIX)?),
            Vec::new(),
        );
        let is_whole = packed.is_ok_and(|packed| {
            ZlibDecoder::new(&packed[..])
                .take(MAX_FILE_BYTES + 1)
                .read_to_end(&mut text)
                .is_ok()
        });
        let damaged = || {
            LevelError::from(Diagnostic::error(
                "the link is damaged or cut short",
                "copy all of it again",
            ))
            .in_file(NAME)
        };
        Some(if is_whole {
            LevelFile::parse(Path::new(NAME), &text).map(|file| file.level)
        } else {
            Err(damaged())
        })
    }
}
