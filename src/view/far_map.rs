//! The map from far away, drawn as a few textures that are about as fine as the screen.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::EguiPrimaryContextPass;

use super::FrameSystems;
use super::art::rgba_image;
use super::camera::{MapCamera, WORLD};
use super::pen::Layer;
use super::picture::{self, Detail};
use super::scenery::Scenery;
use super::tilemap::SMALLEST_TILE;
use crate::grid::Tile;

/// The side of one texture, in pixels.
const PATCH: i32 = 256;

#[derive(Resource, Default)]
struct Patches(HashMap<(Detail, IVec2), Entity>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patches>().add_systems(
        EguiPrimaryContextPass,
        keep_patches_in_view.in_set(FrameSystems::Present),
    );
}

fn keep_patches_in_view(
    mut commands: Commands,
    camera: Res<MapCamera>,
    scenery: Res<Scenery>,
    mut patches: ResMut<Patches>,
    mut images: ResMut<Assets<Image>>,
) {
    let level = scenery
        .level()
        .filter(|_| camera.points_per_tile() < SMALLEST_TILE);
    let detail = Detail::at_most(camera.points_per_tile());
    let scale = detail.pixels_per_tile();
    let patch_of = |tile: Tile| (Vec2::from(tile) * scale).as_ivec2() / PATCH;
    let [first, last] = camera.visible_tiles();
    let in_view = IRect::from_corners(patch_of(first), patch_of(last));
    patches.0.retain(|&(its_detail, patch), &mut entity| {
        let is_outdated =
            scenery.is_new || scenery.changed.iter().any(|&tile| patch_of(tile) == patch);
        let is_kept =
            level.is_some() && its_detail == detail && in_view.contains(patch) && !is_outdated;
        if !is_kept {
            commands.entity(entity).despawn();
        }
        is_kept
    });

    let Some(level) = level else { return };
    let whole = (IVec2::new(level.size().width(), level.size().height()).as_vec2() * scale)
        .ceil()
        .as_ivec2();
    for y in in_view.min.y..=in_view.max.y {
        for patch in (in_view.min.x..=in_view.max.x).map(|x| IVec2::new(x, y)) {
            patches.0.entry((detail, patch)).or_insert_with(|| {
                let corner = patch * PATCH;
                let size = (whole - corner)
                    .clamp(IVec2::ONE, IVec2::splat(PATCH))
                    .as_uvec2();
                let pixels = picture::paint(level, detail, corner, size, false);
                let bytes = pixels.iter().flat_map(|pixel| pixel.to_array()).collect();
                let sprite = Sprite {
                    custom_size: Some(size.as_vec2() / scale * WORLD.step.abs()),
                    ..Sprite::from_image(images.add(rgba_image(size, bytes)))
                };
                let top_left = WORLD.to_world(corner.as_vec2() / scale - 0.5);
                let transform = Transform::from_translation(top_left.extend(Layer::Terrain.z()));
                commands
                    .spawn((Name::new("Far map"), sprite, Anchor::TOP_LEFT, transform))
                    .id()
            });
        }
    }
}
