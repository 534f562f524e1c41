//! Tests of the parts that need no Bevy.

#[path = "../common/mod.rs"]
mod common;
mod level_files;
mod oracle;
mod search_cases;
mod search_properties;
mod solve_command;
