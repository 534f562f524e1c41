//! The levels that are compiled into the program.

/// A level from the `levels` folder.
#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// Its file name without `.level`, which is what commands call it.
    pub stem: &'static str,
    pub(super) text: &'static str,
}

macro_rules! built_in {
    ($($stem:literal),* $(,)?) => {
        &[$(BuiltIn { stem: $stem, text: include_str!(concat!("../../levels/", $stem, ".level")) }),*]
    };
}

/// The built-in levels, in the order of the campaign.
pub const BUILT_IN: &[BuiltIn] = built_in![
    "first-steps",
    "classic",
    "garden",
    "tunnels",
    "marsh",
    "diagonals",
    "dead-ends",
    "two-houses",
    "race",
    "sprawl",
    "crowd",
    "horde"
];

impl BuiltIn {
    /// The built-in level with this file stem.
    pub fn named(stem: &str) -> Option<&'static Self> {
        BUILT_IN
            .iter()
            .find(|level| level.stem.eq_ignore_ascii_case(stem))
    }
}
