//! The search lab.

mod bars;
mod carving;
mod experiment;
mod frontier_list;
mod lane;
mod playback;
mod results;
mod settings;
mod tools;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use experiment::Experiment;
use playback::Playback;
use web_time::Instant;

use super::notice::Notice;
use super::pointer::Pointer;
use super::sheets::MazeOrder;
use super::{Open, Playlist, Screen, log_loaded};
use crate::level::Level;
use crate::view::camera::{Framing, MapCamera};
use crate::view::{FrameSystems, Presentation};

/// All that the lab holds. It outlives the screen, so that coming back finds it as it was left.
#[derive(Resource)]
pub(super) struct Lab {
    experiment: Experiment,
    playback: Playback,
    tools: tools::Tools,
    carving: Option<carving::Carving>,
    /// Where each lane is drawn.
    panes: Vec<egui::Rect>,
}

impl Lab {
    /// With no playlist, a small map that shows the algorithms' differences.
    pub(super) fn new(playlist: Option<Playlist>) -> Self {
        let sampler = || {
            include_str!("../../../assets/lab.level")
                .parse::<Level>()
                .expect("the lab's own map is valid")
        };
        let experiment =
            Experiment::new(playlist.unwrap_or_else(|| Playlist::loose(sampler(), None)));
        Self {
            experiment,
            playback: Playback::default(),
            tools: default(),
            carving: None,
            panes: Vec::new(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.add_observer(open_level)
        .add_observer(open_maze)
        .add_systems(OnEnter(Screen::Lab), enter_lab)
        .add_systems(
            EguiPrimaryContextPass,
            (
                bars::show_bars.in_set(Panels),
                (follow_file, tools::use_tools, advance)
                    .chain()
                    .in_set(Input),
                draw_lanes.in_set(Marks),
            )
                .run_if(in_state(Screen::Lab)),
        );
}

fn open_level(
    open: On<Open>,
    mut commands: Commands,
    lab: Option<ResMut<Lab>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if open.screen != Screen::Lab {
        return;
    }
    match lab {
        Some(_) if open.playlist.home() == Some(Screen::Lab) => {}
        Some(mut lab) => {
            lab.experiment.open(open.playlist.clone());
            lab.carving = None;
            lab.playback.run_from_start();
        }
        None => commands.insert_resource(Lab::new(Some(open.playlist.clone()))),
    }
    screen.set(Screen::Lab);
}

fn open_maze(
    order: On<MazeOrder>,
    screen: Res<State<Screen>>,
    presentation: Res<Presentation>,
    lab: If<ResMut<Lab>>,
    mut camera: ResMut<MapCamera>,
) -> Result {
    if *screen.get() == Screen::Lab {
        let lab = lab.0.into_inner();
        let (level, carving) = carving::Carving::record(&order.0)?;
        lab.carving = carving.filter(|_| !presentation.reduced_motion);
        *camera = MapCamera::new(level.size(), Framing::Whole, default());
        lab.experiment.open(Playlist::loose(level, None));
        lab.playback.run_from_start();
    }
    Ok(())
}

fn enter_lab(lab: Res<Lab>, mut camera: ResMut<MapCamera>) {
    *camera = MapCamera::new(lab.experiment.level().size(), Framing::Whole, default());
    log_loaded(lab.experiment.level());
}

fn follow_file(mut lab: ResMut<Lab>, mut notice: ResMut<Notice>) {
    if lab.experiment.reload() {
        log_loaded(lab.experiment.level());
        notice.say("Reloaded.");
    }
}

fn advance(
    time: Res<Time<Real>>,
    lab: ResMut<Lab>,
    mut camera: ResMut<MapCamera>,
    mut logged: Local<String>,
) {
    let Lab {
        experiment,
        playback,
        carving,
        ..
    } = lab.into_inner();
    experiment.take_in_changes();
    camera.keep_up_with(experiment.level().size());
    let (seconds, began) = (time.delta_secs().min(0.1), Instant::now());
    carving.take_if(|carving| !carving.advance(seconds));
    if carving.is_none() {
        playback.advance(seconds, experiment);
        experiment.catch_up(playback.step());
    }
    trace!("lab sought in {:?}", began.elapsed());
    if let Some(lane) = experiment
        .lanes()
        .iter()
        .flatten()
        .next()
        .filter(|_| !playback.is_running())
    {
        let sentence = lane.sentence(playback.step());
        if std::mem::replace(&mut *logged, sentence) != *logged {
            debug!("lab step {}: {}", lane.replay.step(), *logged);
        }
    }
}

fn draw_lanes(
    mut contexts: EguiContexts,
    camera: Res<MapCamera>,
    pointer: Res<Pointer>,
    lab: ResMut<Lab>,
) -> Result {
    let Lab {
        experiment,
        playback,
        carving,
        panes,
        ..
    } = lab.into_inner();
    let (context, carved) = (
        contexts.ctx_mut()?,
        carving.as_ref().map(carving::Carving::level),
    );
    let began = Instant::now();
    for (place, &pane) in panes.iter().enumerate() {
        let mut camera = camera.clone();
        camera.viewport = pane;
        experiment.draw_lane(
            place,
            context,
            &camera,
            playback.step(),
            carved,
            pointer.hover,
        );
    }
    trace!("lab drew in {:?}", began.elapsed());
    Ok(())
}
