//! What the routes found so far make each step cost, so that the next route keeps out of their way.
//!
//! Charging for steps against the flow sorts two-way traffic into lanes, and makes parallel aisles
//! one-way. The idea is from Chen, Harabor, Li and Stuckey, "Traffic Flow Optimisation for Lifelong
//! Multi-Agent Path Finding", 2024.

use super::floor::Floor;
use super::guide::{Place, STEP};

/// Tolls are kept in parts this much finer than a distance, since one route adds very little.
const FINE: u32 = 128;

// What one route adds to the toll for going its way, or against it, over a route's whole length.
const ALONG: u32 = STEP / 2;
const AGAINST: u32 = 2 * STEP;
const AGAINST_IN_CORRIDOR: u32 = 8 * STEP;

/// The toll for passing through a tile where a walker will be resting.
const PAST_A_GOAL: u32 = STEP * 7 / 4;

/// Four neighbours and a portal's twin.
const MOST_ENTRANCES: usize = 5;

pub(super) struct Traffic<'a> {
    floor: &'a Floor,
    crossings: Vec<Crossing>,
}

/// The steps onto one place.
#[derive(Clone, Copy, Default)]
struct Crossing {
    sources: [Place; MOST_ENTRANCES],
    tolls: [u16; MOST_ENTRANCES],
    count: u8,
}

impl<'a> Traffic<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let mut crossings = vec![Crossing::default(); floor.len()];
        for from in 0..floor.len() as Place {
            for &to in floor.exits(from).iter() {
                let crossing = &mut crossings[to as usize];
                crossing.sources[usize::from(crossing.count)] = from;
                crossing.count += 1;
            }
        }
        Self { floor, crossings }
    }

    /// The places with a step to `place`, each with the toll for that step.
    #[inline]
    pub(super) fn entrances(&self, place: Place) -> impl Iterator<Item = (Place, u32)> {
        let crossing = &self.crossings[place as usize];
        (0..usize::from(crossing.count))
            .map(|way| (crossing.sources[way], u32::from(crossing.tolls[way]) / FINE))
    }

    /// Adds a walker that will take `route`, and then rest at its end.
    pub(super) fn add(&mut self, route: &[Place], typical_length: u32) {
        // The longer the routes, the less likely that two which share a tile are there at once.
        let share = |weight: u32| (weight * FINE / typical_length) as u16;
        let along = share(ALONG);
        let against = share(AGAINST);
        let against_in_corridor = share(AGAINST_IN_CORRIDOR);
        for &[from, to] in route.array_windows() {
            let is_narrow = self.is_narrow(from) || self.is_narrow(to);
            self.charge_leaving(from, along);
            let toll = if is_narrow {
                against_in_corridor
            } else {
                against
            };
            self.charge(to, from, toll);
        }
        if let Some(&goal) = route.last() {
            self.charge_leaving(goal, (PAST_A_GOAL * FINE) as u16);
        }
    }

    /// A toll for passing through a place is paid on leaving, so that it is in that place's distance.
    fn charge_leaving(&mut self, place: Place, toll: u16) {
        for &exit in self.floor.exits(place).iter() {
            self.charge(place, exit, toll);
        }
    }

    fn charge(&mut self, from: Place, to: Place, toll: u16) {
        let crossing = &mut self.crossings[to as usize];
        if let Some(way) = crossing.sources[..crossing.count.into()]
            .iter()
            .position(|&source| source == from)
        {
            crossing.tolls[way] = crossing.tolls[way].saturating_add(toll);
        }
    }

    fn is_narrow(&self, place: Place) -> bool {
        self.crossings[place as usize].count <= 2
    }
}
