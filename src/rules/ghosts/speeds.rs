//! How fast each ghost goes.

use super::ghost::{Ghost, GhostState};
use super::release::Release;
use crate::rules::board::Board;
use crate::rules::game::Game;
use crate::rules::tables::{EYES_SPEED, LEAVING_SPEED};

/// Which of its two late speed-ups the first chaser has now, counting from 0.
pub(super) fn rush(game: &Game, board: &Board, release: &Release) -> Option<usize> {
    if release.holds_back_rush() {
        None
    } else {
        game.rules.rush(board.dots_left)
    }
}

/// This tick's speeds, in tiles a second.
pub(super) struct GhostSpeeds {
    plain: f32,
    first_chaser: f32,
    frightened: f32,
    in_tunnel: f32,
    leaving: f32,
    eyes: f32,
}

impl GhostSpeeds {
    pub(super) fn new(game: &Game, board: &Board, release: &Release) -> Self {
        let rules = &game.rules;
        let table = rules.speeds();
        let first_chaser = match rush(game, board, release) {
            Some(rush) => table.rush[rush],
            None => table.ghost,
        };
        Self {
            plain: rules.ghost_speed(table.ghost),
            first_chaser: rules.ghost_speed(first_chaser),
            frightened: rules.ghost_speed(table.frightened),
            in_tunnel: rules.ghost_speed(table.in_tunnel),
            leaving: rules.ghost_speed(LEAVING_SPEED),
            eyes: rules.hero_speed(EYES_SPEED),
        }
    }

    #[inline]
    pub(super) fn of(&self, ghost: &Ghost) -> f32 {
        match ghost.state {
            GhostState::Waiting | GhostState::Leaving => self.leaving,
            GhostState::GoingHome { .. } => self.eyes,
            GhostState::Roaming if ghost.is_in_tunnel => self.in_tunnel,
            GhostState::Roaming if ghost.is_frightened => self.frightened,
            GhostState::Roaming if ghost.is_first_chaser() => self.first_chaser,
            GhostState::Roaming => self.plain,
        }
    }
}
