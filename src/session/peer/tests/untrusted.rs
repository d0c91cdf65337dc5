//! Messages that are mutated, repeated, reordered or lost, in either direction.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use super::stage::*;
use crate::{
    net::{NetError, Report},
    present::Forecast,
    rules::{Lookahead, Plan, Situation},
    session::{LinkState, PeerError, peer::intake::MOST_EVENTS},
    state::ActorId,
    store::tests::edits::{mutate, pointers},
};

#[derive(Clone, Debug)]
enum Fault {
    None,
    Lose,
    /// An earlier message comes again first.
    Repeat(Index),
    Reverse,
    Edit([Index; 3]),
    Garble(Index, u8),
}

fn faults(mutates: bool) -> impl Strategy<Value = Vec<Fault>> {
    let fault = prop_oneof![
        6 => Just(Fault::None),
        1 => Just(Fault::Lose),
        2 => any::<Index>().prop_map(Fault::Repeat),
        1 => Just(Fault::Reverse),
        8 => any::<[Index; 3]>().prop_map(Fault::Edit),
        1 => any::<(Index, u8)>().prop_map(|(at, byte)| Fault::Garble(at, byte)),
    ];
    let is_wanted = move |it: &Fault| mutates || !matches!(it, Fault::Edit(_) | Fault::Garble(..));
    prop::collection::vec(fault.prop_filter("a mutation", is_wanted), 10..30)
}

fn spoil(mut messages: Vec<Vec<u8>>, fault: &Fault, earlier: &mut Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    earlier.extend(messages.clone());
    match fault {
        _ if messages.is_empty() => {}
        Fault::None => {}
        Fault::Lose => _ = messages.remove(0),
        Fault::Repeat(which) => messages.insert(0, which.get(earlier).clone()),
        Fault::Reverse => messages.reverse(),
        Fault::Edit([which, place, choice]) => {
            let message = which.get_mut(&mut messages);
            let mut value: Value = serde_json::from_slice(message).unwrap();
            let place = place.get(&pointers(&value, "")).clone();
            mutate(value.pointer_mut(&place).unwrap(), *choice);
            *message = value.to_string().into();
        }
        Fault::Garble(at, byte) => *at.get_mut(&mut messages[0]) = *byte,
    }
    messages
}

/// Plays with a fault at each step in what the side `from` sends, and checks both ends after it.
fn play_through(mode: usize, from: usize, faults: &[Fault]) -> Friends {
    let (mut friends, mut earlier) = (Friends::playing([DUEL, TOURNEY, DELVE][mode]), Vec::new());
    for fault in faults {
        if matches!(friends.guest.peer.state(), LinkState::Failed(_)) {
            if friends.guest.store.unfinished().is_empty() {
                break;
            }
            friends.guest.continue_from(friends.guest.disk());
        }
        if !friends.decide() {
            friends.wire.cut(&mut friends.host, &mut friends.guest);
            friends.wire = Wire::connect(&mut friends.host, &mut friends.guest);
        }
        let Friends { host, guest, wire, .. } = &mut friends;
        for (sender, receiver) in [(1, 0), (0, 1)] {
            let ends = [&mut *host, &mut *guest];
            ends[sender].hear();
            let sent = wire.take(sender);
            let sent = if sender == from { spoil(sent, fault, &mut earlier) } else { sent };
            sent.into_iter().for_each(|message| wire.deliver(ends[receiver], message));
        }
        for end in [&*host, &*guest] {
            assert!(!end.told.iter().any(|line| line.contains(char::is_control)));
            let Some(session) = &end.session else { continue };
            assert_eq!(session.awaited().is_none(), session.state().ending.is_some());
            session.proposal_line();
            if let Situation::Fight(fight) = session.situation()
                && fight.game.is_tactical()
            {
                Forecast::of(&mut Lookahead::default(), &fight, &Plan::default());
            }
        }
    }
    friends
}

