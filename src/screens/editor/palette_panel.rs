//! The panel for choosing what to draw, and with which tool.

use bevy_egui::egui::{self, Align2, Color32, FontId, StrokeKind, Ui, vec2};

use super::canvas::picture_of;
use crate::level::{Square, Turn};
use crate::ui::action::Action;
use crate::ui::brush::Shape;
use crate::ui::buttons::Buttons;
use crate::view::art::Art;
use crate::view::palette;

pub(super) const WIDTH: f32 = 204.0;
const SELECTING: [Action; 10] = [
    Action::SelectArea,
    Action::SelectAll,
    Action::Cut,
    Action::Copy,
    Action::Paste,
    Action::Erase,
    Action::Turn(Turn::FlipAcross),
    Action::Turn(Turn::FlipDown),
    Action::Turn(Turn::Clockwise),
    Action::CropToSelection,
];
const SWATCH: egui::Vec2 = vec2(44.0, 50.0);

pub(super) fn show(ui: &mut Ui, buttons: &mut Buttons, art: &Art) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for square in Square::ALL {
            show_swatch(ui, buttons, art, square);
        }
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        buttons.show_all(ui, Shape::ALL.map(Action::UseShape));
        buttons.show_all(ui, [Action::Pick, Action::FillShapes, Action::Mirror]);
    });
    ui.weak("The right button erases.");
    ui.separator();
    ui.horizontal_wrapped(|ui| buttons.show_all(ui, SELECTING));
}

fn show_swatch(ui: &mut Ui, buttons: &mut Buttons, art: &Art, square: Square) {
    let action = Action::Paint(square);
    let is_chosen = buttons.offer(action).is_some_and(|offer| offer.is_on);
    let (area, response) = ui.allocate_exact_size(SWATCH, egui::Sense::click());
    let (fill, outline) = if is_chosen {
        (palette::RAISED, (2.0, palette::ACCENT))
    } else if response.hovered() || response.has_focus() {
        (palette::BACKDROP, (1.0, palette::ACCENT))
    } else {
        (palette::BACKDROP, (1.0, palette::OUTLINE))
    };
    let painter = ui.painter();
    painter.rect(area, 6.0, fill, outline, StrokeKind::Inside);
    let icon = egui::Rect::from_center_size(area.center() - vec2(0.0, 6.0), vec2(32.0, 32.0));
    paint_icon(ui, art, square, icon);

    let name = square.to_string();
    let font = FontId::proportional(if name.len() > 7 { 9.0 } else { 10.5 });
    let bottom = area.center_bottom() - vec2(0.0, 2.0);
    painter.text(bottom, Align2::CENTER_BOTTOM, &name, font, palette::TEXT);
    let key = buttons.key_name(action).unwrap_or_default();
    let corner = area.left_top() + vec2(4.0, 2.0);
    let font = FontId::monospace(9.5);
    painter.text(corner, Align2::LEFT_TOP, key, font, palette::ACCENT);

    let tip = match square {
        Square::AnyGhost => "G in the file: the next personality in turn".into(),
        _ => format!("{} in the file", square.symbol()),
    };
    if response.on_hover_text(tip).clicked() {
        buttons.emit(action);
    }
}

fn paint_icon(ui: &Ui, art: &Art, square: Square, area: egui::Rect) {
    let block = |fill: Color32, edge: Color32| {
        let outline = (1.5, edge);
        ui.painter()
            .rect(area.shrink(6.0), 6.0, fill, outline, StrokeKind::Inside);
    };
    match square {
        Square::Wall => block(palette::RAISED, palette::ACCENT),
        Square::Floor => block(palette::BACKDROP, palette::OUTLINE),
        Square::Mud => block(palette::MUD, palette::MUD),
        Square::Water => block(
            palette::WATER.lerp_to_gamma(palette::ACCENT, 0.1),
            palette::ACCENT.gamma_multiply(0.5),
        ),
        _ => {
            let (picture, tint) = picture_of(square);
            let icon = art.icon(picture.first, area.width());
            icon.tint(tint).paint_at(ui, area);
        }
    }
    if square.is_ghost() {
        art.paint_eyes(ui, area);
    }
}
