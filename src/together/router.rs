//! A* from a walker's goal back to its start, through the traffic.

use super::bounds::Bearings;
use super::guide::{Place, STEP, UNKNOWN};
use super::traffic::Traffic;

/// Estimates this close together share a bucket of the frontier.
const BUCKET: u32 = STEP / 4;

/// What each step still to go is expected to cost, tolls included. More would make the search
/// quicker, and less willing to go round the traffic.
const ESTIMATED_STEP: u32 = STEP * 5 / 4;

/// The search, with tables that are used again for each walker.
pub(super) struct Router {
    nodes: Vec<Node>,
    reached: Vec<Place>,
    frontier: Frontier,
}

#[derive(Clone, Copy)]
struct Node {
    distance: u32,
    toward_goal: Place,
    is_expanded: bool,
}

const UNREACHED: Node = Node {
    distance: UNKNOWN,
    toward_goal: 0,
    is_expanded: false,
};

impl Router {
    pub(super) fn new(places: usize) -> Self {
        Self {
            nodes: vec![UNREACHED; places],
            reached: Vec::new(),
            frontier: Frontier::default(),
        }
    }

    /// A cheap route from `start` to `goal`, with both ends, if there is any.
    pub(super) fn route(
        &mut self,
        bearings: &[Bearings],
        traffic: &Traffic,
        start: Place,
        goal: Place,
    ) -> Option<Vec<Place>> {
        for place in self.reached.drain(..) {
            self.nodes[place as usize] = UNREACHED;
        }
        self.frontier.clear();
        self.nodes[goal as usize].distance = 0;
        self.reached.push(goal);

        let target = bearings[start as usize];
        let mut place = goal;
        while place != start {
            if !self.nodes[place as usize].is_expanded {
                self.nodes[place as usize].is_expanded = true;
                let onward = self.nodes[place as usize].distance + STEP;
                for (from, toll) in traffic.entrances(place) {
                    let distance = onward + toll;
                    let node = &mut self.nodes[from as usize];
                    if distance >= node.distance {
                        continue;
                    }
                    if node.distance == UNKNOWN {
                        self.reached.push(from);
                    }
                    node.distance = distance;
                    node.toward_goal = place;
                    let steps_left = bearings[from as usize].steps_to(target);
                    self.frontier
                        .push(from, distance + steps_left * ESTIMATED_STEP);
                }
            }
            place = self.frontier.pop()?;
        }

        let mut route = vec![start];
        while place != goal {
            place = self.nodes[place as usize].toward_goal;
            route.push(place);
        }
        Some(route)
    }

    /// Every place that the last search reached, with the cost of a way from there to the goal.
    pub(super) fn reached(&self) -> impl Iterator<Item = (Place, u32)> {
        (self.reached.iter()).map(|&place| (place, self.nodes[place as usize].distance))
    }
}

/// A bucket queue. Unlike the exact searches' queues, it takes estimates that fall.
#[derive(Default)]
struct Frontier {
    /// The latest entry of each bucket, counted from 1.
    latest: Vec<u32>,
    entries: Vec<Entry>,
    lowest: usize,
}

struct Entry {
    place: Place,
    /// The one before it in its bucket, counted from 1.
    earlier: u32,
}

impl Frontier {
    fn clear(&mut self) {
        self.latest.clear();
        self.entries.clear();
        self.lowest = usize::MAX;
    }

    #[inline]
    fn push(&mut self, place: Place, estimate: u32) {
        let bucket = (estimate / BUCKET) as usize;
        if bucket >= self.latest.len() {
            self.latest.resize(bucket + 256, 0);
        }
        let earlier = self.latest[bucket];
        self.entries.push(Entry { place, earlier });
        self.latest[bucket] = self.entries.len() as u32;
        self.lowest = self.lowest.min(bucket);
    }

    #[inline]
    fn pop(&mut self) -> Option<Place> {
        while *self.latest.get(self.lowest)? == 0 {
            self.lowest += 1;
        }
        let entry = &self.entries[self.latest[self.lowest] as usize - 1];
        self.latest[self.lowest] = entry.earlier;
        Some(entry.place)
    }
}
