//! Actions that have been asked for, and are waiting their turn.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::action::Action;

#[derive(Resource, Default)]
pub struct ActionQueue {
    waiting: VecDeque<Action>,
    postponed: Vec<Action>,
}

impl ActionQueue {
    pub fn push(&mut self, action: Action) {
        self.waiting.push_back(action);
    }

    /// Puts it ahead of all that are waiting.
    pub fn push_first(&mut self, action: Action) {
        self.waiting.push_front(action);
    }

    /// Holds it back until the panels have been drawn once more. A text field takes in what was
    /// typed as it is drawn, and Enter must not get ahead of that.
    pub(super) fn postpone(&mut self, action: Action) {
        self.postponed.push(action);
    }

    pub(super) fn begin_frame(&mut self) {
        self.waiting.extend(self.postponed.drain(..));
    }

    pub(super) fn pop(&mut self) -> Option<Action> {
        self.waiting.pop_front()
    }
}

/// A key or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Key(KeyCode),
    Pad(GamepadButton),
}

/// The controls that are down, each with the action that it stood for when it was pressed.
#[derive(Resource, Default)]
pub struct HeldActions(Vec<(Control, Action)>);

impl HeldActions {
    pub fn iter(&self) -> impl Iterator<Item = Action> {
        self.0.iter().map(|&(_, action)| action)
    }

    pub(super) fn press(&mut self, control: Control, action: Action) {
        self.release(control);
        self.0.push((control, action));
    }

    pub(super) fn release(&mut self, control: Control) {
        self.0.retain(|&(other, _)| other != control);
    }

    /// A window that has lost the keyboard is not told when keys come up.
    pub(super) fn release_keys(&mut self) {
        self.0
            .retain(|(control, _)| matches!(control, Control::Pad(_)));
    }
}
