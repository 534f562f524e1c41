//! From a picture file to its pixels, within the limits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::level::Diagnostic;

/// Twice the longest side of a level, since a picture may be scaled down.
const LONGEST_SIDE: u32 = 8192;
/// Of decoded pixels. It is the largest picture, at four bytes to a pixel.
const MOST_BYTES: u64 = 256 << 20;
/// For everything else that a decoder unpacks, such as a colour profile.
const MOST_SPARE_BYTES: u64 = 32 << 20;

/// The kind of picture that a file's first bytes say it is.
pub(in crate::import) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    if bytes.starts_with(b"\x89PNG") {
        return Some(ImageFormat::Png);
    }
    // A maze of characters could begin `P1` too, but not go on with a size and nothing but digits.
    let [b'P', b'1'..=b'6', space, rest @ ..] = bytes else {
        return None;
    };
    let lines = rest.split(|&byte| byte == b'\n' || byte == b'\r');
    let before_comments = lines.filter_map(|line| line.split(|&byte| byte == b'#').next());
    let words = before_comments.flat_map(|line| line.split(u8::is_ascii_whitespace));
    let words = words.filter(|word| !word.is_empty()).take(2);
    let numbers = words.filter(|word| word.iter().all(u8::is_ascii_digit));
    (space.is_ascii_whitespace() && numbers.count() == 2).then_some(ImageFormat::Pnm)
}

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Diagnostic> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MOST_SPARE_BYTES);
    reader.limits(limits);
    // Only the header is read so far.
    let decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE || decoder.total_bytes() > MOST_BYTES {
        return Err(too_large(&format!(", at {width} × {height} pixels,")));
    }
    if width == 0 || height == 0 {
        return Err(Diagnostic::error(
            "the picture is empty",
            "draw a maze in it",
        ));
    }
    DynamicImage::from_decoder(decoder).map_err(unreadable)
}

fn unreadable(error: ImageError) -> Diagnostic {
    if let ImageError::Limits(_) = error {
        return too_large("");
    }
    let cause: String = error.to_string().chars().take(200).collect();
    Diagnostic::error(
        format!("the picture is damaged: {cause}"),
        "save it again, as a PNG",
    )
}

fn too_large(size: &str) -> Diagnostic {
    Diagnostic::error(
        format!(
            "the picture{size} is past the limit of {LONGEST_SIDE} × {LONGEST_SIDE} pixels and {} \
             MiB unpacked",
            MOST_BYTES >> 20
        ),
        "scale it down to 4096 × 4096 or less",
    )
}
