//! Starting a game, and starting again after a lost life.

use std::sync::Arc;

use bevy::prelude::*;

use super::ghosts::{self, Ghost, Release};
use super::{Board, Difficulty, Game, GameEvent, Hero, Phase, Purse, Sighting, Stage, Timetable};
use crate::level::{Brains, Level};
use crate::nav::{NavGrid, PathRequest, Route, Walker};
use crate::search::Method;

/// How long a player is given to see what caught them.
const CAUGHT_TICKS: u32 = 100;

/// How a game is to be played. The fields marked live may be changed during it.
#[derive(Resource, Clone, Debug)]
pub struct GameSetup {
    /// The level, with all its dots.
    pub level: Arc<Level>,
    /// The same seed and the same orders give the same game.
    pub seed: u64,
    /// How many ghosts there are in all, or none for as many as the level has.
    pub ghosts: Option<usize>,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Which row of the arcade's tables applies.
    pub stage: Stage,
    /// What is brought from the level before, in a run of several.
    pub purse: Purse,
    /// Whether play waits for the first order of each life, and pauses on a capture.
    pub waits_for_player: bool,
    /// Whether ghosts pass through the hero. Live.
    pub invincible: bool,
    /// Whether the hero steers itself. Live; any order from the player turns it off.
    pub autopilot: bool,
    /// How the ghosts find their way. Live.
    pub brains: Brains,
    /// How the hero's routes are found. Live.
    pub hero_method: Method,
}

impl GameSetup {
    /// An ordinary game of `level`, which begins at once.
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        Self {
            brains: level.header.brains,
            level,
            seed: 0,
            ghosts: None,
            difficulty: Difficulty::default(),
            stage: Stage::default(),
            purse: Purse::default(),
            waits_for_player: false,
            invincible: false,
            autopilot: false,
            hero_method: Method::default(),
        }
    }

    pub(super) fn opening_phase(&self) -> Phase {
        if self.waits_for_player {
            Phase::Ready
        } else {
            Phase::Playing
        }
    }
}

/// Removes the hero and the ghosts, and stops the rules.
pub fn end_game(world: &mut World) {
    let mut actors = world.query_filtered::<Entity, Or<(With<Hero>, With<Ghost>)>>();
    for actor in actors.iter(world).collect::<Vec<_>>() {
        world.despawn(actor);
    }
    world.remove_resource::<Game>();
    world.remove_resource::<Board>();
    world.remove_resource::<NavGrid>();
}

/// Ends any game in `world`, which must have [`RulesPlugin`](super::RulesPlugin), and begins
/// another.
pub fn start_game(world: &mut World, setup: GameSetup) {
    end_game(world);
    let grid = setup.level.grid();
    let board = Board::new(Level::clone(&setup.level), &grid);
    let game = Game::new(&setup, board.dots_left);
    let walker = Walker::new(board.start, 0.0);
    world.insert_resource(Sighting::new(&walker, None, grid.size(), setup.brains));
    world.spawn((
        Name::new("Hero"),
        Hero::default(),
        walker,
        PathRequest::none(),
    ));

    let mut starts = setup.level.ghosts();
    let total = setup.ghosts.unwrap_or(starts.len());
    starts.truncate(total);
    world.insert_resource(NavGrid(grid));
    world.insert_resource(Timetable::new(game.rules));
    world.insert_resource(Release::default());
    world.insert_resource(board);
    world.insert_resource(game);
    world.insert_resource(setup);
    ghosts::spawn_ghosts(world, &starts);
    ghosts::set_ghost_count(world, total);
    world.write_message(GameEvent::Started);
}

pub(super) fn restart_after_capture(
    setup: Res<GameSetup>,
    mut game: ResMut<Game>,
    mut board: ResMut<Board>,
    mut timetable: ResMut<Timetable>,
    mut release: ResMut<Release>,
    mut hero: Single<&mut Hero>,
    mut actors: Query<
        (
            Entity,
            &mut Walker,
            &mut Route,
            &mut PathRequest,
            Option<&mut Ghost>,
        ),
        Or<(With<Hero>, With<Ghost>)>,
    >,
) {
    let Phase::Caught(tick) = game.phase else {
        return;
    };
    if setup.waits_for_player && game.tick < tick + CAUGHT_TICKS {
        return;
    }
    game.phase = setup.opening_phase();
    board.fruit = None;
    *timetable = Timetable::new(game.rules);
    **hero = Hero::default();
    release.restart_after_capture();
    for (entity, mut walker, mut route, mut request, ghost) in &mut actors {
        request.withdraw();
        route.clear();
        walker.teleport(ghost.as_ref().map_or(board.start, |ghost| ghost.start));
        if let Some(mut ghost) = ghost {
            ghost.revive(entity, &mut release);
        }
    }
}
