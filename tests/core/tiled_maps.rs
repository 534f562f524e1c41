//! Maps from the Tiled editor.

use std::io::Write;

use base64::Engine;
use ghostgrid::level::{Level, LevelError, Origin};
use proptest::prelude::*;

use crate::common::{Folder, level, seeded};

const TILESET: &str = r##"<tileset name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="missing.png" trans="ff00ff" width="32" height="32"/>
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="false"/></properties></tile>
</tileset>"##;
const OBJECTS: &str = r#"<objectgroup name="o"><object id="1" name="Hero" x="20" y="4"><point/></object>
 <object id="2" class="goal" gid="1" x="32" y="32" width="16" height="16"/>
 <object id="3" type="ghost" x="0" y="16" width="16" height="16"/><object id="4" name="tree" x="0" y="0"/></objectgroup>"#;
const FLIPPED: u32 = 0x8000_0000;
const TILES: [u32; 6] = [2, 1, 2 | FLIPPED, 0, 3, 1];

fn map(attributes: &str, contents: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" tilewidth="16" tileheight="16" {attributes}><tileset firstgid="1" source="t.tsx"/>{contents}</map>"#
    )
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2"><data {data}</data></layer>"#)
}

fn small_map(name: &str, data: &str) -> String {
    map(
        r#"width="3" height="2""#,
        &format!(r#"<group name="g">{}{OBJECTS}</group>"#, layer(name, data)),
    )
}

fn csv(tiles: &[u32]) -> String {
    format!(
        r#"encoding="csv">{}"#,
        tiles
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(",\n")
    )
}

fn packed(compression: &str, tiles: &[u32]) -> String {
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => {
            flate2::write::ZlibEncoder::new(&mut packed, Default::default()).write_all(&bytes)
        }
        "gzip" => flate2::write::GzEncoder::new(&mut packed, Default::default()).write_all(&bytes),
        _ => zstd::stream::copy_encode(&bytes[..], &mut packed, 1),
    }
    .unwrap();
    format!(
        "encoding=\"base64\" compression=\"{compression}\">\n {}\n",
        base64::prelude::BASE64_STANDARD.encode(packed)
    )
}

fn load(text: &str) -> Result<Level, LevelError> {
    let folder = Folder::new();
    folder.write("t.tsx", TILESET);
    folder.write(
        "loop.tx",
        r#"<template><object template="./loop.tx"/></template>"#,
    );
    ghostgrid::import::load(&Origin::File(folder.write("a.tmx", text))).map(|file| file.level)
}

#[track_caller]
fn assert_rejects(text: &str, words: &str) {
    let error = load(text).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn walls_and_objects_are_found_in_every_encoding() {
    for data in [
        csv(&TILES),
        packed("zlib", &TILES),
        packed("gzip", &TILES),
        packed("zstd", &TILES),
    ] {
        assert!(
            load(&small_map("ground", &data))
                .unwrap()
                .rows()
                .eq(level("#P#/G_X").rows()),
            "{data}"
        );
    }
    assert!(
        load(&small_map("Walls", &csv(&[1, 0, 0, 0, 4, 0])))
            .unwrap()
            .rows()
            .eq(level("#P_/G#X").rows())
    );
}

#[test]
fn an_infinite_map_is_as_large_as_what_is_drawn() {
    let chunk = r#"encoding="csv"><chunk x="-2" y="-1" width="2" height="2">2,1,1,2</chunk>"#;
    let hero = r#"<objectgroup><object id="1" name="hero" x="-8" y="-8"/></objectgroup>"#;
    let text = map(
        r#"width="9" height="9" infinite="1""#,
        &(layer("l", chunk) + hero),
    );
    assert!(load(&text).unwrap().rows().eq(level("#P/_#").rows()));
}

#[test]
fn what_cannot_be_used_is_explained() {
    let good = small_map("ground", &csv(&TILES));
    assert_rejects(
        &small_map("ground", &csv(&[1; 6])),
        "name a tile layer `walls`",
    );
    assert_rejects(&good.replace("orthogonal", "isometric"), "orthogonal");
    assert_rejects(&good.replace("t.tsx", "gone.tsx"), "gone.tsx");
    assert_rejects(
        &good.replace(r#"x="20""#, r#"x="2""#),
        "on the same tile as a wall",
    );
    assert_rejects(
        &good.replace(r#"name="tree""#, r#"template="loop.tx""#),
        "refers to itself",
    );
    assert_rejects(&small_map("ground", &csv(&TILES[..4])), "as many tiles");
    assert_rejects(&small_map("ground", r#"><tile gid="2"/>"#), "CSV or Base64");
}

#[test]
fn what_is_past_the_limits_is_refused_before_it_is_unpacked() {
    assert_rejects(&map(r#"width="100000" height="100000""#, ""), "4096");
    assert_rejects(
        &small_map("walls", &packed("zlib", &vec![1; 1 << 20])),
        "as many tiles",
    );
    assert_rejects(
        &map(r#"width="3" height="2""#, &"<group>".repeat(10_000)),
        "nested too deeply",
    );
    assert_rejects(
        &map(
            r#"width="3" height="2""#,
            &TILESET.replace(r#"tilecount="4""#, r#"firstgid="9" tilecount="4000000000""#),
        ),
        "too many tiles",
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_map_never_panics(place: prop::sample::Index, cut in 0..8_usize, junk in "(0|-1|4294967295|é|\"|<|/>|,|)") {
        let mut text = small_map("ground", &csv(&TILES)).replace(
            r#"<tileset firstgid="1" source="t.tsx"/>"#,
            &TILESET.replace("name=\"t\"", "firstgid=\"1\""),
        );
        let place = place.index(text.len() - cut);
        text.replace_range(place..place + cut, &junk);
        prop_assert!(load(&text).map_or_else(
            |error| error.to_string().contains("help:"),
            |level| level.size().area() > 0
        ));
    }
}
