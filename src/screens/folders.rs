//! The folders that levels, scores and settings are kept in.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The folder for this user's scores, settings and levels.
pub fn user_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "ghostgrid").map(|folders| folders.data_dir().into())
}

/// Where level select looks for the user's own levels.
pub fn own_levels() -> Option<PathBuf> {
    user_folder().map(|folder| folder.join("levels"))
}

/// The `levels` folder of the source, when the program is run from a checkout of it.
pub fn checkout_levels() -> Option<&'static Path> {
    static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let is_ours = |root: &PathBuf| {
            let manifest = std::fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
            manifest.contains(concat!("name = \"", env!("CARGO_PKG_NAME"), "\""))
        };
        let by_cargo = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        // From `target/debug/ghostgrid`.
        let above_program = std::env::current_exe()
            .ok()
            .and_then(|program| Some(program.ancestors().nth(3)?.into()));
        let root = [std::env::current_dir().ok(), by_cargo, above_program]
            .into_iter()
            .flatten()
            .find(is_ours)?;
        Some(root.join("levels"))
    });
    FOLDER.as_deref()
}
