//! Movement classes, several grids, and where they lie in the world.

use bevy::prelude::*;
use ghostgrid::prelude::*;

use crate::common::{level, tile};
use crate::rig::{Rig, every_pacing};

const WATER: Cell = Cell::costing(5);

fn ordinary() -> MovementClass {
    MovementClass::default()
}

#[test]
fn a_walker_a_boat_and_a_flyer_each_go_their_own_way() {
    let boat = ordinary()
        .treating(WATER, Cell::FLOOR)
        .treating_others(Cell::Wall);
    let flyer = ordinary().treating_others(Cell::FLOOR);
    for pacing in every_pacing() {
        for (class, passes) in [
            (ordinary(), tile(1, 1)),
            (boat.clone(), tile(1, 2)),
            (flyer.clone(), tile(1, 0)),
        ] {
            let mut rig = Rig::on("~#~/~_~/~~~", pacing);
            rig.give((NavClass(class), PathRequest::to(tile(2, 0))));
            assert!(rig.finish_walk().contains(&passes));
            assert_eq!(rig.heard().arrivals, [tile(2, 0)]);
        }
    }
}

#[test]
fn a_large_walker_waits_until_an_edit_makes_room_and_is_drawn_over_all_its_tiles() {
    for pacing in every_pacing() {
        let mut rig = Rig::on("__#__/_____/__#__", pacing);
        rig.give((
            NavClass(ordinary().with_size(2)),
            PathRequest::to(tile(3, 0)),
        ));
        rig.finish_walk();
        assert_eq!(rig.status(), PathStatus::Blocked);

        rig.edit(tile(2, 2), Cell::FLOOR);
        assert!(rig.finish_walk().contains(&tile(2, 1)));
        rig.app.update();
        assert_eq!(rig.get::<Transform>().translation, Vec3::new(3.5, 0.5, 0.0));
    }
}

#[test]
fn a_change_of_class_or_of_map_plans_afresh() {
    for pacing in every_pacing() {
        let mut rig = Rig::on("_#_", pacing);
        rig.ask(PathRequest::to(tile(2, 0)));
        rig.finish_walk();
        rig.give(NavClass(ordinary().treating(Cell::Wall, Cell::FLOOR)));
        assert_eq!(rig.finish_walk().last(), Some(&tile(2, 0)));

        rig.app
            .world_mut()
            .entity_mut(rig.walker)
            .remove::<NavClass>();
        rig.ask(PathRequest::to(tile(0, 0)));
        assert_eq!(rig.finish_walk(), [tile(2, 0)]);

        let cellar = NavMap {
            grid: level("_#_/___").grid(),
            placement: Placement::ground(Vec3::ZERO, 1.0),
        };
        let cellar = rig.app.world_mut().spawn(cellar).id();
        rig.give(OnMap(cellar));
        assert_eq!(rig.finish_walk().len(), 5);
    }
}

#[test]
fn a_map_of_its_own_needs_no_nav_grid_is_edited_apart_and_may_go() {
    let mut rig = Rig::on("___/___", Pacing::LOCKSTEP);
    rig.app.world_mut().remove_resource::<NavGrid>();
    let floor = NavMap {
        grid: level("___/___").grid(),
        placement: Placement::ground(Vec3::new(10.0, 3.0, 0.0), 2.0),
    };
    let floor = rig.app.world_mut().spawn(floor).id();
    rig.give((
        OnMap(floor),
        Transform::from_xyz(0.0, 7.0, 0.0),
        PathRequest::to(tile(2, 0)),
    ));
    rig.app.update();
    let mut map = rig.app.world_mut().get_mut::<NavMap>(floor).unwrap();
    map.grid.set(tile(1, 0), Cell::Wall);
    assert!(rig.finish_walk().contains(&tile(1, 1)));
    rig.app.update();
    let arrived_at = Vec3::new(14.0, 7.0, 0.0);
    assert_eq!(rig.get::<Transform>().translation, arrived_at);

    rig.app.world_mut().despawn(floor);
    rig.ask(PathRequest::to(tile(0, 0)));
    for _ in 0..30 {
        rig.app.update();
    }
    assert_eq!(rig.status(), PathStatus::Searching);
    assert_eq!(rig.get::<Transform>().translation, arrived_at);
}

#[test]
fn an_isometric_walker_is_in_front_of_what_is_behind_it_unless_its_transform_is_kept() {
    let placement = Placement::isometric(Vec3::ZERO, Vec2::new(64.0, 32.0));
    let mut rig = Rig::on("___/___", Pacing::LOCKSTEP);
    rig.app.insert_resource(placement);
    rig.ask(PathRequest::to(tile(2, 1)));
    rig.finish_walk();
    rig.app.update();
    let place = rig.get::<Transform>().translation;
    assert_eq!(place.xy(), Vec2::new(32.0, -48.0));
    assert!(place.z > placement.to_world(tile(2, 0)).z);
    for each in Tile::new(-3, -3).rectangle_to(tile(3, 3)) {
        let near_its_tip = placement.to_world(each).with_z(0.0) + Vec3::X * 30.0;
        assert_eq!(placement.tile_at(near_its_tip), each);
    }

    rig.give((KeepTransform, PathRequest::to(tile(0, 0))));
    rig.finish_walk();
    assert_eq!(rig.get::<Transform>().translation, place);
}
