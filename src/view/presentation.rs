//! The player's choices about how the game looks and sounds.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The profile stores these fields under these names.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Presentation {
    /// From 0 to 1.
    pub volume: f32,
    pub muted: bool,
    /// No wobbling, pulsing, flashing or sweeping.
    pub reduced_motion: bool,
    pub shows_search: bool,
    pub shows_minds: bool,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            volume: 0.7,
            muted: false,
            reduced_motion: false,
            shows_search: true,
            shows_minds: false,
        }
    }
}

impl Presentation {
    /// What each sound's samples are multiplied by.
    pub fn gain(&self) -> f32 {
        if self.muted {
            return 0.0;
        }
        // The ear hears ratios, so the square makes the slider feel even.
        self.volume.clamp(0.0, 1.0).powi(2)
    }
}
