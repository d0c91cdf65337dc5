//! What each key does, by default and as the player has rebound it.

use std::collections::BTreeMap;

use bevy::input::keyboard::KeyCode;

use crate::state::Direction;

/// Something that a key can be bound to. What it does depends on the mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Step(Direction),
    First,
    Second,
    Third,
    Fourth,
    Fight,
    EndTurn,
    TakeBack,
    NextTarget,
    Drink,
    Run,
    Autoplay,
    Overview,
    ZoomIn,
    ZoomOut,
    Help,
    FullScreen,
}

/// One control: its name in the settings file, its description and its default keys.
#[derive(PartialEq)]
pub(super) struct Binding {
    pub(super) control: Control,
    id: &'static str,
    pub(super) description: &'static str,
    defaults: &'static [KeyCode],
}

const fn bind(
    control: Control,
    id: &'static str,
    description: &'static str,
    defaults: &'static [KeyCode],
) -> Binding {
    Binding { control, id, description, defaults }
}

/// Keys are known by position, so W A S D is the same shape on any layout.
#[rustfmt::skip]
pub(super) const BINDINGS: [Binding; 24] = {
    use {Control::*, Direction as Way, KeyCode::*};
    [
        bind(Step(Way::Up), "up", "Up", &[KeyW, ArrowUp, Numpad8]),
        bind(Step(Way::Left), "left", "Left", &[KeyA, ArrowLeft, Numpad4]),
        bind(Step(Way::Down), "down", "Down", &[KeyS, ArrowDown, Numpad2]),
        bind(Step(Way::Right), "right", "Right", &[KeyD, ArrowRight, Numpad6]),
        bind(Step(Way::UpLeft), "up_left", "Up and left", &[KeyQ, Numpad7]),
        bind(Step(Way::UpRight), "up_right", "Up and right", &[KeyE, Numpad9]),
        bind(Step(Way::DownLeft), "down_left", "Down and left", &[KeyZ, Numpad1]),
        bind(Step(Way::DownRight), "down_right", "Down and right", &[KeyC, Numpad3]),
        bind(First, "first", "Attack, or first offer", &[Digit1]),
        bind(Second, "second", "Disarm, run, or second offer", &[Digit2]),
        bind(Third, "third", "Third offer", &[Digit3]),
        bind(Fourth, "fourth", "Fourth offer", &[Digit4]),
        bind(Fight, "fight", "Fight: close in, attack, end turn", &[KeyF]),
        bind(EndTurn, "end_turn", "End the turn", &[Space]),
        bind(TakeBack, "take_back", "Take back movement", &[KeyU]),
        bind(NextTarget, "next_target", "Size up the next foe, or switch hero", &[KeyT]),
        bind(Drink, "drink", "Delve: drink an elixir", &[KeyH]),
        bind(Run, "run", "Delve: run for a door", &[KeyR]),
        bind(Autoplay, "autoplay", "Hand a fight over, or take it back", &[KeyP]),
        bind(Overview, "overview", "Show the whole board", &[KeyM]),
        bind(ZoomIn, "zoom_in", "Zoom in", &[Equal, NumpadAdd]),
        bind(ZoomOut, "zoom_out", "Zoom out", &[Minus, NumpadSubtract]),
        bind(Control::Help, "help", "Rules and keys", &[F1]),
        bind(FullScreen, "full_screen", "Full screen", &[F11]),
    ]
};

/// A key as the settings file names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct KeyName(String);

impl From<KeyCode> for KeyName {
    fn from(code: KeyCode) -> Self {
        Self(format!("{code:?}"))
    }
}

impl KeyName {
    /// These work the menus, so that no binding can lock a player out.
    pub(super) const RESERVED: [KeyCode; 4] =
        [KeyCode::Escape, KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Tab];

    /// What is printed on the key.
    pub(super) fn label(&self) -> String {
        let plain = self.0.strip_prefix("Key").or(self.0.strip_prefix("Digit"));
        match plain.unwrap_or(&self.0) {
            "ArrowUp" => "↑".to_owned(),
            "ArrowDown" => "↓".to_owned(),
            "ArrowLeft" => "←".to_owned(),
            "ArrowRight" => "→".to_owned(),
            "Equal" => "=".to_owned(),
            "Minus" => "−".to_owned(),
            other => other.replace("Numpad", "Pad ").replace("Add", "+").replace("Subtract", "−"),
        }
    }
}

/// The player's changes to the default keys, by each binding's id.
pub(super) type Changes = BTreeMap<String, Vec<String>>;

/// The keys in force.
#[derive(Clone, Copy)]
pub(super) struct Bindings<'a>(pub(super) &'a Changes);

impl Bindings<'_> {
    pub(super) fn keys(self, binding: &Binding) -> Vec<KeyName> {
        match self.0.get(binding.id) {
            Some(names) => names.iter().cloned().map(KeyName).collect(),
            None => binding.defaults.iter().map(|&code| code.into()).collect(),
        }
    }

    /// Every binding of `key`. More than one is a conflict, which the first wins.
    pub(super) fn users(self, key: &KeyName) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| self.keys(binding).contains(key))
    }

    pub(super) fn control(self, code: KeyCode) -> Option<Control> {
        self.users(&code.into()).next().map(|binding| binding.control)
    }

    /// The label of a control's main key.
    pub(super) fn label(self, control: Control) -> String {
        let binding = BINDINGS.iter().find(|binding| binding.control == control);
        binding
            .and_then(|binding| self.keys(binding).first().map(KeyName::label))
            .unwrap_or_default()
    }
}

/// Puts `key` in one of a binding's places, or empties that place.
pub(super) fn rebind(changes: &mut Changes, binding: &Binding, place: usize, key: Option<KeyName>) {
    let mut keys = Bindings(changes).keys(binding);
    if place < keys.len() {
        keys.remove(place);
    }
    if let Some(key) = key.filter(|key| !keys.contains(key)) {
        keys.insert(place.min(keys.len()), key);
    }
    changes.insert(binding.id.to_owned(), keys.into_iter().map(|key| key.0).collect());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_does_two_things() {
        let changes = Changes::new();
        for &code in BINDINGS.iter().flat_map(|binding| binding.defaults) {
            assert_eq!(Bindings(&changes).users(&code.into()).count(), 1, "{code:?}");
        }
    }

    #[test]
    fn rebinding_replaces_one_key_and_shows_a_conflict() {
        let mut changes = Changes::new();
        rebind(&mut changes, &BINDINGS[0], 0, Some(KeyCode::KeyF.into()));
        let bindings = Bindings(&changes);
        assert_eq!(bindings.control(KeyCode::KeyW), None);
        assert_eq!(bindings.control(KeyCode::ArrowUp), Some(Control::Step(Direction::Up)));
        assert_eq!(bindings.users(&KeyCode::KeyF.into()).count(), 2);
        assert_eq!(bindings.label(Control::Step(Direction::Up)), "F");
    }
}
