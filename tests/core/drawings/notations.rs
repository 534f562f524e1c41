//! The ways in which Tiled has written the same map.

use serde_json::{Value, json};

use super::kit::*;
use crate::common::Folder;

const EXPECTED: &str = "P#X/_#7";

fn json_map() -> Value {
    json!({
        "type": "map", "width": 3, "height": 2, "tilewidth": 10, "tileheight": 10,
        "tilesets": [{"firstgid": 1, "tiles": [
            {"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]},
            {"id": 2, "properties": [{"name": "cost", "type": "int", "value": 7}]},
        ]}],
        "layers": [
            {"type": "tilelayer", "name": "ground", "data": [1, 2, 1, 1, 1, 3]},
            {"type": "group", "offsety": 10, "layers": [{"type": "objectgroup", "objects": [
                {"name": "player", "x": 5, "y": -5.5, "point": true},
                {"type": "exit", "x": 20, "y": -10, "width": 10, "height": 10, "ellipse": true},
                {"class": "wall", "x": 10, "y": 0, "polygon": [
                    {"x": 0, "y": 0}, {"x": 10, "y": 0}, {"x": 10, "y": 10}, {"x": 0, "y": 10},
                ]},
            ]}]},
        ],
    })
}

#[test]
fn json_is_read_with_any_extension_and_as_javascript() {
    let folder = Folder::new();
    for name in ["a.tmj", "a.json", "a.txt"] {
        let file = load(folder.write(name, format!("{:#}", json_map()))).unwrap();
        assert_eq!(rows(&file), EXPECTED);
    }
    let script = format!("(function(name,data){{\n}})(\"a\",\n{});", json_map());
    assert_eq!(rows(&read(script)), EXPECTED);
}

#[test]
fn json_may_have_base64_or_chunks() {
    let mut text = json_map();
    let ground = &mut text["layers"][0];
    ground["encoding"] = json!("base64");
    ground["data"] = json!("AQAAAAIAAAABAAAAAQAAAAEAAAADAAAA");
    assert_eq!(rows(&read(text.to_string())), EXPECTED);

    text["infinite"] = json!(true);
    text["layers"][0] = json!({"type": "tilelayer", "name": "ground", "chunks": [
        {"x": -1, "y": 0, "width": 2, "height": 2, "data": [0, 1, 0, 1]},
        {"x": 1, "y": 0, "width": 2, "height": 2, "data": [2, 1, 1, 3]},
    ]});
    assert_eq!(rows(&read(text.to_string())), EXPECTED);
}

#[test]
fn old_json_has_properties_and_tiles_by_key() {
    let mut text = json_map();
    text["tilesets"] = json!([{
        "firstgid": 1,
        "tileproperties": {"2": {"cost": "7"}},
        "tiles": {"1": {"objectgroup": {"objects": [{"width": 10, "height": 10}]}}},
    }]);
    assert_eq!(rows(&read(text.to_string())), EXPECTED);
    text["layers"][1]["properties"] = json!({"name": "a", "collides": true});
    text["layers"][1]["layers"][0]["objects"][2]["class"] = json!("");
    assert_eq!(rows(&read(text.to_string())), EXPECTED);
}

#[test]
fn old_xml_has_an_element_for_each_cell_and_leaves_out_what_it_can() {
    let text = r#"<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd">
        <map version="1.0" width="3" height="2" tilewidth="10" tileheight="10">
         <properties><property name="tint" type="color" value=""/></properties>
         <tileset firstgid="1" name="t"><image source="t.png"/></tileset>
         <tileset firstgid="9" source=":/automap-tiles.tsx"/>
         <layer name="walls" x="1" width="1" height="2"><data><tile gid="1"/><tile/></data></layer>
         <layer name="collision"><data encoding="base64">
           AAAAAAAAAAAAAAAA
           AAAAAAEAAAAAAAAA
         </data></layer>
        </map>"#;
    let file = read(text);
    assert_eq!(rows(&file), "_#_/_#_");
    assert_eq!(file.notes, []);
}

#[test]
fn tilesets_and_templates_may_be_in_either_notation() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path().join("kit")).unwrap();
    let tileset = json!({"type": "tileset", "tilewidth": 10, "tileheight": 10,
        "tiles": [{"id": 0, "type": "wall"}, {"id": 1, "type": "pellet"}]});
    let path = folder.write("kit/t.tsj", tileset.to_string());
    assert_refused(load(path), "a Tiled tileset, and not a map");
    let template = json!({"type": "template", "object": {"gid": 6},
        "tileset": {"firstgid": 5, "source": "t.tsj"}});
    folder.write("kit/pellet.tj", template.to_string());
    folder.write(
        "kit/ghost.tx",
        r#"<template><object type="enemy" width="30" height="10"/></template>"#,
    );
    let uses = r#"<object template="kit/pellet.tj" x="10" y="10"/>
        <object template="kit/ghost.tx" x="10"/>
        <object template="kit/ghost.tx" x="20" type="exit"/>"#;
    let linked = r#"<tileset firstgid="9" source="kit/t.tsj"/>"#;
    let contents = format!("{linked}{}{}", layer("a", "9000"), objects("o", uses));
    let file = load(folder.write("a.tmx", map(4, 1, &contents))).unwrap();
    assert_eq!(rows(&file), "#oGX");
}

#[test]
fn damaged_json_is_pointed_at() {
    let text = format!("{:#}", json_map()).replace("\"height\": 2,", "\"height\": 2,,");
    assert_refused(
        read_with(text, ""),
        "map:2:15: error: the JSON cannot be read",
    );
    let text = json_map().to_string().replace("[1,2,", "[1,-2,");
    assert_refused(read_with(text, ""), "the layer cannot be unpacked");
}
