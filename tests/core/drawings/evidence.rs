//! Maps in which nothing is named as wall.

use super::kit::*;

const RING: &str = "11111/10001/10101/10001/11111";
const RING_AS_WALL: &str = "#####/#___#/#_#_#/#___#/#####";

#[test]
fn the_only_layer_is_wall_if_the_hero_stands_clear_of_it() {
    let hero = objects("o", &point("hero", 0, 0));
    let file = read(map(3, 2, &(layer("Tile Layer 1", "017/000") + &hero)));
    assert_eq!(rows(&file), "P##/___");
    let legend = file.worked_out.unwrap().to_string();
    assert!(legend.contains("Tile_Layer_1=wall"), "{legend}");
}

#[test]
fn a_layer_that_the_hero_stands_on_is_never_offered_as_wall() {
    let hero = objects("o", &point("hero", 1, 0));
    let text = map(3, 2, &(layer("a", "011/001") + &hero));
    assert_eq!(offers(text), ["#P_/##_", "_P_/___"]);
}

#[test]
fn a_thin_frame_round_connected_floor_is_wall() {
    let over_ground = layer("a", &RING.replace('0', "1")) + &layer("b", RING);
    let in_one_layer = layer("ground", &RING.replace('0', "7"));
    let in_a_full_collision_layer = layer("collision", &RING.replace('0', "7"));
    for contents in [over_ground, in_one_layer, in_a_full_collision_layer] {
        assert_eq!(rows(&read(map(5, 5, &contents))), RING_AS_WALL);
    }
}

#[test]
fn grass_round_rocks_is_not_taken_for_a_frame() {
    let text = map(5, 5, &layer("a", "11111/17171/11111/17171/11111"));
    assert!(offers(&text).contains(&"_____/_#_#_/_____/_#_#_/_____".into()));
    assert_eq!(
        rows_with(&text, "7=wall"),
        rows_with(&text, "7=wall 1=floor")
    );
}

#[test]
fn layers_that_could_each_be_wall_are_each_offered() {
    let ground = layer("ground", "111");
    let offered = offers(map(3, 1, &(ground.clone() + &layer("a", "100"))));
    assert_eq!(offered, ["#__", "___"]);

    let shape = objects("b", r#"<object x="20" width="10" height="10"/>"#);
    let offered = offers(map(3, 1, &(ground + &layer("a", "100") + &shape)));
    assert_eq!(offered, ["__#", "#__", "#_#", "___"]);
}

#[test]
fn a_layer_of_many_tiles_is_opened_by_their_numbers() {
    let text = map(4, 2, &layer("ground", "1789/1118"));
    assert!(offers(&text).contains(&"_###/___#".into()));
    assert_eq!(rows_with(&text, "1=floor other=wall"), "_###/___#");
    assert_eq!(rows_with(&text, "8=wall 9=dot"), "__#./___#");
}

#[test]
fn a_few_collision_shapes_do_not_settle_a_map() {
    let platforms = layer("Platforms", "000/131");
    assert_eq!(rows(&read(map(3, 2, &platforms))), "___/###");

    let crate_in_a_maze = layer("a", RING) + &layer("b", "00000/03000/00000/00000/00000");
    let offered = offers(map(5, 5, &crate_in_a_maze));
    assert_eq!(offered[0], RING_AS_WALL.replacen("#_", "##", 1));
}

#[test]
fn a_ghost_on_what_would_be_wall_raises_a_doubt() {
    let walkers = objects("o", &(point("hero", 0, 0) + &point("ghost", 1, 0)));
    let text = map(3, 1, &(layer("a", "011") + &walkers));
    assert_eq!(offers(text), ["P##", "PG_"]);
}
