//! Key presses, sorted into the game's keys and shortcuts, and the letters that the keys bear.
//!
//! They are read from winit's own events. Only those tell which modifiers were down at each press,
//! those held since before the window had the focus included.

use std::collections::BTreeMap;

use bevy::{
    ecs::system::NonSendMarker,
    input::InputSystems,
    prelude::*,
    window::WindowFocused,
    winit::{RawWinitWindowEvent, converters::convert_physical_key_code},
};
use winit::{
    event::WindowEvent,
    keyboard::{ModifiersState, PhysicalKey},
    platform::{
        modifier_supplement::KeyEventExtModifierSupplement, scancode::PhysicalKeyExtScancode,
    },
};

use super::{keys::note_letter, player_data::PlayerData};
use crate::os;

pub(super) fn plugin(app: &mut App) {
    let systems = (ask_for_letters, read_presses).chain().in_set(InputSystems);
    app.add_message::<KeyPress>().add_systems(PreUpdate, systems);
}

/// What has been pressed.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeyPress {
    /// By itself, or with Shift.
    Plain { code: KeyCode, repeat: bool, types_text: bool },
    /// Ctrl+Z.
    TakeBack,
    /// Ctrl+Q.
    Leave,
    /// Any other key with Ctrl, Alt or Super, which is meant for the desktop or a text field.
    Foreign { code: KeyCode, letter: Option<char> },
}

/// The layout may have been changed while the player was elsewhere.
fn ask_for_letters(
    mut focus: MessageReader<WindowFocused>,
    mut has_asked: Local<bool>,
    mut player_data: ResMut<PlayerData>,
    // Windows keeps a layout for each thread.
    _main_thread: NonSendMarker,
) {
    let has_returned = focus.read().filter(|change| change.focused).count() > 0;
    if has_returned || !std::mem::replace(&mut *has_asked, true) {
        note_layout(&mut player_data.settings.key_letters);
    }
}

fn note_layout(letters: &mut BTreeMap<String, char>) {
    for (scan_code, letter) in os::key_letters() {
        let code = convert_physical_key_code(PhysicalKey::from_scancode(scan_code.into()));
        note_letter(letters, code, letter);
    }
}

fn read_presses(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut presses: MessageWriter<KeyPress>,
    mut held: Local<ModifiersState>,
    mut player_data: ResMut<PlayerData>,
    _main_thread: NonSendMarker,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => *held = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                let code = convert_physical_key_code(event.physical_key);
                let letter =
                    event.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
                let letters = &mut player_data.settings.key_letters;
                // An unexpected letter means another layout, which the system may know whole.
                if let Some(letter) = letter.filter(|&letter| note_letter(letters, code, letter)) {
                    note_layout(letters);
                    note_letter(letters, code, letter);
                }
                if (*held - ModifiersState::SHIFT).is_empty() || is_modifier(code) {
                    let (repeat, types_text) = (event.repeat, event.text.is_some());
                    presses.write(KeyPress::Plain { code, repeat, types_text });
                } else {
                    let shortcut = shortcut(*held, code, letter).filter(|_| !event.repeat);
                    presses.write(shortcut.unwrap_or(KeyPress::Foreign { code, letter }));
                }
            }
            _ => {}
        }
    }
}

pub(super) fn is_modifier(code: KeyCode) -> bool {
    use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
    matches!(code, ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight)
}

/// Shortcuts go by the letter, as in other programs, and by position on a keyboard without Latin ones.
fn shortcut(held: ModifiersState, code: KeyCode, letter: Option<char>) -> Option<KeyPress> {
    let is_command = held == ModifiersState::CONTROL
        || cfg!(target_os = "macos") && held == ModifiersState::SUPER;
    let letter = letter.filter(char::is_ascii).map(|letter| letter.to_ascii_lowercase());
    match (letter, code) {
        _ if !is_command => None,
        (Some('z'), _) | (None, KeyCode::KeyZ) => Some(KeyPress::TakeBack),
        (Some('q'), _) | (None, KeyCode::KeyQ) => Some(KeyPress::Leave),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_follow_the_letter_and_need_ctrl_alone() {
        let with_ctrl = |code, letter| shortcut(ModifiersState::CONTROL, code, Some(letter));
        // AZERTY, and then Russian.
        assert_eq!(with_ctrl(KeyCode::KeyW, 'z'), Some(KeyPress::TakeBack));
        assert_eq!(with_ctrl(KeyCode::KeyQ, 'a'), None);
        assert_eq!(with_ctrl(KeyCode::KeyZ, 'я'), Some(KeyPress::TakeBack));
        assert_eq!(with_ctrl(KeyCode::KeyQ, 'й'), Some(KeyPress::Leave));

        // Windows can give AltGr as both, and AltGr+Q types @ in Germany.
        for held in [ModifiersState::ALT, ModifiersState::CONTROL | ModifiersState::ALT] {
            assert_eq!(shortcut(held, KeyCode::KeyQ, Some('q')), None);
        }
    }
}
