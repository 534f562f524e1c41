//! Whether a game counts, and entering its result when it does.

use bevy::prelude::*;

use super::clock::Clock;
use crate::rules::{Game, GameSetup, Outcome, Phase, TICKS_PER_SECOND};
use crate::screens::Playlist;
use crate::screens::profile::{Profile, Record};

#[derive(Resource, Debug, Default)]
pub(super) struct Standing {
    /// Why this game sets no record. Once it has a reason, it keeps it.
    pub bar: Option<&'static str>,
    pub is_new_record: bool,
    is_entered: bool,
}

impl Standing {
    pub(super) fn new(setup: &GameSetup) -> Self {
        let has_other_ghosts = setup
            .ghosts
            .is_some_and(|count| count != setup.level.ghosts().len());
        Self {
            bar: has_other_ghosts.then_some(ALTERED_GHOSTS),
            ..default()
        }
    }

    pub(super) fn bar(&mut self, reason: &'static str) {
        if !self.is_entered {
            self.bar.get_or_insert(reason);
        }
    }
}

pub(super) const ALTERED_GHOSTS: &str = "the ghosts were altered";
/// What the best endless run is filed under, in place of a level's fingerprint.
pub const ENDLESS: u64 = 0;

pub(super) const RELOADED: &str = "the level was reloaded";
pub(super) const SLOWED: &str = "the game was slowed";

/// Minutes, seconds and tenths.
pub fn clock_time(ticks: u32) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

pub(super) fn judge_game(
    game: Res<Game>,
    setup: Res<GameSetup>,
    clock: Res<Clock>,
    playlist: Res<Playlist>,
    mut standing: ResMut<Standing>,
    mut profile: ResMut<Profile>,
) {
    let reasons = [
        (setup.autopilot, "the autopilot played"),
        (setup.invincible, "the hero was invincible"),
        (setup.brains != setup.level.header.brains, ALTERED_GHOSTS),
        (clock.is_slow, SLOWED),
    ];
    if let Some((_, reason)) = reasons
        .into_iter()
        .find(|&(applies, _)| applies && game.phase != Phase::Ready)
    {
        standing.bar(reason);
    }
    if game.outcome() != Outcome::Playing
        && !std::mem::replace(&mut standing.is_entered, true)
        && standing.bar.is_none()
    {
        let result = Record {
            score: game.score,
            ticks: (game.phase == Phase::Won).then_some(game.ticks_played),
        };
        standing.is_new_record = if playlist.is_endless() {
            profile.enter(
                ENDLESS,
                setup.difficulty,
                Record {
                    score: game.purse().score,
                    ticks: None,
                },
            )
        } else {
            profile.enter(setup.level.fingerprint(), setup.difficulty, result)
        };
    }
}
