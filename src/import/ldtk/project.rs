//! Finding the wanted level, in a project or in a file of its own.

use std::path::{Path, PathBuf};

use super::describe;
use super::file::{Level, Project, parse};
use crate::import::drawing::model::tidy;
use crate::import::linked;
use crate::import::named::NamedCells;
use crate::import::options::Input;
use crate::level::Diagnostic;
use crate::level::diagnostic::quoted;

const MOST_LEVELS: usize = 100_000;
/// A message lists no more of the levels than this.
const MOST_LISTED: usize = 100;

pub(in crate::import) fn read(input: Input, text: &str) -> Result<NamedCells, Diagnostic> {
    let project: Project = parse(text, text)?;
    if project.levels().next().is_none() {
        return read_lone_level(input, text);
    }
    if project.levels().count() > MOST_LEVELS {
        let problem = format!("the project has more than {MOST_LEVELS} levels");
        return Err(Diagnostic::error(problem, "split it into smaller ones"));
    }
    let names: Vec<String> = project.levels().map(full_name).collect();
    let levels: Vec<&Level> = project.levels().map(|(_, level)| level).collect();
    let index = choose(&names, &levels, input.options.level.as_deref())?;
    let level = levels[index];
    let legend = &input.options.legend;
    let mut cells = match &level.external_rel_path {
        Some(name) if level.layer_instances.is_none() => {
            let path = linked::beside(input.path, name);
            let text = linked::read(&path)?.ok_or_else(|| missing_level(name))?;
            let level = parse(&text, &text).map_err(|error| linked::blame(&path, error))?;
            describe::cells(&level, &text, &project.defs, None, legend)
                .map_err(|error| linked::blame(&path, error))?
        }
        _ => describe::cells(level, text, &project.defs, None, legend)?,
    };
    if input.options.level.is_none() && names.len() > 1 {
        let first = quoted(&names[0]);
        cells.notes.push(Diagnostic::note(
            format!("this is {first}, the first of {} levels", names.len()),
            format!("choose another with --level, such as {}", quoted(&names[1])),
        ));
    }
    cells.level_names = names;
    Ok(cells)
}

/// Two worlds may each have a level of the same name.
fn full_name((world, level): (Option<&str>, &Level)) -> String {
    match world {
        Some(world) => format!("{}/{}", tidy(world), level.identifier),
        None => level.identifier.clone(),
    }
}

/// The place among `levels` of the one that is `wanted`: in the same case if it can, else in any.
fn choose(names: &[String], levels: &[&Level], wanted: Option<&str>) -> Result<usize, Diagnostic> {
    let Some(wanted) = wanted else {
        return Ok(0);
    };
    let find = |is_match: &dyn Fn(&str) -> bool| {
        let mut both = names.iter().zip(levels);
        both.position(|(name, level)| is_match(name) || is_match(&level.identifier))
    };
    let exact = find(&|name| name == wanted);
    let found = exact.or_else(|| find(&|name| name.eq_ignore_ascii_case(wanted)));
    found.ok_or_else(|| {
        let listed: Vec<&str> = names.iter().take(MOST_LISTED).map(|it| tidy(it)).collect();
        let ellipsis = if names.len() > MOST_LISTED {
            ", …"
        } else {
            ""
        };
        Diagnostic::error(
            format!("there is no level called {}", quoted(wanted)),
            format!("the levels are {}{ellipsis}", listed.join(", ")),
        )
    })
}

fn missing_level(name: &str) -> Diagnostic {
    Diagnostic::error(
        format!("the level's own file, {}, is missing", tidy(name)),
        "keep the project's folder of levels beside it, or open the .ldtkl file itself",
    )
}

/// A `.ldtkl` file has IntGrid values, but only its project has their names.
fn read_lone_level(input: Input, text: &str) -> Result<NamedCells, Diagnostic> {
    if !text.contains("\"layerInstances\"") {
        let problem = "this has no LDtk level in it";
        return Err(Diagnostic::error(problem, "add one in LDtk, and save"));
    }
    let level: Level = parse(text, text)?;
    let names = std::slice::from_ref(&level.identifier);
    choose(names, &[&level], input.options.level.as_deref())?;

    let legend = &input.options.legend;
    let path = project_of(input.path);
    let project_text = linked::read(&path)?;
    let project: Project = match &project_text {
        Some(json) => parse(json, json).map_err(|error| linked::blame(&path, error))?,
        None => Project::default(),
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let missing = project_text.is_none().then_some(&*name);
    let mut cells = describe::cells(&level, text, &project.defs, missing, legend)?;
    cells.level_names = names.into();
    Ok(cells)
}

/// LDtk keeps the levels of `world.ldtk` in a folder called `world`.
fn project_of(level: &Path) -> PathBuf {
    let level = level.canonicalize().unwrap_or_else(|_| level.into());
    level
        .parent()
        .unwrap_or(&level)
        .with_added_extension("ldtk")
}
