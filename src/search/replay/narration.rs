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
            None if step.kind == StepKind::Expanded => self.expansion(focus.tile, step),
            None => self.portal_check(focus.tile, step),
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
        let place = format!("{} {tile}", beside(direction));
        match step.kind {
            StepKind::Skipped => {
                format!("{place} is skipped: a route as short gets there without {tile}")
            }
            StepKind::Blocked => {
                format!("{place} {}", self.why_blocked(tile, direction, step.half))
            }
            _ if self.uses_jump_points() => {
                self.finding(&format!("a jump {direction} from {tile}"), step)
            }
            _ => self.finding(&format!("{direction} from {tile}"), step),
        }
    }

    fn portal_check(&self, tile: Tile, step: Step) -> String {
        let grid = self.grid();
        if step.kind != StepKind::Blocked {
            self.finding(&format!("through the portal at {tile}"), step)
        } else if grid.linked_to(grid.size().index(tile)).is_some() {
            format!("the portal at {tile} is blocked")
        } else {
            format!("{tile} is not a portal")
        }
    }

    /// Where they do not apply, the search is plain A*.
    fn uses_jump_points(&self) -> bool {
        self.method().algorithm == Algorithm::Jps && self.query.can_jump(self.grid())
    }

    /// What came of a `look` that led to a tile.
    fn finding(&self, look: &str, step: Step) -> String {
        let algorithm = self.method().algorithm;
        let frontier = algorithm.frontier_name();
        let found = self.graph.tile(step.node());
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
            _ => format!("{look}: {found} has already been visited"),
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

    fn why_blocked(&self, tile: Tile, direction: Direction, half: Half) -> &'static str {
        let grid = self.graph.grid();
        let next = grid.neighbour(tile, direction);
        let legal = match half {
            Half::FromStart => grid.exits(tile),
            Half::FromGoal => grid.entrances(tile),
        };
        let corners = [Tile::new(next.x, tile.y), Tile::new(tile.x, next.y)];
        let is_clear = corners.iter().all(|&corner| grid.is_open(corner));
        let has_arrow = grid.arrow(tile).is_some() || grid.arrow(next).is_some();
        match grid.cell(next) {
            _ if !grid.size().contains(next) => "is off the map",
            Cell::Wall => "is a wall",
            Cell::Door => "is a door",
            _ if !legal.contains(direction) && is_clear && has_arrow => "would go against an arrow",
            _ if !legal.contains(direction) => "would cut a corner",
            _ if self.uses_jump_points() => "runs into a wall without meeting a jump point",
            _ => "is barred as a first step",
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
