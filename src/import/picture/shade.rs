//! Sorting pixels into the few shades that a legend can name.

use std::ops::Range;

use image::{DynamicImage, GenericImageView, Rgba};

/// A pixel whose channels differ by this much is a colour, and not a grey.
const LEAST_CHROMA: u8 = 80;
/// With more greys than this, they are the blur at the edges of things, and not things.
const MOST_FLAT_GREYS: usize = 8;
/// A picture's greys are stretched to the full range, unless they differ by less than this.
const LEAST_CONTRAST: u8 = 48;
/// What a robot's occupancy map has for "unknown", and for "free".
const UNKNOWN: u8 = 205;
const FREE: u8 = 254;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shade {
    Dark,
    /// Halfway, so neither wall nor floor by itself.
    Grey,
    /// Light, but not as light as the floor.
    Pale,
    Light,
    Unknown,
    Transparent,
    Red,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
}

impl Shade {
    pub(super) const ALL: [Self; 12] = [
        Self::Dark,
        Self::Grey,
        Self::Pale,
        Self::Light,
        Self::Unknown,
        Self::Transparent,
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Cyan,
        Self::Blue,
        Self::Magenta,
    ];

    /// What a legend calls it.
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn is_colour(self) -> bool {
        self as usize >= Self::Red as usize
    }

    /// Whether it may stand for a wall, so that scaling must keep its outline.
    pub(super) fn is_ink(self) -> bool {
        matches!(self, Self::Dark | Self::Grey | Self::Unknown)
    }
}

/// A shade for each pixel, or for each tile.
pub(super) struct Shades {
    pub width: usize,
    pub height: usize,
    pub shades: Vec<Shade>,
}

impl Shades {
    pub(super) fn of(picture: &DynamicImage) -> Self {
        let mut has_grey = [false; 256];
        for (_, _, pixel) in picture.pixels() {
            match tone(pixel) {
                Tone::Grey(grey) => has_grey[usize::from(grey)] = true,
                // The paper shows, so a faint line is not the lightest thing in the picture.
                Tone::Other(Shade::Transparent) => has_grey[255] = true,
                Tone::Other(_) => {}
            }
        }
        let greys: Vec<u8> = (0..=255).filter(|&it| has_grey[usize::from(it)]).collect();
        let by_grey: [Shade; 256] = std::array::from_fn(|grey| shade_of(grey as u8, &greys));
        let is_blurred = greys.len() > MOST_FLAT_GREYS;
        let mut shades = Vec::with_capacity(picture.width() as usize * picture.height() as usize);
        for (x, y, pixel) in picture.pixels() {
            shades.push(match tone(pixel) {
                Tone::Other(shade) => shade,
                Tone::Grey(grey) => match by_grey[usize::from(grey)] {
                    Shade::Grey | Shade::Pale if is_blurred && !is_flat(picture, x, y) => {
                        side_of_blur(grey, &greys)
                    }
                    shade => shade,
                },
            });
        }
        Self {
            width: picture.width() as usize,
            height: picture.height() as usize,
            shades,
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Shade]> {
        self.shades.chunks(self.width)
    }

    pub(super) fn at(&self, x: usize, y: usize) -> Shade {
        self.shades[y * self.width + x]
    }

    /// Whether the edge of a rectangle is dark, but for a few ways in.
    pub(super) fn is_framed(&self, columns: Range<usize>, rows: Range<usize>) -> bool {
        let mut edge = Vec::new();
        for x in columns.clone() {
            edge.extend([self.at(x, rows.start), self.at(x, rows.end - 1)]);
        }
        for y in rows {
            edge.extend([self.at(columns.start, y), self.at(columns.end - 1, y)]);
        }
        let dark = edge.iter().filter(|&&shade| shade == Shade::Dark).count();
        dark as f64 >= 0.8 * edge.len() as f64
    }
}

enum Tone {
    Grey(u8),
    Other(Shade),
}

/// As it would look on white paper.
fn tone(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Tone {
    if alpha == 0 {
        return Tone::Other(Shade::Transparent);
    }
    let [red, green, blue] = [red, green, blue].map(|channel| on_white(channel, alpha));
    let least = red.min(green).min(blue);
    let most = red.max(green).max(blue);
    if most - least < LEAST_CHROMA {
        // The eye takes green for the brightest of the three, and blue for the darkest.
        let weighted = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        return Tone::Grey((weighted / 10) as u8);
    }
    let middle = u8::midpoint(least, most);
    Tone::Other(match [red, green, blue].map(|channel| channel > middle) {
        [true, true, _] => Shade::Yellow,
        [true, _, true] => Shade::Magenta,
        [_, true, true] => Shade::Cyan,
        [true, ..] => Shade::Red,
        [_, true, _] => Shade::Green,
        _ => Shade::Blue,
    })
}

/// From 0 for the darkest of `greys` to 1 for the lightest.
fn lightness(grey: u8, greys: &[u8]) -> f64 {
    let (darkest, lightest) = match *greys {
        // A mask of 0 and 1 has next to no contrast, and yet it is clear which is which.
        [darkest, lightest] if lightest < LEAST_CONTRAST => (darkest, lightest),
        [darkest, .., lightest] if lightest - darkest >= LEAST_CONTRAST => (darkest, lightest),
        _ => (0, 255),
    };
    (f64::from(grey) - f64::from(darkest)) / f64::from(lightest - darkest)
}

fn shade_of(grey: u8, greys: &[u8]) -> Shade {
    if grey == UNKNOWN && greys.contains(&FREE) && greys.len() <= MOST_FLAT_GREYS {
        return Shade::Unknown;
    }
    match lightness(grey, greys) {
        ..0.4 => Shade::Dark,
        ..0.7 => Shade::Grey,
        ..0.9 => Shade::Pale,
        _ => Shade::Light,
    }
}

/// A line one pixel wide that straddles two leaves each of them half dark, and it must not vanish.
fn side_of_blur(grey: u8, greys: &[u8]) -> Shade {
    if lightness(grey, greys) < 0.55 {
        Shade::Dark
    } else {
        Shade::Light
    }
}

/// Whether a pixel is within an area of its own grey, and so is not a blurred edge.
fn is_flat(picture: &DynamicImage, x: u32, y: u32) -> bool {
    const REACH: u32 = 2;
    const NOISE: u8 = 8;
    let green = |x: u32, y: u32| {
        let pixel = picture.get_pixel(x.min(picture.width() - 1), y.min(picture.height() - 1));
        on_white(pixel[1], pixel[3])
    };
    let around = [
        green(x.saturating_sub(REACH), y),
        green(x + REACH, y),
        green(x, y.saturating_sub(REACH)),
        green(x, y + REACH),
    ];
    let own = green(x, y);
    around.iter().all(|other| other.abs_diff(own) <= NOISE)
}

fn on_white(channel: u8, alpha: u8) -> u8 {
    255 - (u32::from(255 - channel) * u32::from(alpha) / 255) as u8
}
