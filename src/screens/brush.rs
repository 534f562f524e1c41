//! Turning gestures into edits, for the editor and the lab alike.

use super::pointer::Gesture;
use crate::grid::Tile;
use crate::level::shapes::{self, Mirror};
use crate::level::{Editor, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Freehand,
    Line,
    Rectangle,
    Fill,
}

/// One press of a button, from when it goes down until it comes up.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub square: Square,
    pub shape: Shape,
    pub mirror: Mirror,
    pub anchor: Tile,
}

impl Stroke {
    /// Draws what `gesture` adds to the stroke, leaving out the tiles in `spared`.
    pub fn follow(self, gesture: Gesture, editor: &mut Editor, spared: &[Tile]) {
        let (size, anchor) = (editor.level().size(), self.anchor);
        let tiles: Vec<Tile> = match (gesture, self.shape) {
            (Gesture::Release, _) => return editor.end_stroke(),
            (Gesture::Press { .. }, shape) => {
                editor.end_stroke();
                if shape == Shape::Fill {
                    shapes::patch(editor.level(), anchor)
                } else {
                    vec![anchor]
                }
            }
            // There is only one of each, so dragging moves it and leaves no trail of floor.
            (Gesture::Drag { to, .. }, _) if matches!(self.square, Square::Hero | Square::Goal) => {
                editor.cancel_stroke();
                vec![to]
            }
            (Gesture::Drag { .. }, Shape::Fill) => return,
            (Gesture::Drag { from, to, .. }, Shape::Freehand) => shapes::line(from, to).collect(),
            (Gesture::Drag { to, .. }, Shape::Line) => {
                editor.cancel_stroke();
                shapes::line(anchor, to).collect()
            }
            (Gesture::Drag { to, .. }, Shape::Rectangle) => {
                editor.cancel_stroke();
                shapes::outline(size.clamp(anchor), size.clamp(to)).collect()
            }
        };
        let images = tiles
            .into_iter()
            .flat_map(|tile| self.mirror.images(size, tile));
        editor.paint(images.filter(|tile| !spared.contains(tile)), self.square);
    }
}
