//! Adding a modal to the app.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::modal::{Draft, Modal};
use super::offers::OfferActions;
use crate::view::frame::FrameSystems;

pub trait DialogApp {
    /// While `modal` is open, `offer` lists its actions and `show` draws it.
    fn add_dialog<M, N>(
        &mut self,
        modal: Modal,
        offer: impl IntoScheduleConfigs<ScheduleSystem, M>,
        show: impl IntoScheduleConfigs<ScheduleSystem, N>,
    ) -> &mut Self;

    /// Drops the draft whenever its modal is left, by whichever way.
    fn add_draft<D: Draft>(&mut self) -> &mut Self;
}

impl DialogApp for App {
    fn add_dialog<M, N>(
        &mut self,
        modal: Modal,
        offer: impl IntoScheduleConfigs<ScheduleSystem, M>,
        show: impl IntoScheduleConfigs<ScheduleSystem, N>,
    ) -> &mut Self {
        self.add_systems(OfferActions, offer.run_if(in_state(modal)))
            .add_systems(
                EguiPrimaryContextPass,
                show.run_if(in_state(modal)).in_set(FrameSystems::Modals),
            )
    }

    fn add_draft<D: Draft>(&mut self) -> &mut Self {
        self.add_systems(OnExit(D::MODAL), |mut commands: Commands| {
            commands.remove_resource::<D>();
        })
    }
}
