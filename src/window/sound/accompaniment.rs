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

/// Delve and Tourney have music while they go on, and the originals have none.
fn piece_for(state: &GameState) -> Option<Piece> {
    if state.ending.is_some() {
        return None;
    }
    let theme = match &state.tourney {
        Some(game) => game.board()?.theme,
        None if !state.is_delve() => return None,
        None if state.is_at_the_bottom() => return Some(Piece::Professor),
        None => state.map?.theme,
    };
    match theme {
        Theme::Cellar | Theme::Arena => Some(Piece::Cellars),
        Theme::Crypt => Some(Piece::Crypt),
        Theme::Library => Some(Piece::Stacks),
        Theme::Keep => None,
    }
}
