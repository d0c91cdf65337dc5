//! The controls of a replay.

use bevy_egui::egui::{self, Ui};

use super::{Hud, review};
use crate::{
    odds::Review,
    rules::Direction,
    store::Speed,
    window::{
        keys::Control,
        play::Input,
        screens::Nav,
        theme::{button::Button, text, widgets},
    },
};

impl Hud<'_, '_> {
    pub(super) fn replay_controls(&mut self, ui: &mut Ui) {
        let Some(replay_player) = &mut self.replay_player else { return };
        let (length, playing) = (replay_player.replay.events.len(), replay_player.playing);
        let mut position = self.playback.shown.len();
        ui.add(
            egui::Label::new(text::subheading(format!(
                "Replay · {}",
                replay_player.replay.game.title()
            )))
            .truncate(),
        );
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = ui.available_width() - 96.0;
            if widgets::slider(ui, "Position", &mut position, 0..=length, 1.0).changed() {
                (replay_player.seek, replay_player.playing) = (Some(position), false);
                ui.ctx().request_repaint();
            }
            ui.label(text::note(format!("{position} / {length}")));
        });

        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (label, icon, control) in [
                ("Step back", "icon-step-back", Control::Step(Direction::Left)),
                if playing {
                    ("Pause", "icon-pause", Control::EndTurn)
                } else {
                    ("Play", "icon-play", Control::EndTurn)
                },
                ("Step on", "icon-step-on", Control::Step(Direction::Right)),
            ] {
                if self.keyed(label, icon, control).icon_only(true).pressed(ui) {
                    self.input(ui, Input::Press(control));
                }
            }
            let speed = self.player_data.speed();
            if Button::new(format!("Speed: {speed}")).width(140.0).pressed(ui) {
                let next =
                    Speed::ALL.into_iter().cycle().skip_while(|&other| other != speed).nth(1);
                self.player_data.speed_override = next;
            }
            if Button::new("Main menu").icon("icon-menu").pressed(ui) {
                self.pages.go(Nav::Title);
            }
        });

        let Some(replay_player) = &self.replay_player else { return };
        let review =
            self.memory.review.get_or_insert_with(|| Review::of(&replay_player.replay.events));
        if let Some(nav) = review
            .as_ref()
            .and_then(|review| review::show(ui, review, &self.playback.view, Some(position)))
        {
            self.pages.go(nav);
        }
    }
}
