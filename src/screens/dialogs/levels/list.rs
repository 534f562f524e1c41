//! Which levels the list holds.

use std::path::Path;

use bevy::prelude::*;

use super::card::Card;
use crate::level::{LevelError, Origin};
use crate::rules::Stage;
use crate::storage::checkout::{checkout_levels, live_origin};
use crate::storage::playlist::{Listing, Playlist};
use crate::storage::store::Store;
use crate::ui::modal::{Draft, Modal};

#[derive(Resource, Default)]
pub(super) struct LevelList {
    pub sections: Vec<Section>,
}

impl Draft for LevelList {
    const MODAL: Modal = Modal::Levels;
}

pub(super) struct Section {
    pub title: String,
    pub cards: Vec<Card>,
    /// What its levels are played as part of, unless each stands alone.
    listing: Option<Listing>,
}

impl Section {
    fn in_order(title: String, listing: Listing) -> Self {
        let numbered = listing.origins.iter().zip(1..);
        let card = |(origin, number): (&Origin, u32)| {
            Card::new(origin.clone(), Stage(number), listing.options.clone())
        };
        Self {
            title,
            cards: numbered.map(card).collect(),
            listing: Some(listing),
        }
    }

    fn each_alone(title: String, origins: Vec<Origin>) -> Self {
        let card = |origin| Card::new(origin, Stage::default(), default());
        Self {
            title,
            cards: origins.into_iter().map(card).collect(),
            listing: None,
        }
    }

    fn has(&self, origin: &Origin) -> bool {
        self.cards.iter().any(|card| card.origin == *origin)
    }

    /// None if there is no card at `position`.
    pub(super) fn open(&self, position: usize) -> Option<Result<Playlist, LevelError>> {
        let card = self.cards.get(position)?;
        Some(match &self.listing {
            Some(listing) => Playlist::listed(listing.clone(), position),
            None => Playlist::starting_with(card.origin.clone(), &default()),
        })
    }
}

impl LevelList {
    /// Looks at the folders again. A card whose file has not changed keeps its picture.
    pub(super) fn refresh(&mut self, store: &Store, playlist: Option<&Playlist>) {
        let old_sections = std::mem::replace(&mut self.sections, sections(store, playlist));
        let mut old_cards: Vec<Card> = old_sections
            .into_iter()
            .flat_map(|section| section.cards)
            .filter(Card::is_loaded)
            .collect();
        for card in self.sections.iter_mut().flat_map(|each| &mut each.cards) {
            if let Some(position) = old_cards.iter().position(|old| old.is_same_as(card)) {
                *card = old_cards.swap_remove(position);
            }
        }
    }
}

/// A folder that is missing or empty has no levels, and that is no error here.
fn listing_of(folder: &Path) -> Listing {
    Listing::of_folder(folder, &default()).unwrap_or(Listing {
        options: default(),
        origins: Vec::new(),
        folder: None,
    })
}

fn sections(store: &Store, playlist: Option<&Playlist>) -> Vec<Section> {
    let campaign = Listing::campaign();
    let built_in: Vec<Origin> = campaign.origins.iter().map(live_origin).collect();
    let mut sections = vec![Section::in_order("Campaign".into(), campaign)];

    if let Some(folder) = checkout_levels() {
        let mut added = listing_of(folder).origins;
        added.retain(|origin| !built_in.contains(origin));
        if !added.is_empty() {
            let title = "New in this checkout's levels folder".into();
            sections.push(Section::each_alone(title, added));
        }
    }
    if let Some(folder) = store.own_levels() {
        let title = format!("Your levels, from {}", folder.display());
        sections.push(Section::in_order(title, listing_of(&folder)));
    }
    if let Some(opened) = playlist.and_then(Playlist::listing)
        && !sections.iter().any(|each| each.has(&opened.origins[0]))
    {
        sections.insert(0, Section::in_order("Opened".into(), opened.clone()));
    }
    sections
}
