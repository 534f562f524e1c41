//! When each ghost leaves its house.

use std::collections::BTreeMap;

use bevy::ecs::entity::{EntityMapper, MapEntities};
use bevy::prelude::*;

use super::ghost::{Ghost, GhostState};
use crate::level::Personality;
use crate::rules::game::Game;
use crate::rules::tables::Rules;

/// The first ghost of each personality goes in the arcade's order; the rest follow as numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    First(Personality),
    Later(u32),
}

/// The line of waiting ghosts, which all the houses share, and the counters that move it.
#[derive(Resource, Clone, Debug, Default)]
pub(in crate::rules) struct Release {
    line: BTreeMap<Turn, Entity>,
    /// Dots eaten since the ghosts were last considered.
    new_dots: usize,
    /// Dots since a life was lost, while this counter overrides the ghosts' own.
    shared_dots: Option<usize>,
    /// Ticks since a dot was eaten.
    idle_ticks: u32,
    holds_back_rush: bool,
}

impl Release {
    pub(super) fn after_lost_life() -> Self {
        Self {
            shared_dots: Some(0),
            holds_back_rush: true,
            ..default()
        }
    }

    /// Makes a ghost whole: free at once, or in line to leave its house if it has one.
    pub(super) fn revive(&mut self, entity: Entity, ghost: &mut Ghost) {
        ghost.is_frightened = false;
        ghost.steered_by = None;
        if ghost.doorstep.is_none() {
            ghost.enter(GhostState::Roaming);
            return;
        }
        ghost.enter(GhostState::Waiting);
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

    /// After a lost life, the chaser's speed-up is held back until the shy ghost sets out.
    pub(super) fn holds_back_rush(&self) -> bool {
        self.holds_back_rush
    }

    /// The memory that its line holds. The tree's nodes may be half empty.
    pub(in crate::rules) fn bytes(&self) -> usize {
        2 * self.line.len() * size_of::<(Turn, Entity)>()
    }

    fn advance_counters(&mut self, rules: &Rules, new_dots: usize) {
        self.idle_ticks = if new_dots > 0 {
            0
        } else {
            self.idle_ticks.saturating_add(1)
        };
        let is_shy_inside = self.line.contains_key(&Turn::First(Personality::Shy));
        if !is_shy_inside {
            self.holds_back_rush = false;
        }
        if let Some(dots) = &mut self.shared_dots {
            *dots += new_dots;
            // As in the arcade, the shy ghost's count does not free it, but ends the shared count.
            if is_shy_inside && *dots == rules.shared_release_dots(Personality::Shy) {
                self.shared_dots = None;
            }
        }
    }
}

impl MapEntities for Release {
    fn map_entities<Mapper: EntityMapper>(&mut self, mapper: &mut Mapper) {
        for entity in self.line.values_mut() {
            *entity = mapper.get_mapped(*entity);
        }
    }
}

/// Lets out the first ghost in line, if its turn has come.
pub(in crate::rules) fn release_ghosts(
    game: Res<Game>,
    mut release: ResMut<Release>,
    mut ghosts: Query<&mut Ghost>,
) {
    let rules = &game.rules;
    let new_dots = std::mem::take(&mut release.new_dots);
    release.advance_counters(rules, new_dots);

    let Some((_, &first)) = release.line.first_key_value() else {
        return;
    };
    let mut ghost = match ghosts.get_mut(first) {
        Ok(ghost) if ghost.state == GhostState::Waiting => ghost,
        // It has been removed or eaten since it joined the line.
        _ => {
            release.line.pop_first();
            return;
        }
    };
    let has_had_its_dots = match release.shared_dots {
        Some(dots) => dots == rules.shared_release_dots(ghost.personality),
        None => {
            ghost.dots_waited += new_dots;
            ghost.dots_waited >= rules.release_dots(ghost.personality)
        }
    };
    let is_impatient = release.idle_ticks >= rules.idle_ticks();
    if is_impatient {
        release.idle_ticks = 0;
    }
    if has_had_its_dots || is_impatient || ghost.personality == Personality::Chaser {
        release.line.pop_first();
        ghost.enter(GhostState::Leaving);
    }
}
