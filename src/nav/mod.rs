//! Pathfinding and steering for any Bevy game. It knows nothing of heroes, ghosts or level files.
//!
//! ```text
//! PathRequest ─▶ task on the AsyncComputeTaskPool ─▶ Route ─▶ Walker ─▶ Transform
//!    dispatch                                     collect    steer    interpolate
//! ```
//!
//! Add [`NavPlugin`], insert a [`NavGrid`], and give an entity a [`PathRequest`]. Its [`Route`] is
//! filled in when the search ends, and if it is also a [`Walker`] it sets off.
//!
//! ```
//! use bevy::prelude::*;
//! use ghostgrid::grid::{Cell, Grid, Size, Tile};
//! use ghostgrid::nav::{NavGrid, NavPlugin, PathRequest, Walker};
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, NavPlugin));
//! app.insert_resource(NavGrid(Grid::from_fn(Size::new(8, 8)?, |_| Cell::FLOOR)));
//!
//! let goal = Tile::new(2, 1);
//! let walker = Walker::new(Tile::new(0, 0), 60.0);
//! let walker = app.world_mut().spawn((walker, PathRequest::to(goal))).id();
//! while app.world().get::<Walker>(walker).unwrap().tile() != goal {
//!     app.update();
//! }
//! # Ok::<(), ghostgrid::grid::SizeError>(())
//! ```

mod batch;
mod cache;
mod collect;
mod dispatch;
mod indexing;
mod pacing;
mod placement;
mod replan;
mod request;
mod route;
mod steering;
mod walker;

use bevy::prelude::*;

pub use collect::NavStats;
pub use indexing::{MemoryBudget, NavIndex};
pub use pacing::Pacing;
pub use placement::TileMapping;
pub use request::{PathRequest, Priority};
pub use route::{Arrived, Route, RouteFailed};
pub use walker::Walker;

use crate::grid::Grid;

/// The map that requests are answered on. Edit or replace it at any time: routes are replanned.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct NavGrid(pub Grid);

/// The stages of a fixed tick, in order. Requests made between `Collect` and `Dispatch` go out on
/// the same tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NavSystems {
    /// Finished searches become routes.
    Collect,
    /// Waiting requests go to the task pool.
    Dispatch,
    /// Walkers move along their routes.
    Steer,
}

/// Answers every [`PathRequest`] and moves every [`Walker`].
#[derive(Debug, Default)]
pub struct NavPlugin;

impl Plugin for NavPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Pacing>()
            .init_resource::<MemoryBudget>()
            .init_resource::<NavIndex>()
            .init_resource::<NavStats>()
            .init_resource::<TileMapping>()
            .init_resource::<dispatch::Lanes>()
            .init_resource::<replan::PlannedOn>()
            .add_message::<Arrived>()
            .add_message::<RouteFailed>()
            .add_observer(route::clear_on_request_removed);

        let has_grid = resource_exists::<NavGrid>;
        let stages = (NavSystems::Collect, NavSystems::Dispatch, NavSystems::Steer);
        let collect = || {
            (
                replan::replan_after_edit,
                collect::collect_answers,
                indexing::keep_index,
            )
                .chain()
        };
        app.configure_sets(FixedUpdate, stages.chain().run_if(has_grid))
            .add_systems(
                FixedUpdate,
                (
                    collect().in_set(NavSystems::Collect),
                    dispatch::dispatch_requests.in_set(NavSystems::Dispatch),
                    steering::steer_walkers.in_set(NavSystems::Steer),
                ),
            );

        // Requests are also exchanged at the end of each frame, so that one made by this frame's
        // input is under way before the next tick, and is answered even while time is paused.
        app.add_systems(
            Last,
            (collect(), dispatch::dispatch_requests)
                .chain()
                .run_if(has_grid)
                .run_if(|pacing: Res<Pacing>| !pacing.lockstep),
        );
        app.add_systems(
            RunFixedMainLoop,
            placement::place_walkers.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
    }
}
