//! Keeping each route on the right layer, and each layer up with its map.

use bevy::prelude::*;

use super::layer::{LayerKey, NavLayers};
use super::map::{NavClass, NavGrid, NavMap, OnMap};
use super::request::PathRequest;
use super::route::Route;

/// The entities whose map or class may be new.
#[derive(Resource, Default)]
pub(super) struct Unsettled(Vec<Entity>);

/// An observer, for when a map or a class is given to an entity or taken from it.
pub(super) fn unsettle<E: EntityEvent>(
    event: On<E, (OnMap, NavClass)>,
    mut unsettled: ResMut<Unsettled>,
) {
    unsettled.0.push(event.event_target());
}

/// The same, for an entity that had one of them before it had a route.
pub(super) fn unsettle_new_route(
    event: On<Insert, Route>,
    unusual: Query<(), Or<(With<OnMap>, With<NavClass>)>>,
    mut unsettled: ResMut<Unsettled>,
) {
    if unusual.contains(event.entity) {
        unsettled.0.push(event.entity);
    }
}

type Member = (
    &'static mut Route,
    Option<&'static mut PathRequest>,
    Option<&'static OnMap>,
    Option<&'static NavClass>,
);

pub(super) fn update_layers(
    main_grid: Option<Res<NavGrid>>,
    maps: Query<&NavMap>,
    mut members: Query<Member>,
    mut unsettled: ResMut<Unsettled>,
    mut layers: ResMut<NavLayers>,
) {
    if !unsettled.0.is_empty() {
        for entity in unsettled.0.drain(..) {
            settle(entity, &mut members, &mut layers);
        }
        layers.keep_only(members.iter().map(|(route, ..)| route.layer));
    }
    layers.follow_maps(|map| match map {
        None => main_grid.as_ref().map(|main| &main.0),
        Some(entity) => maps.get(entity).ok().map(|map| &map.grid),
    });
}

fn settle(entity: Entity, members: &mut Query<Member>, layers: &mut NavLayers) {
    let Ok((mut route, request, map, class)) = members.get_mut(entity) else {
        return;
    };
    let layer = layers.id_of(LayerKey {
        map: map.map(|map| map.0),
        class: class.map(|class| class.0.clone()).unwrap_or_default(),
    });
    if route.layer == layer {
        return;
    }
    route.layer = layer;
    // Whatever was found for it was found on other ground.
    if let Some(mut request) = request {
        request.start_over(&mut route);
    }
}
