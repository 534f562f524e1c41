//! Finding a checkout of the source, whose level files stand in for the built-in ones.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::level::Origin;

/// The `levels` folder of the source, when the program is run from a checkout of it.
pub fn checkout_levels() -> Option<&'static Path> {
    static FOLDER: LazyLock<Option<PathBuf>> =
        LazyLock::new(|| Some(find_checkout()?.join("levels")));
    FOLDER.as_deref()
}

/// Where to read a level from now.
pub fn live_origin(origin: &Origin) -> Origin {
    match (origin, checkout_levels()) {
        (Origin::BuiltIn(level), Some(folder)) => {
            Origin::File(folder.join(level.stem).with_extension("level"))
        }
        _ => origin.clone(),
    }
}

fn find_checkout() -> Option<PathBuf> {
    let current = std::env::current_dir().ok();
    let by_cargo = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    // From `target/debug/ghostgrid`.
    let above_program = std::env::current_exe()
        .ok()
        .and_then(|program| program.ancestors().nth(3).map(PathBuf::from));
    [current, by_cargo, above_program]
        .into_iter()
        .flatten()
        .find(|root| is_checkout(root))
}

fn is_checkout(root: &Path) -> bool {
    let manifest = std::fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    manifest.contains(concat!("name = \"", env!("CARGO_PKG_NAME"), "\""))
}
