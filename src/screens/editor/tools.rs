//! What to draw and with which tool, and the edits that follow.

use bevy::prelude::*;

use crate::grid::Tile;
use crate::level::Square;
use crate::level::shapes::{Mirror, reachable_floor};
use crate::screens::dialogs::maze::MakeMaze;
use crate::screens::drawing::OpenDocumentMut;
use crate::screens::screen::Screen;
use crate::ui::action::Action;
use crate::ui::brush::{Shape, Stroke};
use crate::ui::gesture::{Button, Gesture};
use crate::ui::notice::Notice;
use crate::ui::offers::{OfferActions, ScreenOffers};

#[derive(Resource)]
pub(super) struct Tools {
    square: Square,
    shape: Shape,
    pub mirror: Mirror,
    /// Whether the next click takes up what it lands on.
    is_picking: bool,
    stroke: Option<Stroke>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            square: Square::Wall,
            shape: Shape::default(),
            mirror: Mirror::default(),
            is_picking: false,
            stroke: None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_editing = in_state(Screen::Editor);
    app.init_resource::<Tools>()
        .add_systems(OfferActions, offer_tools.run_if(is_editing.clone()))
        .add_observer(choose_tool)
        .add_observer(draw.run_if(is_editing.clone()))
        .add_observer(start_from_maze.run_if(is_editing));
}

fn offer_tools(tools: Res<Tools>, mut offers: ResMut<ScreenOffers>) {
    for square in Square::ALL {
        offers.add(Action::Paint(square)).on(tools.square == square);
    }
    for shape in Shape::ALL {
        let is_in_use = tools.shape == shape && !tools.is_picking;
        offers.add(Action::UseShape(shape)).on(is_in_use);
    }
    offers.add(Action::Pick).on(tools.is_picking);
    offers
        .add(Action::Mirror)
        .labelled(format!("Mirror: {}", tools.mirror))
        .on(tools.mirror != Mirror::Off);
    offers.add(Action::FillWithDots);
}

fn choose_tool(action: On<Action>, mut tools: ResMut<Tools>) {
    match *action {
        Action::Paint(square) => {
            tools.square = square;
            tools.is_picking = false;
        }
        Action::UseShape(shape) => {
            tools.shape = shape;
            tools.is_picking = false;
        }
        Action::Pick => tools.is_picking = !tools.is_picking,
        Action::Mirror => {
            let next = (tools.mirror as usize + 1) % Mirror::ALL.len();
            tools.mirror = Mirror::ALL[next];
        }
        _ => {}
    }
}

fn draw(action: On<Action>, mut tools: ResMut<Tools>, mut document: OpenDocumentMut) {
    let editor = &mut document.editor;
    match *action {
        Action::Point(gesture) => {
            if let Gesture::Press { button, tile, .. } = gesture {
                tools.press(button, tile, editor.level().at(tile));
            }
            if let Some(stroke) = tools.stroke {
                stroke.follow(gesture, editor, &[]);
            }
        }
        Action::FillWithDots => {
            editor.end_stroke();
            editor.paint(reachable_floor(editor.level()), Square::Dot);
            editor.end_stroke();
        }
        _ => {}
    }
}

impl Tools {
    fn press(&mut self, button: Button, tile: Tile, square_there: Square) {
        if button == Button::Left && self.is_picking {
            self.square = square_there;
            self.is_picking = false;
            self.stroke = None;
            return;
        }
        let square = match button {
            Button::Left => self.square,
            Button::Right => Square::Floor,
        };
        self.stroke = Some(Stroke {
            square,
            shape: self.shape,
            mirror: self.mirror,
            anchor: tile,
        });
    }
}

/// The level keeps its name, its rules and its file. Only an arena's tunnels need `wrap`.
fn start_from_maze(order: On<MakeMaze>, mut document: OpenDocumentMut, mut notice: ResMut<Notice>) {
    match order.0.make() {
        Ok(mut maze) => {
            let wrap = maze.header.wrap;
            maze.header = document.level().header.clone();
            maze.header.wrap = wrap;
            document.editor.replace(maze);
        }
        Err(too_small) => notice.warn(too_small.to_string()),
    }
}
