//! Named pieces of text that outlast the program: in files, or in a browser's local storage.

#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
#[cfg_attr(target_family = "wasm", path = "local_storage.rs")]
mod platform;

pub use platform::{Claim, Store, save_for_user};
