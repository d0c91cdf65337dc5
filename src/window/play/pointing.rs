//! What the pointer is over, and whether that counts.

use bevy::{prelude::*, window::WindowEvent};

use crate::{
    rules::Action,
    state::{ActorId, Cell},
};

/// What the player is pointing at, as the HUD last reported it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::window) struct Hover {
    /// A cell of the board or a room of the map.
    pub(in crate::window) cell: Option<Cell>,
    /// The action of a button.
    pub(in crate::window) action: Option<Action>,
    /// Whose card it is.
    pub(in crate::window) actor: Option<ActorId>,
}

/// Whether a key was pressed since the pointer last moved. A pointer left lying previews nothing.
#[derive(Resource, Default, Deref)]
pub(in crate::window) struct PointerAsleep(bool);

pub(super) fn watch_pointer(
    mut events: MessageReader<WindowEvent>,
    mut asleep: ResMut<PointerAsleep>,
) {
    // These scroll the details of what is pointed at.
    let scrolls = [KeyCode::PageUp, KeyCode::PageDown];
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if !scrolls.contains(&key.key_code) => asleep.0 = true,
            WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) => asleep.0 = false,
            _ => {}
        }
    }
}
