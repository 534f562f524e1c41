//! Pieces that the screens share. A key exists only as a [`KeyButton`], so each has a visible name.

use bevy_egui::egui::{self, Key, Modifiers, RichText, Ui};

use crate::grid::Size;
use crate::level::Editor;
use crate::view::palette;

/// A button that a key also presses.
#[must_use]
pub struct KeyButton<'a> {
    label: &'a str,
    key: Key,
    modifiers: Modifiers,
    tip: &'a str,
    is_on: bool,
    is_enabled: bool,
}

pub fn key_button(label: &str, key: Key) -> KeyButton<'_> {
    KeyButton {
        label,
        key,
        modifiers: Modifiers::NONE,
        tip: "",
        is_on: false,
        is_enabled: true,
    }
}

impl<'a> KeyButton<'a> {
    pub fn tip(self, tip: &'a str) -> Self {
        Self { tip, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    /// With Ctrl, or Cmd on a Mac.
    pub fn with_command(self) -> Self {
        Self {
            modifiers: Modifiers::COMMAND,
            ..self
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Shows it, and says whether it was pressed, by pointer or by key.
    pub fn show(self, ui: &mut Ui) -> bool {
        let name = match self.key {
            Key::Escape => "Esc",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::Minus => "-",
            key => key.symbol_or_name(),
        };
        let command = if cfg!(target_os = "macos") {
            "Cmd+"
        } else {
            "Ctrl+"
        };
        let name = format!(
            "{}{name}",
            if self.modifiers.command { command } else { "" }
        );
        let name = RichText::new(name)
            .monospace()
            .size(10.5)
            .color(palette::ACCENT);
        let button = egui::Button::new((self.label, name))
            .selected(self.is_on)
            .wrap_mode(egui::TextWrapMode::Extend);
        let mut response = ui.add_enabled(self.is_enabled, button);
        if !self.tip.is_empty() {
            response = response.on_hover_text(self.tip);
        }
        response.clicked()
            || (self.is_enabled
                && takes_keys(ui)
                && ui.input_mut(|input| input.consume_key(self.modifiers, self.key)))
    }

    /// Shows it as a switch for `value`, and says whether that changed.
    pub fn toggle(self, ui: &mut Ui, value: &mut bool) -> bool {
        let is_pressed = self.on(*value).show(ui);
        *value ^= is_pressed;
        is_pressed
    }
}

/// Keys belong to a text field while it is being typed in, and to a sheet while one is open.
pub fn takes_keys(ui: &Ui) -> bool {
    !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}

/// The whole window, for a screen to cut its panels from.
pub fn whole_window(context: &egui::Context) -> Ui {
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    Ui::new(context.clone(), "window".into(), builder)
}

pub fn panel(ui: &mut Ui, panel: egui::Panel, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new()
        .fill(palette::PANEL)
        .inner_margin(egui::Margin::symmetric(8, 5));
    panel.frame(frame).resizable(false).show(ui, contents);
}

/// A titled box over everything else, no larger than the window. Gives whether it was dismissed.
pub fn sheet(
    context: &egui::Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let room = context.viewport_rect().size() - egui::vec2(56.0, 110.0);
    let frame = egui::Frame::window(&context.global_style()).inner_margin(16);
    let modal = egui::Modal::new(egui::Id::new(title))
        .frame(frame)
        .backdrop_color(egui::Color32::from_black_alpha(170));
    let shown = modal.show(context, |ui| {
        ui.set_width(width.min(room.x));
        let (_, is_closed) = egui::Sides::new().show(
            ui,
            |ui| ui.heading(title),
            |ui| key_button("Close", Key::Escape).show(ui),
        );
        ui.add_space(8.0);
        egui::ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, contents);
        is_closed
    });
    shown.inner || shown.backdrop_response.clicked()
}

/// A drop-down list of `choices`. Gives whether `value` changed.
pub fn choice<T: Copy + PartialEq + ToString>(
    ui: &mut Ui,
    prefix: &str,
    value: &mut T,
    choices: &[T],
) -> bool {
    // A list does not wrap onto the next row by itself, as a button does.
    if ui.layout().main_wrap && ui.available_size_before_wrap().x < 170.0 {
        ui.end_row();
    }
    let before = *value;
    let list = egui::ComboBox::from_id_salt((prefix, std::any::type_name::<T>()))
        .width(0.0)
        .height(400.0);
    list.selected_text(format!("{prefix}{}", value.to_string()))
        .show_ui(ui, |ui| {
            for &choice in choices {
                ui.selectable_value(value, choice, choice.to_string());
            }
        });
    *value != before
}

/// A width and a height, each kept from falling below `least`.
pub fn size_fields(ui: &mut Ui, size: &mut Size, least: [i32; 2]) {
    let mut side = |prefix: &str, mut value: i32, least: i32| {
        ui.add(
            egui::DragValue::new(&mut value)
                .range(least..=Size::MAX_SIDE as i32)
                .prefix(prefix)
                .update_while_editing(false),
        );
        value as usize
    };
    *size = Size::new(
        side("", size.width(), least[0]),
        side("× ", size.height(), least[1]),
    )
    .unwrap_or(*size);
}

pub fn undo_buttons(ui: &mut Ui, editor: &mut Editor) {
    // Ctrl+Z would match with Shift held too, so this is asked first.
    let is_shifted = takes_keys(ui)
        && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
    if key_button("Undo", Key::Z)
        .with_command()
        .enabled(editor.can_undo())
        .show(ui)
    {
        editor.undo();
    }
    if key_button("Redo", Key::Y)
        .with_command()
        .enabled(editor.can_redo())
        .show(ui)
        || is_shifted
    {
        editor.redo();
    }
}

/// A user's text, made safe to show and short enough to lay out on every frame.
pub fn user_text(text: &str) -> String {
    crate::level::printable(&text.chars().take(300).collect::<String>())
}
