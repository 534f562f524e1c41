//! Writing each walker's place into its `Transform`.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layer::{Layer, NavLayers};
use super::map::NavMap;
use super::placement::{Placement, TileMapping};
use super::route::Route;
use super::walker::Walker;

/// Leaves a walker's `Transform` alone, for a game that moves it by physics or by animation.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default)]
pub struct KeepTransform;

/// Where each map lies.
#[derive(SystemParam)]
pub(super) struct Placements<'w, 's> {
    mapping: Res<'w, TileMapping>,
    placement: Option<Res<'w, Placement>>,
    maps: Query<'w, 's, &'static NavMap>,
}

impl Placements<'_, '_> {
    pub(super) fn of(&self, layer: Option<&Layer>) -> Placement {
        let map = layer.and_then(|layer| self.maps.get(layer.key.map?).ok());
        match (map, &self.placement) {
            (Some(map), _) => map.placement,
            (None, Some(placement)) => **placement,
            (None, None) => Placement::from(*self.mapping),
        }
    }
}

pub(super) fn place_walkers(
    placements: Placements,
    layers: Res<NavLayers>,
    time: Res<Time<Fixed>>,
    mut walkers: Query<(&Walker, &Route, &mut Transform), Without<KeepTransform>>,
) {
    for (walker, route, mut transform) in &mut walkers {
        let layer = layers.get(route.layer);
        // Its map has gone, and with it any way to tell where it is.
        if layer.is_none() && route.layer != default() {
            continue;
        }
        let to_middle = layer.map_or(Vec2::ZERO, Layer::middle_of_walker);
        let position = walker.interpolated(time.overstep_fraction()) + to_middle;
        placements
            .of(layer)
            .place(position, &mut transform.translation);
    }
}
