//! Files that hold no map are named for what they are.

use std::path::Path;

use ghostgrid::import;

use super::{assert_reads, assert_rejects, lines};
use crate::common::Folder;

#[test]
fn a_file_of_another_kind_is_named_whatever_it_is_called() {
    let files: [(&[u8], &str); 12] = [
        (b"PK\x03\x04....xl/workbook.xml", "Excel workbook"),
        (b"PK\x03\x04....word/document.xml", "Word document"),
        (b"PK\x03\x04....maze.txt", "zip archive"),
        (b"%PDF-1.7\n%%%%\n", "PDF"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG"),
        (b"GIF89a\x01\0", "GIF"),
        (b"{\\rtf1\\ansi ###\\par}", "RTF"),
        (b"\n<!DOCTYPE html>\n<html><pre>###</pre></html>", "HTML"),
        (b"<?xml version=\"1.0\"?>\n<svg></svg>", "SVG"),
        (b"#\0#\0\n\0", "binary data"),
        (
            b"These are my notes on the maze.\nIt was hard to solve, but fun.\n",
            "ordinary text",
        ),
        (
            b"10 11\n11 14\n14 12\n12 15\n15 19\n19 17\n17 18\n",
            "edges or coordinates",
        ),
    ];
    for (bytes, words) in files {
        for name in ["a.txt", "a.csv", "a.dat"] {
            let error = import::parse(Path::new(name), bytes).unwrap_err();
            assert!(error.to_string().contains(words), "{error}");
        }
    }
}

#[test]
fn the_advice_for_a_foreign_map_named_level_works() {
    for text in ["1,1,0/1,2,3", "110/123", "[[1,1,0],/[1,2,3]]", "%%_/%PX"] {
        assert_rejects("a.level", &lines(text), "try .txt");
        assert_reads("a.txt", &lines(text), "##_/#PX");
    }
    let benchmark = lines("type octile/height 1/width 2/map/.@");
    assert_rejects("a.level", &benchmark, "try .txt");
    assert_reads("a.txt", &benchmark, "_#");
}

#[test]
fn a_folder_lists_maps_but_not_pictures_or_source() {
    let folder = Folder::new();
    for name in [
        "a.txt",
        "b.tmj",
        "README.md",
        "shot.png",
        "tiles.tsx",
        "solve.py",
    ] {
        folder.write(name, "");
    }
    let listed = import::level_files(folder.path()).unwrap();
    assert_eq!(
        listed,
        ["a.txt", "b.tmj"].map(|name| folder.path().join(name))
    );
}
