//! Takes the clicks and the Enter that were meant for an earlier situation out of egui's input, so
//! that no button, map or cell has to look out for them.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{Event, Key, PointerButton},
};

use crate::window::{
    app_state::Keyboard,
    board::FreeArea,
    play::{Controller, Gesture, Input, InputQueue, LastPress, Playback, Refused, Verdict},
    redraw::Redraw,
};

const EXPLANATION: &str = "Things have moved on. Nudge the mouse if you meant that.";

pub(super) fn remove(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut last_press: ResMut<LastPress>,
    mut awaits_release: Local<bool>,
    mut refusals: MessageWriter<Refused>,
    (mut inputs, mut redraw): (ResMut<InputQueue>, ResMut<Redraw>),
    (playback, controller): (Res<Playback>, Option<Res<Controller>>),
    (keyboard, board, time): (Res<Keyboard>, Res<FreeArea>, Res<Time<Real>>),
) {
    let (mut input, mut context) = egui.into_inner();
    let scale = context.get_mut().pixels_per_point();
    // A press in a menu is noted too, since it may start a game.
    let is_playing = controller.is_some() && keyboard.is_playing();
    input.events.retain(|event| {
        let gesture = match *event {
            Event::Key { key: Key::Enter, pressed: true, .. } => Gesture::Key(KeyCode::Enter),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                let at = Vec2::new(pos.x, pos.y);
                Gesture::Click { at, on_board: is_playing && board.contains(at * scale) }
            }
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                return !std::mem::take(&mut *awaits_release);
            }
            Event::PointerMoved(pos) => {
                last_press.note_pointer(Vec2::new(pos.x, pos.y));
                return true;
            }
            _ => return true,
        };
        let verdict = last_press.judge(gesture, playback.juncture, time.elapsed());
        if verdict == Verdict::Meant || !is_playing {
            return true;
        }
        *awaits_release = matches!(gesture, Gesture::Click { .. });
        match verdict {
            Verdict::Echo if playback.is_in_finale() => {}
            _ if !playback.is_idle() => inputs.push_back(Input::Skip),
            Verdict::Unmoved => _ = refusals.write(Refused(EXPLANATION.to_owned())),
            _ => {}
        }
        redraw.request();
        false
    });
}
