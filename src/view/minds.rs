//! The minds overlay: each ghost's target and route, and the reasoning that led to them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Shape, Stroke};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::actors::{Moment, walker_size};
use super::camera::MapCamera;
use super::effects::{map_painter, plate};
use super::pen::{Layer, Pen, Stamp};
use super::{FrameSystems, Presentation, palette, sheet};
use crate::grid::{Grid, Tile};
use crate::level::{Brains, Personality};
use crate::nav::{NavGrid, Route, Walker};
use crate::rules::{Ghost, GhostMode, Mood, SHY_RADIUS, Sighting, Timetable, choose_exit};

/// In a crowd, only this many ghosts, the nearest to the hero, show their minds.
const MOST_MINDS: usize = 8;
/// How many of an arcade ghost's choices are played forward.
const FORESIGHT: usize = 16;

#[derive(SystemParam)]
pub struct Minds<'w, 's> {
    sighting: Res<'w, Sighting>,
    timetable: Res<'w, Timetable>,
    ghosts: Query<'w, 's, (&'static Ghost, &'static Walker, &'static Route)>,
}

impl Minds<'_, '_> {
    /// The first ghost of each personality, with a sentence on what it is thinking.
    pub fn thoughts(&self) -> Vec<(Personality, String)> {
        let firsts = self.ghosts.iter().filter(|(ghost, ..)| ghost.is_first());
        let mut thoughts: Vec<_> = firsts
            .map(|(ghost, walker, _)| (ghost.personality, self.thought(ghost, walker)))
            .collect();
        thoughts.sort();
        thoughts
    }

    fn thought(&self, ghost: &Ghost, walker: &Walker) -> String {
        let Some(target) = self.target(ghost, walker) else {
            return match ghost.mode() {
                GhostMode::Frightened => "is frightened, and turns at random".into(),
                _ => "waits in the house for its turn".into(),
            };
        };
        let reason = match (ghost.mode(), ghost.personality) {
            (GhostMode::Leaving, _) => "leaves the house for",
            (GhostMode::Eyes, _) => "was eaten, and races home to",
            (GhostMode::Scatter, _) => "scatters to its corner,",
            (_, Personality::Chaser) if self.timetable.mood() == Mood::Scatter => {
                "no longer scatters, and aims at you,"
            }
            (_, Personality::Chaser) => "aims straight at you,",
            (_, Personality::Ambusher) => "aims four tiles ahead of you,",
            (_, Personality::Flanker) if self.sighting.chaser.is_none() => {
                "aims two tiles ahead of you,"
            }
            (_, Personality::Flanker) => "doubles the chaser's line to you,",
            (_, Personality::Shy) if target == self.sighting.hero => {
                "is outside its circle, so aims at you,"
            }
            (_, Personality::Shy) => "is too close, so backs off to",
        };
        format!("{reason} {target}")
    }

