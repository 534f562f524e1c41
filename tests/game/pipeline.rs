//! Request, task, route and steering, with none of the game's rules.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use ghostgrid::grid::{Cell, Grid, Size, Tile};
use ghostgrid::nav::*;
use ghostgrid::search::{Algorithm, Ending};

use crate::common::{level, tile};

struct Rig {
    app: App,
    walker: Entity,
}

#[derive(Resource, Default)]
struct Heard {
    arrivals: Vec<Tile>,
    failures: Vec<Ending>,
}

fn listen(
    mut heard: ResMut<Heard>,
    mut arrivals: MessageReader<Arrived>,
    mut failures: MessageReader<RouteFailed>,
) {
    heard
        .arrivals
        .extend(arrivals.read().map(|arrival| arrival.tile));
    heard
        .failures
        .extend(failures.read().map(|failure| failure.ending));
}

/// Searches that expand one tile to a tick, so that every answer is late by a known amount.
const CRAWLING: Pacing = Pacing {
    lockstep: true,
    work_per_frame: Some(1),
};

impl Rig {
    /// A walker on 0,0 that takes ten ticks to a tile.
    fn new(grid: Grid, pacing: Pacing) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, NavPlugin))
            .insert_resource(Time::<Fixed>::from_hz(60.0))
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
            .insert_resource(NavGrid(grid))
            .insert_resource(pacing)
            .init_resource::<Heard>()
            .add_systems(Update, listen)
            .update();
        let walker = app
            .world_mut()
            .spawn((Walker::new(tile(0, 0), 6.0), Transform::default()))
            .id();
        Self { app, walker }
    }

    fn on(text: &str, pacing: Pacing) -> Self {
        Self::new(level(text).grid(), pacing)
    }

    fn ask(&mut self, request: PathRequest) {
        self.app.world_mut().entity_mut(self.walker).insert(request);
    }

    fn refresh(&mut self, request: PathRequest) {
        self.app
            .world_mut()
            .get_mut::<PathRequest>(self.walker)
            .unwrap()
            .refresh(request);
    }

    fn edit(&mut self, tile: Tile, cell: Cell) {
        self.app
            .world_mut()
            .resource_mut::<NavGrid>()
            .set(tile, cell);
    }

    fn get<T: Component>(&self) -> &T {
        self.app.world().get(self.walker).unwrap()
    }

    fn heard(&self) -> &Heard {
        self.app.world().resource()
    }

    /// Plays some ticks, checking on each that the walker is in no wall and has not jumped.
    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let before = self.get::<Walker>().position();
            self.app.update();
            let walker = self.get::<Walker>();
            assert!(
                self.app
                    .world()
                    .resource::<NavGrid>()
                    .is_open(walker.tile())
            );
            assert!(
                walker.position().distance(before) < 0.101,
                "{before} to {}",
                walker.position()
            );
        }
    }
}

fn slow_way_to(x: i32, y: i32) -> PathRequest {
    PathRequest::to(tile(x, y)).by(Algorithm::Bfs)
}

#[test]
fn a_walker_arrives_once_and_is_placed_in_the_world() {
    let mut rig = Rig::on("___/##_", Pacing::LOCKSTEP);
    rig.app.insert_resource(TileMapping {
        origin: Vec2::new(5.0, 5.0),
        step: Vec2::new(10.0, -10.0),
    });
    rig.ask(PathRequest::to(tile(2, 1)));
    rig.run(60);
    assert_eq!(rig.heard().arrivals, [tile(2, 1)]);
    assert_eq!(
        rig.get::<Transform>().translation,
        Vec3::new(25.0, -5.0, 0.0)
    );
}

#[test]
fn terrain_slows_a_walker_by_its_cost() {
    let mut rig = Rig::on("_,~_", Pacing::LOCKSTEP);
    rig.ask(PathRequest::to(tile(3, 0)));
    rig.run(90);
    assert_eq!(rig.heard().arrivals, []);
    rig.run(1);
    assert_eq!(rig.heard().arrivals, [tile(3, 0)]);
}

#[test]
fn no_route_is_reported_and_nothing_moves() {
    let mut rig = Rig::on("_#_", Pacing::LOCKSTEP);
    rig.ask(PathRequest::to(tile(2, 0)));
    rig.run(30);
    assert_eq!(
        (&rig.heard().failures[..], rig.get::<Walker>().position()),
        (&[Ending::NoRoute][..], Vec2::ZERO)
    );
}

#[test]
fn a_late_answer_is_joined_where_the_walker_has_got_to() {
    let mut rig = Rig::on(&"_".repeat(40), CRAWLING);
    rig.ask(slow_way_to(10, 0));
    rig.run(15);
    rig.refresh(slow_way_to(39, 0));
    let mut farthest = 0.0;
    for _ in 0..420 {
        rig.run(1);
        assert!(
            rig.get::<Walker>().position().x >= farthest,
            "it went back to the route's start"
        );
        farthest = rig.get::<Walker>().position().x;
    }
    assert_eq!(rig.heard().arrivals, [tile(39, 0)]);
}

