//! Moving solid walkers, once each fixed tick.

use std::borrow::Cow;
use std::collections::BTreeMap;

use bevy::prelude::*;

use super::footing::{Footing, Solid};
use super::ground::Ground;
use super::member::Member;
use super::{detour, round};
use crate::grid::{Cost, Doors};
use crate::nav::layer::NavLayers;
use crate::nav::request::PathRequest;
use crate::nav::route::{Arrived, Route};
use crate::nav::walker::Walker;

/// A solid walker takes at most this many steps in a tick, however fast it is.
const MOST_ROUNDS: usize = 16;

/// More than those steps can cost, and little enough to be added up without overflowing.
const LONGEST_STRIDE: Cost = Cost::steps(1 << 13);

/// The entity of a map, or none for the `NavGrid`.
type MapKey = Option<Entity>;

/// The tables of each map that has solid walkers, kept so as not to be allocated on every tick.
#[derive(Default)]
pub(in crate::nav) struct Grounds(BTreeMap<MapKey, Ground>);

pub(in crate::nav) fn steer_solid_walkers(
    layers: Res<NavLayers>,
    time: Res<Time>,
    mut walkers: Query<
        (
            Entity,
            &mut Walker,
            &mut Route,
            &mut Footing,
            Option<&mut PathRequest>,
        ),
        With<Solid>,
    >,
    mut grounds: Local<Grounds>,
    mut arrivals: MessageWriter<Arrived>,
) {
    let mut crowds: BTreeMap<MapKey, Vec<Member>> = BTreeMap::new();
    let count = walkers.iter().len();
    for (entity, mut walker, route, footing, request) in &mut walkers {
        walker.reset_interpolation();
        let stride = walker.stride(time.delta_secs()).min(LONGEST_STRIDE);
        let left_over = walker.advance(stride);
        let Some(layer) = layers.get(route.layer) else {
            continue;
        };
        let grid = match route.summary.doors {
            Doors::Open => Cow::Owned(layer.grid.with_doors(Doors::Open)),
            Doors::Shut => Cow::Borrowed(&layer.grid),
        };
        let mut member = Member {
            entity,
            walker,
            route,
            request,
            footing,
            grid,
            size: layer.key.class.size(),
            stride,
            left_over,
        };
        detour::count_tick(&mut member);
        // Most games have one map.
        let capacity = if crowds.is_empty() { count } else { 0 };
        let crowd = crowds.entry(layer.key.map);
        crowd
            .or_insert_with(|| Vec::with_capacity(capacity))
            .push(member);
    }

    grounds.0.retain(|map, ground| {
        (crowds.get(map)).is_some_and(|members| members[0].grid.size() == ground.size)
    });
    let mut arrived = Vec::new();
    for (map, mut members) in crowds {
        let size = members[0].grid.size();
        let ground = grounds.0.entry(map).or_insert_with(|| Ground::new(size));
        for _ in 0..MOST_ROUNDS {
            if !round::play(ground, &mut members, &mut arrived) {
                break;
            }
        }
    }
    arrivals.write_batch(arrived);
}
