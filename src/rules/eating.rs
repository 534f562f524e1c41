//! Dots, pellets and fruit.

use bevy::prelude::*;
use rand::RngExt;

use super::ghosts::Release;
use super::tables::{DOT_POINTS, PELLET_POINTS};
use super::{Board, Difficulty, Fruit, Game, GameEvent, Hero, TICKS_PER_SECOND};
use crate::level::Square;
use crate::nav::Walker;

pub(super) fn eat_food(
    mut game: ResMut<Game>,
    mut board: ResMut<Board>,
    mut release: ResMut<Release>,
    hero: Single<(&mut Hero, &Walker)>,
    mut events: MessageWriter<GameEvent>,
) {
    let (mut hero, walker) = hero.into_inner();
    let tile = walker.tile();
    let (points, pause, event) = match board.eat(tile) {
        None => return,
        Some(Square::Pellet) => (PELLET_POINTS, 3, GameEvent::PelletEaten(tile)),
        Some(_) => (DOT_POINTS, 1, GameEvent::DotEaten(tile)),
    };
    events.write(event);
    game.award(points, &mut events);
    release.count_dot();
    // Under a mouse the stutter reads as lag, so only the arcade difficulty has it.
    if game.rules.difficulty == Difficulty::Arcade {
        hero.pause = pause;
    }
    if game.rules.is_fruit_due(board.dots_eaten) {
        let ticks_left = game
            .rng
            .random_range(9 * TICKS_PER_SECOND..=10 * TICKS_PER_SECOND);
        board.fruit = Some(Fruit { ticks_left });
    }
}

pub(super) fn tend_fruit(
    mut game: ResMut<Game>,
    mut board: ResMut<Board>,
    hero: Single<&Walker, With<Hero>>,
    mut events: MessageWriter<GameEvent>,
) {
    let Some(fruit) = board.fruit.take() else {
        return;
    };
    if hero.tile() == board.start {
        let points = game.rules.fruit_points();
        events.write(GameEvent::FruitEaten {
            tile: board.start,
            points,
        });
        game.award(points, &mut events);
    } else if fruit.ticks_left > 1 {
        board.fruit = Some(Fruit {
            ticks_left: fruit.ticks_left - 1,
        });
    }
}
