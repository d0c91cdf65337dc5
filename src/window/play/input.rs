//! Keys, read one by one and in order, so that fast presses are neither merged nor lost.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    aiming::Aiming,
    last_press::{Gesture, LastPress, Verdict},
    playback::Playback,
};
use crate::{
    rules::Command,
    state::Cell,
    window::{app_state::Keyboard, key_press::KeyPress, keys::Control, player_data::PlayerData},
};

/// What the player has asked for. It is given its meaning only when its turn comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::window) enum Input {
    /// A key, or the button that shows it.
    Press(Control),
    /// The repeat of a held key.
    Hold(Control),
    /// A click on a cell of the board or a room of the map.
    Point(Cell),
    /// A button that means exactly one command.
    Send(Command),
    /// A press that can only skip what is playing, such as any key in the scene that ends a game.
    Skip,
    /// Puts away the ability that is being aimed.
    Cancel,
}

/// Inputs that have yet to be handled, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::window) struct InputQueue(VecDeque<Input>);

/// A key that is about the window, and leaves the game alone.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum WindowCommand {
    Pause,
    /// Closes the map, or else pauses.
    Escape,
    Party,
    Help,
    Overview,
    Explain,
    Log,
    Ping,
    ZoomIn,
    ZoomOut,
}

/// One of two friends has pointed at a cell or a room.
#[derive(Message, Clone, Copy)]
pub(in crate::window) struct Ping {
    /// The host's is 0.
    pub(in crate::window) seat: usize,
    pub(in crate::window) cell: Cell,
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyPress>,
    keyboard: Res<Keyboard>,
    playback: Res<Playback>,
    aiming: Res<Aiming>,
    time: Res<Time<Real>>,
    mut last_press: ResMut<LastPress>,
    mut player_data: ResMut<PlayerData>,
    mut inputs: ResMut<InputQueue>,
    mut window_commands: MessageWriter<WindowCommand>,
    mut has_put_away: Local<bool>,
) {
    for &key in keys.read() {
        use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        if key == KeyPress::TakeBack && keyboard.is_playing() {
            inputs.push_back(Input::Press(Control::TakeBack));
        }
        let KeyPress::Plain { code, repeat, types_text } = key else { continue };
        let gesture =
            Gesture::Key(if code == KeyCode::NumpadEnter { KeyCode::Enter } else { code });
        let verdict = last_press.judge(gesture, playback.juncture, time.elapsed());
        let is_stale = verdict != Verdict::Meant;
        // The echo of an Esc that has put a move away must not open the menu.
        *has_put_away &= is_stale;
        let edits_text = types_text || matches!(code, ArrowUp | ArrowDown | ArrowLeft | ArrowRight);
        if *keyboard == Keyboard::Rebinding || (*keyboard == Keyboard::Page && edits_text) {
            continue;
        }
        let mut command = |command| _ = window_commands.write(command);
        match (player_data.bindings().control(code), repeat) {
            (Some(Control::Help), false) => command(WindowCommand::Help),
            (Some(Control::FullScreen), false) => player_data.settings.full_screen ^= true,
            _ if *keyboard == Keyboard::Page => {}
            _ if playback.is_in_finale() && is_stale => {}
            (_, false) if playback.is_in_finale() => inputs.push_back(Input::Skip),
            (None, false) if code == KeyCode::Escape && aiming.is_some() => {
                *has_put_away = true;
                inputs.push_back(Input::Cancel)
            }
            (None, false) if code == KeyCode::Escape && *has_put_away => {}
            (None, false) if code == KeyCode::Escape => command(WindowCommand::Escape),
            (Some(Control::Overview), false) => command(WindowCommand::Overview),
            (Some(Control::Explain), false) => command(WindowCommand::Explain),
            (Some(Control::Party), false) => command(WindowCommand::Party),
            (Some(Control::Ping), false) => command(WindowCommand::Ping),
            (Some(Control::Log), false) => command(WindowCommand::Log),
            (Some(Control::ZoomIn), _) => command(WindowCommand::ZoomIn),
            (Some(Control::ZoomOut), _) => command(WindowCommand::ZoomOut),
            (Some(Control::Step(_)), _) if *keyboard == Keyboard::Choice => {}
            (Some(_), false) if is_stale => inputs.push_back(Input::Skip),
            (Some(control @ Control::Step(_)), true) => inputs.push_back(Input::Hold(control)),
            (Some(control), false) => inputs.push_back(Input::Press(control)),
            _ => {}
        }
    }
}
