//! What each key does, by default and as the player has rebound it.

use std::collections::BTreeMap;

use bevy::input::keyboard::KeyCode;

use crate::{content::Escaped, state::Direction, store::Settings};

/// Something that a key can be bound to. What it does depends on the mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Step(Direction),
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    /// The item in this slot, from 0.
    Item(usize),
    Fight,
    EndTurn,
    TakeBack,
    NextTarget,
    Drink,
    Run,
    Autoplay,
    Overview,
    Explain,
    Log,
    Party,
    Agree,
    Decline,
    Ping,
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
pub(super) const BINDINGS: [Binding; 35] = {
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
        bind(Third, "third", "Shove, or third offer", &[Digit3]),
        bind(Fourth, "fourth", "Technique, or fourth offer", &[Digit4]),
        bind(Fifth, "fifth", "Class move, or fifth offer", &[Digit5]),
        bind(Sixth, "sixth", "Second class move, or sixth offer", &[Digit6]),
        bind(Item(0), "item_1", "First item, or marked attack", &[Digit7]),
        bind(Item(1), "item_2", "Second item", &[Digit8]),
        bind(Item(2), "item_3", "Third item", &[Digit9]),
        bind(Fight, "fight", "Fight: close in, attack, end turn", &[KeyF]),
        bind(EndTurn, "end_turn", "End the turn", &[Space]),
        bind(TakeBack, "take_back", "Take back movement", &[KeyU]),
        bind(NextTarget, "next_target", "Size up the next foe, or switch hero", &[KeyT]),
        bind(Drink, "drink", "Delve: drink an elixir", &[KeyH]),
        bind(Run, "run", "Delve: run for a door", &[KeyR]),
        bind(Autoplay, "autoplay", "Hand a fight over, or take it back", &[KeyP]),
        bind(Overview, "overview", "Show the map, or the whole board", &[KeyM]),
        bind(ZoomIn, "zoom_in", "Zoom in", &[Equal, NumpadAdd]),
        bind(ZoomOut, "zoom_out", "Zoom out", &[Minus, NumpadSubtract]),
        bind(Control::Help, "help", "Rules and keys", &[F1]),
        bind(FullScreen, "full_screen", "Full screen", &[F11]),
        bind(Explain, "explain", "Explain a roll, or the one before", &[KeyI]),
        bind(Log, "log", "Show the full log", &[KeyL]),
        bind(Party, "party", "Delve: show the heroes' moves and relics", &[KeyB]),
        bind(Agree, "agree", "With a friend: say yes", &[KeyY]),
        bind(Decline, "decline", "With a friend: say no", &[KeyN]),
        bind(Ping, "ping", "With a friend: point at a place", &[KeyG]),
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

    /// What is printed on the key of a US keyboard.
    fn us_label(&self) -> String {
        let plain = self.0.strip_prefix("Key").or(self.0.strip_prefix("Digit"));
        match plain.unwrap_or(&self.0) {
            "ArrowUp" => "↑".to_owned(),
            "ArrowDown" => "↓".to_owned(),
            "ArrowLeft" => "←".to_owned(),
            "ArrowRight" => "→".to_owned(),
            "Minus" => "−".to_owned(),
            _ if let Some(letter) = self.us_letter() => letter.to_string(),
            other => other.replace("Numpad", "Pad ").replace("Add", "+").replace("Subtract", "−"),
        }
    }

    /// The same for the keys that layouts differ in. The digits are printed on every layout's, even
    /// where they need Shift.
    fn us_letter(&self) -> Option<char> {
        Some(match self.0.as_str() {
            "Backquote" => '`',
            "Minus" => '-',
            "Equal" => '=',
            "BracketLeft" => '[',
            "BracketRight" => ']',
            "Backslash" => '\\',
            "IntlBackslash" => '<',
            "Semicolon" => ';',
            "Quote" => '\'',
            "Comma" => ',',
            "Period" => '.',
            "Slash" => '/',
            name => name.strip_prefix("Key")?.parse().ok()?,
        })
    }
}

