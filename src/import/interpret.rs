//! From a file's shape to its level, with an account of what was concluded.

use std::path::Path;

use super::named::NamedCells;
use super::reading::{Conclusion, Given, as_legend};
use super::shape::Shape;
use super::{apply, evidence, layered};
use crate::level::{Diagnostic, Legend, LevelError, LevelFile};

pub(super) fn level_file(
    path: &Path,
    shape: &Shape,
    legend: &Legend,
) -> Result<LevelFile, LevelError> {
    let file = match shape {
        Shape::Own(text) => LevelFile::of_own_text(text.clone(), legend)?,
        Shape::Cells(cells) => of_cells(cells, legend)?,
    };
    Ok(file.named_after(path))
}

fn of_cells(cells: &NamedCells, legend: &Legend) -> Result<LevelFile, LevelError> {
    let given = Given::new(cells, legend);
    let conclusion = evidence::conclude(cells, &given);
    if let Some(cause) = &conclusion.doubt {
        return Err(ask_for_legend(cells, cause, &conclusion).into());
    }
    let reading = &conclusion.readings[0];
    let mut notes = cells.notes.clone();
    notes.extend(layered::note(cells, &given, reading));
    notes.extend(apply::hidden_notes(cells, reading));

    let expected = given.or_convention(cells);
    let mut kinds = cells.kinds().iter().enumerate();
    let is_worked_out =
        kinds.any(|(index, kind)| kind.count > 0 && expected[index] != Some(reading[index]));
    Ok(LevelFile {
        level: apply::level(cells, reading)?,
        notes,
        worked_out: is_worked_out.then(|| as_legend(cells, reading)),
        is_own_format: false,
        source: cells.source.clone(),
    })
}

fn ask_for_legend(cells: &NamedCells, cause: &str, conclusion: &Conclusion) -> Diagnostic {
    let flags: Vec<_> = conclusion
        .readings
        .iter()
        .map(|reading| as_legend(cells, reading).to_flag())
        .collect();
    Diagnostic::error(cause, format!("say which, with {}", flags.join(" or ")))
}
