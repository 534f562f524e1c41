//! Ageing every layer's index, and saying how they stand.

use bevy::prelude::*;

use super::layer::NavLayers;
use super::pacing::{MemoryBudget, Pacing};

/// How the indexes stand, which are built in the background for each grid that is large enough.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Resource, Default)]
pub struct NavIndex {
    bytes: Option<usize>,
    builds: u32,
}

impl NavIndex {
    /// The memory that they hold, once one is ready.
    pub fn bytes(&self) -> Option<usize> {
        self.bytes
    }

    /// How many builds have been begun.
    pub fn builds(&self) -> u32 {
        self.builds
    }
}

pub(super) fn keep_indexes(
    pacing: Res<Pacing>,
    budget: Res<MemoryBudget>,
    mut layers: ResMut<NavLayers>,
    mut report: ResMut<NavIndex>,
) {
    let budget = layers.share_of(*budget);
    *report = NavIndex::default();
    for (_, layer) in layers.iter_mut() {
        let age = layer.index.age_of(&layer.grid).saturating_add(1);
        layer.index.set_age(&layer.grid, age, *pacing, budget);
        report.builds += layer.index.builds;
        if let Some(bytes) = layer.index.bytes() {
            *report.bytes.get_or_insert(0) += bytes;
        }
    }
}
