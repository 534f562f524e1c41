//! Dots, pellets and fruit.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use rand::RngExt;

use super::board::{Board, BoardEditor, Fruit};
use super::difficulty::Difficulty;
use super::game::{Game, GameEvent};
use super::ghosts::Release;
use super::hero::Hero;
use super::tables::{DOT_POINTS, PELLET_POINTS, TICKS_PER_SECOND};
use crate::level::Square;
use crate::nav::Walker;

/// How long the arcade's hero stands still for each mouthful.
const DOT_PAUSE_TICKS: u32 = 1;
const PELLET_PAUSE_TICKS: u32 = 3;
/// How long a fruit stays.
const FRUIT_TICKS: RangeInclusive<u32> = 9 * TICKS_PER_SECOND..=10 * TICKS_PER_SECOND;

pub(super) fn eat_food(
    mut game: ResMut<Game>,
    mut editor: BoardEditor,
    mut release: ResMut<Release>,
    hero: Single<(&mut Hero, &Walker)>,
    mut events: MessageWriter<GameEvent>,
) {
    let (mut hero, walker) = hero.into_inner();
    let tile = walker.tile();
    let Some(food) = editor.eat(tile) else {
        return;
    };
    let pause_ticks = if food == Square::Pellet {
        events.write(GameEvent::PelletEaten(tile));
        game.award(PELLET_POINTS, &mut events);
        PELLET_PAUSE_TICKS
    } else {
        events.write(GameEvent::DotEaten(tile));
        game.award(DOT_POINTS, &mut events);
        DOT_PAUSE_TICKS
    };
    release.count_dot();
    // Under a mouse the stutter reads as lag, so only the arcade difficulty has it.
    if game.rules.difficulty == Difficulty::Arcade {
        hero.pause_ticks = pause_ticks;
    }
    if game.rules.is_fruit_due(editor.board.dots_eaten) {
        let ticks_left = game.rng.random_range(FRUIT_TICKS);
        editor.board.fruit = Some(Fruit { ticks_left });
    }
}

pub(super) fn tend_fruit(
    mut game: ResMut<Game>,
    mut board: ResMut<Board>,
    hero: Single<&Walker, With<Hero>>,
    mut events: MessageWriter<GameEvent>,
) {
    let Some(fruit) = board.fruit else {
        return;
    };
    let tile = board.start;
    if hero.tile() == tile {
        board.fruit = None;
        let points = game.rules.fruit_points();
        events.write(GameEvent::FruitEaten { tile, points });
        game.award(points, &mut events);
    } else if fruit.ticks_left > 1 {
        let ticks_left = fruit.ticks_left - 1;
        board.fruit = Some(Fruit { ticks_left });
    } else {
        board.fruit = None;
    }
}
