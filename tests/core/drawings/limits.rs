//! Files that are too large, or that point at something other than a file.
#![cfg(all(feature = "cli", target_os = "linux"))]

use super::kit::*;
use crate::common::Folder;

#[track_caller]
fn assert_refused_within_the_cap(contents: impl AsRef<[u8]>, words: &str) {
    let folder = Folder::new();
    folder.write("a.json", contents);
    let run = folder.run_within(600, "convert a.json a.level");
    run.assert_refused(words);
}

#[test]
fn oversize_json_is_refused_before_it_fills_the_memory() {
    let many = |item: &str| item.repeat((60 << 20) / item.len());
    let tiled = |layers: &str| {
        format!(r#"{{"width":2,"height":1,"tilewidth":1,"tileheight":1,"tilesets":[],{layers}"#)
    };
    let ldtk = |layers: &str| {
        format!(r#"{{"identifier":"a","pxWid":1,"pxHei":1,"layerInstances":[{layers}]}}"#)
    };
    let cells = format!(r#""layers":[{{"data":[{}0]}}]}}"#, many("0,"));
    let objects = format!(r#""layers":[{}"#, many("{},"));
    let layer = r#"{"__identifier":"","__gridSize":1}"#;
    for (contents, words) in [
        (tiled(&cells), "as many tiles"),
        (tiled(&objects), "more than 500000"),
        (tiled(&many(r#""a":1,"#)), "attributes"),
        (tiled(&many(r#""a":{"#)), "nested too deeply"),
        (ldtk(&(many(&format!("{layer},")) + layer)), "the limit"),
    ] {
        assert_refused_within_the_cap(contents, words);
    }
}

#[test]
fn an_oversize_picture_is_refused_from_its_header() {
    let mut header = b"IHDR".to_vec();
    header.extend([30_000_u32.to_be_bytes(); 2].concat());
    header.extend([8, 6, 0, 0, 0]);
    let mut checksum = flate2::Crc::new();
    checksum.update(&header);
    let start = b"\x89PNG\r\n\x1a\n\0\0\0\x0d";
    let file = [
        start,
        &header[..],
        &checksum.sum().to_be_bytes(),
        b"\0\0\0\0IDAT",
    ]
    .concat();
    assert_refused_within_the_cap(file, "at 30000 × 30000 pixels");
}

#[test]
fn shapes_that_overlap_are_held_to_a_limit_only_if_they_matter() {
    let triangle = r#"<object><polygon points="0,0 40950,0 0,40950"/></object>"#;
    let with = |name, count| {
        let wall = objects("walls", &point("", 0, 0));
        map(
            4096,
            4096,
            &(wall + &objects(name, &triangle.repeat(count))),
        )
    };
    assert_refused_within_the_cap(with("walls", 100_000), "longer than the limit");
    for (name, count) in [("walls", 1000), ("scenery", 100_000)] {
        let folder = Folder::new();
        folder.write("a.tmx", with(name, count));
        let run = folder.run_within(600, "convert a.tmx a.level");
        assert_eq!(run.status, Some(0), "{run:?}");
    }
}

#[test]
fn no_path_is_followed_to_a_pipe_or_a_device() {
    let folder = Folder::new();
    let mut make_pipe = std::process::Command::new("mkfifo");
    assert!(
        make_pipe
            .arg(folder.path().join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    for target in ["pipe", "/dev/zero", "."] {
        for contents in [
            map(1, 1, &format!(r#"<tileset source="{target}"/>"#)),
            map(
                1,
                1,
                &objects("o", &format!(r#"<object template="{target}"/>"#)),
            ),
            format!(
                r#"{{"levels": [{{"identifier": "a", "pxWid": 1, "pxHei": 1,
                    "layerInstances": null, "externalRelPath": "{target}"}}]}}"#
            ),
        ] {
            assert_refused(load(folder.write("a.json", contents)), "not a regular file");
        }
    }
}
