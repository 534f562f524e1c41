//! Where Tiled's objects and offset layers lie on the grid.

use ghostgrid::grid::Tile;
use proptest::prelude::*;

use super::kit::*;
use crate::common::seeded;

fn walls(width: usize, height: usize, object: &str) -> String {
    rows(&read(map(width, height, &objects("collision", object))))
}

#[test]
fn every_shape_covers_the_tiles_whose_centres_it_holds() {
    for (object, expected) in [
        (
            r#"<object x="8" y="12" width="24" height="17"/>"#,
            "____/_##_/_##_/____",
        ),
        (
            r#"<object x="30" width="30" height="10" rotation="90"/>"#,
            "__#_/__#_/__#_/____",
        ),
        (
            r#"<object width="40" height="40"><ellipse/></object>"#,
            "_##_/####/####/_##_",
        ),
        (
            r#"<object width="40" height="20"><capsule/></object>"#,
            "####/####/____/____",
        ),
        (
            r#"<object x="10"><polygon points="0,0 30,0 30,30 20,30 20,10 0,10"/></object>"#,
            "_###/___#/___#/____",
        ),
        (
            r#"<object x="5" y="5"><polyline points="0,0 0,20 30,20"/></object>"#,
            "____/#___/####/____",
        ),
        (
            r#"<object x="15" y="25"><point/></object>"#,
            "____/____/_#__/____",
        ),
        (
            r#"<object width="20" height="10"><text>Keep out</text></object>"#,
            "##__/____/____/____",
        ),
        (
            r#"<object gid="1" x="10" y="30" width="20" height="20"/>"#,
            "____/_##_/_##_/____",
        ),
        (r#"<object gid="1" y="10"/>"#, "#___/____/____/____"),
    ] {
        assert_eq!(walls(4, 4, object), expected, "{object}");
    }
}

#[test]
fn a_capsule_is_rounder_than_a_rectangle_and_fuller_than_an_ellipse() {
    let top_row = |form: &str| {
        let object = format!(r#"<object width="120" height="40">{form}</object>"#);
        walls(12, 5, &object)[..12].to_owned()
    };
    assert_eq!(top_row("<capsule/>"), "_##########_");
    assert_eq!(top_row("<ellipse/>"), "__########__");
}

#[test]
fn a_wall_thinner_than_a_tile_does_not_vanish() {
    let fence = objects("walls", r#"<object x="16" width="2" height="30"/>"#);
    let file = read(map(3, 3, &fence));
    assert_eq!(rows(&file), "_#_/_#_/_#_");
    assert_noted(&file, "thinner than a tile");
    let post = r#"<object x="11" y="1" width="2" height="2"/>"#;
    assert_eq!(walls(3, 1, post), "_#_");
}

#[test]
fn a_piece_is_placed_by_its_middle_whatever_its_shape() {
    let centred = r#"<tileset firstgid="20" tilewidth="10" tileheight="10" objectalignment="center">
        <tileoffset x="10" y="0"/></tileset>"#;
    for object in [
        r#"width="30" height="30">"#,
        r#"x="30" y="30" width="30" height="30" rotation="180"><capsule/>"#,
        r#"><polygon points="0,0 30,0 30,30"/>"#,
        r#"width="30" height="30"><text>P</text>"#,
        r#"gid="1" x="10" y="20">"#,
        r#"gid="20" x="5" y="15">"#,
    ] {
        let hero = objects("o", &format!(r#"<object name="hero" {object}</object>"#));
        let contents = format!("{centred}{}{hero}", layer("walls", "001/000/000"));
        assert_eq!(rows(&read(map(3, 3, &contents))), "__#/_P_/___", "{object}");
    }
}

#[test]
fn offsets_of_groups_layers_and_tilesets_add_up() {
    let lower =
        r#"<tileset firstgid="9" tilewidth="10" tileheight="10"><tileoffset y="10"/></tileset>"#;
    let tiles = layer("walls", "1901/0000").replace("<layer", r#"<layer offsetx="4""#);
    let hero = objects("o", &point("hero", 0, 1));
    let contents = format!(r#"{lower}<group offsetx="6">{tiles}{hero}</group>"#);
    let file = read(map(4, 2, &contents));
    assert_eq!(rows(&file), "_#__/_P#_");
    assert_noted(&file, "`walls` at 4,0 is off the map");
}

#[test]
fn a_large_tile_is_wall_where_its_shapes_are() {
    let house = r#"<tileset firstgid="9" tilewidth="30" tileheight="20">
        <tile id="0"><objectgroup><object width="20" height="10"/></objectgroup></tile></tileset>"#;
    let in_a_layer = layer("ground", "0000/0900");
    let read_with = |contents: &str| rows(&read(map(4, 2, &format!("{house}{contents}"))));
    assert_eq!(read_with(&in_a_layer), "_##_/____");
    let flipped = objects("o", r#"<object gid="2147483657" x="10" y="20"/>"#);
    assert_eq!(read_with(&flipped), "__##/____");
}

#[test]
fn an_isometric_map_is_the_same_grid() {
    // Along both axes a tile is 10, its height; and a tile object stands on its bottom corner.
    let things = point("player", 2, 0)
        + r#"<object name="exit" gid="1" x="10" y="30" width="20" height="40"/>
             <object name="wall" x="10" y="10" width="20" height="10"/>"#;
    let contents = layer("walls", "100/000/000") + &objects("o", &things);
    let text = map(3, 3, &contents)
        .replace("orthogonal", "isometric")
        .replacen(r#"tilewidth="10""#, r#"tilewidth="20""#, 1);
    assert_eq!(rows(&read(&text)), "#_P/_##/X__");
    for other in ["staggered", "hexagonal"] {
        let outcome = read_with(text.replace("isometric", other), "");
        assert_refused(outcome, "not a square grid");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// However thin or slanted it is, a wall from the top to the bottom parts the two sides.
    #[test]
    fn no_route_crosses_a_shape(
        bends in prop::collection::vec(25..175, 2..6),
        thickness in 0..12,
    ) {
        let step = 220 / (bends.len() - 1);
        let side = |shift: i32| bends.iter().enumerate().map(move |(index, x)| {
            format!("{},{} ", x + shift, (index * step) as i32 - 10)
        });
        let outline = match thickness {
            0 => format!(r#"<polyline points="{}"/>"#, side(0).collect::<String>()),
            _ => {
                let points: String = side(0).chain(side(thickness).rev()).collect();
                format!(r#"<polygon points="{points}"/>"#)
            }
        };
        let wall = objects("walls", &format!("<object>{outline}</object>"));
        let grid = read(map(20, 20, &wall)).level.grid();
        let regions = grid.regions();
        prop_assert!(regions.connected(Tile::new(0, 0), Tile::new(0, 19)));
        prop_assert!(!regions.connected(Tile::new(0, 0), Tile::new(19, 0)));
    }
}
