//! Recent distance fields and routes, kept until the grid changes or memory runs short.

use bevy::platform::collections::HashMap;

use crate::grid::{Doors, Grid, Revision, Tile};
use crate::search::{Answer, Field, Query};

/// A crowd has only a few goals at a time, and a field that is reused is still in the CPU's cache.
const MOST_FIELDS: usize = 12;
/// Routes get one part in this many of the memory, and fields the rest.
const ROUTES_SHARE: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Cache {
    most_bytes: usize,
    revision: Option<Revision>,
    /// The most recently used is last.
    fields: Vec<Field>,
    routes: HashMap<(Query, Doors), Answer>,
    route_bytes: usize,
}

impl Cache {
    /// Drops whatever is for another grid.
    pub(super) fn prepare(&mut self, grid: &Grid, most_bytes: usize) {
        if self.revision != Some(grid.revision()) || self.most_bytes != most_bytes {
            *self = Self {
                most_bytes,
                revision: Some(grid.revision()),
                ..Self::default()
            };
        }
    }

    fn most_fields(&self, grid: &Grid) -> usize {
        ((self.most_bytes - self.most_bytes / ROUTES_SHARE)
            / (grid.size().area() * Field::BYTES_PER_TILE))
            .min(MOST_FIELDS)
    }

    fn place_of(&self, grid: &Grid, goal: Tile) -> Option<usize> {
        self.fields
            .iter()
            .rposition(|field| field.goal() == goal && field.grid().revision() == grid.revision())
    }

    /// The field that leads to `goal`, if there is one, or if one `is_wanted` and there is room.
    pub(super) fn field(&mut self, grid: &Grid, goal: Tile, is_wanted: bool) -> Option<&mut Field> {
        match self.place_of(grid, goal) {
            Some(place) => self.fields[place..].rotate_left(1),
            None if !is_wanted => return None,
            None if self.fields.len() < self.most_fields(grid) => {
                self.fields.push(Field::new(grid, goal))
            }
            None => {
                self.fields.first_mut()?.restart(grid, goal);
                self.fields.rotate_left(1);
            }
        }
        self.fields.last_mut()
    }

    pub(super) fn route(&self, query: Query, doors: Doors) -> Option<&Answer> {
        self.routes.get(&(query, doors))
    }

    pub(super) fn keep_route(&mut self, query: Query, doors: Doors, answer: &Answer) {
        // The table itself may be half empty.
        let bytes = size_of_val(&answer.path[..]) + 2 * size_of::<(Query, Answer)>();
        let room = self.most_bytes / ROUTES_SHARE;
        if self.route_bytes + bytes > room {
            self.routes.clear();
            self.route_bytes = 0;
        }
        if bytes <= room {
            self.route_bytes += bytes;
            self.routes.insert((query, doors), answer.clone());
        }
    }
}
