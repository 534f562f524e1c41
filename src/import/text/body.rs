//! Finding the lines of a text that are its map.

use super::captions::{Likeness, is_separator, is_wordy};
use super::file::{TextFile, one_of_several};
use crate::grid::Size;
use crate::import::named::NamedCells;
use crate::level::diagnostic::{Line, quoted};
use crate::level::draft::no_map;
use crate::level::{Diagnostic, rows};

/// The tallest map, and room for what is written round it.
const MOST_LINES: usize = Size::MAX_SIDE + 1000;
const LONGEST_TITLE: usize = 60;

/// A map's rows, and an account of the rest of the file.
pub(super) struct Body<'a> {
    pub rows: Vec<Line<'a>>,
    title: String,
    notes: Vec<Diagnostic>,
    map_names: Vec<String>,
}

/// Rows that follow one another with nothing between them.
type Block<'a> = Vec<Line<'a>>;

impl<'a> Body<'a> {
    pub(super) fn find(file: TextFile<'a>) -> Result<Self, Diagnostic> {
        let lines = written_lines(file.text)?;
        let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
        let likeness = Likeness::of(&texts, file.is_spreadsheet());
        let (captions, rows) = sort_out(file, &lines, &likeness);
        let mut body = Self {
            rows: Vec::new(),
            title: String::new(),
            notes: Vec::new(),
            map_names: Vec::new(),
        };
        let mut blocks = body.blocks(rows, &captions);
        if blocks.is_empty() {
            return Err(no_map().at(rows::end_of(file.text)));
        }
        let is_chosen = file.input.options.level.is_some();
        let mut chosen = 0;
        if blocks.len() > 1 {
            if !is_chosen {
                check_are_separate(file, &blocks, &captions)?;
            }
            body.map_names = (1..=blocks.len()).map(|n| n.to_string()).collect();
            chosen = file.choose(&body.map_names, 0)?;
            body.notes.push(one_of_several(&body.map_names, chosen));
        }
        body.rows = blocks.swap_remove(chosen);
        body.account_for(captions, chosen == 0);
        Ok(body)
    }

    /// Whether the map is all that the file holds.
    pub(super) fn is_whole_file(&self) -> bool {
        self.title.is_empty() && self.notes.is_empty()
    }

    /// Passes on what was learned of the file to the cells that were read from its rows.
    pub(super) fn describe(self, cells: &mut NamedCells) {
        cells.header.name = self.title;
        cells.notes.splice(0..0, self.notes);
        cells.level_names = self.map_names;
    }

    fn blocks(&mut self, rows: Vec<Line<'a>>, captions: &[Line]) -> Vec<Block<'a>> {
        let is_two_apart = |pair: &[Line]| pair[1].number == pair[0].number + 2;
        let is_inside =
            |line: &Line| (rows[0].number..rows[rows.len() - 1].number).contains(&line.number);
        if rows.len() > 2 && rows.windows(2).all(is_two_apart) && !captions.iter().any(is_inside) {
            let problem = "the blank line after every row is skipped";
            let note = Diagnostic::note(problem, "if they are rows of floor, fill them in");
            self.notes.push(note.at(rows[0].place(0)));
            return vec![rows];
        }
        let runs = rows.chunk_by(|above, below| below.number == above.number + 1);
        let mut blocks: Vec<Block> = runs
            .map(|run| rows::trimmed(run.iter().copied(), Line::is_blank))
            .filter(|block| !block.is_empty())
            .collect();
        // A spreadsheet writes its empty rows as separators.
        let is_written = |row: &Line| !row.text.chars().all(is_separator);
        if blocks.iter().flatten().any(is_written) {
            blocks.retain(|block| block.iter().any(is_written));
        }
        blocks
    }

    /// The first caption may be the title. The others are named in a note.
    fn account_for(&mut self, mut captions: Vec<Line>, is_first_map: bool) {
        if let Some(first) = captions.first()
            && is_first_map
            && first.number < self.rows[0].number
            && let Some(title) = as_title(first.text)
        {
            self.title = title.into();
            captions.remove(0);
        }
        let Some(first) = captions.first() else {
            return;
        };
        let text = quoted(first.text.trim_matches(is_separator));
        let problem = match captions.len() - 1 {
            0 => format!("{text} is not a row of the map, so it is skipped"),
            1 => format!("{text} and 1 more line are not rows of the map, so they are skipped"),
            more => {
                format!("{text} and {more} more lines are not rows of the map, so they are skipped")
            }
        };
        let remedy = "a start or a goal that is given in numbers goes in --from X,Y or --to X,Y";
        self.notes
            .push(Diagnostic::note(problem, remedy).at(first.place(0)));
    }
}

fn written_lines(text: &str) -> Result<Vec<Line<'_>>, Diagnostic> {
    // Excel reads a first line such as `sep=;`, so some programs write one.
    let lines = Line::all(text).skip(text.starts_with("sep=").into());
    let mut written = lines.filter(|line| !line.is_blank());
    let lines: Vec<Line> = written.by_ref().take(MOST_LINES).collect();
    match written.next() {
        Some(_) => Err(rows::too_many_rows().at(lines[Size::MAX_SIDE].place(0))),
        None => Ok(lines),
    }
}

