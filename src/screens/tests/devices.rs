//! A keyboard, a mouse, a touch screen and a gamepad, sending what the real ones would.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested, WindowEvent};
use bevy_egui::egui::Pos2;

use super::rig::Rig;
use crate::grid::Tile;
use crate::view::camera::MapCamera;

/// Where a key is, and what the layout makes of it.
#[derive(Clone)]
pub struct Keycap(pub KeyCode, pub Key);

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
#[rustfmt::skip]
const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

impl Keycap {
    /// A key of a US keyboard.
    pub fn named(name: &str) -> Self {
        let character = |position| Self(position, Key::Character(name.into()));
        match name.as_bytes() {
            [letter @ b'a'..=b'z'] => character(LETTERS[usize::from(letter - b'a')]),
            [digit @ b'0'..=b'9'] => character(DIGITS[usize::from(digit - b'0')]),
            b"ctrl" => Self(KeyCode::ControlLeft, Key::Control),
            b"cmd" => Self(KeyCode::SuperLeft, Key::Super),
            b"alt" => Self(KeyCode::AltLeft, Key::Alt),
            b"shift" => Self(KeyCode::ShiftLeft, Key::Shift),
            b"Esc" => Self(KeyCode::Escape, Key::Escape),
            b"Enter" => Self(KeyCode::Enter, Key::Enter),
            b"Tab" => Self(KeyCode::Tab, Key::Tab),
            b"Backspace" => Self(KeyCode::Backspace, Key::Backspace),
            b"Delete" => Self(KeyCode::Delete, Key::Delete),
            b"Home" => Self(KeyCode::Home, Key::Home),
            b"End" => Self(KeyCode::End, Key::End),
            b"Up" => Self(KeyCode::ArrowUp, Key::ArrowUp),
            b"Down" => Self(KeyCode::ArrowDown, Key::ArrowDown),
            b"Left" => Self(KeyCode::ArrowLeft, Key::ArrowLeft),
            b"Right" => Self(KeyCode::ArrowRight, Key::ArrowRight),
            _ => panic!("no key is called {name}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Down,
    Repeat,
    Up,
}

impl Rig {
    pub fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        windows.single(world).unwrap()
    }

    /// As winit does, it sends an event both by itself and in the one ordered stream.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    pub fn stroke(&mut self, keycap: &Keycap, stroke: Stroke) {
        let window = self.window();
        self.send(KeyboardInput {
            key_code: keycap.0,
            logical_key: keycap.1.clone(),
            state: button_state(stroke != Stroke::Up),
            text: None,
            repeat: stroke == Stroke::Repeat,
            window,
        });
    }

    pub fn hold(&mut self, name: &str) {
        self.stroke(&Keycap::named(name), Stroke::Down);
    }

    pub fn let_go(&mut self, name: &str) {
        self.stroke(&Keycap::named(name), Stroke::Up);
    }

    /// Presses and releases chords, such as `ctrl+s Enter`, without letting a frame go by.
    pub fn tap(&mut self, chords: &str) {
        for chord in chords.split_whitespace() {
            for name in chord.split('+') {
                self.hold(name);
            }
            for name in chord.rsplit('+') {
                self.let_go(name);
            }
        }
    }

    /// The same at a person's pace, with each drawn before the next.
    pub fn press(&mut self, chords: &str) {
        for chord in chords.split_whitespace() {
            self.tap(chord);
            self.settle();
        }
    }

    pub fn move_mouse(&mut self, point: Pos2) {
        let window = self.window();
        self.send(CursorMoved {
            window,
            position: Vec2::new(point.x, point.y),
            delta: None,
        });
    }

    pub fn mouse(&mut self, button: MouseButton, is_down: bool) {
        let window = self.window();
        let state = button_state(is_down);
        self.send(MouseButtonInput {
            button,
            state,
            window,
        });
    }

    /// A press and a release within one frame.
    pub fn click_at(&mut self, point: Pos2) {
        self.move_mouse(point);
        self.mouse(MouseButton::Left, true);
        self.mouse(MouseButton::Left, false);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_at(self.find(label));
        self.run(1);
        self.settle();
    }

    pub fn point_of(&self, x: i32, y: i32) -> Pos2 {
        self.get::<MapCamera>().to_screen(Tile::new(x, y))
    }

    pub fn click_tile(&mut self, x: i32, y: i32) {
        self.click_at(self.point_of(x, y));
        self.run(1);
    }

    /// Holds the left button down on the first tile, and lets it go on the last.
    pub fn drag_through(&mut self, tiles: &[(i32, i32)]) {
        for (place, &(x, y)) in tiles.iter().enumerate() {
            self.move_mouse(self.point_of(x, y));
            if place == 0 {
                self.mouse(MouseButton::Left, true);
            }
            self.run(1);
        }
        self.mouse(MouseButton::Left, false);
        self.run(1);
    }

    /// Types over whatever is in the text field that has the keyboard.
    pub fn type_over(&mut self, text: &str) {
        self.press("ctrl+a");
        let window = self.window();
        self.send(KeyboardInput {
            key_code: KeyCode::KeyT,
            logical_key: Key::Character(text.into()),
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window,
        });
        self.let_go("t");
        self.settle();
    }

    pub fn turn_wheel(&mut self, unit: MouseScrollUnit, y: f32) {
        let window = self.window();
        self.send(MouseWheel {
            unit,
            x: 0.0,
            y,
            window,
            phase: TouchPhase::Moved,
        });
        self.run(1);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, point: Pos2) {
        let window = self.window();
        self.send(TouchInput {
            phase,
            position: Vec2::new(point.x, point.y),
            window,
            force: None,
            id,
        });
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) {
        let window = self.window();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf });
        self.run(1);
        self.settle();
    }

    pub fn close_window(&mut self) {
        let window = self.window();
        self.send(WindowCloseRequested { window });
        self.run(1);
    }

    pub fn plug_in_gamepad(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        };
        let event = GamepadConnectionEvent::new(gamepad, connection);
        self.app.world_mut().write_message(event);
        self.run(1);
        gamepad
    }

    pub fn set_pad_button(&mut self, gamepad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(gamepad, button, value);
        let event = RawGamepadEvent::Button(event);
        self.app.world_mut().write_message(event);
    }

    pub fn press_pad(&mut self, gamepad: Entity, button: GamepadButton) {
        self.set_pad_button(gamepad, button, 1.0);
        self.set_pad_button(gamepad, button, 0.0);
        self.settle();
    }

    pub fn push_stick(&mut self, gamepad: Entity, axis: GamepadAxis, value: f32) {
        let event = RawGamepadAxisChangedEvent::new(gamepad, axis, value);
        let event = RawGamepadEvent::Axis(event);
        self.app.world_mut().write_message(event);
    }
}

fn button_state(is_down: bool) -> ButtonState {
    if is_down {
        ButtonState::Pressed
    } else {
        ButtonState::Released
    }
}
