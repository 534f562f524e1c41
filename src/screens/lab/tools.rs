//! What the pointer does in the lab: placing the ends, and drawing on the map.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Key, Ui};

use super::Lab;
use crate::grid::Tile;
use crate::level::Square;
use crate::screens::brush::Stroke;
use crate::screens::pointer::{Button, Gesture, Pointer};
use crate::screens::widgets::key_button;
use crate::view::camera::MapCamera;

#[derive(Default)]
pub(super) struct Tools {
    /// What the left button paints, or none if it places the ends.
    paint: Option<Square>,
    /// Which end the next click places: 0 the start, 1 the goal.
    next_end: usize,
    held: Option<Held>,
}

#[derive(Clone, Copy)]
enum Held {
    End(usize),
    Brush(Stroke),
}

impl Tools {
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let ends = [
            "A click places the start. Either end can be dragged.",
            "A click places the goal. Either end can be dragged.",
        ];
        for (label, key, paint, tip) in [
            (
                ["Start", "Goal"][self.next_end],
                Key::Num1,
                None,
                ends[self.next_end],
            ),
            (
                "Wall",
                Key::Num2,
                Some(Square::Wall),
                "The right button also toggles walls",
            ),
            ("Mud", Key::Num3, Some(Square::Mud), "Costs 3 to enter"),
            ("Water", Key::Num4, Some(Square::Water), "Costs 5 to enter"),
            ("Floor", Key::Num5, Some(Square::Floor), "Costs 1 to enter"),
        ] {
            if key_button(label, key)
                .tip(tip)
                .on(self.paint == paint)
                .show(ui)
            {
                self.paint = paint;
            }
        }
    }
}

pub(super) fn use_tools(
    mut contexts: EguiContexts,
    mut pointer: ResMut<Pointer>,
    mut camera: ResMut<MapCamera>,
    mut lab: ResMut<Lab>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // The panes are all of one size, so the camera serves whichever of them the pointer is in.
    let point = context.input(|input| {
        if pointer.is_held() {
            input.pointer.press_origin()
        } else {
            input.pointer.latest_pos()
        }
    });
    let pane = lab
        .panes
        .iter()
        .find(|pane| point.is_some_and(|point| pane.contains(point)));
    if let Some(&pane) = pane
        .or(lab.panes.first())
        .filter(|_| pane.is_some() || !pointer.is_held())
    {
        camera.set_viewport(pane);
    }
    for gesture in pointer.read(context, &mut camera) {
        lab.follow(gesture);
    }
    Ok(())
}

impl Lab {
    fn follow(&mut self, gesture: Gesture) {
        if let Gesture::Press { button, tile, .. } = gesture {
            // A press during the carving only cuts it short.
            self.tools.held = self
                .take_up(button, tile)
                .filter(|_| self.carving.take().is_none());
        }
        let ends = self.experiment.question.ends;
        match (self.tools.held, gesture) {
            (Some(Held::Brush(stroke)), _) => {
                stroke.follow(gesture, &mut self.experiment.editor, &ends)
            }
            (Some(Held::End(end)), Gesture::Press { tile, .. }) if tile != ends[end] => {
                self.place(end, tile);
                self.tools.next_end = 1 - end;
                self.playback.run_from_start();
            }
            (Some(Held::End(end)), Gesture::Drag { to, .. })
                if self.experiment.level().at(to).is_open() =>
            {
                self.place(end, to);
                self.playback.show_result();
            }
            _ => {}
        }
    }

    fn take_up(&self, button: Button, tile: Tile) -> Option<Held> {
        let here = self.experiment.level().at(tile);
        let brush = |square| {
            Held::Brush(Stroke {
                square,
                shape: default(),
                mirror: default(),
                anchor: tile,
            })
        };
        let grabbed = self
            .experiment
            .question
            .ends
            .iter()
            .position(|&end| end == tile);
        match (button, grabbed, self.tools.paint) {
            (Button::Right, ..)
                if here == Square::Wall && self.experiment.level().size().contains(tile) =>
            {
                Some(brush(Square::Floor))
            }
            (Button::Right, ..) => Some(brush(Square::Wall)),
            (Button::Left, Some(end), _) => Some(Held::End(end)),
            (Button::Left, None, Some(square)) => Some(brush(square)),
            (Button::Left, None, None) => here.is_open().then_some(Held::End(self.tools.next_end)),
        }
    }

    fn place(&mut self, end: usize, tile: Tile) {
        self.experiment.question.ends[end] = tile;
        debug!("lab {} placed at {tile}", ["start", "goal"][end]);
    }
}