/// Notes that the key at `code` types `letter` on the player's keyboard, and tells whether that is news.
pub(super) fn note_letter(
    letters: &mut BTreeMap<String, char>,
    code: KeyCode,
    letter: char,
) -> bool {
    // The capital of ß is two letters.
    let capital = letter.to_uppercase().to_string().parse().unwrap_or(letter);
    let key = KeyName::from(code);
    match key.us_letter() {
        Some(usual) if usual == capital => letters.remove(&key.0).is_some(),
        Some(_) if !capital.is_control() => letters.insert(key.0, capital) != Some(capital),
        _ => false,
    }
}

/// The keys in force.
#[derive(Clone, Copy)]
pub(super) struct Bindings<'a>(&'a Settings);

impl<'a> Bindings<'a> {
    pub(super) fn of(settings: &'a Settings) -> Self {
        Self(settings)
    }

    pub(super) fn keys(self, binding: &Binding) -> Vec<KeyName> {
        match self.0.keys.get(binding.id) {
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

    /// What is printed on a key of the player's keyboard.
    pub(super) fn key_label(self, key: &KeyName) -> String {
        let letter = self.0.key_letters.get(&key.0);
        letter.map_or_else(|| key.us_label(), |letter| Escaped(letter).to_string())
    }

    /// The keys for up, left, down and right, such as W A S D.
    pub(super) fn step_labels(self) -> String {
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        ways.map(|way| self.label(Control::Step(way))).join("\u{a0}")
    }

    /// The label of a control's main key.
    pub(super) fn label(self, control: Control) -> String {
        let binding = BINDINGS.iter().find(|binding| binding.control == control);
        binding
            .and_then(|binding| self.keys(binding).first().map(|key| self.key_label(key)))
            .unwrap_or_default()
    }
}

/// Puts `key` in one of a binding's places, or empties that place.
pub(super) fn rebind(
    settings: &mut Settings,
    binding: &Binding,
    place: usize,
    key: Option<KeyName>,
) {
    let mut keys = Bindings(settings).keys(binding);
    if place < keys.len() {
        keys.remove(place);
    }
    if let Some(key) = key.filter(|key| !keys.contains(key)) {
        keys.insert(place.min(keys.len()), key);
    }
    settings.keys.insert(binding.id.to_owned(), keys.into_iter().map(|key| key.0).collect());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_does_two_things() {
        let settings = Settings::default();
        for &code in BINDINGS.iter().flat_map(|binding| binding.defaults) {
            assert_eq!(Bindings(&settings).users(&code.into()).count(), 1, "{code:?}");
        }
    }

    #[test]
    fn rebinding_replaces_one_key_and_shows_a_conflict() {
        let mut settings = Settings::default();
        rebind(&mut settings, &BINDINGS[0], 0, Some(KeyCode::KeyF.into()));
        let bindings = Bindings(&settings);
        assert_eq!(bindings.control(KeyCode::KeyW), None);
        assert_eq!(bindings.control(KeyCode::ArrowUp), Some(Control::Step(Direction::Up)));
        assert_eq!(bindings.users(&KeyCode::KeyF.into()).count(), 2);
        assert_eq!(bindings.label(Control::Step(Direction::Up)), "F");
    }

    #[test]
    fn labels_follow_the_layout_and_only_differences_are_kept() {
        use KeyCode::{Digit1, KeyA, KeyD, KeyM, KeyW, Minus};
        let (mut settings, keys) = (Settings::default(), [KeyW, KeyA, KeyD, KeyM, Digit1, Minus]);
        let mut labels_after = |typed: &str| {
            for (code, letter) in keys.into_iter().zip(typed.chars()) {
                note_letter(&mut settings.key_letters, code, letter);
            }
            let labels = keys.map(|code| Bindings(&settings).key_label(&code.into()));
            assert!(Bindings(&settings).step_labels().starts_with(&labels[..2].join("\u{a0}")));
            (labels.concat(), settings.key_letters.len())
        };
        assert_eq!(labels_after("zqd,&)"), ("ZQD,1)".to_owned(), 4));
        assert_eq!(labels_after("wadm1ß"), ("WADM1ß".to_owned(), 1));
        assert_eq!(labels_after("wadm1-"), ("WADM1−".to_owned(), 0));
    }
}
