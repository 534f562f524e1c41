//! The `ghostgrid` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    ghostgrid::cli::run()
}

/// A page has no command line, so none of the commands need be downloaded.
#[cfg(target_family = "wasm")]
fn main() -> Result<(), String> {
    ghostgrid::screens::Launch::for_page().run(None)
}
