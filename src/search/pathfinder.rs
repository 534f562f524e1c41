//! Answering queries on a grid, at once or a slice at a time.

use std::sync::Arc;

use super::corners::Plain;
use super::fastest::{Search, Workshop, is_hopeless};
use super::{Answer, Ending, Index, Method, Observer, Query, Unobserved};
use crate::grid::{Cost, Grid, Tile};

/// Finds routes. Keep one and reuse it, since it holds on to its working memory.
///
/// ```
/// use ghostgrid::grid::Tile;
/// use ghostgrid::level::Level;
/// use ghostgrid::search::{Ending, Pathfinder, Query};
///
/// let grid = "_____\n___#_\n_____".parse::<Level>()?.grid();
/// let mut pathfinder = Pathfinder::default();
///
/// let round_the_wall = pathfinder.find(&grid, Query::new(Tile::new(0, 1), Tile::new(4, 1)));
/// assert_eq!(round_the_wall.steps(), Some(6));
///
/// let at_the_wall = Query::new(Tile::new(0, 1), Tile::new(3, 1)).or_nearest();
/// let answer = pathfinder.find(&grid, at_the_wall);
/// assert_eq!((answer.ending, answer.path.last()), (Ending::Nearest, Some(&Tile::new(2, 1))));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Debug, Default)]
pub struct Pathfinder {
    workshop: Workshop,
    job: Option<Job>,
}

/// A route as its two ends and the tiles where it turns, which is quicker to find than every tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline<'a> {
    /// From the start to the end. Each is in a straight or diagonal line from the one before.
    pub turns: &'a [Tile],
    /// What walking it costs.
    pub cost: Cost,
}

#[derive(Debug)]
struct Job {
    grid: Grid,
    query: Query,
    stage: Stage,
    /// What `search` is answering, which after the first stage is not the query itself.
    asked: Query,
    search: Search,
    /// What would be answered if the work stopped here.
    answer: Answer,
}

#[derive(Debug)]
enum Stage {
    /// Looking for the goal itself.
    Goal,
    /// The goal is out of reach. These equally near tiles have yet to be priced.
    Pricing(Vec<Tile>),
    /// The nearest tile is settled, and the query's own algorithm is finding its way there.
    Nearest,
}

impl Pathfinder {
    /// Answers `query`.
    pub fn find(&mut self, grid: &Grid, query: Query) -> Answer {
        self.watch(grid, query, &mut Unobserved)
    }

    /// Lets `Auto` queries use an index, for as long as it fits the grid that they are asked on.
    pub fn use_index(&mut self, index: Option<Arc<Index>>) {
        self.workshop.index = index;
    }

    /// Answers `query` with turning points alone. There is none if there is no route.
    pub fn outline(&mut self, grid: &Grid, query: Query) -> Option<Outline<'_>> {
        if query == Query::new(query.start, query.goal) && Plain::fits(grid) {
            self.job = None;
            let Workshop { corners, index, .. } = &mut self.workshop;
            if is_hopeless(grid, query.start, query.goal) {
                return None;
            }
            corners.run(
                grid,
                index.as_deref(),
                Some([query.start, query.goal]),
                usize::MAX,
            );
        } else {
            let Answer { path, cost, .. } = self.find(grid, query);
            let heading = |place: usize| grid.direction_between(path[place], *path.get(place + 1)?);
            let turns =
                (0..path.len()).filter(|&place| place == 0 || heading(place - 1) != heading(place));
            (self.workshop.corners.turns, self.workshop.corners.cost) =
                (turns.map(|place| path[place]).collect(), cost);
        }
        let found = &self.workshop.corners;
        (!found.turns.is_empty()).then_some(Outline {
            turns: &found.turns,
            cost: found.cost,
        })
    }

    /// Answers `query`, telling `observer` each step of the search for the goal. Only the
    /// textbook algorithms report their steps: name one, rather than `Auto`.
    pub fn watch(&mut self, grid: &Grid, query: Query, observer: &mut impl Observer) -> Answer {
        self.begin(grid, query);
        loop {
            if let Some(answer) = self.step(usize::MAX, observer) {
                return answer;
            }
        }
    }

    /// Takes on `query` against a snapshot of `grid`, cancelling any search under way.
    pub fn begin(&mut self, grid: &Grid, query: Query) {
        self.job = Some(Job {
            grid: grid.clone(),
            query,
            stage: Stage::Goal,
            asked: query,
            search: Search::begin(grid, &query, &mut self.workshop),
            answer: Answer::default(),
        });
    }

    /// Expands up to `budget` nodes of the search that was begun. Gives its answer once, on ending.
    pub fn step(&mut self, budget: usize, observer: &mut impl Observer) -> Option<Answer> {
        let job = self.job.as_mut()?;
        let result = match job.stage {
            Stage::Goal => {
                job.search
                    .step(&job.grid, &job.asked, &mut self.workshop, budget, observer)?
            }
            _ => job.search.step(
                &job.grid,
                &job.asked,
                &mut self.workshop,
                budget,
                &mut Unobserved,
            )?,
        };
        job.record(result);
        if let Some(query) = job.next_query() {
            (job.asked, job.search) = (query, Search::begin(&job.grid, &query, &mut self.workshop));
            return None;
        }
        self.job.take().map(|job| job.answer)
    }
}

impl Job {
    fn record(&mut self, result: Answer) {
        let is_better = match self.stage {
            Stage::Goal => return self.answer = result,
            Stage::Pricing(_) => self.answer.path.is_empty() || result.cost < self.answer.cost,
            Stage::Nearest => true,
        };
        if result.found() && is_better {
            self.answer.ending = Ending::Nearest;
            (self.answer.path, self.answer.cost) = (result.path, result.cost);
        }
    }

    /// The next search that this job needs, if any.
    fn next_query(&mut self) -> Option<Query> {
        let (start, barred_first_step) = (self.query.start, self.query.barred_first_step);
        let exact_route_to = |goal| Query {
            barred_first_step,
            ..Query::new(start, goal)
        };
        match &mut self.stage {
            Stage::Goal if self.query.nearest && self.answer.ending == Ending::NoRoute => {
                let regions = self.grid.regions();
                let mut nearest = regions.nearest(regions.at(start)?, self.query.goal);
                nearest.reverse();
                self.stage = Stage::Pricing(nearest);
                self.next_query()
            }
            Stage::Pricing(nearest) if !nearest.is_empty() => nearest.pop().map(exact_route_to),
            Stage::Pricing(_) if self.query.method != Method::default() => {
                self.stage = Stage::Nearest;
                let method = Method {
                    flood: false,
                    ..self.query.method
                };
                Some(exact_route_to(*self.answer.path.last()?).by(method))
            }
            _ => None,
        }
    }
}
