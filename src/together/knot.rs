//! Plans for a few walkers on part of a map, for a game in which pushing has got them nowhere.

use std::collections::HashMap;

use super::floor::Floor;
use super::guide::{Place, Rings};
use super::lacam::Lacam;
use super::plan::Trip;
use super::spread::Spread;
use crate::grid::{Grid, Tile};

/// The tile of each walker at every step, keeping to `tiles`, if a plan is found in so many tries.
///
/// The walkers need not step at the same moment: each step can be taken one walker at a time. The
/// trips must have different starts and different goals, all among `tiles`.
pub(crate) fn untangle(
    grid: &Grid,
    tiles: Vec<Tile>,
    trips: &[Trip],
    tries: usize,
) -> Option<Vec<Vec<Tile>>> {
    let places: HashMap<Tile, Place> = tiles.iter().copied().zip(0..).collect();
    let floor = Floor::of(grid, tiles, |tile| places.get(&tile).copied());
    let starts: Vec<Place> = trips.iter().map(|trip| places[&trip.start]).collect();
    let goals: Vec<Place> = trips.iter().map(|trip| places[&trip.goal]).collect();
    let guide = Spread::new(&floor, &starts, &goals).ok()?;
    let search = Lacam::new(guide, floor.len(), &goals, Rings::Stay);
    let history = search.search(&starts, tries).ok()?;
    let path = |walker: usize| Vec::from_iter(history.iter().map(|all| floor.tile(all[walker])));
    Some((0..trips.len()).map(path).collect())
}
