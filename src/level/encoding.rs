//! Turning a file's bytes into text.

use super::Diagnostic;
use super::diagnostic::Line;

/// Text as far as it could be decoded.
enum Decoded {
    Whole(String),
    /// The text before the first byte that makes no sense, and a little of what follows it.
    Damaged {
        before: String,
        after: String,
    },
}

/// How many bytes after a damaged one are decoded, to be quoted in the message.
const QUOTED_BYTES: usize = 400;

/// UTF-8, or UTF-16 if a byte-order mark says so.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    let decoded = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => utf_8(rest),
    };
    match decoded {
        Decoded::Whole(text) => Ok(text),
        Decoded::Damaged { before, after } => {
            let offset = before.len();
            let place = Line::place_at(&(before + &after), offset);
            let remedy = "save the file with the UTF-8 encoding";
            Err(Diagnostic::error("this is not UTF-8 text", remedy).at(place))
        }
    }
}

fn utf_8(bytes: &[u8]) -> Decoded {
    match str::from_utf8(bytes) {
        Ok(text) => Decoded::Whole(text.into()),
        Err(error) => {
            let (sound, damaged) = bytes.split_at(error.valid_up_to());
            let quoted = &damaged[..damaged.len().min(QUOTED_BYTES)];
            Decoded::Damaged {
                before: String::from_utf8_lossy(sound).into(),
                after: String::from_utf8_lossy(quoted).into(),
            }
        }
    }
}

fn utf_16(bytes: &[u8], unit_from: fn([u8; 2]) -> u16) -> Decoded {
    let damaged_after = |before| Decoded::Damaged {
        before,
        after: char::REPLACEMENT_CHARACTER.into(),
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit_from(pair))) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => return damaged_after(text),
        }
    }
    if odd_byte.is_empty() {
        Decoded::Whole(text)
    } else {
        damaged_after(text)
    }
}
