//! A *layer* is one map as one movement class sees it, with all that is kept to search it.

use bevy::prelude::*;

use super::indexing::LayerIndex;
use super::lanes::{ByPriority, Lane};
use super::pacing::MemoryBudget;
use super::request::{Priority, Ticket};
use super::route::{LayerId, Route};
use super::walker::Walker;
use crate::grid::{Cell, Cost, Grid, MovementClass, Revision, Size};

/// What tells one layer from another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LayerKey {
    /// None for the `NavGrid`.
    pub map: Option<Entity>,
    pub class: MovementClass,
}

pub(super) struct Layer {
    pub key: LayerKey,
    pub grid: Grid,
    /// The state of the map that `grid` shows, or none while there is no such map.
    source: Option<Revision>,
    pub lanes: ByPriority<Lane>,
    pub index: LayerIndex,
    /// The state of `grid` that the current routes were planned on.
    pub planned_on: ByPriority<Option<Revision>>,
}

impl Layer {
    fn new(key: LayerKey) -> Self {
        let one_tile = Size::new(1, 1).expect("1 × 1 is a valid size");
        Self {
            key,
            grid: Grid::from_fn(one_tile, |_| Cell::Wall),
            source: None,
            lanes: default(),
            index: default(),
            planned_on: default(),
        }
    }

    /// From the centre of a walker's top left tile to the middle of all that it covers.
    pub(super) fn middle_of_walker(&self) -> Vec2 {
        Vec2::splat(f32::from(self.key.class.size() - 1) / 2.0)
    }

    /// `budget` is this layer's share.
    pub(super) fn prepare_lane(&mut self, priority: Priority, budget: MemoryBudget) {
        let index = self.index.usable_on(&self.grid);
        self.lanes[priority].prepare(&self.grid, index, budget.for_cache(priority));
    }

    /// Catches up with its map.
    fn follow(&mut self, map: Option<&Grid>) {
        let revision = map.map(Grid::revision);
        let shown = std::mem::replace(&mut self.source, revision);
        let Some(map) = map else {
            return;
        };
        if shown == revision {
            return;
        }
        let class = &self.key.class;
        if *class == MovementClass::default() {
            self.grid = map.clone();
            return;
        }
        match shown.and_then(|shown| map.edits_since(shown)) {
            None => self.grid = class.view(map),
            Some(edits) => {
                for edit in edits {
                    class.update(&mut self.grid, map, edit.tile);
                }
            }
        }
    }
}

/// Each map, as each class of walker on it sees it.
#[derive(Resource)]
pub struct NavLayers {
    /// By [`LayerId`]. One that nobody uses leaves a gap, so that the others keep their places.
    slots: Vec<Option<Layer>>,
    last_ticket: Ticket,
}

impl Default for NavLayers {
    fn default() -> Self {
        Self {
            slots: vec![Some(Layer::new(LayerKey::default()))],
            last_ticket: Ticket::default(),
        }
    }
}

impl NavLayers {
    /// The grid that the entity with this route walks on, for questions such as line of sight. For
    /// a large walker, a tile of it is open if all of the walker fits with its top left there.
    pub fn grid_of(&self, route: &Route) -> Option<&Grid> {
        Some(&self.get(route.layer)?.grid)
    }

    /// What it will cost a walker to get from where it is to the end of its route, even if it holds
    /// only the next few waypoints. There is none if the route is broken.
    pub fn remaining_cost(&self, walker: &Walker, route: &Route) -> Option<Cost> {
        let grid = self.grid_of(route)?.with_doors(route.summary.doors);
        let mut cost = walker.remaining() + route.summary.beyond;
        let mut scout = walker.clone();
        for (place, tile) in route.waypoints().enumerate() {
            let step = scout.step_to(&grid, tile, route.offset_of(place))?;
            cost += step.length;
            scout.begin_step(step);
        }
        Some(cost)
    }

    /// None while its map is missing.
    #[inline]
    pub(super) fn get(&self, id: LayerId) -> Option<&Layer> {
        let layer = self.slots.get(id.place())?.as_ref()?;
        layer.source.is_some().then_some(layer)
    }

    pub(super) fn ordinary(&self) -> &Layer {
        let slot = &self.slots[LayerId::ORDINARY.place()];
        slot.as_ref().expect("it is never freed")
    }

    pub(super) fn ordinary_mut(&mut self) -> &mut Layer {
        let slot = &mut self.slots[LayerId::ORDINARY.place()];
        slot.as_mut().expect("it is never freed")
    }

    /// Those whose maps are there.
    pub(super) fn iter(&self) -> impl Iterator<Item = (LayerId, &Layer)> {
        let ids = (0..self.slots.len()).map(LayerId::at);
        ids.filter_map(|id| Some((id, self.get(id)?)))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (LayerId, &mut Layer)> {
        let slots = self.slots.iter_mut().enumerate();
        slots
            .filter_map(|(place, slot)| Some((LayerId::at(place), slot.as_mut()?)))
            .filter(|(_, layer)| layer.source.is_some())
    }

    /// What each layer gets of the whole.
    pub(super) fn share_of(&self, budget: MemoryBudget) -> MemoryBudget {
        let bytes = budget.bytes / self.iter().count().max(1);
        MemoryBudget { bytes }
    }

    /// No [`LayerId::place`] is as large as this.
    pub(super) fn places(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn next_ticket(&mut self) -> Ticket {
        self.last_ticket = Ticket(self.last_ticket.0.wrapping_add(1));
        self.last_ticket
    }

    /// Makes the layer if there is none yet.
    pub(super) fn id_of(&mut self, key: LayerKey) -> LayerId {
        let is_it = |slot: &Option<Layer>| slot.as_ref().is_some_and(|layer| layer.key == key);
        if let Some(place) = self.slots.iter().position(is_it) {
            return LayerId::at(place);
        }
        let gap = self.slots.iter().position(Option::is_none);
        let place = gap.unwrap_or(self.slots.len());
        if place == self.slots.len() {
            self.slots.push(None);
        }
        self.slots[place] = Some(Layer::new(key));
        LayerId::at(place)
    }

    /// Frees every layer but the ordinary one and those that are `in_use`.
    pub(super) fn keep_only(&mut self, in_use: impl Iterator<Item = LayerId>) {
        let mut is_kept = vec![false; self.slots.len()];
        for id in in_use.chain([LayerId::ORDINARY]) {
            is_kept[id.place()] = true;
        }
        for (slot, is_kept) in self.slots.iter_mut().zip(is_kept) {
            if !is_kept {
                *slot = None;
            }
        }
    }

    pub(super) fn follow_maps<'a>(&mut self, grid_of: impl Fn(Option<Entity>) -> Option<&'a Grid>) {
        for layer in self.slots.iter_mut().flatten() {
            layer.follow(grid_of(layer.key.map));
        }
    }
}
