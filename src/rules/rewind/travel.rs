//! Putting an earlier state of the game in the world, for good or for a look.

use bevy::prelude::*;

use super::history::{History, Visit};
use super::moment::Moment;
use super::snapshot::Snapshot;

/// Goes back to the latest state that was kept at or before `moment`, or else to the earliest, and
/// forgets what came after it. Gives that state's moment, or none if nothing is kept.
///
/// With [`Pacing::LOCKSTEP`](crate::nav::Pacing::LOCKSTEP), the same orders from there give the
/// same game as before. The live fields of [`GameSetup`](crate::rules::GameSetup) stay as they
/// are, and so do your own entities and components.
///
/// ```
/// use ghostgrid::prelude::*;
///
/// let mut game = Simulation::with_history(GameSetup::new("P...X".parse::<Level>()?));
/// let start = game.history().now();
/// game.order(HeroOrder::GoTo(Tile::new(3, 0)));
/// game.run(60);
/// assert_eq!(game.board().dots_left, 0);
///
/// rewind_to(game.app.world_mut(), start);
/// assert_eq!((game.board().dots_left, game.hero().tile()), (3, Tile::new(0, 0)));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub fn rewind_to(world: &mut World, moment: Moment) -> Option<Moment> {
    world.try_resource_scope(|world, mut history: Mut<History>| {
        if history.visit.is_some() && moment >= history.now {
            end_visit(world, &mut history);
            return Some(history.now);
        }
        let entry = history.entry_at(moment)?;
        let reached = entry.moment;
        restore(world, &entry.snapshot);
        history.go_on_from(reached);
        Some(reached)
    })?
}

/// As [`rewind_to`], but it forgets nothing, so any other moment can be shown next. One at or after
/// [`History::now`] is the present, exactly as it was left.
///
/// Keep time paused meanwhile: a tick makes the moment that is shown the present.
pub fn show_moment(world: &mut World, moment: Moment) -> Option<Moment> {
    world.try_resource_scope(|world, mut history: Mut<History>| {
        let shown = history.entry_at(moment)?.moment;
        if moment.max(shown) >= history.now {
            end_visit(world, &mut history);
            return Some(history.now);
        }
        if history.shown() == Some(shown) {
            return Some(shown);
        }
        let present = match history.visit.take() {
            Some(visit) => visit.present,
            None => Snapshot::take(world)?,
        };
        history.visit = Some(Visit { shown, present });
        restore(world, &history.entry_at(shown)?.snapshot);
        Some(shown)
    })?
}

/// Comes back from [`show_moment`]. It does nothing unless the past is being shown.
pub fn show_present(world: &mut World) {
    world.try_resource_scope(|world, mut history: Mut<History>| end_visit(world, &mut history));
}

fn end_visit(world: &mut World, history: &mut History) {
    if let Some(visit) = history.visit.take() {
        restore(world, &visit.present);
    }
}

fn restore(world: &mut World, snapshot: &Snapshot) {
    if let Err(error) = snapshot.restore(world) {
        error!("the game has lost a part that rewinding needs: {error}");
    }
}
