//! Small breadth-first searches round a walker.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;

use super::way::exits;
use crate::grid::{Grid, Tile};

/// Once this many tiles have been visited in one round, further searches wait for the next.
const TILES_EACH_ROUND: usize = 4000;

#[derive(Default)]
pub(super) struct Scout {
    /// In the order that they were reached, each with the number of the one before it.
    reached: Vec<(Tile, usize)>,
    seen: HashSet<Tile>,
    spent: usize,
}

/// Where a search starts, and how many tiles it may visit.
pub(super) struct Survey<'a> {
    pub grid: &'a Grid,
    pub start: Tile,
    pub limit: usize,
}

impl Scout {
    pub(super) fn begin_round(&mut self) {
        self.spent = 0;
    }

    /// Whether this round has time for another search.
    pub(super) fn is_free(&self) -> bool {
        self.spent < TILES_EACH_ROUND
    }

    /// The way, without the start, to the tile with the lowest `score`. The nearer of equals wins,
    /// and a score of 0 ends the search.
    pub(super) fn way_to_best(
        &mut self,
        survey: Survey,
        may_enter: impl Fn(Tile) -> bool,
        score: impl Fn(Tile) -> Option<u64>,
    ) -> Option<VecDeque<Tile>> {
        self.reached.clear();
        self.seen.clear();
        self.reached.push((survey.start, 0));
        self.seen.insert(survey.start);
        let mut best: Option<(u64, usize)> = None;
        for number in 0..survey.limit {
            let Some(&(tile, _)) = self.reached.get(number) else {
                break;
            };
            self.spent += 1;
            if let Some(score) = score(tile)
                && best.is_none_or(|(lowest, _)| score < lowest)
            {
                best = Some((score, number));
                if score == 0 {
                    break;
                }
            }
            for next in exits(survey.grid, tile) {
                if self.seen.insert(next) && may_enter(next) {
                    self.reached.push((next, number));
                }
            }
        }

        let (_, mut number) = best?;
        let mut way = VecDeque::new();
        while number > 0 {
            let (tile, before) = self.reached[number];
            way.push_front(tile);
            number = before;
        }
        Some(way)
    }

    /// The tiles round the start, nearest first.
    pub(super) fn tiles_near(
        &mut self,
        survey: Survey,
        may_enter: impl Fn(Tile) -> bool,
    ) -> Vec<Tile> {
        self.way_to_best(survey, may_enter, |_| None);
        self.reached.iter().map(|&(tile, _)| tile).collect()
    }

    /// The way, without the start, to the nearest tile that `is_wanted`.
    pub(super) fn way_to_nearest(
        &mut self,
        survey: Survey,
        may_enter: impl Fn(Tile) -> bool,
        is_wanted: impl Fn(Tile) -> bool,
    ) -> Option<VecDeque<Tile>> {
        self.way_to_best(survey, may_enter, |tile| is_wanted(tile).then_some(0))
    }
}