#[test]
fn a_late_answer_that_the_walker_has_strayed_from_is_asked_again() {
    let column = format!("{}/", "_".repeat(20)) + &format!("#_{}/", "#".repeat(18)).repeat(30);
    let mut rig = Rig::on(&column, CRAWLING);
    rig.ask(slow_way_to(19, 0));
    while rig.get::<Route>().is_empty() {
        rig.run(1);
    }
    rig.refresh(slow_way_to(1, 30));
    rig.run(700);
    assert_eq!(rig.heard().arrivals, [tile(1, 30)]);
}

#[test]
fn a_new_order_cancels_the_search_for_the_old_one() {
    let mut rig = Rig::on(&"_".repeat(500), CRAWLING);
    rig.ask(slow_way_to(499, 0));
    rig.run(5);
    rig.ask(slow_way_to(2, 0));
    rig.run(30);
    assert_eq!(rig.heard().arrivals, [tile(2, 0)]);
    rig.run(600);
    assert_eq!(rig.get::<Walker>().tile(), tile(2, 0));
}

#[test]
fn refreshing_faster_than_searches_end_does_not_starve_a_walker() {
    let mut rig = Rig::on(&"_".repeat(40), CRAWLING);
    rig.ask(slow_way_to(20, 0));
    for tick in 0..200 {
        rig.refresh(slow_way_to(20 + tick % 10, 0));
        rig.run(1);
    }
    assert!(rig.get::<Walker>().tile().x >= 16);
}

#[test]
fn a_wall_built_across_the_route_is_stopped_at_or_walked_round() {
    for ticks_before in 1..15 {
        for (text, arrivals) in [("_____", vec![]), ("_____/_____", vec![tile(4, 0)])] {
            let mut rig = Rig::on(text, Pacing::LOCKSTEP);
            rig.ask(PathRequest::to(tile(4, 0)));
            rig.run(ticks_before);
            rig.edit(tile(2, 0), Cell::Wall);
            rig.run(100);
            assert_eq!(rig.heard().arrivals, arrivals);
        }
    }
}

#[test]
fn an_answer_from_an_older_grid_is_not_followed_into_a_wall() {
    let mut rig = Rig::on("________/________", CRAWLING);
    rig.ask(slow_way_to(7, 0));
    rig.run(3);
    rig.edit(tile(1, 0), Cell::Wall);
    rig.run(150);
    assert_eq!(rig.heard().arrivals, [tile(7, 0)]);
}

#[test]
fn a_walker_that_is_walled_in_steps_out_and_goes_on() {
    let mut rig = Rig::on("______/______", Pacing::LOCKSTEP);
    rig.ask(PathRequest::to(tile(5, 0)));
    rig.run(21);
    rig.edit(rig.get::<Walker>().tile(), Cell::Wall);
    rig.app.update();
    rig.run(80);
    assert_eq!(rig.heard().arrivals, [tile(5, 0)]);
}

#[test]
fn a_despawned_walkers_search_is_dropped_and_others_go_on() {
    let mut rig = Rig::on(&"_".repeat(500), CRAWLING);
    let doomed = rig
        .app
        .world_mut()
        .spawn((Walker::new(tile(0, 0), 6.0), slow_way_to(499, 0)))
        .id();
    rig.run(3);
    rig.app.world_mut().despawn(doomed);
    rig.ask(slow_way_to(2, 0));
    rig.run(30);
    assert_eq!(rig.heard().arrivals, [tile(2, 0)]);
}

#[test]
fn removing_the_request_halts_the_walker() {
    let mut rig = Rig::on("______", Pacing::LOCKSTEP);
    rig.ask(PathRequest::to(tile(5, 0)));
    rig.run(14);
    rig.app
        .world_mut()
        .entity_mut(rig.walker)
        .remove::<PathRequest>();
    rig.run(60);
    assert_eq!(rig.get::<Walker>().position(), Vec2::new(2.0, 0.0));
}

#[test]
fn frames_keep_coming_and_the_player_goes_first_during_a_slow_search() {
    let mut rig = Rig::new(
        Grid::from_fn(Size::new(2000, 2000).unwrap(), |_| Cell::FLOOR),
        Pacing::default(),
    );
    // Together these are minutes of work, so none of it can end by luck before the test does.
    let slow = PathRequest::to(tile(1999, 1999))
        .starting_at(tile(0, 0))
        .by(Algorithm::Dijkstra);
    let crowd: Vec<_> = rig.app.world_mut().spawn_batch([slow; 500]).collect();
    rig.run(5);
    rig.ask(PathRequest::to(tile(3, 0)).with_priority(Priority::Player));
    while rig.heard().arrivals.is_empty() {
        rig.run(1);
    }
    assert!(
        rig.app
            .world()
            .get::<PathRequest>(crowd[499])
            .unwrap()
            .is_pending()
    );
}
