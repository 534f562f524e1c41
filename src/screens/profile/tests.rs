use std::fs;
use std::path::Path;

use super::*;
use crate::level::Level;

fn open(folder: &Path) -> Profile {
    Profile::load_from(
        Some(Store {
            folder: folder.into(),
        }),
        true,
    )
}

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn score(score: u32) -> Record {
    Record { score, ticks: None }
}

#[test]
fn a_version_1_file_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("profile.json"),
        include_str!("version-1.json"),
    )
    .unwrap();
    let profile = open(folder.path());
    let expected = Settings {
        difficulty: Difficulty::Arcade,
        volume: 0.25,
        muted: true,
        reduced_motion: true,
        shows_search: false,
        shows_minds: true,
    };
    assert_eq!(profile.settings, expected);
    assert_eq!(
        profile.last_level(),
        BuiltIn::named("classic").map(Origin::BuiltIn)
    );
    let record = profile.record(level("P..X").fingerprint(), Difficulty::Normal);
    assert_eq!(
        record,
        Some(Record {
            score: 20,
            ticks: Some(31)
        })
    );
}

#[test]
fn a_record_belongs_to_the_content_and_the_difficulty() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = open(folder.path());
    assert!(profile.enter(level("P..").fingerprint(), Difficulty::Normal, score(20)));
    assert!(!profile.enter(level("P..").fingerprint(), Difficulty::Normal, score(10)));
    profile.save();

    let profile = open(folder.path());
    let record = |text, difficulty| profile.record(level(text).fingerprint(), difficulty);
    assert_eq!(
        record("name = Renamed\n---\nP..", Difficulty::Normal),
        Some(score(20))
    );
    assert_eq!(record("P..", Difficulty::Arcade), None);
    assert_eq!(record("P...", Difficulty::Normal), None);
    assert_eq!(record("wrap = true\n---\nP..", Difficulty::Normal), None);
}

#[test]
fn two_windows_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [open(folder.path()), open(folder.path())];
    for (window, text) in windows.iter_mut().zip(["P.", "P.."]) {
        window.enter(level(text).fingerprint(), Difficulty::Normal, score(10));
        window.save();
    }
    assert_eq!(open(folder.path()).now.records.len(), 2);
}

#[test]
fn each_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let damaged: [&[u8]; 3] = [
        b"{\"version\": 1, \"reco",
        b"\xff\x00",
        b"{\"version\": 1, \"records\": 7}",
    ];
    for bytes in damaged {
        fs::write(folder.path().join("profile.json"), bytes).unwrap();
        let mut profile = open(folder.path());
        assert!(profile.trouble.as_ref().unwrap().contains("set aside"));
        profile.save();
    }
    for (bytes, number) in damaged.into_iter().zip(1..) {
        assert_eq!(
            fs::read(folder.path().join(format!("profile.damaged-{number}.json"))).unwrap(),
            bytes
        );
    }
    assert_eq!(open(folder.path()).trouble, None);
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (
        folder.path().join("profile.json"),
        "{\"version\": 2, \"records\": []}",
    );
    fs::write(&path, newer).unwrap();
    let mut profile = open(folder.path());
    profile.enter(level("P.").fingerprint(), Difficulty::Normal, score(10));
    profile.save();
    assert!(profile.trouble.unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn an_unwritable_folder_keeps_records_for_this_run() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut profile = open(&not_a_folder.path().join("below"));
    profile.enter(level("P.").fingerprint(), Difficulty::Normal, score(10));
    profile.save();
    assert!(profile.trouble.as_ref().unwrap().contains("saved"));
    assert_eq!(
        profile.record(level("P.").fingerprint(), Difficulty::Normal),
        Some(score(10))
    );
}
