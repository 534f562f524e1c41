//! Named pieces of text that outlast the program: in files, or in a browser's local storage.

#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
#[cfg_attr(target_family = "wasm", path = "local_storage.rs")]
mod platform;

use bevy::prelude::*;

pub use platform::{Claim, SAVES_BY_DOWNLOAD, Store};

/// While this exists, the store is read but never changed. A screenshot is not a game played.
#[derive(Resource)]
pub struct ReadOnly;
