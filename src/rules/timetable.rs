//! The one clock that tells all the ghosts when to scatter, chase or flee.

use bevy::prelude::*;

use super::Ghost;
use crate::rules::tables::GHOST_POINTS;
use crate::rules::{GameEvent, Rules};

/// A flashing ghost changes colour this often, in ticks.
const FLASH_TICKS: u32 = 14;

/// What ghosts do when they are not frightened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mood {
    Scatter,
    Chase,
}

/// The ghosts' clock. It restarts with each life, and stands still during a fright.
#[derive(Resource, Debug)]
pub struct Timetable {
    rules: Rules,
    elapsed: u32,
    fright_left: u32,
    ghosts_eaten: usize,
}

impl Timetable {
    pub(in crate::rules) fn new(rules: Rules) -> Self {
        Self {
            rules,
            elapsed: 0,
            fright_left: 0,
            ghosts_eaten: 0,
        }
    }

    /// The ticks of scatter and chase so far in this life.
    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// Scatter or chase.
    pub fn mood(&self) -> Mood {
        let changes = self
            .rules
            .mood_changes()
            .iter()
            .filter(|&&at| at <= self.elapsed)
            .count();
        if changes % 2 == 0 {
            Mood::Scatter
        } else {
            Mood::Chase
        }
    }

    /// The ticks of fright that are left.
    pub fn fright_left(&self) -> u32 {
        self.fright_left
    }

    /// Whether a pellet is at work.
    pub fn is_fright(&self) -> bool {
        self.fright_left > 0
    }

    /// Whether the fright is wearing off.
    pub fn is_fright_ending(&self) -> bool {
        self.is_fright() && self.fright_left < self.rules.flashes() * 2 * FLASH_TICKS
    }

    /// Whether frightened ghosts are showing their warning colour on this tick.
    pub fn is_flash(&self) -> bool {
        self.is_fright_ending() && (self.fright_left / FLASH_TICKS).is_multiple_of(2)
    }

    pub(in crate::rules) fn next_ghost_points(&mut self) -> u32 {
        self.ghosts_eaten += 1;
        GHOST_POINTS[self.ghosts_eaten.min(GHOST_POINTS.len()) - 1]
    }
}

pub(in crate::rules) fn frighten_ghosts(
    mut events: MessageReader<GameEvent>,
    mut timetable: ResMut<Timetable>,
    mut ghosts: Query<&mut Ghost>,
) {
    for _ in events
        .read()
        .filter(|event| matches!(event, GameEvent::PelletEaten(_)))
    {
        (timetable.fright_left, timetable.ghosts_eaten) = (timetable.rules.fright_ticks(), 0);
        for mut ghost in ghosts.iter_mut().filter(|ghost| ghost.is_solid()) {
            ghost.is_frightened = timetable.is_fright();
            ghost.order_reversal();
        }
    }
}

pub(in crate::rules) fn advance_timetable(
    mut timetable: ResMut<Timetable>,
    mut ghosts: Query<&mut Ghost>,
) {
    if timetable.is_fright() {
        timetable.fright_left -= 1;
        if !timetable.is_fright() {
            ghosts
                .iter_mut()
                .for_each(|mut ghost| ghost.is_frightened = false);
        }
        return;
    }
    let mood = timetable.mood();
    timetable.elapsed = timetable.elapsed.saturating_add(1);
    if timetable.mood() != mood {
        ghosts
            .iter_mut()
            .for_each(|mut ghost| ghost.order_reversal());
    }
}
