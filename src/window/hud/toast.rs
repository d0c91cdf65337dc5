//! Why a command was refused, for a moment, at the foot of the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};

use super::panel::RootUi;
use crate::window::{
    art,
    play::{Playback, Refused},
    theme::{
        colours::{EMBER, INK, WHITE},
        paint, text,
    },
};

/// Within the time that the window stays awake after input, so that a resting one shows no stale toast.
const SECONDS: f64 = 2.4;

/// A sentence, and when it went up.
struct Toast {
    words: String,
    since: f64,
    /// The events shown by then. Once more has happened, it no longer applies.
    events: usize,
}

#[derive(Resource, Default)]
pub(super) struct ActiveToast(Option<Toast>);

pub(super) fn show(
    root: Res<RootUi>,
    mut active: ResMut<ActiveToast>,
    mut refusals: MessageReader<Refused>,
    playback: Res<Playback>,
) {
    let painter = &root.painter_at(root.available_rect_before_wrap());
    let (now, events) = (painter.ctx().input(|input| input.time), playback.shown.len());
    if let Some(Refused(words)) = refusals.read().last() {
        active.0 = Some(Toast { words: words.clone(), since: now, events });
    }
    active.0.take_if(|toast| now > toast.since + SECONDS || toast.events != events);
    let Some(toast) = &active.0 else { return };

    let board = painter.clip_rect();
    let font = text::label_font();
    let galley = painter.layout(toast.words.clone(), font, WHITE, board.width() - 90.0);
    let plate = Align2::CENTER_BOTTOM
        .anchor_size(board.center_bottom() - vec2(0.0, 12.0), galley.size() + vec2(56.0, 20.0));
    painter.rect(plate, 0.0, INK, (2.0, EMBER), egui::StrokeKind::Inside);
    let icon = plate.left_center() + vec2(22.0, 0.0);
    paint::picture(painter, art::picture("icon-warning"), icon, egui::Color32::WHITE);
    painter.galley(plate.min + vec2(42.0, 10.0), galley, WHITE);
}
