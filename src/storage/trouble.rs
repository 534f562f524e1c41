//! Telling the player that something could not be kept.

use bevy::prelude::*;

/// A sentence for the player.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Trouble(pub String);
