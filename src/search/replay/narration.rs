//! A plain sentence for each step of a search.

use super::{Focus, Kind, Label, Replay};
use crate::grid::{Cell, Direction, Tile};
use crate::search::{Algorithm, Half};

impl Replay {
    /// What the latest step did.
    pub fn sentence(&self) -> String {
        let algorithm = self.method().algorithm;
        let frontier = algorithm.frontier_name();
        let (Some(Focus { tile, direction }), Some(step)) = (self.focus(), self.journal.behind(0))
        else {
            return match algorithm {
                Algorithm::Bidirectional => {
                    "the start and the goal each have a heap of their own".into()
                }
                _ => format!(
                    "the start, {}, is alone in the {frontier}",
                    self.query.start
                ),
            };
        };
        let label = || self.marks.label(&self.graph, step.half, step.node());
        let Some(direction) = direction else {
            let (whose, news) = match step.half {
                Half::FromGoal => ("goal's ", ""),
                _ if algorithm == Algorithm::Bidirectional => ("start's ", ""),
                _ => (
                    "",
                    if tile == self.query.goal {
                        ": it is the goal"
                    } else {
                        ""
                    },
                ),
            };
            return format!(
                "{tile} leaves the {whose}{frontier} {}{news}",
                self.numbers(label())
            );
        };

        let found = self.graph.tile(step.node());
        let look = match algorithm {
            Algorithm::Jps => format!("a jump {direction} from {tile}"),
            _ => format!("{direction} from {tile}"),
        };
        let is_waiting = self
            .node_state(step.node())
            .is_some_and(|standing| standing.is_on_frontier);
        match step.kind {
            Kind::Queued => {
                format!(
                    "{look}: {found} joins the {frontier} {}",
                    self.numbers(label())
                )
            }
            Kind::Requeued if algorithm == Algorithm::Dfs => {
                format!("{look}: {found} moves to the top of the stack")
            }
            Kind::Requeued => {
                let (old, new) = (self.journal.replaced_mark().cost(), label().cost);
                format!("{look}: a cheaper way to {found}, at {new:.2} rather than {old:.2}")
            }
            Kind::Known if is_waiting => format!("{look}: {found} is already in the {frontier}"),
            Kind::Known => format!("{look}: {found} has already been visited"),
            Kind::Skipped => format!(
                "{} {tile} is skipped: a route as short gets there without {tile}",
                beside(direction)
            ),
            Kind::Blocked | Kind::Expanded => {
                format!(
                    "{} {tile} {}",
                    beside(direction),
                    self.hindrance(tile, direction)
                )
            }
        }
    }

    fn numbers(&self, Label { cost, estimate, .. }: Label) -> String {
        match (self.method().algorithm, estimate) {
            (Algorithm::Greedy, Some(estimate)) => format!("with h = {estimate:.2}"),
            (_, Some(estimate)) => {
                format!(
                    "with g + h = {cost:.2} + {estimate:.2} = {:.2}",
                    cost + estimate
                )
            }
            (_, None) => format!("at distance {cost:.2}"),
        }
    }

    fn hindrance(&self, tile: Tile, direction: Direction) -> &'static str {
        let (grid, next) = (self.graph.grid(), tile.shifted(direction, 1));
        let next = if grid.wraps() {
            grid.size().wrap(next)
        } else {
            next
        };
        match grid.cell(next) {
            _ if !grid.size().contains(next) => "is off the map",
            Cell::Wall => "is a wall",
            Cell::Door => "is a door",
            _ if grid.step(tile, direction).is_none() => "would cut a corner",
            _ => "runs into a wall without meeting a jump point",
        }
    }
}

/// Where a neighbour is, as in "right of 1,2".
fn beside(direction: Direction) -> String {
    match direction {
        Direction::Up => "above".into(),
        Direction::Down => "below".into(),
        _ => format!("{direction} of"),
    }
}
