//! The program, run as a user would.

mod bench;
mod check;
mod compare;
mod convert;
mod generate;
#[cfg(unix)]
mod saving;
mod solve;
