//! `ghostgrid check`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::{Failure, Finished, tell};
use crate::import::{self, level_files};
use crate::level::{Origin, Severity, printable};

#[derive(Args)]
pub(super) struct Check {
    /// Level files, folders of them, or the names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self, out: &mut dyn Write) -> Finished {
        let (mut unreadable, mut is_faultless) = (0, true);
        let mut origins = Vec::new();
        for name in &self.levels {
            match Origin::named(name) {
                Origin::File(folder) if folder.is_dir() => {
                    origins.extend(level_files(&folder)?.into_iter().map(Origin::File))
                }
                origin => origins.push(origin),
            }
        }
        for origin in &origins {
            let Ok(file) = import::load(origin).map_err(tell) else {
                unreadable += 1;
                continue;
            };
            let (name, findings) = (origin.to_string(), file.check());
            is_faultless &= findings
                .iter()
                .all(|finding| finding.severity != Severity::Fault);
            for finding in &findings {
                writeln!(out, "{}", finding.report(&name))?;
            }
            if findings.is_empty() {
                writeln!(out, "{}: ok", printable(&name))?;
            }
            out.flush()?;
        }
        if unreadable > 0 {
            return Err(Failure::Refused(format!(
                "{unreadable} of {} could not be read",
                origins.len()
            )));
        }
        Ok(is_faultless.into())
    }
}
