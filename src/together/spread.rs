//! A guide for walkers whose routes were spread out beforehand.

use std::collections::HashSet;

use super::bounds::Bearings;
use super::distances::Distances;
use super::floor::Floor;
use super::guide::{Exits, Guide, Place, STEP, UNKNOWN, Who};
use super::router::Router;
use super::traffic::Traffic;

/// Routes each walker round the traffic of those before it. A walker's distances are those that its
/// one search came by: its route, and a band on either side.
pub(super) struct Spread<'a> {
    floor: &'a Floor,
    distances: Distances,
    /// The steps in each walker's route.
    lengths: Vec<usize>,
}

impl<'a> Spread<'a> {
    /// Fails with a walker that has no route even when alone.
    pub(super) fn new(floor: &'a Floor, starts: &[Place], goals: &[Place]) -> Result<Self, Who> {
        let mut spread = Self {
            floor,
            distances: Distances::new(starts.len(), floor.len()),
            lengths: vec![0; starts.len()],
        };
        let seed = starts.first().copied().unwrap_or_default();
        let bearings = Bearings::of_all(floor, seed, starts.len());
        let span =
            |&who: &usize| bearings[starts[who] as usize].steps_to(bearings[goals[who] as usize]);
        // Short trips go first, so that the long ones know where walkers will be resting.
        let mut order: Vec<usize> = (0..starts.len()).collect();
        order.sort_by_key(span);
        let typical_length = order.get(order.len() / 2).map_or(1, span).max(8);

        let mut router = Router::new(floor.len());
        let mut traffic = Traffic::new(floor);
        for who in order {
            let route = router.route(&bearings, &traffic, starts[who], goals[who]);
            let route = route.ok_or(who as Who)?;
            for (place, distance) in router.reached() {
                spread.distances.set(who as Who, place, distance);
            }
            spread.lengths[who] = route.len() - 1;
            traffic.add(&route, typical_length);
        }
        Ok(spread)
    }

    pub(super) fn route_length(&self, who: Who) -> usize {
        self.lengths[who as usize]
    }

    /// Extends the distances of `who` to `place`, in case it was pushed out of its band. Says
    /// whether there is a way back, which past a one-way tile there may not be.
    #[inline]
    pub(super) fn reach(&mut self, who: Who, place: Place) -> bool {
        self.distances.get(who, place) != UNKNOWN
            || self.join(who, place)
            || self.find_way_back(who, place)
    }

    /// Gives `place` a distance from its neighbours, if any of them has one.
    fn join(&mut self, who: Who, place: Place) -> bool {
        let exits = self.floor.exits(place).iter();
        let nearest = exits.map(|&exit| self.distances.get(who, exit)).min();
        let Some(nearest) = nearest.filter(|&nearest| nearest != UNKNOWN) else {
            return false;
        };
        self.distances.set(who, place, nearest + STEP);
        true
    }

    /// Searches breadth first for the band, and gives distances to the way there.
    #[cold]
    fn find_way_back(&mut self, who: Who, start: Place) -> bool {
        let mut queue = vec![start];
        let mut seen = HashSet::from([start]);
        let mut visited = 0;
        while let Some(&place) = queue.get(visited) {
            if self.join(who, place) {
                for &earlier in queue[..visited].iter().rev() {
                    self.join(who, earlier);
                }
                return true;
            }
            let exits = self.floor.exits(place).iter();
            queue.extend(exits.filter(|&&exit| seen.insert(exit)));
            visited += 1;
        }
        false
    }
}

impl Guide for Spread<'_> {
    #[inline]
    fn exits(&self, _who: Who, place: Place) -> Exits {
        *self.floor.exits(place)
    }

    #[inline]
    fn distance(&self, who: Who, place: Place) -> u32 {
        self.distances.get(who, place)
    }
}
