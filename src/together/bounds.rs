//! Quick estimates of the steps between two places, from their distances to a few landmarks.

use super::floor::Floor;
use super::guide::Place;

/// This many distances fill one vector register.
const LANDMARKS: usize = 8;

/// Fewer walkers than this would not repay a landmark, which costs a search of the whole floor.
const WALKERS_PER_LANDMARK: usize = 8;

/// The steps from each landmark to one place. The first two stand for a pair of corners with no
/// walls in the way, which between them give the Manhattan distance.
#[derive(Clone, Copy)]
pub(super) struct Bearings([i16; LANDMARKS]);

impl Bearings {
    /// The bearings of every place. Landmarks are chosen among those that `seed` leads to.
    pub(super) fn of_all(floor: &Floor, seed: Place, walkers: usize) -> Vec<Self> {
        let from_corners = |place| {
            let tile = floor.tile(place);
            let mut steps = [0; LANDMARKS];
            steps[0] = (tile.x + tile.y) as i16;
            steps[1] = (tile.x - tile.y) as i16;
            Self(steps)
        };
        let mut all: Vec<Self> = (0..floor.len() as Place).map(from_corners).collect();

        // Each landmark is as far as can be from the seed and from those before it.
        let mut landmark = seed;
        let mut to_nearest = vec![i16::MAX; floor.len()];
        for slot in (2..LANDMARKS).take(walkers / WALKERS_PER_LANDMARK) {
            let mut farthest = 0;
            for (place, steps) in (0..).zip(steps_from(floor, landmark)) {
                let steps = steps.max(0);
                all[place as usize].0[slot] = steps;
                let nearest = &mut to_nearest[place as usize];
                *nearest = steps.min(*nearest);
                if *nearest > farthest {
                    farthest = *nearest;
                    landmark = place;
                }
            }
        }
        all
    }

    /// About how many steps lie between two places.
    #[inline]
    pub(super) fn steps_to(self, other: Self) -> u32 {
        let mut most = 0;
        for (ours, theirs) in self.0.into_iter().zip(other.0) {
            most = most.max((ours - theirs).max(theirs - ours));
        }
        most as u32
    }
}

/// Breadth-first distances, with -1 for what cannot be reached.
fn steps_from(floor: &Floor, source: Place) -> Vec<i16> {
    let mut steps = vec![-1_i16; floor.len()];
    steps[source as usize] = 0;
    let mut queue = vec![source];
    let mut visited = 0;
    while let Some(&place) = queue.get(visited) {
        visited += 1;
        for &exit in floor.exits(place).iter() {
            if steps[exit as usize] < 0 {
                steps[exit as usize] = steps[place as usize].saturating_add(1);
                queue.push(exit);
            }
        }
    }
    steps
}
