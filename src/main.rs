//! The `ghostgrid` program.

fn main() -> std::process::ExitCode {
    ghostgrid::cli::run()
}
