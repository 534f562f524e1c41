//! Finding the action that a gamepad's button stands for.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use bevy_egui::{EguiContext, EguiInput, PrimaryEguiContext};

use super::offers::ActiveOffers;
use super::queue::{ActionQueue, Control, HeldActions};

/// The left stick counts as the direction pad once it is pushed this far along an axis.
const STICK_THRESHOLD: f32 = 0.55;

pub(super) fn read_gamepads(
    gamepads: Query<&Gamepad>,
    offers: ActiveOffers,
    panels: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    mut held: ResMut<HeldActions>,
    mut queue: ResMut<ActionQueue>,
    mut were_down: Local<HashSet<GamepadButton>>,
) {
    let (mut context, mut panel_input) = panels.into_inner();
    let are_down: HashSet<GamepadButton> = gamepads.iter().flat_map(buttons_down).collect();
    for &button in were_down.difference(&are_down) {
        held.release(Control::Pad(button));
    }
    for &button in are_down.difference(&were_down) {
        if offers.modal.covers_the_map()
            && let Some(keystroke) = keystroke_for(button, context.get_mut())
        {
            panel_input.events.extend(keystroke);
        } else if let Some(offer) = offers.get().for_pad(button) {
            held.press(Control::Pad(button), offer.action);
            queue.push(offer.action);
        }
    }
    *were_down = are_down;
}

fn buttons_down(gamepad: &Gamepad) -> Vec<GamepadButton> {
    // A tap may have come and gone within the frame.
    let pressed = gamepad.get_pressed().chain(gamepad.get_just_pressed());
    let mut buttons: Vec<GamepadButton> = pressed.copied().collect();
    for (button, axis) in [
        (GamepadButton::DPadUp, Vec2::Y),
        (GamepadButton::DPadDown, Vec2::NEG_Y),
        (GamepadButton::DPadLeft, Vec2::NEG_X),
        (GamepadButton::DPadRight, Vec2::X),
    ] {
        if gamepad.left_stick().dot(axis) > STICK_THRESHOLD {
            buttons.push(button);
        }
    }
    buttons
}

/// In a menu, the directions go from button to button as Tab does, and A presses the one reached.
fn keystroke_for(button: GamepadButton, context: &egui::Context) -> Option<[egui::Event; 2]> {
    let is_on_a_button =
        context.memory(|memory| memory.focused().is_some()) && !context.text_edit_focused();
    let (key, modifiers) = match button {
        GamepadButton::DPadDown | GamepadButton::DPadRight => (Key::Tab, egui::Modifiers::NONE),
        GamepadButton::DPadUp | GamepadButton::DPadLeft => (Key::Tab, egui::Modifiers::SHIFT),
        GamepadButton::South if is_on_a_button => (Key::Enter, egui::Modifiers::NONE),
        _ => return None,
    };
    Some([true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    }))
}
