//! The buttons of the bottom panel, each of which does what its key does.

use bevy_egui::egui::Ui;

use super::{Hud, forecast};
use crate::{
    rules::{Action, Direction, Refusal},
    window::{
        keys::Control,
        play::{Input, action_for},
        theme::{
            attention::{is_pointed_at, tooltip},
            button::Button,
            text,
        },
    },
};

/// In a panel narrower than this, the lesser buttons show only their icons and keys.
pub(super) const ROOMY: f32 = 880.0;
/// In one narrower than this, they all do.
pub(super) const CRAMPED: f32 = 500.0;

impl Hud<'_, '_> {
    /// A button that does what its key does. Pointing at it previews the action and its odds.
    pub(super) fn action_button(&mut self, ui: &mut Ui, button: Button, control: Control) {
        let action = action_for(control, &self.previews.situation, self.previews.target);
        let refusal = match action {
            Some(action) => self.previews.refusal(action),
            None if control == Control::NextTarget && self.previews.actor.is_some() => None,
            None => Some(Refusal::NotYourTurn),
        };
        let has_forecast = refusal.is_none()
            && matches!(
                action,
                Some(Action::Attack(_) | Action::Disarm(_) | Action::Fight(_) | Action::Run)
            );
        let response = button.unless(refusal).quiet(has_forecast).show(ui).response;
        if let Some(action) = action.filter(|_| {
            has_forecast
                && self.previews.is_current
                && if **self.pointer_asleep {
                    response.has_focus()
                } else {
                    is_pointed_at(&response)
                }
        }) {
            self.previews.button = Some(action);
            tooltip(&response, |ui| self.forecast(ui, action));
        }
        // A disabled button counts too: it may have been disabled by what is still playing.
        if response.clicked() {
            self.input(ui, Input::Press(control));
        }
    }

    pub(super) fn input(&mut self, ui: &Ui, input: Input) {
        self.inputs.push_back(input);
        ui.ctx().request_repaint();
    }

    pub(super) fn door_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 5.0;
        let tight =
            ui.available_width() < if self.playback.view.is_delve() { ROOMY } else { CRAMPED };
        for (door, icon) in [
            (Direction::Up, "icon-arrow-up"),
            (Direction::Left, "icon-arrow-left"),
            (Direction::Down, "icon-arrow-down"),
            (Direction::Right, "icon-arrow-right"),
        ] {
            let hint = self.playback.view.map.as_ref().and_then(|map| {
                map.rooms
                    .hint(map.here.step(door))
                    .filter(|_| map.rooms.get(map.here.step(door)).is_none())
            });
            let button =
                self.keyed(&text::capitalised(door), icon, Control::Step(door)).icon_only(tight);
            let button = hint
                .into_iter()
                .fold(button, |button, hint| button.tip(forecast::hint_words(hint)));
            self.action_button(ui, button, Control::Step(door));
        }
    }
}