/// An honest connection must then see the game to its end.
fn recover(mut friends: Friends) -> Friends {
    if !friends.guest.store.unfinished().is_empty() {
        friends.guest.continue_from(friends.guest.disk());
    }
    friends.reconnect();
    friends.play_until(|session| session.finished_game().is_some());
    assert!(friends.guest.events() == friends.host.events());
    assert_eq!([&friends.host, &friends.guest].map(|end| end.store.history().len()), [1, 1]);
    friends
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_a_guest_sends_the_hosts_game_stays_whole(mode in 0..3usize, faults in faults(true)) {
        let friends = play_through(mode, 1, &faults);
        let Friends { host, .. } = &friends;
        match &host.store.unfinished()[..] {
            [save] if host.session.as_ref().unwrap().finished_game().is_none() => {
                prop_assert!(host.store.load(&save.id).unwrap().events == host.events());
            }
            _ => prop_assert_eq!(host.store.history().len(), 1),
        }
    }

    #[test]
    fn whatever_a_host_sends_the_guest_shows_it_or_hangs_up(mode in 0..3usize, faults in faults(true)) {
        let friends = play_through(mode, 0, &faults);
        let store = &friends.guest.store;
        prop_assert_eq!(store.unfinished().len() + store.history().len(), 1);
    }

    #[test]
    fn repeated_reordered_and_lost_messages_change_no_roll(from in 0..2usize, faults in faults(false)) {
        let (friends, mut calm) = (recover(play_through(0, from, &faults)), Friends::playing(DUEL));
        calm.finish();
        prop_assert!(friends.guest.events() == calm.host.events());
    }
}

#[test]
fn a_forged_request_plays_nothing_for_the_host_and_nothing_absurd() {
    let mut friends = Friends::playing(TOURNEY);
    friends.play_to_the_guests_turn();
    friends.decide();
    friends.guest.hear();
    let mut request: Value = serde_json::from_slice(&friends.wire.take(1)[0]).unwrap();
    let far = [i16::MIN, i16::MAX];
    let asks = [
        json!({ "play": [] }),
        json!({ "play": ["end_turn", "end_turn"] }),
        json!({ "play": [{ "move_to": far }] }),
        json!({ "play": [{ "delve": { "use": ["leap", far] } }] }),
        json!({ "play": [{ "delve": { "claim": usize::MAX } }] }),
        json!({ "answer": [{ "by": 0, "actions": ["resign"] }, true] }),
    ];
    let before = friends.host.events().len();
    for (number, ask) in (1..).zip(asks) {
        (request["request"]["number"], request["request"]["ask"]) = (number.into(), ask);
        friends.wire.deliver(&mut friends.host, request.to_string().into());
        assert_eq!(
            (friends.host.events().len(), friends.host.peer.state()),
            (before, LinkState::Linked)
        );
    }
    for (number, is_played) in [(7, true), (8, false)] {
        let (at, ask) = (friends.host.events().len(), json!({ "play": ["end_turn"] }));
        let game = request["request"]["game"].clone();
        let forged = json!({ "request": { "number": number, "game": game, "at": at, "ask": ask } });
        friends.wire.deliver(&mut friends.host, forged.to_string().into());
        assert_eq!(friends.host.events().len() > at, is_played);
    }
    assert_eq!(friends.host.session().awaited().unwrap().0, ActorId::FIRST);
}

#[test]
fn nonsense_ends_the_connection_with_a_message_and_the_game_can_be_continued() {
    let mut friends = Friends::playing(DUEL);
    friends.wire.deliver(&mut friends.host, b"{}".into());
    assert!(
        friends.host.has_told("makes no sense") && friends.host.peer.state() == LinkState::Lost
    );
    friends.wire.deliver(&mut friends.guest, br#"{"events":[{"fell":{"actor":9}}]}"#.into());
    assert!(matches!(friends.guest.peer.state(), LinkState::Failed(PeerError::Offence(_))));
    recover(friends);
}

#[test]
fn a_guest_cannot_make_a_game_too_long_to_save() {
    let mut friends = Friends::playing(DUEL);
    friends.play_to_the_guests_turn();
    let session = friends.host.session();
    // Stands for hours of steps that were taken back.
    session.events.extend(vec![session.events.last().unwrap().clone(); MOST_EVENTS / 2]);
    friends.decide();
    friends.guest.hear();
    let request = friends.wire.take(1).remove(0);
    friends.wire.deliver(&mut friends.host, request);
    assert!(
        friends.host.has_told("too many messages") && friends.host.peer.state() == LinkState::Lost
    );
}

#[test]
fn a_host_names_a_game_once_and_a_stranger_of_another_version_is_told_of_once() {
    let mut friends = Friends::playing(DUEL);
    let opening = friends.heard.iter().find(|it| it.starts_with(br#"{"game""#)).unwrap().clone();
    friends.wire.deliver(&mut friends.guest, opening);
    assert!(matches!(friends.guest.peer.state(), LinkState::Failed(PeerError::Offence(_))));

    let mut host = End::host(DUEL);
    for _ in 0..3 {
        let version = serde_json::from_str(r#"{"release":"9","protocol":9}"#).unwrap();
        host.report(Report::Failed(NetError::OtherVersion(version)));
    }
    assert_eq!((host.told.len(), host.peer.state()), (1, LinkState::Vacant));
}
