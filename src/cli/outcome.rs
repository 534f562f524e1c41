//! How a command ends, and how it speaks on the way.

use std::io::{self, Write};

use crate::level::{LevelError, printable};

/// What a command that ran to its end has to say: its exit status is 0 or 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Yes,
    No,
}

impl From<bool> for Verdict {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

/// Why a command could not do its job: its exit status is 2.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("error: {}", printable(.0))]
    Refused(String),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub(super) type Finished = Result<Verdict, Failure>;

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn tell(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "{message}").ok();
}

pub(super) fn print_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
