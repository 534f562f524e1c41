//! Turning the pointer and the keys into orders for the hero.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key};

use crate::grid::{Direction, Moves, Tile};
use crate::nav::{NavGrid, Walker};
use crate::rules::{Hero, HeroOrder};
use crate::screens::pointer::{Button, Gesture, Pointer};
use crate::screens::sheets::Sheet;
use crate::view::Presentation;
use crate::view::actors::Moment;
use crate::view::camera::{Framing, MapCamera};
use crate::view::sound::Cue;

const STEERING_KEYS: [(Direction, [Key; 2]); 4] = [
    (Direction::Up, [Key::ArrowUp, Key::W]),
    (Direction::Right, [Key::ArrowRight, Key::D]),
    (Direction::Down, [Key::ArrowDown, Key::S]),
    (Direction::Left, [Key::ArrowLeft, Key::A]),
];

#[derive(Resource, Debug, Default)]
pub(super) struct Controls {
    /// Whether every click adds a stop, for those with no Shift key.
    pub adds_stops: bool,
    /// Whether the button that is down steers as it moves.
    is_steering: bool,
    /// When the last click was, for the marker's animation.
    pub clicked_at: f32,
}

pub(super) fn follow_hero(
    time: Res<Time<Real>>,
    moment: Moment,
    presentation: Res<Presentation>,
    hero: Single<&Walker, With<Hero>>,
    mut camera: ResMut<MapCamera>,
) {
    let ease = if presentation.reduced_motion {
        1.0
    } else {
        1.0 - (-6.0 * time.delta_secs()).exp()
    };
    camera.follow(moment.position(&hero), ease);
}

pub(super) fn give_orders(
    mut commands: Commands,
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    grid: Res<NavGrid>,
    sheet: Res<Sheet>,
    hero: Single<&Walker, With<Hero>>,
    mut pointer: ResMut<Pointer>,
    mut camera: ResMut<MapCamera>,
    mut controls: ResMut<Controls>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let mut orders = Vec::new();
    for gesture in pointer.read(context, &mut camera) {
        match gesture {
            Gesture::Press {
                button: Button::Right,
                ..
            } => orders.push(HeroOrder::Halt),
            Gesture::Press {
                tile, with_shift, ..
            } => {
                let tile = grid.size().clamp(tile);
                controls.is_steering = !(with_shift || controls.adds_stops);
                controls.clicked_at = time.elapsed_secs();
                orders.push(if controls.is_steering {
                    HeroOrder::GoTo(tile)
                } else {
                    HeroOrder::AddStop(tile)
                });
                cues.write(Cue::Order);
            }
            Gesture::Drag {
                button: Button::Left,
                to,
                ..
            } if controls.is_steering => {
                orders.push(HeroOrder::Track(grid.size().clamp(to)));
            }
            Gesture::Drag { .. } | Gesture::Release => {}
        }
    }
    if *sheet == Sheet::None {
        orders.extend(
            context
                .input(|input| key_directions(input, grid.moves()))
                .into_iter()
                .map(HeroOrder::Run),
        );
    }
    // A player who has panned away to click somewhere is not dragged back; one who can see the hero
    // is followed.
    if !orders.is_empty()
        && camera.framing == Framing::Free
        && camera.visible().contains(hero.position())
    {
        camera.framing = Framing::Zoomed;
    }
    orders.into_iter().for_each(|order| commands.trigger(order));
    Ok(())
}

/// The way that each steering key pressed this frame points. With eight moves, two make a diagonal.
fn key_directions(input: &egui::InputState, moves: Moves) -> Vec<Direction> {
    let held = || {
        STEERING_KEYS
            .into_iter()
            .filter(|(_, keys)| keys.iter().any(|&key| input.key_down(key)))
    };
    let pressed = input.events.iter().filter_map(|event| match *event {
        egui::Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        } if !modifiers.command => {
            // By position, so that the same four keys serve on any layout.
            let key = physical_key.unwrap_or(key);
            STEERING_KEYS
                .into_iter()
                .find(|(_, keys)| keys.contains(&key))
                .map(|(direction, _)| direction)
        }
        _ => None,
    });
    let with_held_key = |direction: Direction| {
        let across = held()
            .map(|(other, _)| other)
            .find(|&other| other != direction && other != direction.opposite());
        let corner = Tile::default()
            .shifted(direction, 1)
            .shifted(across.filter(|_| moves == Moves::Eight)?, 1);
        Direction::toward(Tile::default(), corner)
    };
    pressed
        .map(|direction| with_held_key(direction).unwrap_or(direction))
        .collect()
}
