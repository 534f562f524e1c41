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
    load_in(&Folder::new(), text)
}

fn load_in(folder: &Folder, text: &str) -> Result<Level, LevelError> {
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
fn what_surrounds_the_map_makes_no_difference() {
    let plain = small_map("ground", &csv(&TILES));
    for text in [
        format!("\u{feff}\u{feff}{plain}é"),
        format!("<?xml version=\"1.0\"?>\r\n<!-- é -->\r\n{plain}\r\n"),
    ] {
        assert_eq!(load(&text), load(&plain));
    }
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
    assert_rejects(&good.replace("orthogonal", "hexagonal"), "orthogonal");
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
    assert_rejects(
        &small_map("ground", r#"encoding="hex">02"#),
        "CSV or Base64",
    );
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

#[test]
fn a_map_is_held_to_a_limit_on_every_kind_of_element() {
    let small = |contents: &str| map(r#"width="3" height="2""#, contents);
    let objects = format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(500_000));
    assert_rejects(&small(&objects), "more than 500000 objects");
    assert_rejects(
        &small(&"<group/>".repeat(500_000)),
        "more than 500000 objects",
    );
    let long_name = format!(r#"<group name="{}"/>"#, "a".repeat(24 << 20));
    assert_rejects(&small(&long_name), "more than 24 MiB");
    let attributes: String = (0..100).map(|number| format!(" a{number}=''")).collect();
    assert_rejects(
        &small(&format!("<group{attributes}/>")),
        "too many attributes",
    );
    let tilesets = r#"<tileset firstgid="1" source="t.tsx"/>"#.repeat(5000);
    assert_rejects(&small(&tilesets), "more than 5000 tilesets");
}

#[test]
fn tilesets_and_each_use_of_a_template_count_toward_the_limits() {
    let folder = Folder::new();
    let points = "0,0 ".repeat(10_000);
    folder.write(
        "large.tx",
        format!(r#"<template><object><polygon points="{points}1,1"/></object></template>"#),
    );
    for name in ["one.tsx", "two.tsx"] {
        folder.write(
            name,
            TILESET.replace(r#"tilecount="4""#, r#"tilecount="200000""#),
        );
    }
    let with = |extra: &str| {
        let contents = format!("{extra}{}", layer("walls", &csv(&TILES)));
        load_in(&folder, &map(r#"width="3" height="2""#, &contents))
    };
    let uses = |count| {
        let objects = r#"<object template="large.tx"/>"#.repeat(count);
        format!("<objectgroup>{objects}</objectgroup>")
    };
    assert!(with(&uses(10)).is_ok());
    assert!(with(&uses(1000)).unwrap_err().summary().contains("24 MiB"));

    let one = r#"<tileset firstgid="9" source="one.tsx"/>"#;
    let two = r#"<tileset firstgid="300000" source="two.tsx"/>"#;
    assert!(with(one).is_ok());
    let error = with(&format!("{one}{two}")).unwrap_err();
    assert!(error.summary().contains("too many tiles"));
}

#[test]
fn a_wall_property_belongs_to_the_tileset_that_the_tile_is_from() {
    let second = TILESET.replace(r#"name="t""#, r#"firstgid="5""#);
    let contents = second + &layer("ground", &csv(&[2, 5, 6, 7, 1, 0]));
    let read = load(&map(r#"width="3" height="2""#, &contents)).unwrap();
    assert!(read.rows().eq(level("#_#/___").rows()), "{read}");
}

#[cfg(all(feature = "cli", target_os = "linux"))]
#[test]
fn four_layers_of_the_largest_size_are_read_in_under_500_megabytes() {
    let mut tiles = vec![0; 4096 * 4096];
    tiles[1] = 2;
    let data = packed("zstd", &tiles);
    let layer = format!(r#"<layer width="4096" height="4096"><data {data}</data></layer>"#);
    let folder = Folder::new();
    folder.write("t.tsx", TILESET);
    folder.write(
        "a.tmx",
        map(r#"width="4096" height="4096""#, &layer.repeat(4)),
    );
    let run = folder.run_within(500, "convert a.tmx a.level");
    assert_eq!(run.status, Some(0), "{run:?}");
    assert!(folder.read("a.level").starts_with("name = a\n---\n_#  "));

    let five = map(r#"width="4096" height="4096""#, &layer.repeat(5));
    assert_rejects(&five, "the limit of four");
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
