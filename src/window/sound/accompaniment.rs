//! Which music goes with what is on the board.

use bevy::prelude::*;

use super::{music::Piece, speaker::Audio};
use crate::{
    content::Theme,
    state::GameState,
    window::{app_state::AppState, play::Playback},
};

/// Runs on the title too, or it would take a return to the same floor for no change.
pub(super) fn follow_the_board(
    audio: Res<Audio>,
    app_state: Res<State<AppState>>,
    playback: Res<Playback>,
    mut last: Local<Option<Piece>>,
) {
    let is_on_board = *app_state.get() == AppState::Board;
    let wanted = if is_on_board { piece_for(&playback.state()) } else { None };
    match (*last, wanted) {
        (_, Some(piece)) if *last != wanted => audio.play_piece(piece),
        // By name, so as to spare the theme, which an ending or the title may have just begun.
        (Some(piece), None) => audio.stop_piece(piece),
        _ => {}
    }
    *last = wanted;
}

/// Only a delve that is still going on has music.
fn piece_for(state: &GameState) -> Option<Piece> {
    if !state.is_delve() || state.ending.is_some() {
        return None;
    }
    if state.is_at_the_bottom() {
        return Some(Piece::Professor);
    }
    match state.map?.theme {
        Theme::Cellar => Some(Piece::Cellars),
        Theme::Crypt => Some(Piece::Crypt),
        Theme::Library => Some(Piece::Stacks),
        Theme::Arena | Theme::Keep => None,
    }
}
