//! `ghostgrid check`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::args::ReadArgs;
use super::{Failure, Finished, tell};
use crate::import::level_files;
use crate::level::{Origin, Severity, printable};

#[derive(Args)]
pub(super) struct Check {
    /// Level files, folders of them, the names of built-in levels, or - for standard input
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

impl Check {
    pub(super) fn run(self, out: &mut dyn Write) -> Finished {
        let origins = self.origins()?;
        let mut unreadable = 0;
        let mut has_fault = false;
        for origin in &origins {
            let findings = match self.read.load_without_notes(origin) {
                Ok(file) => file.check(),
                Err(error) => {
                    tell(error);
                    unreadable += 1;
                    continue;
                }
            };
            let name = origin.to_string();
            for finding in &findings {
                has_fault |= finding.severity == Severity::Fault;
                writeln!(out, "{}", finding.report(&name))?;
            }
            if findings.is_empty() {
                writeln!(out, "{}: ok", printable(&name))?;
            }
            // So that it comes before any error about the next file.
            out.flush()?;
        }
        if unreadable > 0 {
            let reason = format!("{unreadable} of {} could not be read", origins.len());
            return Err(Failure::Refused(reason));
        }
        Ok((!has_fault).into())
    }

    /// A folder stands for the level files in it.
    fn origins(&self) -> Result<Vec<Origin>, Failure> {
        let mut origins = Vec::new();
        for name in &self.levels {
            match Origin::named(name) {
                Origin::File(folder) if folder.is_dir() => {
                    origins.extend(level_files(&folder)?.into_iter().map(Origin::File));
                }
                origin => origins.push(origin),
            }
        }
        Ok(origins)
    }
}
