//! What the mouse or a finger is doing on the map: panning and zooming, or a [`Gesture`] on tiles.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2};

use crate::grid::Tile;
use crate::view::camera::MapCamera;

/// A press is only a click until it has moved this many points or lasted this long, so that a
/// trembling hand or a scrolling map does not turn it into a drag.
const CLICK_SLOP: f32 = 5.0;
const CLICK_SECONDS: f64 = 0.25;
/// A first finger is given this long to be joined by a second, which would make it a pinch.
const PINCH_SECONDS: f64 = 0.12;
const ZOOM_PER_NOTCH: f32 = 1.2;
const POINTS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Tiles here may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press {
        button: Button,
        tile: Tile,
        with_shift: bool,
    },
    Drag {
        button: Button,
        from: Tile,
        to: Tile,
    },
    Release,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    button: Button,
    began_at: Pos2,
    began_on: f64,
    /// The tile last reported, or none while the press itself is being held back.
    tile: Option<Tile>,
    is_dragging: bool,
}

#[derive(Resource, Debug, Default)]
pub struct Pointer {
    /// The tile of the map that the mouse is over.
    pub hover: Option<Tile>,
    position: Option<Pos2>,
    hold: Option<Hold>,
    is_panning: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
}

impl Pointer {
    /// Reads this frame's input. It goes through the events in order, and not the state that they
    /// leave, so that a press and a release within one frame still make a click.
    pub fn read(&mut self, context: &egui::Context, camera: &mut MapCamera) -> Vec<Gesture> {
        let (events, now, has_space, is_touch, pinch) = context.input(|input| {
            (
                input.events.clone(),
                input.time,
                input.key_down(egui::Key::Space),
                input.any_touches(),
                input.multi_touch(),
            )
        });
        let viewport = camera.viewport;
        let is_on_map = |point: Pos2| {
            viewport.contains(point)
                && !egui::Popup::is_any_open(context)
                && context
                    .layer_id_at(point)
                    .is_none_or(|layer| layer.order == egui::Order::Background)
        };
        let mut gestures = Vec::new();
        for event in events {
            match event {
                egui::Event::PointerMoved(point) => {
                    let before = self.position.replace(point).unwrap_or(point);
                    if self.is_panning {
                        camera.pan(point - before);
                    }
                    self.track(camera, now, &mut gestures);
                }
                egui::Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    modifiers,
                } if is_on_map(pos) => {
                    self.position = Some(pos);
                    self.is_panning = has_space || button == PointerButton::Middle;
                    let button = match button {
                        PointerButton::Primary if !self.is_panning => Button::Left,
                        PointerButton::Secondary if !self.is_panning => Button::Right,
                        _ => continue,
                    };
                    self.let_go(camera, &mut gestures);
                    self.hold = Some(Hold {
                        button,
                        began_at: pos,
                        began_on: now,
                        tile: None,
                        is_dragging: false,
                    });
                    if !is_touch {
                        self.report_press(camera, modifiers.shift, &mut gestures);
                    }
                }
                egui::Event::PointerButton { pressed: false, .. } => {
                    self.is_panning = false;
                    self.let_go(camera, &mut gestures);
                }
                egui::Event::PointerGone if self.hold.is_none() => self.position = None,
                egui::Event::MouseWheel { unit, delta, .. } => {
                    let notches = if unit == egui::MouseWheelUnit::Point {
                        delta.y / POINTS_PER_NOTCH
                    } else {
                        delta.y
                    };
                    self.zoom(
                        camera,
                        ZOOM_PER_NOTCH.powf(notches.clamp(-4.0, 4.0)),
                        is_on_map,
                    );
                }
                egui::Event::Zoom(factor) => self.zoom(camera, factor, is_on_map),
                _ => {}
            }
        }
        if let Some(pinch) = pinch.filter(|pinch| is_on_map(pinch.start_pos)) {
            self.hold = self.hold.filter(|hold| hold.tile.is_some());
            self.let_go(camera, &mut gestures);
            camera.pan(pinch.translation_delta);
            camera.zoom_at(pinch.center_pos, pinch.zoom_delta);
        }
        self.track(camera, now, &mut gestures);
        let over = self
            .position
            .filter(|&point| is_on_map(point) && !self.is_panning && pinch.is_none());
        self.hover = over
            .map(|point| camera.tile_at(point))
            .filter(|&tile| camera.size().contains(tile));
        gestures
    }

    /// Whether a button is down on the map.
    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    fn zoom(&self, camera: &mut MapCamera, factor: f32, is_on_map: impl Fn(Pos2) -> bool) {
        if let Some(point) = self.position.filter(|&point| is_on_map(point)) {
            camera.zoom_at(point, factor);
        }
    }

    fn report_press(&mut self, camera: &MapCamera, with_shift: bool, gestures: &mut Vec<Gesture>) {
        if let Some(hold) = self.hold.as_mut().filter(|hold| hold.tile.is_none()) {
            let tile = *hold.tile.insert(camera.tile_at(hold.began_at));
            gestures.push(Gesture::Press {
                button: hold.button,
                tile,
                with_shift,
            });
        }
    }

    fn let_go(&mut self, camera: &MapCamera, gestures: &mut Vec<Gesture>) {
        self.report_press(camera, false, gestures);
        gestures.extend(self.hold.take().map(|_| Gesture::Release));
    }

    fn track(&mut self, camera: &MapCamera, now: f64, gestures: &mut Vec<Gesture>) {
        if self
            .hold
            .is_some_and(|hold| now - hold.began_on > PINCH_SECONDS)
        {
            self.report_press(camera, false, gestures);
        }
        let (Some(hold), Some(point)) = (&mut self.hold, self.position) else {
            return;
        };
        hold.is_dragging |=
            point.distance(hold.began_at) > CLICK_SLOP || now - hold.began_on > CLICK_SECONDS;
        let to = camera.tile_at(point);
        if let Some(from) = hold.tile.filter(|&from| hold.is_dragging && from != to) {
            hold.tile = Some(to);
            gestures.push(Gesture::Drag {
                button: hold.button,
                from,
                to,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Event, Modifiers, pos2, vec2};

    use super::*;
    use crate::grid::Size;
    use crate::view::camera::Framing;

    struct Desk {
        context: egui::Context,
        pointer: Pointer,
        camera: MapCamera,
    }

    impl Desk {
        /// A window of 800 by 600 with a bar across the top.
        fn new() -> Self {
            let mut camera =
                MapCamera::new(Size::new(21, 13).unwrap(), Framing::Whole, Tile::default());
            camera.set_viewport(egui::Rect::from_min_max(
                pos2(0.0, 40.0),
                pos2(800.0, 600.0),
            ));
            Self {
                context: egui::Context::default(),
                pointer: Pointer::default(),
                camera,
            }
        }

        /// One frame, with a floating panel over the middle of the map.
        fn frame(&mut self, events: Vec<Event>) -> Vec<Gesture> {
            let mut gestures = Vec::new();
            let output = self.context.run_ui(
                egui::RawInput {
                    events,
                    ..default()
                },
                |ui| {
                    let panel = egui::Area::new("panel".into()).fixed_pos(pos2(380.0, 300.0));
                    panel.show(ui.ctx(), |ui| ui.allocate_space(vec2(40.0, 40.0)));
                    gestures.extend(self.pointer.read(ui.ctx(), &mut self.camera));
                },
            );
            output.drop_without_applying_deltas();
            gestures
        }

        fn click(&mut self, point: Pos2) -> Vec<Gesture> {
            let button = |pressed| press(point, PointerButton::Primary, pressed);
            self.frame(vec![
                Event::PointerMoved(point),
                button(true),
                button(false),
            ])
        }
    }

    fn press(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    fn click_on(tile: Tile) -> [Gesture; 2] {
        [
            Gesture::Press {
                button: Button::Left,
                tile,
                with_shift: false,
            },
            Gesture::Release,
        ]
    }

    #[test]
    fn a_press_and_release_within_one_frame_is_one_click() {
        let (mut desk, tile) = (Desk::new(), Tile::new(3, 2));
        assert_eq!(desk.click(desk.camera.to_screen(tile)), click_on(tile));
        assert_eq!(desk.frame(vec![]), []);
    }

    #[test]
    fn a_click_on_a_panel_does_not_reach_the_map() {
        let mut desk = Desk::new();
        desk.frame(vec![]);
        desk.frame(vec![]);
        assert_eq!(desk.click(pos2(400.0, 320.0)), []);
        assert_eq!(desk.click(pos2(400.0, 20.0)), []);
        assert_eq!(desk.pointer.hover, None);
    }

    #[test]
    fn a_drag_reports_each_move_to_another_tile() {
        let (mut desk, from, to) = (Desk::new(), Tile::new(1, 1), Tile::new(5, 1));
        desk.frame(vec![press(
            desk.camera.to_screen(from),
            PointerButton::Secondary,
            true,
        )]);
        let moved = desk.frame(vec![Event::PointerMoved(desk.camera.to_screen(to))]);
        assert_eq!(
            moved,
            [Gesture::Drag {
                button: Button::Right,
                from,
                to
            }]
        );
    }

    #[test]
    fn the_wheel_zooms_at_the_pointer_and_the_middle_button_pans() {
        let (mut desk, corner) = (Desk::new(), Tile::new(20, 12));
        let (point, before) = (desk.camera.to_screen(corner), desk.camera.points_per_tile());
        let (unit, phase) = (egui::MouseWheelUnit::Line, egui::TouchPhase::Move);
        let wheel = Event::MouseWheel {
            unit,
            delta: vec2(0.0, 2.0),
            phase,
            modifiers: Modifiers::NONE,
        };
        desk.frame(vec![Event::PointerMoved(point), wheel]);
        assert!(desk.camera.points_per_tile() > before * 1.4);
        assert!(desk.camera.to_screen(corner).distance(point) < 0.01);

        let moved = point - vec2(150.0, 90.0);
        let middle = |point, pressed| press(point, PointerButton::Middle, pressed);
        assert_eq!(
            desk.frame(vec![
                middle(point, true),
                Event::PointerMoved(moved),
                middle(moved, false)
            ]),
            []
        );
        assert_eq!(desk.click(moved), click_on(corner));
    }
}
