//! What a chart shows.

use crate::grid::Tile;
use crate::level::Level;
use crate::search::Replay;

pub struct Subject<'a> {
    pub level: &'a Level,
    pub replay: Option<&'a Replay>,
    /// The start and the goal.
    pub ends: Option<[Tile; 2]>,
    pub path: &'a [Tile],
    pub hover: Option<Tile>,
    pub title: Option<String>,
}

impl<'a> Subject<'a> {
    /// A map with nothing on it.
    pub fn bare(level: &'a Level) -> Self {
        Self {
            level,
            replay: None,
            ends: None,
            path: &[],
            hover: None,
            title: None,
        }
    }
}
