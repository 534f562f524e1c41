//! Keeping a copy of unsaved work, and offering it back after a crash.
//!
//! Each running program claims one numbered slot. A slot that holds work and that nobody has
//! claimed was left by a program that did not close properly.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde::{Deserialize, Serialize};

use super::dialogs::{Dialogs, Then};
use super::document::{Document, Target};
use crate::level::{Level, Version};
use crate::screens::notice::Notice;
use crate::screens::sheets::Sheet;
use crate::screens::store::{Claim, Store};
use crate::screens::widgets::{key_button, sheet, user_text};
use crate::view::FrameSystems;

const VERSION: u32 = 1;
const SLOTS: u32 = 64;
/// Work is copied this long after it changes, and a second later for each four million tiles.
const DELAY_SECONDS: f32 = 0.3;

#[derive(Serialize, Deserialize)]
struct Kept {
    version: u32,
    target: Option<Target>,
    level: String,
}

struct Slot {
    name: String,
    _claim: Claim,
}

#[derive(Resource, Default)]
pub struct Recovery {
    store: Option<Store>,
    own: Option<Slot>,
    /// The state of the document that is in our own slot.
    kept: Option<Version>,
    waited: f32,
    offer: Option<(Slot, Document)>,
    /// The slot of work that was taken back. It is emptied once that work is in our own.
    taken: Option<Slot>,
}

fn slot_names() -> impl Iterator<Item = String> {
    (1..=SLOTS).map(|number| format!("unsaved-{number}.json"))
}

fn claim(store: &Store, name: String) -> Option<Slot> {
    Some(Slot {
        _claim: store.claim(&name)?,
        name,
    })
}

fn read(store: &Store, slot: &Slot) -> Option<Document> {
    let kept: Kept = serde_json::from_slice(&store.read(&slot.name).ok()??).ok()?;
    Some(Document::unsaved(
        kept.level
            .parse()
            .ok()
            .filter(|_| kept.version <= VERSION)?,
        kept.target,
    ))
}

impl Recovery {
    /// Looks for work that was left behind.
    pub fn load() -> Self {
        let Some(store) = Store::for_user() else {
            return Self::default();
        };
        let mut left_behind = slot_names()
            .filter(|name| store.has(name))
            .filter_map(|name| claim(&store, name));
        let offer =
            left_behind.find_map(|slot| read(&store, &slot).map(|document| (slot, document)));
        drop(left_behind);
        Self {
            store: Some(store),
            offer,
            ..default()
        }
    }

    fn keep(&mut self, level: &Level, target: Option<Target>) -> std::io::Result<()> {
        let Some(store) = &self.store else {
            return Ok(());
        };
        if self.own.is_none() {
            self.own = slot_names()
                .filter(|name| !store.has(name))
                .find_map(|name| claim(store, name));
        }
        let slot = self
            .own
            .as_ref()
            .ok_or(std::io::Error::other("there is nowhere to keep it"))?;
        // A path that is not text is left out, rather than the work.
        let target = target.filter(|target| target.path.to_str().is_some());
        store.write(
            &slot.name,
            &serde_json::to_vec(&Kept {
                version: VERSION,
                target,
                level: level.to_string(),
            })?,
        )?;
        self.taken
            .take()
            .map_or(Ok(()), |taken| store.remove(&taken.name))
    }

    fn empty(&self, slot: Option<Slot>) {
        if let Some((store, slot)) = self.store.as_ref().zip(slot) {
            store.remove(&slot.name).ok();
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, raise_offer)
        .add_systems(
            EguiPrimaryContextPass,
            show_offer
                .run_if(resource_equals(Sheet::Recovery))
                .in_set(FrameSystems::Sheets),
        )
        .add_systems(Last, keep_unsaved_work.after(bevy::window::ExitSystems));
}

fn raise_offer(recovery: Res<Recovery>, mut sheet: ResMut<Sheet>) {
    if recovery.offer.is_some() {
        *sheet = Sheet::Recovery;
    }
}

fn show_offer(
    mut contexts: EguiContexts,
    mut recovery: ResMut<Recovery>,
    mut open: ResMut<Sheet>,
    mut dialogs: Dialogs,
) -> Result {
    let Some((slot, document)) = recovery.offer.take() else {
        return Ok(());
    };
    let (mut is_wanted, mut is_unwanted) = (false, false);
    let is_put_off = sheet(contexts.ctx_mut()?, "Unsaved work was found", 460.0, |ui| {
        ui.label(format!(
            "Ghostgrid stopped before your changes to “{}” were saved.",
            user_text(&document.editor.level().header.name)
        ));
        ui.weak("If you close this, they will be offered again next time.");
        ui.horizontal(|ui| {
            is_wanted = key_button("Open them in the editor", Key::Enter)
                .on(true)
                .show(ui);
            is_unwanted = key_button("Discard them", Key::Delete).show(ui);
        });
    });
    if is_wanted {
        recovery.taken = Some(slot);
        dialogs.after_saving(Then::Edit(Box::new(document)));
    } else if is_unwanted {
        recovery.empty(Some(slot));
    } else if !is_put_off {
        recovery.offer = Some((slot, document));
        return Ok(());
    }
    *open = Sheet::None;
    Ok(())
}

fn keep_unsaved_work(
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    document: If<Res<Document>>,
    mut recovery: ResMut<Recovery>,
    mut notice: ResMut<Notice>,
) {
    let (level, version) = (document.editor.level(), document.editor.version());
    if !document.has_unsaved_work() {
        let own = recovery.own.take();
        recovery.empty(own);
        recovery.kept = None;
    } else if recovery.kept != Some(version) {
        recovery.waited += time.delta_secs();
        let is_due = recovery.waited > DELAY_SECONDS + level.size().area() as f32 / 4e6
            || !exits.is_empty()
            || recovery.taken.is_some();
        // A map of nothing but wall could not be read back, so the copy before it stays.
        if is_due && level.has_open_tile() {
            (recovery.kept, recovery.waited) = (Some(version), 0.0);
            if let Err(error) = recovery.keep(level, document.target().cloned()) {
                notice.warn(format!("Unsaved work would not survive a crash: {error}"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_copy_is_read_whole_but_not_while_its_program_runs() {
        let folder = tempfile::tempdir().unwrap();
        let (store, name) = (
            Store {
                folder: folder.path().into(),
            },
            "unsaved-1.json",
        );
        let copy = r#"{"version":1,"target":{"path":"a.level","contents":7},"level":"P.X\n"}"#;
        store.write(name, copy.as_bytes()).unwrap();

        let slot = claim(&store, name.into()).unwrap();
        assert!(claim(&store, name.into()).is_none());
        let document = read(&store, &slot).unwrap();
        assert_eq!(document.editor.level().to_string(), "P.X\n");
        assert_eq!(
            document.target(),
            Some(&Target {
                path: "a.level".into(),
                contents: Some(7)
            })
        );
        assert!(document.has_unsaved_work());
    }
}