/// The captions and the rows. A line of blanks inside the map may be a row.
fn sort_out<'a>(
    file: TextFile<'a>,
    lines: &[Line<'a>],
    likeness: &Likeness,
) -> (Vec<Line<'a>>, Vec<Line<'a>>) {
    let mut captions: Vec<Line> = Vec::new();
    let mut rows = Vec::new();
    for run in lines.chunk_by(|above, below| below.number == above.number + 1) {
        let is_apart = run.len() == 1 && lines.len() > 2;
        let mut is_caption: Vec<bool> = run
            .iter()
            .map(|line| likeness.is_caption(line.text, is_apart))
            .collect();
        for (index, line) in run.iter().enumerate() {
            let beside = &is_caption[index.saturating_sub(1)..run.len().min(index + 2)];
            let is_fence = line.text.starts_with("```");
            if is_fence || (beside.contains(&true) && likeness.is_underline(line.text)) {
                is_caption[index] = true;
            }
            if is_caption[index] {
                captions.push(*line);
            } else {
                rows.push(*line);
            }
        }
    }
    if let (Some(first), Some(last)) = (rows.first(), rows.last()) {
        let inside = Line::all(file.text).take(last.number).skip(first.number);
        let blanks = inside.filter(|line| line.is_blank() && likeness.is_row_of_blanks(line.text));
        rows.extend(blanks.take(MOST_LINES));
        rows.sort_by_key(|row| row.number);
    }
    (captions, rows)
}

/// A gap may divide two maps, or be a slip inside one. Reading half a map would be a misreading.
fn check_are_separate(
    file: TextFile,
    blocks: &[Block],
    captions: &[Line],
) -> Result<(), Diagnostic> {
    for pair in blocks.windows(2) {
        let (upper, lower) = (&pair[0], &pair[1]);
        let gap = upper[upper.len() - 1].number + 1..lower[0].number;
        let written: Vec<_> = captions
            .iter()
            .filter(|c| gap.contains(&c.number))
            .collect();
        let is_wide_gap = gap.len() > 1 && written.len() < gap.len();
        let are_tall = upper.len() > 2 && lower.len() > 2;
        if are_tall && (is_wide_gap || are_walled_off(upper, lower)) {
            continue;
        }
        let or_several = "if the file has several maps, pick one with --level 1";
        return Err(match written.first() {
            Some(line) => {
                let remedy = format!("delete the line; {or_several}");
                Diagnostic::error("a line of text inside the map", remedy).at(line.place(0))
            }
            None => {
                let blank = Line::all(file.text).nth(gap.start - 1);
                let mut error = rows::blank_inside(blank.unwrap_or(lower[0]), "floor cells");
                error.remedy = format!("{}; {or_several}", error.remedy);
                error
            }
        });
    }
    Ok(())
}

/// Whether the two rows beside the gap are walls like the one along the top.
fn are_walled_off(upper: &[Line], lower: &[Line]) -> bool {
    let top = upper[0].text;
    let written = || top.chars().filter(|&symbol| !is_separator(symbol));
    let count = |row: &str, symbol: char| row.matches(symbol).count();
    let commonest = written().take(4).max_by_key(|&symbol| count(top, symbol));
    let Some(wall) = commonest.filter(|&symbol| !"0._".contains(symbol)) else {
        return false;
    };
    let is_like_the_top = |row: &Line| 5 * count(row.text, wall) >= 4 * count(top, wall);
    2 * count(top, wall) > written().count()
        && is_like_the_top(&upper[upper.len() - 1])
        && is_like_the_top(&lower[0])
}

/// A short line of words that is not a setting or a remark, such as `width = 5` or `# 1 is wall`.
fn as_title(line: &str) -> Option<&str> {
    let text = line.trim_matches(is_separator);
    let is_plain = text.starts_with(char::is_alphabetic) && !text.contains(['=', ':', '(']);
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let has_figures = numbers.filter(|number| !number.is_empty()).count() > 1;
    let has_fields = text.contains(['\t', ';']) || text.matches(',').count() > 1;
    let is_short = text.chars().count() <= LONGEST_TITLE;
    (is_plain && is_short && is_wordy(text) && !has_figures && !has_fields).then_some(text)
}
