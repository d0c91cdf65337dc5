//! The buttons of the bottom panel, each of which does what its key does.

use bevy_egui::egui::Ui;

use crate::{
    present::rooms::{hint_words, unvisited_hint},
    rules::{Action, Refusal},
    state::{Direction, GameState},
    window::{
        keys::{Bindings, Control},
        play::{Input, InputQueue, Previews, action_for},
        theme::{button::Button, focus::is_pointed_at, text},
    },
};

/// In a panel narrower than this, the lesser buttons show only their icons and keys.
pub(super) const ROOMY: f32 = 880.0;
/// In one narrower than this, they all do.
pub(super) const CRAMPED: f32 = 500.0;

/// A button that shows the key of `control`.
pub(super) fn keyed(bindings: Bindings, label: &str, icon: &str, control: Control) -> Button {
    Button::new(label).icon(icon).key(bindings.label(control))
}

/// Queues an input, and asks for the frame that will handle it.
pub(super) fn send(ui: &Ui, inputs: &mut InputQueue, input: Input) {
    inputs.push_back(input);
    ui.ctx().request_repaint();
}

/// Draws the buttons for a hero's actions, and reports which is pointed at or pressed.
pub(super) struct ActionButtons<'a> {
    pub(super) state: &'a GameState<'a>,
    pub(super) previews: &'a Previews,
    pub(super) bindings: Bindings<'a>,
    pub(super) pointer_asleep: bool,
    pub(super) hovered: &'a mut Option<Action>,
    pub(super) inputs: &'a mut InputQueue,
}

impl ActionButtons<'_> {
    pub(super) fn keyed(&self, label: &str, icon: &str, control: Control) -> Button {
        keyed(self.bindings, label, icon, control)
    }

    /// A button that does what its key does. Pointing at it previews the action and its odds.
    pub(super) fn show(&mut self, ui: &mut Ui, button: Button, control: Control) {
        let previews = self.previews;
        let action = action_for(control, &previews.situation(), previews.target);
        let refusal = match action {
            Some(action) => previews.refusal(action),
            None if control == Control::NextTarget && previews.actor.is_some() => None,
            None => Some(Refusal::NotYourTurn),
        };
        let has_forecast = refusal.is_none()
            && matches!(
                action,
                Some(Action::Attack(_) | Action::Disarm(_) | Action::Fight(_) | Action::Run)
            );
        let response = button.unless(refusal).show(ui).response;
        let is_asked =
            if self.pointer_asleep { response.has_focus() } else { is_pointed_at(&response) };
        if let Some(action) = action.filter(|_| has_forecast && is_asked) {
            *self.hovered = Some(action);
        }
        // A disabled button counts too: it may have been disabled by what is still playing.
        if response.clicked() {
            self.press(ui, control);
        }
    }

    pub(super) fn press(&mut self, ui: &Ui, control: Control) {
        send(ui, self.inputs, Input::Press(control));
    }

    pub(super) fn doors(&mut self, ui: &mut Ui) {
        let state = self.state;
        ui.spacing_mut().item_spacing.x = 5.0;
        let tight = ui.available_width() < if state.is_delve() { ROOMY } else { CRAMPED };
        for (door, icon) in [
            (Direction::Up, "icon-arrow-up"),
            (Direction::Left, "icon-arrow-left"),
            (Direction::Down, "icon-arrow-down"),
            (Direction::Right, "icon-arrow-right"),
        ] {
            let control = Control::Step(door);
            let mut button = self.keyed(&text::capitalised(door), icon, control).icon_only(tight);
            if let Some(hint) = state.map.and_then(|map| unvisited_hint(map, map.here.step(door))) {
                button = button.tip(hint_words(hint));
            }
            self.show(ui, button, control);
        }
    }
}
