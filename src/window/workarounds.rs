//! Everything that is done only because of how bevy_egui and egui behave.

use std::{collections::VecDeque, time::Instant};

use bevy::{asset::AssetEventSystems, input::InputSystems, prelude::*};
use bevy_egui::{
    EguiInput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
};

use super::{app_state::Keyboard, key_press::KeyPress, redraw::Redraw};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        filter_input
            .after(InputSystems)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    // Otherwise new glyphs reach the GPU a frame late, and text first appears with holes in it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// A page takes this many frames to lay itself out and to focus its first button.
const SETTLING_FRAMES: u8 = 3;

/// Input on its way to egui.
#[derive(Default)]
struct EguiEventQueue {
    waiting: VecDeque<Event>,
    modifiers: Modifiers,
    /// Keys that press buttons, while they are down.
    held: Vec<Key>,
    /// Frames to let pass before the next event.
    pause: u8,
}

fn filter_input(
    mut input: Single<&mut EguiInput>,
    mut queue: Local<EguiEventQueue>,
    mut started: Local<Option<Instant>>,
    mut redraw: ResMut<Redraw>,
    mut presses: MessageReader<KeyPress>,
    keyboard: Res<Keyboard>,
) {
    // With Bevy's clock, the first click after a rest looks too long to be a click.
    input.time = Some(started.get_or_insert_with(Instant::now).elapsed().as_secs_f64());
    if !input.focused {
        queue.held.clear();
    }
    for &press in presses.read() {
        if let KeyPress::Foreign { code, letter } = press {
            input.events.retain(|event| !ignores_modifiers(event, code, letter));
        }
    }
    for event in std::mem::take(&mut input.events) {
        queue.accept(event, *keyboard);
    }
    input.events = queue.release(*keyboard);
    if !queue.waiting.is_empty() || queue.pause > 0 {
        redraw.request();
    }
}

/// Whether `event` takes a key with Ctrl, Alt or Super for the plain one. egui presses a button for
/// Alt+Enter, and bevy_egui types the letter of Alt+X, or of a Ctrl+A that is over within one frame.
fn ignores_modifiers(event: &Event, code: KeyCode, letter: Option<char>) -> bool {
    match event {
        Event::Key { key: Key::Enter, pressed: true, .. } => {
            matches!(code, KeyCode::Enter | KeyCode::NumpadEnter)
        }
        Event::Key { key: Key::Space, pressed: true, .. } => code == KeyCode::Space,
        // With Option on macOS a key types another letter, which is wanted.
        Event::Text(text) => letter.is_some_and(|letter| text.to_lowercase().parse() == Ok(letter)),
        _ => false,
    }
}

impl EguiEventQueue {
    fn accept(&mut self, event: Event, keyboard: Keyboard) {
        let wanted = match event {
            // bevy_egui repeats this in every frame, which would never let the window rest.
            Event::ModifiersChanged(now) => std::mem::replace(&mut self.modifiers, now) != now,
            Event::Key { key, pressed: false, .. } => {
                self.held.retain(|&held| held != key);
                true
            }
            Event::Key { key, .. } => !self.is_repeat(key) && reaches_egui(key, keyboard),
            _ => true,
        };
        if wanted {
            self.waiting.push_back(event);
        }
    }

    /// A held Enter must not press its way through one page after another.
    fn is_repeat(&mut self, key: Key) -> bool {
        let repeats = self.held.contains(&key);
        if !repeats && matches!(key, Key::Enter | Key::Space | Key::Escape) {
            self.held.push(key);
        }
        repeats
    }

    /// egui merges the clicks and the focus moves of one frame, so it gets one of them at a time.
    fn release(&mut self, keyboard: Keyboard) -> Vec<Event> {
        let mut events = Vec::new();
        if self.pause > 0 {
            self.pause -= 1;
            return events;
        }
        while let Some(event) = self.waiting.pop_front() {
            let pause = match event {
                // A slider would miss a press that is over within its frame.
                Event::PointerButton { pressed: true, .. } => Some(0),
                Event::PointerButton { pressed: false, .. } if keyboard == Keyboard::Game => {
                    Some(0)
                }
                Event::PointerButton { pressed: false, .. }
                | Event::Key { key: Key::Enter | Key::Escape, pressed: true, .. } => {
                    Some(SETTLING_FRAMES)
                }
                Event::Key { key, pressed: true, .. } if key == Key::Tab || is_arrow(key) => {
                    Some(1)
                }
                _ => None,
            };
            // What was typed first must be taken in before the key that submits it.
            if pause.is_some() && events.iter().any(|earlier| matches!(earlier, Event::Text(_))) {
                self.waiting.push_front(event);
                break;
            }
            events.push(event);
            if let Some(pause) = pause {
                self.pause = pause;
                break;
            }
        }
        events
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

/// Keeps a game key from also pressing a button or moving the focus.
fn reaches_egui(key: Key, keyboard: Keyboard) -> bool {
    let works_panels = matches!(key, Key::Tab | Key::Enter | Key::PageUp | Key::PageDown);
    match keyboard {
        Keyboard::Page => true,
        Keyboard::Choice => works_panels || is_arrow(key),
        Keyboard::Game => works_panels,
        Keyboard::Rebinding => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(key: Key, pressed: bool) -> Event {
        Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
    }

    fn frames(events: Vec<Event>, keyboard: Keyboard) -> Vec<Vec<Event>> {
        let mut queue = EguiEventQueue::default();
        events.into_iter().for_each(|event| queue.accept(event, keyboard));
        (0..20).map(|_| queue.release(keyboard)).filter(|frame| !frame.is_empty()).collect()
    }

    #[test]
    fn fast_presses_reach_egui_one_at_a_time_and_in_order() {
        let (tab, enter) = (key(Key::Tab, true), key(Key::Enter, true));
        let released = frames(vec![tab.clone(), tab.clone(), enter.clone()], Keyboard::Page);
        assert_eq!(released, [[tab.clone()], [tab], [enter]]);
    }

    #[test]
    fn a_button_is_down_for_a_frame_however_short_the_click() {
        let click = [true, false].map(|pressed| Event::PointerButton {
            pos: default(),
            button: bevy_egui::egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        assert_eq!(frames(click.to_vec(), Keyboard::Game), click.map(|event| [event]));
    }

    #[test]
    fn a_held_enter_presses_once() {
        assert_eq!(frames(vec![key(Key::Enter, true); 5], Keyboard::Page).len(), 1);
    }

    #[test]
    fn game_keys_and_unchanged_modifiers_never_reach_egui() {
        let events = vec![
            key(Key::Space, true),
            key(Key::ArrowUp, true),
            Event::ModifiersChanged(Modifiers::NONE),
        ];
        assert!(frames(events, Keyboard::Game).is_empty());
    }
}
