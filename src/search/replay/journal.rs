//! The latest steps of a search, in a form that can be done and undone.

use std::collections::VecDeque;

use super::marks::{Mark, Marks};
use crate::search::{Half, Node, Observer, SearchEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Expanded,
    Blocked,
    Skipped,
    Known,
    Queued,
    Requeued,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    node: u32,
    pub kind: Kind,
    pub half: Half,
}

impl Step {
    /// The tile that was expanded or found. A look that led nowhere has none.
    pub(super) fn node(self) -> Node {
        self.node as Node
    }

    fn has_mark(self) -> bool {
        matches!(self.kind, Kind::Queued | Kind::Requeued)
    }
}

#[derive(Debug)]
pub(super) struct Journal {
    capacity: usize,
    steps: VecDeque<Step>,
    /// One for each step that changes a tile's mark. Doing or undoing the step swaps the two.
    marks: VecDeque<Mark>,
    /// How many steps were forgotten to make room.
    forgotten: usize,
    steps_done: usize,
    marks_done: usize,
    half: Half,
}

impl Journal {
    pub(super) fn new(capacity: usize) -> Self {
        let (steps, marks) = (VecDeque::new(), VecDeque::new());
        Self {
            capacity,
            steps,
            marks,
            forgotten: 0,
            steps_done: 0,
            marks_done: 0,
            half: Half::FromStart,
        }
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(super) fn position(&self) -> usize {
        self.forgotten + self.steps_done
    }

    pub(super) fn steps_ahead(&self) -> usize {
        self.steps.len() - self.steps_done
    }

    /// Whether `position` can be had by undoing, with `context` steps before it still known.
    pub(super) fn reaches_back_to(&self, position: usize, context: usize) -> bool {
        self.forgotten <= position.saturating_sub(context)
    }

    /// The step that was done `count` before the latest.
    pub(super) fn behind(&self, count: usize) -> Option<Step> {
        self.steps
            .get(self.steps_done.checked_sub(count + 1)?)
            .copied()
    }

    /// The mark that the latest change replaced.
    pub(super) fn replaced_mark(&self) -> Mark {
        self.marks[self.marks_done - 1]
    }

    pub(super) fn redo(&mut self, count: usize, marks: &mut Marks) {
        let end = self.steps_done + count.min(self.steps_ahead());
        for &step in self.steps.range(self.steps_done..end) {
            if step.kind == Kind::Expanded {
                marks.set_expanded(step.half, step.node(), true);
            } else if step.has_mark() {
                marks.swap(step.half, step.node(), &mut self.marks[self.marks_done]);
                self.marks_done += 1;
            }
        }
        self.steps_done = end;
    }

    pub(super) fn undo(&mut self, count: usize, marks: &mut Marks) {
        for &step in self
            .steps
            .range(self.steps_done - count..self.steps_done)
            .rev()
        {
            if step.kind == Kind::Expanded {
                marks.set_expanded(step.half, step.node(), false);
            } else if step.has_mark() {
                self.marks_done -= 1;
                marks.swap(step.half, step.node(), &mut self.marks[self.marks_done]);
            }
        }
        self.steps_done -= count;
    }

    /// Forgets the oldest steps, if more have been done than there is room for.
    pub(super) fn make_room(&mut self) {
        let excess = self.steps_done.saturating_sub(self.capacity);
        let marks = self
            .steps
            .drain(..excess)
            .filter(|step| step.has_mark())
            .count();
        self.marks.drain(..marks);
        self.forgotten += excess;
        self.steps_done -= excess;
        self.marks_done -= marks;
    }

    pub(super) fn bytes(&self) -> usize {
        self.steps.capacity() * size_of::<Step>() + self.marks.capacity() * size_of::<Mark>()
    }
}

impl Observer for Journal {
    #[inline]
    fn see(&mut self, event: SearchEvent) {
        let (kind, node) = match event {
            SearchEvent::Turned(half) => return self.half = half,
            SearchEvent::Expanded(node) => (Kind::Expanded, node),
            SearchEvent::Blocked => (Kind::Blocked, 0),
            SearchEvent::Skipped => (Kind::Skipped, 0),
            SearchEvent::Known(node) => (Kind::Known, node),
            SearchEvent::Queued(arrival) => (Kind::Queued, arrival.node),
            SearchEvent::Requeued(arrival) => (Kind::Requeued, arrival.node),
        };
        if let SearchEvent::Queued(arrival) | SearchEvent::Requeued(arrival) = event {
            self.marks
                .push_back(Mark::new(&arrival, self.forgotten + self.steps.len()));
        }
        self.steps.push_back(Step {
            node: node as u32,
            kind,
            half: self.half,
        });
    }
}
