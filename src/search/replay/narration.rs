//! A plain sentence for each step of a search.

use super::journal::{Step, StepKind};
use super::{Label, Replay};
use crate::grid::{Cell, Direction, Tile};
use crate::search::{Algorithm, Half};

impl Replay {
    /// What the latest step did.
    pub fn sentence(&self) -> String {
        let (Some(focus), Some(step)) = (self.focus(), self.journal.behind(0)) else {
            return self.opening();
        };
        match focus.direction {
            None => self.expansion(focus.tile, step),
            Some(direction) => self.neighbour_check(focus.tile, direction, step),
        }
    }

    fn opening(&self) -> String {
        let algorithm = self.method().algorithm;
        if algorithm == Algorithm::Bidirectional {
            return "the start and the goal each have a heap of their own".into();
        }
        let start = self.query.start;
        format!(
            "the start, {start}, is alone in the {}",
            algorithm.frontier_name()
        )
    }

    fn expansion(&self, tile: Tile, step: Step) -> String {
        let algorithm = self.method().algorithm;
        let frontier = algorithm.frontier_name();
        let numbers = self.numbers(step);
        if algorithm == Algorithm::Bidirectional {
            let end = match step.half {
                Half::FromStart => "start",
                Half::FromGoal => "goal",
            };
            format!("{tile} leaves the {end}'s {frontier} {numbers}")
        } else if tile == self.query.goal {
            format!("{tile} leaves the {frontier} {numbers}: it is the goal")
        } else {
            format!("{tile} leaves the {frontier} {numbers}")
        }
    }

    fn neighbour_check(&self, tile: Tile, direction: Direction, step: Step) -> String {
        let algorithm = self.method().algorithm;
        let frontier = algorithm.frontier_name();
        let found = self.graph.tile(step.node());
        let look = match algorithm {
            Algorithm::Jps => format!("a jump {direction} from {tile}"),
            _ => format!("{direction} from {tile}"),
        };
        let is_waiting = self
            .node_state(step.node())
            .is_some_and(|state| state.is_on_frontier);
        match step.kind {
            StepKind::Queued => {
                format!(
                    "{look}: {found} joins the {frontier} {}",
                    self.numbers(step)
                )
            }
            StepKind::Requeued if algorithm == Algorithm::Dfs => {
                format!("{look}: {found} moves to the top of the stack")
            }
            StepKind::Requeued => {
                let old = self.journal.replaced_mark().cost();
                let new = self.label_at(step).cost;
                format!("{look}: a cheaper way to {found}, at {new:.2} rather than {old:.2}")
            }
            StepKind::Known if is_waiting => {
                format!("{look}: {found} is already in the {frontier}")
            }
            StepKind::Known => format!("{look}: {found} has already been visited"),
            StepKind::Skipped => format!(
                "{} {tile} is skipped: a route as short gets there without {tile}",
                beside(direction)
            ),
            StepKind::Blocked | StepKind::Expanded => {
                format!(
                    "{} {tile} {}",
                    beside(direction),
                    self.why_blocked(tile, direction)
                )
            }
        }
    }

    fn label_at(&self, step: Step) -> Label {
        self.marks.label(&self.graph, step.half, step.node())
    }

    fn numbers(&self, step: Step) -> String {
        let Label { cost, estimate, .. } = self.label_at(step);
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

    fn why_blocked(&self, tile: Tile, direction: Direction) -> &'static str {
        let grid = self.graph.grid();
        let next = grid.neighbour(tile, direction);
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
