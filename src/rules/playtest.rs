//! Having the autopilot play a level many times, to see how hard it is and where.

use std::collections::HashMap;

use bevy::app::SubApp;
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::game::{Game, GameEvent, Outcome};
use super::hero::Hero;
use super::lifecycle::start_game;
use super::setup::GameSetup;
use super::simulation::Simulation;
use super::tables::TICKS_PER_SECOND;
use crate::grid::Tile;
use crate::nav::Walker;

/// A game in which nothing has been scored for this long is given up, since it may never end. It is
/// also given the time of a walk over every tile, since a goal may be that far away.
const PATIENCE_TICKS: u32 = 60 * TICKS_PER_SECOND;
const TICKS_PER_TILE: u32 = 8;

/// How the games that have ended went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PlaytestResults {
    pub won: u32,
    pub lost: u32,
    /// Games that were getting nowhere.
    pub given_up: u32,
    /// The lengths of the games that were won, added up.
    pub winning_ticks: u64,
    /// How often the hero was caught on each tile.
    pub catches: HashMap<Tile, u32>,
}

impl PlaytestResults {
    /// How many there were.
    pub fn games(&self) -> u32 {
        self.won + self.lost + self.given_up
    }
}

/// Games of one setup, each with the next seed. It can be sent to another thread.
///
/// ```
/// use ghostgrid::level::Level;
/// use ghostgrid::rules::{GameSetup, Playtest};
///
/// let mut playtest = Playtest::new(GameSetup::new("P..X".parse::<Level>()?));
/// while playtest.results().games() < 3 {
///     playtest.tick();
/// }
/// assert_eq!(playtest.results().won, 3);
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub struct Playtest {
    app: SubApp,
    setup: GameSetup,
    results: PlaytestResults,
    events: MessageCursor<GameEvent>,
    ticks_without_score: u32,
}

impl Playtest {
    /// It is about to play the first tick of its first game.
    pub fn new(setup: GameSetup) -> Self {
        let setup = GameSetup {
            autopilot: true,
            ..setup
        };
        let mut simulation = Simulation::new(setup.clone());
        Self {
            // An `App` must stay on its thread, but its world and schedules need not.
            app: std::mem::take(simulation.app.main_mut()),
            setup,
            results: PlaytestResults::default(),
            events: default(),
            ticks_without_score: 0,
        }
    }

    /// The results so far.
    pub fn results(&self) -> &PlaytestResults {
        &self.results
    }

    /// Plays one tick, and starts the next game if that ended this one.
    pub fn tick(&mut self) {
        let score_before = self.game().score;
        // Asked first, since a catch sends the hero straight back to its start.
        let tile = self.hero_tile();
        self.app.update();

        for event in self.events.read(self.app.world().resource()) {
            if *event == GameEvent::Caught {
                *self.results.catches.entry(tile).or_default() += 1;
            }
        }
        if self.game().score == score_before {
            self.ticks_without_score += 1;
        } else {
            self.ticks_without_score = 0;
        }
        match self.game().outcome() {
            Outcome::Playing if self.ticks_without_score < self.patience() => return,
            Outcome::Playing => self.results.given_up += 1,
            Outcome::Lost => self.results.lost += 1,
            Outcome::Won => {
                self.results.won += 1;
                self.results.winning_ticks += u64::from(self.game().ticks_played);
            }
        }
        self.setup.seed = self.setup.seed.wrapping_add(1);
        self.ticks_without_score = 0;
        start_game(self.app.world_mut(), self.setup.clone());
    }

    fn patience(&self) -> u32 {
        PATIENCE_TICKS + TICKS_PER_TILE * self.setup.level.size().area() as u32
    }

    fn game(&self) -> &Game {
        self.app.world().resource()
    }

    fn hero_tile(&mut self) -> Tile {
        let world = self.app.world_mut();
        let mut heroes = world.query_filtered::<&Walker, With<Hero>>();
        heroes.single(world).expect("a game has one hero").tile()
    }
}
