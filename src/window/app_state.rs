//! What the window is showing, and the order in which a frame is made.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<AppState>().init_resource::<Keyboard>();
}

/// What lies behind any open page.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum AppState {
    #[default]
    Title,
    /// A game or a replay.
    Board,
}

/// Who gets the keys.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Keyboard {
    /// A menu or a form: the game gets none.
    #[default]
    Page,
    /// A choice over the board: the arrows move the focus, and the game gets the rest.
    Choice,
    /// The game: only Tab and Enter reach the buttons.
    Game,
    /// The settings, which wait for a key to bind.
    Rebinding,
}

impl Keyboard {
    /// Whether no page lies over the game.
    pub(super) fn is_playing(self) -> bool {
        matches!(self, Self::Game | Self::Choice)
    }
}

/// The parts of `Update`, in order, so that a key press is drawn in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UpdateSet {
    /// Keys are queued as inputs.
    Input,
    /// Inputs become commands, and events play.
    Play,
    /// The camera follows.
    Camera,
    /// Tiles and sprites follow the view.
    Draw,
}

/// The parts of egui's pass, from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UiSet {
    Hud,
    Pages,
}
