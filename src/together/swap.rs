//! Passing in a corridor one tile wide.
//!
//! Pushing is no use if it drives the other walker into a dead end, or past the pusher's own goal.
//! Then the pusher backs out to a junction with the other following, and they pass there. The rule
//! is from Okumura, "Improving LaCAM for Scalable Eventually Optimal Multi-Agent Pathfinding", 2023.

use super::guide::{Guide, Place, Who};
use super::seats::Seats;

/// Looks along corridors for one walker, who has the choice of backing out.
pub(super) struct Corridors<'a, G> {
    pub guide: &'a G,
    pub standing: &'a Seats,
    pub who: Who,
}

/// What lies ahead of a walker that does not turn back.
enum Ahead {
    DeadEnd,
    Corridor(Place),
    Junction,
}

impl<G: Guide> Corridors<'_, G> {
    /// Whom the walker should back away for, rather than step from `here` to `wanted`.
    pub(super) fn partner(&self, here: Place, wanted: Place, exits: &[Place]) -> Option<Who> {
        if matches!(self.ahead(here, wanted), Ahead::Junction) {
            return None;
        }
        let in_front = self.standing.get(wanted).filter(|&other| {
            !self.guide.is_busy(other) && self.must_pass(self.who, other, here, wanted)
        });
        // One that has further to go down the corridor is let in first.
        let behind = || {
            (exits.iter().filter(|&&exit| exit != wanted))
                .filter_map(|&exit| self.standing.get(exit))
                .find(|&other| {
                    self.leads_on(other, here, wanted)
                        && self.must_pass(other, self.who, here, wanted)
                })
        };
        let partner = in_front.or_else(behind)?;
        self.has_junction(wanted, here).then_some(partner)
    }

    /// Whether `pusher`, at `back`, would drive `pushed`, at `front`, to where it is shut in.
    fn must_pass(&self, pusher: Who, pushed: Who, mut back: Place, mut front: Place) -> bool {
        while self.leads_on(pusher, back, front) {
            match self.ahead(back, front) {
                Ahead::Junction => return false,
                Ahead::DeadEnd => return !self.leads_on(pushed, back, front),
                Ahead::Corridor(next) => {
                    back = front;
                    front = next;
                }
            }
        }
        self.guide.distance(pusher, back) == 0 && !self.leads_on(pushed, back, front)
    }

    /// Whether going from `back` to `front`, and on, comes to a place to pass.
    fn has_junction(&self, mut back: Place, mut front: Place) -> bool {
        // One-way tiles can lead into a ring that never comes back here.
        const LONGEST: usize = 1 << 14;
        let first = back;
        for _ in 0..LONGEST {
            match self.ahead(back, front) {
                Ahead::Junction => return true,
                Ahead::Corridor(next) if next != first => {
                    back = front;
                    front = next;
                }
                _ => break,
            }
        }
        false
    }

    #[inline]
    fn leads_on(&self, who: Who, from: Place, to: Place) -> bool {
        self.guide.distance(who, to) < self.guide.distance(who, from)
    }

    #[inline]
    fn ahead(&self, back: Place, front: Place) -> Ahead {
        let mut ahead = Ahead::DeadEnd;
        for &exit in self.guide.exits(self.who, front).iter() {
            if exit == back || self.is_taken_nook(exit) {
                continue;
            }
            match ahead {
                Ahead::DeadEnd => ahead = Ahead::Corridor(exit),
                _ => return Ahead::Junction,
            }
        }
        ahead
    }

    /// A dead end of one tile is no place to pass while someone rests in it.
    #[inline]
    fn is_taken_nook(&self, place: Place) -> bool {
        self.standing.get(place).is_some_and(|other| {
            self.guide.exits(self.who, place).len() == 1 && self.guide.distance(other, place) == 0
        })
    }
}