    /// What the ghost would aim at now. Its route was planned on its last tile, so may lag a
    /// little.
    fn target(&self, ghost: &Ghost, walker: &Walker) -> Option<Tile> {
        match ghost.mode() {
            GhostMode::Chase => Some(
                self.sighting
                    .chase_target(ghost.personality, walker.next_tile()),
            ),
            GhostMode::Scatter => Some(self.sighting.scatter_target(ghost.personality)),
            GhostMode::Leaving | GhostMode::Eyes => ghost.target(),
            GhostMode::Waiting | GhostMode::Frightened => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_on = |presentation: Res<Presentation>| presentation.shows_minds;
    app.add_systems(
        EguiPrimaryContextPass,
        draw_minds.run_if(is_on).in_set(FrameSystems::Game),
    );
}

fn draw_minds(
    mut contexts: EguiContexts,
    minds: Minds,
    moment: Moment,
    grid: Res<NavGrid>,
    camera: Res<MapCamera>,
    mut pen: ResMut<Pen>,
) -> Result {
    let painter = map_painter(contexts.ctx_mut()?, &camera);
    let mut nearest: Vec<_> = minds.ghosts.iter().collect();
    if nearest.len() > MOST_MINDS {
        nearest.select_nth_unstable_by_key(MOST_MINDS, |(_, w, _)| {
            w.tile().distance_squared(minds.sighting.hero)
        });
        nearest.truncate(MOST_MINDS);
    }
    for (ghost, walker, route) in nearest {
        let (position, colour) = (moment.position(walker), palette::ghost(ghost.personality));
        if ghost.mode() != GhostMode::Waiting {
            let above = camera.to_screen(position - Vec2::Y * walker_size(&camera) * 0.45)
                - egui::vec2(0.0, 8.0);
            plate(&painter, above, &ghost.mode().to_string(), 12.0, colour);
        }
        let Some(target) = minds.target(ghost, walker) else {
            continue;
        };

        // Each has a lane of its own, so that routes down one corridor can be told apart.
        let lane = Vec2::splat([-0.1, 0.1, -0.2, 0.2][ghost.personality as usize]);
        let ahead = std::iter::once(walker.next_tile()).chain(route.waypoints());
        if minds.sighting.brains == Brains::Arcade && route.destination().is_none() {
            pen.route(
                &camera,
                position,
                foresee(&grid, walker, route, target).into_iter(),
                lane,
                colour,
            );
        } else {
            pen.route(&camera, position, ahead, lane, colour);
        }
        let size = walker_size(&camera) * (0.8 + 0.1 * ghost.personality as u8 as f32);
        pen.draw(
            Stamp::new(sheet::RING.first, target, Layer::Markers)
                .sized(size)
                .tinted(colour),
        );
        pen.draw(
            Stamp::new(sheet::CROSS.first, target, Layer::Markers)
                .sized(size * 0.5)
                .tinted(colour),
        );
        if ghost.mode() == GhostMode::Chase {
            draw_reasoning(
                &painter,
                &camera,
                &minds.sighting,
                ghost.personality,
                target,
                colour,
            );
        }
    }
    Ok(())
}

/// Where the junction rule would take a ghost if its target stood still.
fn foresee(grid: &Grid, walker: &Walker, route: &Route, target: Tile) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = [walker.last_tile(), walker.next_tile()]
        .into_iter()
        .chain(route.waypoints())
        .collect();
    while let [.., before, here] = tiles[..]
        && tiles.len() < FORESIGHT
        && here != target
        && let Some(exit) = choose_exit(grid, here, grid.direction_between(before, here), target)
    {
        tiles.extend(grid.step(here, exit));
    }
    tiles.split_off(1)
}

fn draw_reasoning(
    painter: &egui::Painter,
    camera: &MapCamera,
    sighting: &Sighting,
    personality: Personality,
    target: Tile,
    colour: Color32,
) {
    let stroke = Stroke::new(1.5, colour);
    let dashed =
        |points: &[egui::Pos2]| painter.extend(Shape::dashed_line(points, stroke, 6.0, 5.0));
    // A line that runs far off a large map would be thousands of dashes that nobody sees.
    let line = |from: Tile, to: Tile| match [from, to].map(|tile| camera.to_screen(tile)) {
        ends if ends[0].distance(ends[1]) < 4000.0 => dashed(&ends),
        ends => drop(painter.line_segment(ends, stroke)),
    };
    match personality {
        Personality::Chaser => {}
        Personality::Ambusher => line(sighting.hero, target),
        Personality::Flanker => {
            let pivot = sighting.ahead(2);
            line(sighting.chaser.unwrap_or(sighting.hero), pivot);
            line(pivot, target);
            painter.circle_filled(camera.to_screen(pivot), 4.0, colour);
        }
        Personality::Shy => {
            let on_circle = |degrees: u16| {
                Vec2::from(sighting.hero)
                    + Vec2::from_angle(f32::from(degrees).to_radians()) * SHY_RADIUS as f32
            };
            dashed(
                &(0..=360)
                    .step_by(5)
                    .map(|degrees| camera.to_screen(on_circle(degrees)))
                    .collect::<Vec<_>>(),
            );
        }
    }
}
