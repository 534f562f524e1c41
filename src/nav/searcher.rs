//! Answering one question by searching, a slice at a time.

use std::sync::Arc;

use super::cache::Cache;
use super::offset::steps_along;
use super::question::{Question, Replies};
use crate::grid::{Grid, Tile};
use crate::search::{AimedSearch, Answer, AnyAngle, Index, Pathfinder, Query, Unobserved};

/// The searches that a lane may need, each keeping its memory from one question to the next.
#[derive(Debug, Default)]
pub(super) struct Searcher {
    pathfinder: Pathfinder,
    aimed: AimedSearch,
    any_angle: AnyAngle,
}

/// A question that is being answered.
#[derive(Debug)]
pub(super) struct Search {
    question: Question,
    grid: Grid,
    stage: Stage,
    has_stage_begun: bool,
    recall: Recall,
}

#[derive(Debug)]
enum Stage {
    /// From the tile that the walker is entering.
    Ahead,
    /// From the tile that it is leaving, in case it is better off turning round.
    Behind { tile: Tile, onward: Answer },
    /// At any angle, between the two ends of the best of those.
    Straightening(Answer),
}

/// What a search may take from the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Recall {
    CachedRoutes,
    Nothing,
}

impl Search {
    pub(super) fn new(grid: &Grid, question: Question, recall: Recall) -> Self {
        Self {
            grid: grid.with_doors(question.doors),
            question,
            stage: Stage::Ahead,
            has_stage_begun: false,
            recall,
        }
    }

    fn query(&self) -> Query {
        match self.stage {
            Stage::Behind { tile, .. } => Query {
                start: tile,
                ..self.question.query
            },
            _ => self.question.query,
        }
    }
}

impl Searcher {
    pub(super) fn use_index(&mut self, index: Option<Arc<Index>>) {
        self.aimed.use_index(index.clone());
        self.any_angle.use_index(index.clone());
        self.pathfinder.use_index(index);
    }

    /// Goes on with `search`, and says whether it has put its reply in `replies`.
    pub(super) fn step(
        &mut self,
        search: &mut Search,
        budget: usize,
        cache: &mut Cache,
        replies: &mut Replies,
    ) -> bool {
        while let Some(answer) = self.step_stage(search, budget, cache) {
            let ended = std::mem::replace(&mut search.stage, Stage::Ahead);
            match next_stage(search, ended, answer, replies) {
                Some(next) => search.stage = next,
                None => return true,
            }
            search.has_stage_begun = false;
        }
        false
    }

    fn step_stage(
        &mut self,
        search: &mut Search,
        budget: usize,
        cache: &mut Cache,
    ) -> Option<Answer> {
        let is_new = !std::mem::replace(&mut search.has_stage_begun, true);
        let query = search.query();
        let doors = search.question.doors;
        match (&search.stage, &search.question.aim) {
            (Stage::Straightening(best), _) => {
                if is_new {
                    let end = best.path[best.path.len() - 1];
                    self.any_angle.begin(&search.grid, best.path[0], end);
                }
                self.any_angle.step(budget)
            }
            (_, Some(aim)) => {
                if is_new {
                    self.aimed.begin(&search.grid, query.start, aim);
                }
                self.aimed.step(budget)
            }
            (_, None) => {
                if is_new
                    && search.recall == Recall::CachedRoutes
                    && let Some(answer) = cache.route(query, doors)
                {
                    return Some(answer.clone());
                }
                if is_new {
                    self.pathfinder.begin(&search.grid, query);
                }
                let answer = self.pathfinder.step(budget, &mut Unobserved)?;
                cache.keep_route(query, doors, &answer);
                Some(answer)
            }
        }
    }
}

/// What to do with the `answer` to a stage that has `ended`. With no more to do, it replies.
fn next_stage(
    search: &Search,
    ended: Stage,
    answer: Answer,
    replies: &mut Replies,
) -> Option<Stage> {
    let question = &search.question;
    let best = match (ended, question.fork) {
        // A route that already leads back through the tile behind needs no second search.
        (Stage::Ahead, Some(fork))
            if answer.path.get(1).is_some_and(|&next| next != fork.behind) =>
        {
            return Some(Stage::Behind {
                tile: fork.behind,
                onward: answer,
            });
        }
        (Stage::Behind { onward, .. }, Some(fork)) => {
            let is_as_good = answer.ending == onward.ending;
            if is_as_good && fork.is_back_cheaper(answer.cost, onward.cost) {
                answer
            } else {
                onward
            }
        }
        (Stage::Straightening(best), _) => {
            let (tiles, offsets) = steps_along(&search.grid, &answer.path);
            let reply = replies.push(question, best.ending, answer.cost, tiles);
            reply.offsets = Some(Arc::new(offsets));
            return None;
        }
        _ => answer,
    };
    if question.is_any_angle && best.path.len() > 2 {
        return Some(Stage::Straightening(best));
    }
    replies.push(question, best.ending, best.cost, best.path);
    None
}
