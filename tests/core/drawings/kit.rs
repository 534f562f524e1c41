//! Writing small maps, and looking at what they are read as.

use std::path::Path;

use ghostgrid::import::{self, Options, Survey};
use ghostgrid::level::{LevelError, LevelFile, Origin};

/// Tile 2 is solid by a property, 3 by a shape, and 4 by its class.
pub const TILESET: &str = r#"<tileset firstgid="1" tilewidth="10" tileheight="10">
 <tile id="1"><properties><property name="ge_collide" value="true"/></properties></tile>
 <tile id="2"><objectgroup><object width="10" height="4"/></objectgroup></tile>
 <tile id="3" type="StoneWall"/>
 <tile id="4" class="coin"><objectgroup><object width="5" height="5"/></objectgroup></tile>
 <tile id="5"><properties><property name="cost" type="int" value="7"/></properties></tile>
</tileset>"#;

/// A map with tiles of 10 pixels.
pub fn map(width: usize, height: usize, contents: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="10"
            tileheight="10">{TILESET}{contents}</map>"#
    )
}

/// `rows` has a digit for each tile, and `/` between rows.
pub fn layer(name: &str, rows: &str) -> String {
    let cells: Vec<String> = rows.replace('/', "").chars().map(String::from).collect();
    let cells = cells.join(",");
    format!(r#"<layer name="{name}"><data encoding="csv">{cells}</data></layer>"#)
}

pub fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

/// A point in the middle of a tile.
pub fn point(name: &str, x: usize, y: usize) -> String {
    format!(r#"<object name="{name}" x="{x}5" y="{y}5"><point/></object>"#)
}

pub fn options(legend: &str) -> Options {
    Options {
        legend: legend.parse().unwrap(),
        level: None,
    }
}

/// The file has no extension, so it is known by its contents.
pub fn read_with(file: impl AsRef<[u8]>, legend: &str) -> Result<LevelFile, LevelError> {
    import::parse_with(Path::new("map"), file.as_ref(), &options(legend))
}

#[track_caller]
pub fn read(file: impl AsRef<[u8]>) -> LevelFile {
    read_with(file, "").unwrap_or_else(|error| panic!("{error}"))
}

pub fn load(path: impl AsRef<Path>) -> Result<LevelFile, LevelError> {
    import::load(&Origin::File(path.as_ref().into()))
}

/// The level's characters, with `/` between rows.
pub fn rows(file: &LevelFile) -> String {
    let rows = file.level.rows();
    let rows = rows.map(|row| row.iter().map(|square| square.symbol()).collect());
    rows.collect::<Vec<String>>().join("/")
}

#[track_caller]
pub fn rows_with(file: impl AsRef<[u8]>, legend: &str) -> String {
    rows(&read_with(file, legend).unwrap_or_else(|error| panic!("{error}")))
}

#[track_caller]
pub fn assert_noted(file: &LevelFile, words: &str) {
    let has_them = file.notes.iter().any(|note| note.problem.contains(words));
    assert!(has_them, "{words} is not in {:?}", file.notes);
}

#[track_caller]
pub fn assert_refused(outcome: Result<LevelFile, LevelError>, words: &str) {
    let error = outcome.map(|file| rows(&file)).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

/// The levels that the offered legends give. The file must be in doubt, and each legend must work.
#[track_caller]
pub fn offers(file: impl AsRef<[u8]>) -> Vec<String> {
    let file = file.as_ref();
    assert_refused(read_with(file, ""), "--legend '");
    let survey = Survey::parse(Path::new("map"), file, &Options::default()).unwrap();
    let legends = survey.readings().iter();
    legends.map(|it| rows_with(file, &it.to_string())).collect()
}
