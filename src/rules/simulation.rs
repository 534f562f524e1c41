//! The game with no window, one tick at a time.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};

use super::{Board, Game, GameSetup, Ghost, Hero, HeroOrder, RulesPlugin, start_game};
use crate::nav::{Pacing, Walker};

/// Runs the real game systems as fast as they go. Each tick waits for its searches, so the same
/// setup and orders always give the same game.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
/// use ghostgrid::rules::{GameSetup, HeroOrder, Outcome, Simulation};
///
/// let mut simulation = Simulation::new(GameSetup::new("P..X".parse::<Level>()?));
/// simulation.order(HeroOrder::GoTo(Tile::new(3, 0)));
/// simulation.run(60);
/// assert_eq!((simulation.game().outcome(), simulation.game().score), (Outcome::Won, 20));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub struct Simulation {
    /// The app, for adding systems of one's own or looking at anything else.
    pub app: App,
    hero: Entity,
}

impl Simulation {
    /// A game that is about to play tick 0.
    pub fn new(setup: GameSetup) -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, RulesPlugin))
            .insert_resource(Pacing::LOCKSTEP)
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        // The systems form one chain, so spreading them over threads would only add waiting.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        // Bevy's first update only starts the clock.
        app.update();
        let world = app.world_mut();
        start_game(world, setup);
        let hero = world.query_filtered::<Entity, With<Hero>>().single(world);
        Self {
            hero: hero.expect("a game has one hero"),
            app,
        }
    }

    /// Gives the hero an order, as a player would between two ticks.
    pub fn order(&mut self, order: HeroOrder) {
        self.app.world_mut().trigger(order);
    }

    /// Plays `ticks` ticks.
    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.app.update());
    }

    /// The score, lives and phase.
    pub fn game(&self) -> &Game {
        self.app.world().resource()
    }

    /// What is left on the map.
    pub fn board(&self) -> &Board {
        self.app.world().resource()
    }

    /// Where the hero is.
    pub fn hero(&self) -> &Walker {
        self.app
            .world()
            .get(self.hero)
            .expect("the hero is a walker")
    }

    /// The ghosts, in the order that they were placed.
    pub fn ghosts(&self) -> Vec<(&Ghost, &Walker)> {
        let world = self.app.world();
        let mut ghosts: Vec<_> = match world.try_query::<(&Ghost, &Walker)>() {
            Some(mut ghosts) => ghosts.iter(world).collect(),
            None => Vec::new(),
        };
        ghosts.sort_by_key(|(ghost, _)| ghost.number());
        ghosts
    }
}
