//! The score, the lives, and whether the game is on.

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::tables::EXTRA_LIFE_SCORE;
use super::{Board, GameSetup, Hero, Rules};
use crate::grid::Tile;
use crate::nav::Walker;

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nothing moves until the hero is given an order.
    Ready,
    /// The chase is on.
    Playing,
    /// The hero was caught on this tick, and everyone is about to go back to the start.
    Caught(u32),
    /// The level is cleared.
    Won,
    /// The last life was lost on this tick.
    Lost(u32),
}

/// A [`Phase`], as scripts see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

/// Something that a player would want to see or hear.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum GameEvent {
    Started,
    DotEaten(Tile),
    PelletEaten(Tile),
    GhostEaten { tile: Tile, points: u32 },
    FruitEaten { tile: Tile, points: u32 },
    ExtraLife,
    Caught,
    Won,
}

/// What the hero takes from one level to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    /// The points from earlier levels.
    pub score: u32,
    /// The lives left. A level never starts with fewer than the difficulty gives.
    pub lives: u32,
}

/// The state of the game being played.
#[derive(Resource, Debug)]
pub struct Game {
    /// What it is doing.
    pub phase: Phase,
    /// The number of the tick being played, which is also how many came before it.
    pub tick: u32,
    /// How many ticks the chase has been on for.
    pub ticks_played: u32,
    /// The points won on this level.
    pub score: u32,
    /// The lives left, this one included.
    pub lives: u32,
    /// When the hero first lost a life.
    pub first_caught_tick: Option<u32>,
    /// The numbers that it is played by.
    pub rules: Rules,
    /// The game's only source of chance.
    pub(super) rng: Xoshiro256PlusPlus,
    earlier_score: u32,
}

impl Game {
    pub(super) fn new(setup: &GameSetup, dots: usize) -> Self {
        Self {
            phase: setup.opening_phase(),
            tick: 0,
            ticks_played: 0,
            score: 0,
            lives: setup.difficulty.lives().max(setup.purse.lives),
            first_caught_tick: None,
            rules: Rules {
                stage: setup.stage,
                difficulty: setup.difficulty,
                dots,
            },
            rng: Xoshiro256PlusPlus::seed_from_u64(setup.seed),
            earlier_score: setup.purse.score,
        }
    }

    /// Whether the level has ended, and how.
    pub fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Won => Outcome::Won,
            Phase::Lost(_) => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    /// The score over all the levels of this run, and the lives.
    pub fn purse(&self) -> Purse {
        Purse {
            score: self.earlier_score.saturating_add(self.score),
            lives: self.lives,
        }
    }

    pub(super) fn award(&mut self, points: u32, events: &mut MessageWriter<GameEvent>) {
        let before = self.purse().score;
        self.score = self.score.saturating_add(points);
        if before < EXTRA_LIFE_SCORE && self.purse().score >= EXTRA_LIFE_SCORE {
            self.lives += 1;
            events.write(GameEvent::ExtraLife);
        }
    }

    pub(super) fn lose_life(&mut self) {
        self.lives -= 1;
        self.first_caught_tick.get_or_insert(self.tick);
        self.phase = if self.lives == 0 {
            Phase::Lost(self.tick)
        } else {
            Phase::Caught(self.tick)
        };
    }
}

pub(super) fn end_tick(
    mut game: ResMut<Game>,
    board: Res<Board>,
    hero: Single<&Walker, With<Hero>>,
    mut events: MessageWriter<GameEvent>,
) {
    game.ticks_played += u32::from(game.phase == Phase::Playing);
    if game.phase == Phase::Playing && board.is_won(hero.tile()) {
        game.phase = Phase::Won;
        events.write(GameEvent::Won);
    }
    game.tick = game.tick.saturating_add(1);
}
