//! Who holds each tile of one map.
//!
//! It is filled in afresh for each round from the walkers themselves, so it cannot fall out of step
//! when one is despawned, teleported or turned round.

use super::member::Member;
use super::scout::{Scout, Survey};
use crate::grid::{Size, Tile};
use crate::together::guide::{Place, Rings, Who};
use crate::together::pibt::Pibt;
use crate::together::seats::Seats;

/// How many tiles are searched for room, for a walker that is teleported onto another.
const LANDING_SEARCH: usize = 1 << 16;

pub(super) struct Ground {
    pub size: Size,
    /// Who is on each tile, entering it or leaving it.
    pub held: Seats,
    /// Who has the right of way over each tile.
    pub reserved: Seats,
    /// It has each walker where it will be once it has taken the step that it intends.
    pub pibt: Pibt,
    pub scout: Scout,
    /// How many rounds there have been.
    pub round: u64,
    /// The round from which another knot may be planned for.
    pub next_knot: u64,
    /// Every place that is in any of the tables.
    touched: Vec<Place>,
}

impl Ground {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            held: Seats::new(size.area()),
            reserved: Seats::new(size.area()),
            pibt: Pibt::new(size.area(), Rings::Stay),
            scout: Scout::default(),
            round: 0,
            next_knot: 0,
            touched: Vec::new(),
        }
    }

    /// Begins a round, by seating everyone who does not overlap another.
    pub(super) fn seat(&mut self, members: &mut [Member]) {
        for place in self.touched.drain(..) {
            self.held.clear(place);
            self.reserved.clear(place);
            self.pibt.vacate(place);
        }
        self.scout.begin_round();
        self.round += 1;

        // Those who had their tiles already keep them.
        let mut newcomers = Vec::new();
        for (who, member) in (0..).zip(members.iter_mut()) {
            let has_them = |held: [Tile; 2]| {
                held.contains(&member.walker.last_tile()) && held.contains(&member.here())
            };
            if !(member.footing.held.is_some_and(has_them) && self.try_to_seat(who, member)) {
                newcomers.push(who);
            }
        }
        for who in newcomers {
            let member = &mut members[who as usize];
            self.seat_newcomer(who, member);
            if !member.is_seated() {
                for place in member.cover(member.here()) {
                    self.reserve(who, place);
                }
            }
        }
        for who in 0..members.len() as Who {
            self.renew_intent(members, who);
        }
    }

    fn seat_newcomer(&mut self, who: Who, member: &mut Member) {
        let was_teleported = member.footing.held.take().is_some();
        member.footing.intent = None;
        member.footing.errand.clear();
        if self.try_to_seat(who, member) || !was_teleported {
            return;
        }
        // It has jumped anyway, as it does out of a new wall, so it may as well land on free tiles.
        let survey = Survey {
            grid: &member.grid,
            start: member.here(),
            limit: LANDING_SEARCH,
        };
        let has_room = |tile| {
            member
                .cover(tile)
                .all(|place| self.held.get(place).is_none())
        };
        let way = self.scout.way_to_nearest(survey, |_| true, has_room);
        let anywhere = || (member.grid).nearest_where(member.here(), has_room);
        if let Some(tile) = way.and_then(|mut way| way.pop_back()).or_else(anywhere) {
            member.walker.teleport(tile);
            self.try_to_seat(who, member);
        }
    }

    #[inline]
    fn try_to_seat(&mut self, who: Who, member: &mut Member) -> bool {
        let tiles = [member.walker.last_tile(), member.here()];
        let has_room = |tile| self.size.contains(tile) && self.has_room(who, member, tile);
        if !tiles.into_iter().all(has_room) {
            return false;
        }
        member.footing.held = Some(tiles);
        self.hold(who, member, tiles[0]);
        if tiles[0] != tiles[1] {
            self.hold(who, member, tiles[1]);
        }
        if member.footing.intent.is_none() {
            self.stand(who, member, member.here());
        }
        true
    }

    /// Keeps the place that `who` intends to step to, unless that step can no longer be taken.
    #[inline]
    fn renew_intent(&mut self, members: &mut [Member], who: Who) {
        let member = &members[who as usize];
        let Some(intent) = member.footing.intent else {
            return;
        };
        let is_possible = !member.is_outdated(intent)
            && self.pibt.standing().get(member.place(intent.to)).is_none();
        if is_possible {
            self.stand(who, member, intent.to);
            return;
        }
        // It stays, and so must whoever was to take its tile, and so on down the line.
        let mut staying = Some(who);
        while let Some(who) = staying {
            let member = &mut members[who as usize];
            member.footing.intent = None;
            staying = self.pibt.standing().get(member.place(member.here()));
            staying = staying.filter(|&follower| follower != who);
            self.stand(who, member, member.here());
        }
    }

    /// Whether nobody else is on any tile that `who` would cover from `tile`.
    #[inline]
    pub(super) fn has_room(&self, who: Who, member: &Member, tile: Tile) -> bool {
        (member.cover(tile)).all(|place| self.held.get(place).is_none_or(|other| other == who))
    }

    #[inline]
    pub(super) fn hold(&mut self, who: Who, member: &Member, tile: Tile) {
        for place in member.cover(tile) {
            self.held.set(place, who);
            self.touched.push(place);
        }
    }

    /// Tells the planner that `who` will be on `tile`.
    #[inline]
    pub(super) fn stand(&mut self, who: Who, member: &Member, tile: Tile) {
        for place in member.cover(tile) {
            self.pibt.put(who, place);
            self.touched.push(place);
        }
    }

    /// The first to ask for a place has it.
    pub(super) fn reserve(&mut self, who: Who, place: Place) {
        if self.reserved.get(place).is_none() {
            self.reserved.set(place, who);
            self.touched.push(place);
        }
    }
}
