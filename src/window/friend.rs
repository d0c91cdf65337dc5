//! The friend on another computer: news in, commands out, and a call for the player's attention.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::WindowFocused,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent},
};
use winit::window::UserAttentionType;

use super::{
    play::{self, Controller, InputQueue, Ping, Playback, Refused},
    player_data::PlayerData,
    redraw::{self, Redraw},
    screens::Pages,
};
use crate::{
    net::Waker,
    session::{LinkState, News, Peer, Seat},
};

pub(super) fn plugin(app: &mut App) {
    let has_peer = |player_data: Res<PlayerData>| player_data.peer.is_some();
    // Twice, so that what has come is drawn in this frame, and what was pressed leaves in it.
    app.add_systems(Startup, let_the_network_wake)
        .add_systems(PreUpdate, exchange.run_if(has_peer))
        .add_systems(
            Last,
            (exchange, print_invitation, ask_for_attention)
                .chain()
                .run_if(has_peer)
                .before(redraw::schedule_next_frame),
        );
}

fn let_the_network_wake(
    event_loop: Res<EventLoopProxyWrapper>,
    mut player_data: ResMut<PlayerData>,
) {
    let event_loop = (**event_loop).clone();
    player_data.waker = Waker::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
}

fn exchange(world: &mut World) {
    let Some(mut peer) = world.resource_mut::<PlayerData>().peer.take() else { return };
    let before = (peer.state(), peer.lobby().cloned());
    loop {
        let mut controller = world.get_resource_mut::<Controller>();
        let Some(news) = peer.news(controller.as_deref_mut().map(Controller::session_mut)) else {
            break;
        };
        show(news, &peer, world);
        world.resource_mut::<Redraw>().request();
    }
    if before != (peer.state(), peer.lobby().cloned()) {
        world.resource_mut::<Redraw>().request();
    }
    // Presses wait for the host's reply, but must not all be played when it comes much later.
    let awaits_host =
        world.get_resource::<Controller>().is_some_and(|it| it.session().awaits_host());
    if awaits_host && peer.state() != LinkState::Linked {
        world.resource_mut::<InputQueue>().clear();
    }
    world.resource_mut::<PlayerData>().peer = Some(peer);
}

fn show(news: News, peer: &Peer, world: &mut World) {
    match news {
        News::Began(session, played) => {
            play::put_on_board(world, *session, played);
            world.resource_mut::<Pages>().close();
        }
        News::Played(played) => world.resource_scope(|world, mut playback: Mut<Playback>| {
            world.resource_mut::<Controller>().show(played, &mut playback);
        }),
        News::Pinged(cell) => _ = world.write_message(Ping { seat: 1 - peer.seat(), cell }),
        News::Notice(words) if world.contains_resource::<Controller>() => {
            world.write_message(Refused(words));
        }
        News::Notice(words) => world.resource_mut::<PlayerData>().tell("Your friend", words),
    }
}

/// For whoever has started `groanhold host`.
fn print_invitation(mut player_data: ResMut<PlayerData>) {
    let peer = player_data.peer.as_ref().filter(|_| player_data.prints_invitation);
    if let Some(line) = peer.and_then(Peer::invite_line) {
        player_data.log.print(&line);
        player_data.prints_invitation = false;
    }
}

/// What is wanted of the player.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Lobby,
    Turn,
    Answer,
}

fn ask_for_attention(
    window: Single<&Window>,
    player_data: Res<PlayerData>,
    controller: Option<Res<Controller>>,
    mut focus: MessageReader<WindowFocused>,
    mut last: Local<Option<Call>>,
    mut is_calling: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let Some(peer) = &player_data.peer else { return };
    let session = controller.as_ref().map(|controller| controller.session());
    let call = match session.and_then(|it| Some((it.awaited()?.1, it.is_asked()))) {
        Some((_, true)) => Some(Call::Answer),
        Some((seat, _)) => (seat == Seat::Person).then_some(Call::Turn),
        None => {
            let is_waited_for =
                peer.lobby().is_some_and(|it| it.is_playable() && !it.ready[peer.seat()]);
            (is_waited_for || matches!(peer.state(), LinkState::Knocking(_))).then_some(Call::Lobby)
        }
    };
    let is_new = std::mem::replace(&mut *last, call) != call && call.is_some();
    // X11 keeps a request until it is taken back.
    let is_answered = focus.read().last().is_some_and(|change| change.focused) && *is_calling;
    if !is_new && !is_answered {
        return;
    }
    WINIT_WINDOWS.with_borrow(|all| {
        for shown in all.windows.values() {
            // A window that is minimised is not always told that it has lost the focus.
            *is_calling = is_new && (!window.focused || shown.is_minimized() == Some(true));
            shown.request_user_attention(is_calling.then_some(UserAttentionType::Informational));
        }
    });
}
