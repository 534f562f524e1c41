//! What the player sees of an order: the hover preview, the marker, and the queued stops.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::StrokeKind;

use super::orders::Controls;
use crate::grid::Tile;
use crate::level::Square;
use crate::nav::{PathRequest, Priority, Route, RouteFailed, Walker};
use crate::rules::{Board, Game, GameSetup, Hero, Phase};
use crate::screens::Screen;
use crate::screens::notice::Notice;
use crate::screens::pointer::Pointer;
use crate::view::actors::walker_size;
use crate::view::camera::MapCamera;
use crate::view::effects::{map_painter, plate};
use crate::view::pen::{Layer, Pen, Stamp};
use crate::view::sound::Cue;
use crate::view::{Presentation, palette, sheet};

/// The routes to this many queued stops are drawn. Later stops show only their numbers.
const MOST_LEGS: usize = 12;

/// An entity whose route is only drawn. It has requests of its own, so it never disturbs the
/// hero's.
#[derive(Component)]
pub(super) struct Preview {
    /// Which queued stop it leads to, or none for the tile under the pointer.
    stop: Option<usize>,
    ends: Option<[Tile; 2]>,
}

pub(super) fn spawn_previews(mut commands: Commands) {
    for stop in (0..MOST_LEGS).map(Some).chain([None]) {
        let preview = Preview { stop, ends: None };
        commands.spawn((
            Name::new("Route preview"),
            preview,
            PathRequest::none(),
            DespawnOnExit(Screen::Play),
        ));
    }
}

pub(super) fn report_detours(
    board: Res<Board>,
    setup: Res<GameSetup>,
    hero: Single<Entity, With<Hero>>,
    time: Res<Time<Real>>,
    controls: Res<Controls>,
    pointer: Res<Pointer>,
    mut failures: MessageReader<RouteFailed>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<Cue>,
) {
    // A drag crosses walls all the time, and that is no news.
    let is_dragging = pointer.is_held() && time.elapsed_secs() - controls.clicked_at > 0.2;
    for failure in failures
        .read()
        .filter(|failure| failure.entity == *hero && !is_dragging && !setup.autopilot)
    {
        let reason = match board.level.at(failure.goal) {
            Square::Wall => "is a wall",
            Square::Door => "is a door that only ghosts can use",
            _ => "is sealed off",
        };
        notice.warn(format!(
            "{} {reason}, so you walk to the nearest tile.",
            failure.goal
        ));
        cues.write(Cue::Blocked);
    }
}

pub(super) fn preview_routes(
    mut contexts: EguiContexts,
    game: Res<Game>,
    setup: Res<GameSetup>,
    pointer: Res<Pointer>,
    controls: Res<Controls>,
    hero: Single<(&Hero, &Walker, &Route), Without<Preview>>,
    mut previews: Query<(&mut Preview, &mut PathRequest, &mut Route)>,
) -> Result {
    let (hero, walker, hero_route) = *hero;
    let ends: Vec<Tile> = hero_route
        .destination()
        .into_iter()
        .chain(hero.stops())
        .collect();
    let would_add_stop =
        controls.adds_stops || contexts.ctx_mut()?.input(|input| input.modifiers.shift);
    let hover_start = ends
        .last()
        .copied()
        .filter(|_| would_add_stop)
        .unwrap_or(walker.next_tile());
    let takes_orders = matches!(game.phase, Phase::Ready | Phase::Playing);
    let hover = pointer
        .hover
        .filter(|&tile| takes_orders && !pointer.is_held() && Some(&tile) != ends.first());
    let mut last_stop = None;
    for (mut preview, mut request, mut route) in &mut previews {
        let wanted = match preview.stop {
            // A stop on a wall is walked to the nearest tile, and the next leg begins there.
            Some(stop) => ends
                .get(stop..stop + 2)
                .map(|leg| [last_stop.unwrap_or(leg[0]), leg[1]]),
            None => hover.map(|tile| [hover_start, tile]),
        };
        last_stop = route.destination();
        if std::mem::replace(&mut preview.ends, wanted) == wanted {
            continue;
        }
        if let Some([start, goal]) = wanted {
            let asked = PathRequest::to(goal)
                .starting_at(start)
                .or_nearest()
                .by(setup.hero_method);
            request.refresh(asked.with_priority(Priority::Preview));
        } else {
            request.withdraw();
            route.clear();
        }
    }
    Ok(())
}

pub(super) fn draw_markers(
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    board: Res<Board>,
    camera: Res<MapCamera>,
    pointer: Res<Pointer>,
    controls: Res<Controls>,
    presentation: Res<Presentation>,
    hero: Single<(&Hero, &PathRequest, &Route)>,
    previews: Query<(&Preview, &Route)>,
    mut pen: ResMut<Pen>,
) -> Result {
    let (hero, request, route) = *hero;
    let size = walker_size(&camera) / 1.4;
    let marker = |picture: sheet::Strip, tile: Tile| {
        Stamp::new(picture.first, tile, Layer::Markers).sized(size)
    };

    for (preview, route) in &previews {
        let colour = if preview.stop.is_some() {
            palette::HERO.gamma_multiply(0.35)
        } else {
            palette::TEXT.gamma_multiply(0.16)
        };
        if let Some(start) = route.waypoints().next() {
            pen.route(&camera, start.into(), route.waypoints(), Vec2::ZERO, colour);
        }
    }
    if let Some(tile) = pointer.hover {
        let colour = if board.level.at(tile).is_open() {
            palette::TEXT
        } else {
            palette::BAD
        };
        pen.draw(marker(sheet::BRACKETS, tile).tinted(colour));
    }

    let asked = request
        .goal()
        .filter(|_| request.is_pending() || route.destination().is_some());
    if let Some(goal) = asked {
        let destination = route
            .destination()
            .filter(|_| !request.is_pending())
            .unwrap_or(goal);
        let landing = (1.0 - (time.elapsed_secs() - controls.clicked_at) * 5.0).max(0.0);
        let swell = if presentation.reduced_motion {
            1.0
        } else {
            1.0 + landing * landing
        };
        pen.draw(
            marker(sheet::RING, destination)
                .sized(size * swell)
                .tinted(palette::HERO),
        );
        if destination != goal {
            pen.draw(marker(sheet::CROSS, goal).tinted(palette::BAD));
        }
    }
    let painter = map_painter(contexts.ctx_mut()?, &camera);
    // A level with no outer wall would otherwise not show where it ends.
    if !board.level.header.wrap && board.level.at(Tile::default()) != Square::Wall {
        painter.rect_stroke(
            camera.map_rect(),
            6.0,
            (1.5, palette::OUTLINE),
            StrokeKind::Outside,
        );
    }
    for (stop, number) in hero.stops().zip(2..) {
        pen.draw(marker(sheet::RING, stop).tinted(palette::HERO.gamma_multiply(0.6)));
        plate(
            &painter,
            camera.to_screen(stop),
            &number.to_string(),
            12.0,
            palette::HERO,
        );
    }
    Ok(())
}
