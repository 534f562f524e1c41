//! A squad with a large unit among it: `cargo run --example squad`
//!
//! Drag a box to select units, and right-click to send them. They are solid, so they give way to
//! each other and spread round the tile that they are sent to. The tank fits only the wide gap.

use bevy::prelude::*;
use ghostgrid::prelude::*;

const MAP: &str = "
_____________#_______________
_____________#_______________
_____________________###_____
_____________________###_____
_____________________________
_____________#_______________
___###_______#_____,,,,______
___###_______#____,,,,,,_____
_____________#____,,,,,,_____
_____________#_____,,,,______
_____________________________
_____________#_______________
_____________#______######___
_____________#______#________
_____________#______#________";
const SIDE: f32 = 42.0;
const MAPPING: TileMapping = TileMapping {
    origin: Vec2::new(-14.0 * SIDE, 7.0 * SIDE),
    step: Vec2::new(SIDE, -SIDE),
};

#[derive(Component, Default)]
struct Unit {
    is_selected: bool,
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, NavPlugin, NavGizmosPlugin))
        .insert_resource(ClearColor(Color::srgb(0.07, 0.1, 0.12)))
        .insert_resource(MAPPING)
        .add_systems(Startup, (lay_out_map, raise_squad))
        .add_systems(Update, (cursor.pipe(select), cursor.pipe(send), tint))
        .run();
}

fn lay_out_map(mut commands: Commands) -> Result {
    let grid = MAP.parse::<Level>()?.grid().with_moves(Moves::Eight);
    for tile in grid.size().tiles() {
        let colour = match grid.cell(tile) {
            Cell::FLOOR => Color::srgb(0.13, 0.19, 0.17),
            Cell::Wall => Color::srgb(0.36, 0.4, 0.47),
            _ => Color::srgb(0.3, 0.22, 0.14),
        };
        let place = Transform::from_translation(MAPPING.to_world(tile).extend(0.0));
        commands.spawn((Sprite::from_color(colour, Vec2::splat(SIDE - 1.0)), place));
    }
    commands.insert_resource(NavGrid(grid));
    commands.spawn(Camera2d);
    Ok(())
}

fn raise_squad(mut commands: Commands) {
    let unit = |tile: Tile, speed: f32, tiles_across: f32| {
        let look = Sprite::sized(Vec2::splat(SIDE * (tiles_across - 0.35)));
        let over_the_map = Transform::from_xyz(0.0, 0.0, 1.0);
        (
            Unit::default(),
            Walker::new(tile, speed),
            Solid,
            look,
            over_the_map,
        )
    };
    for tile in Tile::new(1, 10).rectangle_to(Tile::new(6, 13)) {
        commands.spawn(unit(tile, 4.0 + (tile.y % 3) as f32, 1.0));
    }
    // Mud, which costs 3, does not slow it.
    let tank = MovementClass::default()
        .with_size(3)
        .treating(Cell::costing(3), Cell::FLOOR);
    commands.spawn((unit(Tile::new(2, 1), 3.0, 3.0), NavClass(tank)));
}

/// Where the mouse is in the world.
fn cursor(window: Single<&Window>, camera: Single<(&Camera, &GlobalTransform)>) -> Option<Vec2> {
    let (camera, place) = *camera;
    let point = window.cursor_position()?;
    camera.viewport_to_world_2d(place, point).ok()
}

fn select(
    In(cursor): In<Option<Vec2>>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut units: Query<(&mut Unit, &Transform)>,
    mut gizmos: Gizmos,
    mut anchor: Local<Vec2>,
) {
    let Some(cursor) = cursor else { return };
    if buttons.just_pressed(MouseButton::Left) {
        *anchor = cursor;
    }
    if !buttons.pressed(MouseButton::Left) && !buttons.just_released(MouseButton::Left) {
        return;
    }
    let area = Rect::from_corners(*anchor, cursor);
    gizmos.rect_2d(area.center(), area.size(), Color::WHITE);
    for (mut unit, place) in &mut units {
        unit.is_selected = area.inflate(SIDE / 2.0).contains(place.translation.xy());
    }
}

fn send(
    In(cursor): In<Option<Vec2>>,
    buttons: Res<ButtonInput<MouseButton>>,
    units: Query<(Entity, &Unit)>,
    mut commands: Commands,
) {
    let Some(cursor) = cursor else { return };
    if !buttons.just_pressed(MouseButton::Right) {
        return;
    }
    let request = PathRequest::to(MAPPING.tile_at(cursor)).or_nearest();
    for (entity, unit) in &units {
        if unit.is_selected {
            commands.entity(entity).insert(request.clone());
        }
    }
}

fn tint(mut units: Query<(&Unit, &mut Sprite), Changed<Unit>>) {
    for (unit, mut sprite) in &mut units {
        sprite.color = if unit.is_selected {
            Color::srgb(1.0, 0.82, 0.35)
        } else {
            Color::srgb(0.4, 0.65, 0.95)
        };
    }
}
