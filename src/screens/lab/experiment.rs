//! The map, the two ends and the algorithms that are on the lab's bench.

use std::time::Duration;

use bevy_egui::egui;
use web_time::Instant;

use super::lane::Lane;
use crate::grid::{Grid, Size, Tile};
use crate::level::{Changes, Editor, Level, Square, Version};
use crate::screens::{Playlist, Screen};
use crate::search::{Algorithm, Method, Progress, Query};
use crate::view::camera::MapCamera;
use crate::view::chart::{Chart, Subject};

/// How long a frame may spend on searching. Whatever is left over waits for the next.
const WORK_PER_FRAME: Duration = Duration::from_micros(2000);
/// On a map too large for its search to be kept whole, catching up matters more than smoothness.
const WORK_ON_LARGE_MAPS: Duration = Duration::from_millis(10);
const MOST_LANES: usize = 4;

/// What the searches depend on, besides the map.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Question {
    /// The start and the goal.
    pub ends: [Tile; 2],
    pub algorithms: Vec<Algorithm>,
    /// The settings that they share.
    pub method: Method,
}

pub(super) struct Experiment {
    pub editor: Editor,
    pub question: Question,
    pub source: Playlist,
    /// The map and the ends as `source` has them.
    opened_as: (Version, [Tile; 2]),
    grid: Grid,
    lanes: Vec<Result<Lane, &'static str>>,
    /// The question that `lanes` answer.
    asked: Option<Question>,
    charts: [Chart; MOST_LANES],
}

/// The level's own ends. With no goal, the tile that is farthest away as the crow flies.
fn ends_of(level: &Level) -> [Tile; 2] {
    let start = level.start();
    let farthest = || {
        let grid = level.grid();
        grid.regions()
            .tiles(grid.regions().at(start)?)
            .max_by_key(|tile| tile.distance_squared(start))
    };
    [start, level.goal().or_else(farthest).unwrap_or(start)]
}

impl Experiment {
    pub(super) fn new(source: Playlist) -> Self {
        let (mut editor, grid) = (
            Editor::new(Level::clone(source.level())),
            source.level().grid(),
        );
        // The grid is already up to date.
        editor.take_changes();
        let ends = ends_of(editor.level());
        let question = Question {
            ends,
            algorithms: vec![Algorithm::Bfs],
            method: Method::default(),
        };
        Self {
            opened_as: (editor.version(), ends),
            editor,
            question,
            source,
            grid,
            lanes: Vec::new(),
            asked: None,
            charts: Default::default(),
        }
    }

    /// The old map is one undo away.
    pub(super) fn open(&mut self, source: Playlist) {
        self.editor.replace(Level::clone(source.level()));
        self.question.ends = ends_of(source.level());
        (self.opened_as, self.source) = ((self.editor.version(), self.question.ends), source);
    }

    /// Follows the file, and says whether it changed. Ends that were moved here stay put.
    pub(super) fn reload(&mut self) -> bool {
        let has_changed = self.source.reload();
        if has_changed {
            let (moved, old) = (self.question.ends, self.opened_as.1);
            self.open(self.source.clone());
            if self.question.ends == old {
                self.question.ends = moved;
            }
        }
        has_changed
    }

    pub(super) fn level(&self) -> &Level {
        self.editor.level()
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn lanes(&self) -> &[Result<Lane, &'static str>] {
        &self.lanes
    }

    /// Each lane holds tables as large as the map, so together they are held to one largest map.
    pub(super) fn most_lanes(&self) -> usize {
        (Size::MAX_SIDE.pow(2) / self.level().size().area()).min(MOST_LANES)
    }

    /// The map with the lab's ends as its hero and goal. A ghost level gets no goal unasked.
    pub(super) fn as_level(&self) -> Level {
        let (mut editor, [start, goal]) = (Editor::new(self.level().clone()), self.question.ends);
        if self.level().goal().is_some()
            || goal != self.opened_as.1[1]
            || self.level().tiles_where(Square::is_food).next().is_none()
        {
            editor.paint([goal], Square::Goal);
        }
        editor.paint([start], Square::Hero);
        editor.level().clone()
    }

    /// What another screen is given.
    pub(super) fn as_playlist(&self) -> Playlist {
        let is_untouched = self.opened_as == (self.editor.version(), self.question.ends);
        if is_untouched && (self.source.origin().is_some() || self.source.home().is_some()) {
            self.source.clone()
        } else {
            Playlist::loose(self.as_level(), Some(Screen::Lab))
        }
    }

    /// Starts the searches again if the map or the question has changed.
    pub(super) fn take_in_changes(&mut self) {
        let changes = self.editor.take_changes();
        if changes == Changes::Tiles(Vec::new()) && self.asked.as_ref() == Some(&self.question) {
            return;
        }
        // They hold snapshots of the grid, which an edit would otherwise have to copy.
        self.lanes.clear();
        match changes {
            Changes::Tiles(tiles) => tiles
                .into_iter()
                .for_each(|tile| self.grid.set(tile, self.editor.level().at(tile).cell())),
            Changes::Everything => self.grid = self.level().grid(),
        }
        self.question.ends = self
            .question
            .ends
            .map(|end| self.grid.nearest_open(end).unwrap_or_default());
        let most = self.most_lanes();
        self.question.algorithms.truncate(most);

        let Question {
            ends: [start, goal],
            ref algorithms,
            method,
        } = self.question;
        let lane = |&algorithm| {
            Lane::new(
                &self.grid,
                Query::new(start, goal).by(Method {
                    algorithm,
                    ..method
                }),
            )
        };
        self.lanes = algorithms.iter().map(lane).collect();
        self.asked = Some(self.question.clone());
        self.charts.iter_mut().for_each(Chart::invalidate);
    }

    pub(super) fn catch_up(&mut self, step: usize) {
        let (began, is_large) = (Instant::now(), self.level().size().area() > 600 * 600);
        let allowance = if is_large {
            WORK_ON_LARGE_MAPS
        } else {
            WORK_PER_FRAME
        };
        loop {
            let busy = self
                .lanes
                .iter_mut()
                .flatten()
                .map(|lane| lane.work(step))
                .filter(|&progress| progress == Progress::Working);
            if busy.count() == 0 || began.elapsed() > allowance {
                return;
            }
        }
    }

    /// How many steps the slowest lane takes, once that is known.
    pub(super) fn length(&self) -> Option<usize> {
        self.lanes
            .iter()
            .flatten()
            .try_fold(0, |longest, lane| Some(lane.length()?.max(longest)))
    }

    /// While a maze is being `carved`, that is drawn instead.
    pub(super) fn draw_lane(
        &mut self,
        place: usize,
        context: &egui::Context,
        camera: &MapCamera,
        step: usize,
        carved: Option<&Level>,
        hover: Option<Tile>,
    ) {
        let Some((lane, &algorithm)) = self
            .lanes
            .get(place)
            .zip(self.question.algorithms.get(place))
        else {
            return;
        };
        let shown = lane.as_ref().ok().filter(|_| carved.is_none());
        let title = match lane {
            Err(obstacle) => Some(obstacle.to_string()),
            Ok(_) => (self.lanes.len() > 1).then(|| algorithm.to_string()),
        };
        if carved.is_some() {
            self.charts[place].invalidate();
        }
        let subject = Subject {
            level: carved.unwrap_or(self.editor.level()),
            replay: shown.map(|lane| &lane.replay),
            ends: carved.is_none().then_some(self.question.ends),
            path: shown.map_or(&[], |lane| lane.traced(step)),
            hover,
            title,
        };
        self.charts[place].draw(context, camera, &subject);
    }
}
