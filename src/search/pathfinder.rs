//! Answering queries on a grid, at once or a slice at a time.

use super::attempt::{Attempt, Trees};
use super::{Answer, Ending, Method, Observer, Query, Unobserved};
use crate::grid::{Grid, Tile};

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
    scratch: Trees,
    job: Option<Job>,
}

#[derive(Debug)]
struct Job {
    grid: Grid,
    query: Query,
    stage: Stage,
    attempt: Option<Attempt>,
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
        let can_search = grid.is_open(query.start) && grid.size().contains(query.goal);
        self.job = Some(Job {
            grid: grid.clone(),
            query,
            stage: Stage::Goal,
            attempt: can_search.then(|| Attempt::new(grid, &query, &mut self.scratch)),
            answer: Answer::default(),
        });
    }

    /// Expands up to `budget` nodes of the search that was begun. Gives its answer once, on ending.
    pub fn step(&mut self, budget: usize, observer: &mut impl Observer) -> Option<Answer> {
        let job = self.job.as_mut()?;
        let result = match (&mut job.attempt, &job.stage) {
            (None, _) => Answer::default(),
            (Some(attempt), Stage::Goal) => attempt.step(&mut self.scratch, budget, observer)?,
            (Some(attempt), _) => attempt.step(&mut self.scratch, budget, &mut Unobserved)?,
        };
        job.record(result);
        if let Some(query) = job.next_query() {
            job.attempt = Some(Attempt::new(&job.grid, &query, &mut self.scratch));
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
        let exact_route_to = |goal| Query { barred_first_step, ..Query::new(start, goal) };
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
                let method = Method { flood: false, ..self.query.method };
                Some(exact_route_to(*self.answer.path.last()?).by(method))
            }
            _ => None,
        }
    }
}
