//! Choosing what to draw, and with which tool.

use bevy_egui::egui::{self, Align2, Color32, FontId, Key, Ui, vec2};

use super::canvas::Tools;
use crate::level::Square;
use crate::level::shapes::Mirror;
use crate::screens::brush::Shape;
use crate::screens::widgets::{key_button, takes_keys};
use crate::view::actors::ghost_body;
use crate::view::{Art, palette, sheet};

pub(super) const WIDTH: f32 = 204.0;
const SWATCH: egui::Vec2 = vec2(44.0, 50.0);
const KEYS: [Key; 10] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
];

pub(super) fn show(ui: &mut Ui, art: &Art, tools: &mut Tools) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for (place, square) in Square::ALL.into_iter().enumerate() {
            if swatch(
                ui,
                art,
                square,
                KEYS.get(place).copied(),
                tools.square == square,
            ) {
                (tools.square, tools.is_picking) = (square, false);
            }
        }
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        for (label, key, shape) in [
            ("Brush", Key::B, Shape::Freehand),
            ("Line", Key::N, Shape::Line),
            ("Rectangle", Key::R, Shape::Rectangle),
            ("Fill", Key::G, Shape::Fill),
        ] {
            if key_button(label, key)
                .on(tools.shape == shape && !tools.is_picking)
                .show(ui)
            {
                (tools.shape, tools.is_picking) = (shape, false);
            }
        }
        key_button("Pick", Key::I)
            .tip("Take up whatever is clicked next")
            .toggle(ui, &mut tools.is_picking);
    });
    if key_button(&format!("Mirror: {}", tools.mirror), Key::M)
        .on(tools.mirror != Mirror::Off)
        .show(ui)
    {
        tools.mirror = Mirror::ALL[(tools.mirror as usize + 1) % Mirror::ALL.len()];
    }
    ui.weak("The right button erases.");
}

/// Gives whether it was chosen, by pointer or by key.
fn swatch(ui: &mut Ui, art: &Art, square: Square, key: Option<Key>, is_chosen: bool) -> bool {
    let (area, response) = ui.allocate_exact_size(SWATCH, egui::Sense::click());
    let outline = if is_chosen || response.hovered() {
        palette::ACCENT
    } else {
        palette::OUTLINE
    };
    let fill = if is_chosen {
        palette::RAISED
    } else {
        palette::BACKDROP
    };
    ui.painter().rect(
        area,
        6.0,
        fill,
        (if is_chosen { 2.0 } else { 1.0 }, outline),
        egui::StrokeKind::Inside,
    );
    paint_icon(
        ui,
        art,
        square,
        egui::Rect::from_center_size(area.center() - vec2(0.0, 6.0), egui::Vec2::splat(32.0)),
    );

    let (painter, name) = (ui.painter(), square.to_string());
    painter.text(
        area.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        &name,
        FontId::proportional(if name.len() > 7 { 9.0 } else { 10.5 }),
        palette::TEXT,
    );
    painter.text(
        area.left_top() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        key.map_or("", Key::symbol_or_name),
        FontId::monospace(9.5),
        palette::ACCENT,
    );
    let tip = match square {
        Square::AnyGhost => "G in the file: the next personality in turn".into(),
        _ => format!("{} in the file", square.symbol()),
    };
    response.on_hover_text(tip).clicked()
        || key.is_some_and(|key| {
            takes_keys(ui) && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
        })
}

fn paint_icon(ui: &Ui, art: &Art, square: Square, area: egui::Rect) {
    let picture = |strip: sheet::Strip, tint: Color32| {
        art.icon(strip.first, area.width())
            .tint(tint)
            .paint_at(ui, area)
    };
    let block = |fill: Color32, edge: Color32| {
        _ = ui.painter().rect(
            area.shrink(6.0),
            6.0,
            fill,
            (1.5, edge),
            egui::StrokeKind::Inside,
        )
    };
    match square {
        Square::Wall => block(palette::RAISED, palette::ACCENT),
        Square::Floor => block(palette::BACKDROP, palette::OUTLINE),
        Square::Mud => block(palette::MUD, palette::MUD),
        Square::Water => block(
            palette::WATER.lerp_to_gamma(palette::ACCENT, 0.1),
            palette::ACCENT.gamma_multiply(0.5),
        ),
        Square::Dot => picture(sheet::DOT, Color32::WHITE),
        Square::Pellet => picture(sheet::PELLET, Color32::WHITE),
        Square::Door => picture(sheet::DOOR, Color32::WHITE),
        Square::Hero => picture(sheet::HERO, Color32::WHITE),
        Square::Goal => picture(sheet::GOAL, Color32::WHITE),
        Square::AnyGhost => picture(sheet::CHASER, palette::FAINT_TEXT),
        Square::Ghost(personality) => picture(ghost_body(personality), palette::ghost(personality)),
    }
    if square.is_ghost() {
        art.paint_eyes(ui, area);
    }
}
