//! `ghostgrid generate`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::choices::one_of;
use super::output::Force;
use super::{Failure, Finished, Verdict};
use crate::grid::Size;
use crate::maze::{Kind, Recipe};

#[derive(Args)]
pub(super) struct Generate {
    /// What to make
    #[arg(ignore_case = true)]
    #[arg(value_parser = one_of!(Kind))]
    kind: Kind,
    /// The width and height in tiles, outer wall included
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The same seed gives the same level, on every platform
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Knock through this percentage of the thin walls
    #[arg(long, value_name = "PERCENT", default_value_t = 0, num_args = 0..=1)]
    #[arg(default_missing_value = "10", value_parser = clap::value_parser!(u8).range(..=100))]
    loops: u8,
    /// Write to this .level, .csv or .json file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Generate {
    pub(super) fn run(self, out: &mut dyn Write) -> Finished {
        let output = match self.output {
            Some(path) => Some(self.force.level_output(path)?),
            None => None,
        };
        let recipe = Recipe {
            kind: self.kind,
            size: self.size,
            seed: self.seed,
            loops: self.loops,
        };
        let level = recipe
            .make()
            .map_err(|error| Failure::Refused(error.to_string()))?;
        match output {
            Some(output) => output.write(&level)?,
            None => write!(out, "{level}")?,
        }
        Ok(Verdict::Yes)
    }
}
