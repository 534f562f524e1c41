//! When each ghost leaves its house.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::Ghost;
use super::ghost::Errand;
use crate::level::Personality;
use crate::rules::Game;

/// The first ghost of each personality goes in the arcade's order; the rest follow as numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    First(Personality),
    Later(u32),
}

/// The line of waiting ghosts, which all the houses share, and the counters that move it.
#[derive(Resource, Debug, Default)]
pub(in crate::rules) struct Release {
    line: BTreeMap<Turn, Entity>,
    /// Dots eaten since the ghosts were last considered.
    new_dots: usize,
    /// Dots since a life was lost, while this counter overrides the ghosts' own.
    shared_dots: Option<usize>,
    idle_ticks: u32,
    has_lost_life: bool,
}

impl Release {
    pub(super) fn enqueue(&mut self, entity: Entity, ghost: &Ghost) {
        let turn = if ghost.is_first {
            Turn::First(ghost.personality)
        } else {
            Turn::Later(ghost.number)
        };
        self.line.insert(turn, entity);
    }

    pub(in crate::rules) fn count_dot(&mut self) {
        self.new_dots += 1;
    }

    pub(in crate::rules) fn restart_after_capture(&mut self) {
        *self = Self {
            shared_dots: Some(0),
            has_lost_life: true,
            ..default()
        };
    }

    /// After a lost life, the chaser's speed-up is held back until the shy ghost sets out.
    pub(super) fn holds_back_rush(&self) -> bool {
        self.has_lost_life
    }
}

pub(in crate::rules) fn release_ghosts(
    game: Res<Game>,
    release: ResMut<Release>,
    mut ghosts: Query<&mut Ghost>,
) {
    let (rules, release) = (&game.rules, release.into_inner());
    let new_dots = std::mem::take(&mut release.new_dots);
    release.idle_ticks = if new_dots > 0 {
        0
    } else {
        release.idle_ticks.saturating_add(1)
    };
    let is_shy_inside = release.line.contains_key(&Turn::First(Personality::Shy));
    release.has_lost_life &= is_shy_inside;
    release.shared_dots = release
        .shared_dots
        .map(|dots| dots + new_dots)
        .filter(|&dots| !(is_shy_inside && dots == rules.shared_release_dots(Personality::Shy)));

    let Some(first) = release.line.first_entry() else {
        return;
    };
    let Some(mut ghost) = ghosts
        .get_mut(*first.get())
        .ok()
        .filter(|g| g.errand == Errand::Waiting)
    else {
        first.remove();
        return;
    };
    let has_had_its_dots = match release.shared_dots {
        Some(dots) => dots == rules.shared_release_dots(ghost.personality),
        None => {
            ghost.dots_waited += new_dots;
            ghost.dots_waited >= rules.release_dots(ghost.personality)
        }
    };
    let is_impatient = release.idle_ticks >= rules.idle_ticks();
    if has_had_its_dots || is_impatient || ghost.personality == Personality::Chaser {
        first.remove();
        ghost.begin(Errand::Leaving);
        if is_impatient {
            release.idle_ticks = 0;
        }
    }
}
