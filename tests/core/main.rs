//! Tests of the parts that need no Bevy.

mod checking;
#[path = "../common/mod.rs"]
mod common;
mod editing;
mod formats;
mod index;
mod level_files;
mod mazes;
mod oracle;
mod released_files;
mod replay;
mod search_cases;
mod search_properties;
mod solve_command;
mod tiled_maps;
