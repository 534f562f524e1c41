//! Many solid walkers on one grid.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use bevy::prelude::*;
use ghostgrid::prelude::*;

use crate::common::{level, tile};
use crate::rig::Rig;

pub struct Yard {
    pub rig: Rig,
    pub walkers: Vec<Entity>,
    /// Those who were spawned on another, and have yet to get clear.
    stacked: HashSet<Entity>,
}

impl Yard {
    pub fn new(grid: Grid, pacing: Pacing) -> Self {
        Self {
            rig: Rig::new(grid, pacing),
            walkers: Vec::new(),
            stacked: HashSet::new(),
        }
    }

    pub fn on(text: &str) -> Self {
        Self::new(level(text).grid(), Pacing::LOCKSTEP)
    }

    pub fn world(&mut self) -> &mut World {
        self.rig.app.world_mut()
    }

    pub fn grid(&self) -> &Grid {
        self.rig.app.world().resource::<NavGrid>()
    }

    pub fn spawn(&mut self, start: Tile, speed: f32, more: impl Bundle) -> Entity {
        let entity = self
            .world()
            .spawn((Walker::new(start, speed), Solid, more))
            .id();
        let own = self.tiles_of(entity);
        let overlaps = |&other: &Entity| self.tiles_of(other).iter().any(|tile| own.contains(tile));
        if self.walkers.iter().any(overlaps) {
            self.stacked.insert(entity);
        }
        self.walkers.push(entity);
        entity
    }

    pub fn send(&mut self, start: Tile, goal: Tile, speed: f32) -> Entity {
        self.spawn(start, speed, PathRequest::to(goal))
    }

    pub fn walker(&self, entity: Entity) -> &Walker {
        self.rig.app.world().get(entity).unwrap()
    }

    pub fn status(&self, entity: Entity) -> PathStatus {
        let walker = self.rig.app.world().entity(entity);
        let request = walker.get::<PathRequest>();
        request.map_or(PathStatus::Idle, |request| {
            request.status(walker.get().unwrap())
        })
    }

    pub fn tiles(&self) -> Vec<Tile> {
        self.walkers
            .iter()
            .map(|&entity| self.walker(entity).tile())
            .collect()
    }

    /// All that it covers, of the tile that it is leaving and the one that it is entering.
    fn tiles_of(&self, entity: Entity) -> Vec<Tile> {
        let class = self.rig.app.world().get::<NavClass>(entity);
        let reach = class.map_or(0, |class| i32::from(class.0.size()) - 1);
        let walker = self.walker(entity);
        let corners = [walker.last_tile(), walker.next_tile()].into_iter();
        corners
            .flat_map(|at| at.rectangle_to(tile(at.x + reach, at.y + reach)))
            .collect()
    }

    #[track_caller]
    pub fn tick(&mut self) {
        self.rig.app.update();
        let mut holders = HashMap::new();
        let mut diagonals = HashSet::new();
        for &entity in self
            .walkers
            .iter()
            .filter(|entity| !self.stacked.contains(entity))
        {
            for tile in self.tiles_of(entity) {
                let holder = *holders.entry(tile).or_insert(entity);
                assert_eq!(holder, entity, "two on {tile} in\n{}", self.picture());
            }
            let walker = self.walker(entity);
            let (from, to) = (walker.last_tile(), walker.next_tile());
            if from.distance_squared(to) == 2 {
                let middle = (from.x + to.x, from.y + to.y);
                assert!(
                    diagonals.insert(middle),
                    "two cross between {from} and {to}"
                );
            }
        }
        let mut stacked = std::mem::take(&mut self.stacked);
        stacked.retain(|&entity| {
            let own = self.tiles_of(entity);
            let mut others = self.walkers.iter().filter(|&&other| other != entity);
            others.any(|&other| self.tiles_of(other).iter().any(|tile| own.contains(tile)))
        });
        self.stacked = stacked;
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    fn is_settled(&self) -> bool {
        let is_still = |&entity: &Entity| {
            !self.status(entity).is_under_way() && !self.walker(entity).is_moving()
        };
        self.stacked.is_empty() && self.walkers.iter().all(is_still)
    }

    /// Plays until all are apart, at rest and no longer under way. Says whether that came in time.
    pub fn settles_within(&mut self, mut ticks: u32) -> bool {
        let deadline = Instant::now() + crate::PATIENCE;
        let is_lockstep = self.world().resource::<Pacing>().lockstep;
        while ticks > 0 && Instant::now() < deadline {
            self.tick();
            if self.is_settled() {
                return true;
            }
            // Out of lockstep, a busy machine may play any number of ticks before a task runs.
            let is_searching = |&entity: &Entity| self.status(entity) == PathStatus::Searching;
            if is_lockstep || !self.walkers.iter().any(is_searching) {
                ticks -= 1;
            }
        }
        false
    }

    /// The same, and then checks that nobody stirs again.
    #[track_caller]
    pub fn settle(&mut self, case: impl std::fmt::Display) {
        assert!(
            self.settles_within(20_000),
            "{case}: stuck at\n{}",
            self.picture()
        );
        let tiles = self.tiles();
        self.run(30);
        assert_eq!(self.tiles(), tiles, "{case}");
        assert!(self.is_settled(), "{case}");
    }

    /// Walkers are letters, in capitals while they are under way, and their routes are listed.
    pub fn picture(&self) -> String {
        let size = self.grid().size();
        let ground = |tile| if self.grid().is_open(tile) { '.' } else { '#' };
        let mut cells: Vec<char> = size.tiles().map(ground).collect();
        let mut routes = String::new();
        for (&entity, mut letter) in self.walkers.iter().zip(('a'..='z').cycle()) {
            if self.status(entity).is_under_way() {
                letter = letter.to_ascii_uppercase();
                let route = self.rig.app.world().get::<Route>(entity).unwrap();
                routes += &format!("\n{letter} to {:?}", route.destination());
            }
            for tile in self.tiles_of(entity) {
                cells[size.index(size.wrap(tile))] = letter;
            }
        }
        let rows: Vec<String> = cells
            .chunks(size.width() as usize)
            .map(String::from_iter)
            .collect();
        rows.join("\n") + &routes
    }
}
