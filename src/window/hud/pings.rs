//! Pointing a friend at a cell or a room, and the frame that both then see there.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, StrokeKind, vec2};

use super::{overlay::Overlay, panel::RootUi};
use crate::{
    state::{ActorId, Cell},
    window::{
        board::{BoardCamera, TILE, TileLayout},
        play::{Controller, Hover, Ping, Playback, Previews, Revision, WindowCommand},
        player_data::PlayerData,
        redraw::Redraw,
        sound::{Audio, Sound},
        theme::{
            colours::{INK, actor_text},
            text,
        },
    },
};

const LASTS: Duration = Duration::from_secs(5);

/// Each player's latest, the host's first.
#[derive(Resource, Default)]
pub(super) struct Pings([Option<Shown>; 2]);

impl Pings {
    /// Each with the hero of whoever has pointed.
    pub(super) fn each(&self) -> impl Iterator<Item = (Cell, ActorId)> {
        let both = self.0.iter().zip([ActorId::FIRST, ActorId::SECOND]);
        both.filter_map(|(ping, by)| Some((ping.as_ref()?.cell, by)))
    }
}

struct Shown {
    cell: Cell,
    place: Revision,
    until: Duration,
}

/// A right click on the board or on a map, unless it puts a move away.
pub(super) fn click(
    root: Res<RootUi>,
    (hover, previews): (Res<Hover>, Res<Previews>),
    mut commands: MessageWriter<WindowCommand>,
) {
    if root.input(|input| input.pointer.secondary_clicked())
        && hover.cell.is_some()
        && previews.aim.is_none()
    {
        commands.write(WindowCommand::Ping);
        root.ctx().request_repaint();
    }
}

/// At what the pointer is on, or else at what the keys have picked.
pub(super) fn send(
    mut commands: MessageReader<WindowCommand>,
    mut pings: MessageWriter<Ping>,
    mut player_data: ResMut<PlayerData>,
    controller: Res<Controller>,
    (hover, previews): (Res<Hover>, Res<Previews>),
) {
    let (session, asked) =
        (controller.session(), commands.read().filter(|&&it| it == WindowCommand::Ping));
    let Some(peer) = player_data.peer.as_mut().filter(|_| asked.count() > 0) else { return };
    let target = || session.state().actor(previews.target?)?.position;
    let cell = hover.cell.or(previews.aim.as_ref().map(|aim| aim.cursor)).or_else(target);
    if let Some(cell) = cell.filter(|&cell| session.can_ping(cell)) {
        peer.ping(cell);
        pings.write(Ping { seat: peer.seat(), cell });
    }
}

pub(super) fn keep(
    mut news: MessageReader<Ping>,
    mut pings: ResMut<Pings>,
    mut redraw: ResMut<Redraw>,
    (playback, audio, time): (Res<Playback>, Res<Audio>, Res<Time<Real>>),
) {
    let (now, place) = (time.elapsed(), playback.place);
    for &Ping { seat, cell } in news.read() {
        let before = pings.0[seat].replace(Shown { cell, place, until: now + LASTS });
        // A friend cannot make a din with it.
        if before.is_none_or(|before| before.until + Duration::from_secs(1) < now + LASTS) {
            audio.play(Sound::Turn);
        }
    }
    for ping in &mut pings.0 {
        ping.take_if(|ping| ping.until < now || ping.place != place);
    }
    if pings.0.iter().any(Option::is_some) {
        redraw.keep_ticking();
    }
}

pub(super) fn show(
    root: Res<RootUi>,
    pings: Res<Pings>,
    playback: Res<Playback>,
    camera: Res<BoardCamera>,
) {
    let (state, overlay) = (&playback.state(), Overlay::new(&root, *camera));
    for (cell, by) in pings.each() {
        let Some((layout, hero)) = TileLayout::of(state).zip(state.actor(by)) else { continue };
        let (painter, colour) = (&overlay.painter, actor_text(hero));
        let (place, board) =
            (overlay.area(layout.centre(cell), Vec2::splat(TILE)), painter.clip_rect());
        frame(painter, place, colour);
        // The name stays in sight, at the edge that a place out of sight lies beyond.
        let above = place.center_top() - vec2(0.0, 18.0);
        let at = board.shrink2(vec2(90.0, 16.0).min(board.size() / 2.0)).clamp(above);
        let words = if board.contains(place.center()) {
            hero.name.to_string()
        } else {
            format!("{}: this way", hero.name)
        };
        text::tag(painter, at, &words, text::label_font(), colour);
    }
}

pub(super) fn frame(painter: &Painter, place: egui::Rect, colour: Color32) {
    painter.rect_stroke(place.expand(2.0), 0.0, (7.0, INK), StrokeKind::Middle);
    painter.rect_stroke(place.expand(2.0), 0.0, (3.0, colour), StrokeKind::Middle);
}
