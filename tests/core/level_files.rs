//! The `.level` format: its leniency, its errors and its limits.

use std::path::Path;

use ghostgrid::level::{BUILT_IN, Level, LevelFile, MAX_FILE_BYTES, Origin, Personality, Square};
use proptest::prelude::*;

use crate::common::{Folder, level, random_level, rng, seeded, tile};

const CLEAN: &str =
    "# About it\nname = Café\nwrap = true\nbrains = arcade\n---\n#P.o#\n_ G,_\n#X=~#\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Level, String> {
    let file = LevelFile::parse(Path::new("my.level"), bytes.as_ref());
    file.map(|file| file.level)
        .map_err(|error| error.to_string())
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let utf_16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}")
            .encode_utf16()
            .flat_map(to_bytes)
            .collect()
    };
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t \n"),
        CLEAN.trim_end().into(),
        format!("\u{feff}{CLEAN}"),
        format!("\n\n{}\n  \n", CLEAN.replace("---", "\n---\n \n")),
        CLEAN
            .replace("P.o", "s.O")
            .replace('X', "e")
            .replace('G', "g"),
        CLEAN
            .replace("wrap = true", "  WRAP=True")
            .replace("arcade", "\"Arcade\""),
        CLEAN.replace("Café", "'Café'"),
        CLEAN.replace("Café", "“Café”"),
        CLEAN.replace("_ G,_", "  G,"),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)])
    {
        assert_eq!(
            read(&bytes),
            read(CLEAN),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
    assert_eq!(read(CLEAN).unwrap().to_string(), CLEAN);
}

#[test]
fn a_bare_map_takes_the_files_name() {
    assert_eq!(read("P.").unwrap().header.name, "my");
}

#[test]
fn a_file_of_another_kind_is_left_to_the_importers() {
    let parse = |name| LevelFile::parse(Path::new(name), b"#,#\nP,X");
    assert!(parse("a.TXT").is_ok() && parse("a").is_ok());
    let error = parse("a.csv").unwrap_err().to_string();
    assert!(error.contains("ghostgrid::import"), "{error}");
}

#[test]
fn errors_give_the_place_and_a_remedy_that_fits() {
    for (text, place, words) in [
        ("###\n#P?", "2:3", "use # wall"),
        ("nmae = A\n---\nP", "1:1", "the keys are name"),
        ("moves = 6\n---\nP", "1:9", "4 or 8"),
        ("moves = 4\nmoves = 8\n---\nP", "2:1", "set twice"),
        ("#\tP", "1:2", "a tab inside the map"),
        ("#P\n\n##", "2:1", "write _"),
        ("#P\n   \n##", "2:1", "write _"),
        ("P.\n.S", "2:2", "a second start"),
        ("PXE", "1:3", "a second goal"),
        ("##\n#=", "1:1", "no open tile"),
        ("", "1:1", "no map"),
        ("2,0,1\n0,0,3", "1:1", "try .txt"),
        ("name = A\n#P#", "1:1", "then one line `---`"),
        ("%%%\n%P%", "1:1", "try .txt"),
        ("P\u{a0}.", "1:2", "not an ordinary space"),
    ] {
        let error = read(text).unwrap_err();
        assert!(
            error.starts_with(&format!("my.level:{place}: ")) && error.contains(words),
            "{text:?}: {error}"
        );
        assert!(error.contains('^') && error.contains("help: "), "{error}");
    }
    let error = read(b"name = Caf\xe9\n---\nP").unwrap_err();
    assert!(
        error.starts_with("my.level:1:11: ") && error.contains("UTF-8"),
        "{error}"
    );
}

#[test]
fn an_error_quotes_a_file_without_obeying_it() {
    let error = read(format!(
        "{}\u{1b}]0;title\u{7}\u{202e}{}",
        "#".repeat(2000),
        "#".repeat(2000)
    ))
    .unwrap_err();
    assert!(
        error.len() < 500 && !error.contains(['\u{1b}', '\u{7}', '\u{202e}']),
        "{error:?}"
    );
}

#[test]
fn limits_are_exact() {
    let ghosts = |count: usize| {
        format!(
            "P\n{}{}",
            format!("{}\n", "G".repeat(1000)).repeat(100),
            "G".repeat(count - 100_000)
        )
    };
    let comments = |count| "#\n".repeat(count) + "---\nP";
    for (at_limit, past_it, words) in [
        (".".repeat(4096), ".".repeat(4097), "more than 4096 columns"),
        (
            ".\n".repeat(4096) + "\n\n",
            ".\n".repeat(4097),
            "more than 4096 rows",
        ),
        (
            comments(100_000),
            comments(100_001),
            "more than 100000 comments",
        ),
        (ghosts(100_000), ghosts(100_001), "more than 100000 ghosts"),
    ] {
        assert!(read(at_limit).is_ok());
        assert!(read(past_it).unwrap_err().contains(words));
    }
    let folder = Folder::new();
    let huge = folder.write("huge.level", "");
    std::fs::File::options()
        .write(true)
        .open(&huge)
        .unwrap()
        .set_len(MAX_FILE_BYTES + 1)
        .unwrap();
    assert!(
        Origin::File(huge)
            .load()
            .unwrap_err()
            .to_string()
            .contains("64 MiB")
    );
}

#[test]
fn g_deals_out_the_personalities_in_turn() {
    use Personality::*;
    let dealt: Vec<_> = level("PGYGGGG")
        .ghosts()
        .iter()
        .map(|ghost| ghost.personality)
        .collect();
    assert_eq!(dealt, [Chaser, Shy, Ambusher, Flanker, Shy, Chaser]);
}

#[test]
fn with_no_p_the_hero_starts_among_the_dots_and_away_from_ghosts() {
    assert_eq!(level("_________#G...").start(), tile(13, 0));
}

#[test]
fn every_file_in_the_levels_folder_is_built_in() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let entries = folder.read_dir().unwrap();
    let files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), BUILT_IN.len());
    for file in files {
        let built_in = Origin::named(Path::new(file.file_stem().unwrap()));
        assert_eq!(
            built_in.load().unwrap().level,
            Origin::File(file).load().unwrap().level
        );
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn reading_never_panics(text in r"(\PC|[\n\r\t #.=_PXG-]|---\n|name = |moves|\x00){0,60}", bytes: Vec<u8>) {
        for input in [text.into_bytes(), bytes] {
            match read(input) {
                Ok(level) => prop_assert!(level.at(level.start()).is_open()),
                Err(error) => prop_assert!(error.starts_with("my.level:")),
            }
        }
    }

    #[test]
    fn writing_then_reading_gives_the_level_back(seed: u64, name in r#"[\PC"' #=-]{0,8}"#, hint in r#"["' a]{0,4}"#) {
        let others: Vec<_> =
            Square::ALL.into_iter().filter(|s| ![Square::Hero, Square::Goal].contains(s)).collect();
        let mut level = random_level(&mut rng(seed), 9, &others);
        level.header.name = name;
        level.header.hint = hint;
        prop_assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn a_wrapping_map_of_one_row_or_column_has_no_tunnel_to_itself() {
    for text in ["wrap = true/---/P._", "wrap = true/---/P/./_"] {
        assert_eq!(level(text).check(), []);
    }
}
