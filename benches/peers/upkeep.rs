//! What happens round the searches: edits, the autopilot with nothing to do, and finding houses.

use std::time::{Duration, Instant};

use ghostgrid::grid::{Cell, Doors, Grid, Size, Tile};
use ghostgrid::level::Level;
use ghostgrid::maze::{Kind, Recipe};
use ghostgrid::search::Field;

const EDITS: usize = 400;

pub fn run() {
    let header = [
        "An edit at 1025², µs",
        "Afresh",
        "Median",
        "Mean",
        "Longest",
        "Field afresh",
        "Field, median",
        "Field, mean",
    ];
    let kinds = [Kind::Rooms, Kind::Caves, Kind::Backtracker];
    crate::print(header, kinds.into_iter().map(edit_row));
    #[cfg(feature = "ecs")]
    game::run();
}

fn maze(kind: Kind, side: usize) -> Level {
    let recipe = Recipe {
        kind,
        size: Size::new(side, side).unwrap(),
        seed: 1,
        loops: 10,
    };
    recipe.make().unwrap()
}

/// What a game asks of a grid after an edit, with the doors shut and open.
fn consult(grid: &Grid) -> [Grid; 2] {
    let views = [grid.clone(), grid.with_doors(Doors::Open)];
    for view in &views {
        view.regions();
    }
    views
}

/// Walls go up all over the map, each coming down again as the next edit, while snapshots are held.
fn edit_row(kind: Kind) -> [String; 8] {
    let level = maze(kind, 1025);
    let mut grid = level.grid();
    grid.set(Tile::default(), Cell::Door);
    let (afresh, _) = crate::best_pass(|| consult(&Grid::from_fn(grid.size(), |at| grid.cell(at))));
    let (field_afresh, mut field) = crate::best_pass(|| {
        let mut field = Field::new(&grid, level.start());
        field.step(usize::MAX);
        field
    });

    let open: Vec<Tile> = level
        .size()
        .tiles()
        .filter(|&at| grid.is_open(at))
        .collect();
    let places = open.iter().step_by(open.len() / (EDITS / 2)).skip(1);
    let mut snapshots = consult(&grid);
    let mut grid_times = Vec::new();
    let mut field_times = Vec::new();
    for (tile, cell) in places.flat_map(|&tile| [(tile, Cell::Wall), (tile, Cell::FLOOR)]) {
        let began = Instant::now();
        grid.set(tile, cell);
        snapshots = consult(&grid);
        grid_times.push(began.elapsed());

        let began = Instant::now();
        field.mend(&grid);
        field.step(usize::MAX);
        field_times.push(began.elapsed());
    }
    drop(snapshots);

    let [median, mean, longest] = median_mean_and_longest(grid_times);
    let [field_median, field_mean, _] = median_mean_and_longest(field_times);
    [
        format!("{kind:?}"),
        format!("{afresh:.0}"),
        median,
        mean,
        longest,
        format!("{field_afresh:.0}"),
        field_median,
        field_mean,
    ]
}

fn median_mean_and_longest(mut times: Vec<Duration>) -> [String; 3] {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let figures = [times[times.len() / 2], mean, times[times.len() - 1]];
    figures.map(|time| format!("{:.1}", time.as_secs_f64() * 1e6))
}

#[cfg(feature = "ecs")]
mod game {
    use ghostgrid::grid::{Direction, Size, Tile};
    use ghostgrid::level::{Level, Square};
    use ghostgrid::rules::{GameSetup, Simulation, spawn_ghosts};

    const TICKS: u32 = 1200;

    pub fn run() {
        let within_reach = autopilot_tick(Square::Floor);
        let row = |(name, tick): (&str, f64)| {
            let ratio = tick / within_reach;
            [name.into(), format!("{tick:.1}"), format!("{ratio:.1}")]
        };
        let rows = [
            ("Within reach", within_reach),
            ("Sealed off", autopilot_tick(Square::Wall)),
        ];
        let header = ["The autopilot's last dot", "Tick, µs", "Ratio"];
        crate::print(header, rows.into_iter().map(row));

        let header = ["Finding houses", "Time, ms", "ns a tile"];
        crate::print(header, [128, 256, 512, 1024].into_iter().map(houses_row));
    }

    /// The microseconds of a tick on an open map, whose one dot is far off with a `fence` round it.
    fn autopilot_tick(fence: Square) -> f64 {
        let mut level = Level::filled(Size::new(512, 512).unwrap(), Square::Floor);
        let dot = Tile::new(500, 500);
        level.set(Tile::new(30, 30), Square::Hero);
        level.set(dot, Square::Dot);
        for side in Direction::ALL {
            level.set(dot.shifted(side, 1), fence);
        }
        let setup = GameSetup {
            autopilot: true,
            ..GameSetup::new(level)
        };
        let play = |_| {
            let mut game = Simulation::new(setup.clone());
            let began = std::time::Instant::now();
            game.run(TICKS);
            began.elapsed() / TICKS
        };
        (0..5).map(play).min().unwrap().as_secs_f64() * 1e6
    }

    /// Every other tile is a door, and so each of the rest is a house.
    fn houses_row(side: usize) -> [String; 3] {
        let size = Size::new(side, side).unwrap();
        let mut level = Level::filled(size, Square::Floor);
        for door in size.tiles().filter(|tile| (tile.x + tile.y) % 2 == 1) {
            level.set(door, Square::Door);
        }
        level.set(Tile::default(), Square::Hero);
        let mut game = Simulation::new(GameSetup::new(level));
        let (time, ()) = crate::best_pass(|| spawn_ghosts(game.app.world_mut(), &[]));
        [
            size.to_string(),
            format!("{:.1}", time / 1e3),
            format!("{:.0}", time * 1e3 / size.area() as f64),
        ]
    }
}
