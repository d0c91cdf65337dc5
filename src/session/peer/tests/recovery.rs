//! Cut wires and killed programs, at the worst moments.

use super::stage::*;
use crate::{
    content::{HeroClass, Player},
    net::{NetError, Report},
    rules::{Action, Command},
    session::{LinkState, Seat, without_guest},
    state::ActorId,
    store::Unfinished,
};

fn undisturbed(mode: crate::session::SharedMode) -> Friends {
    let mut friends = Friends::playing(mode);
    friends.finish();
    friends
}

#[test]
fn a_request_is_played_once_whether_it_or_its_reply_is_lost() {
    for arrives in [false, true] {
        let mut friends = Friends::playing(DUEL);
        while friends.decide() {
            let Friends { host, guest, wire, .. } = &mut friends;
            guest.hear();
            wire.take(1).into_iter().filter(|_| arrives).for_each(|it| wire.deliver(host, it));
            friends.reconnect();
        }
        friends.finish();
        let calm = undisturbed(DUEL);
        assert!(friends.commands == calm.commands && friends.guest.told == calm.guest.told);
    }
}

#[test]
fn continue_on_both_goes_on_at_any_decision() {
    for (mode, every) in [(DUEL, 1), (TOURNEY, 7), (DELVE, 19)] {
        let mut friends = Friends::playing(mode);
        while (0..every).all(|_| {
            friends.decide() && {
                friends.carry();
                true
            }
        }) && friends.host.session().finished_game().is_none()
        {
            for end in [&mut friends.host, &mut friends.guest] {
                end.continue_from(end.disk());
            }
            assert_eq!(friends.host.peer.state(), LinkState::Lost);
            friends.wire = Wire::connect(&mut friends.host, &mut friends.guest);
            friends.carry();
            assert!(friends.guest.events() == friends.host.events());
        }
        friends.finish();
        let log = |end: &End| {
            let [file] = &files_in(&end.folder.path().join("logs"))[..] else {
                panic!("not one log")
            };
            let log = std::fs::read_to_string(file).unwrap();
            log.lines().filter(|line| !line.starts_with('#')).map(String::from).collect::<Vec<_>>()
        };
        assert_eq!(log(&friends.guest), log(&friends.host));
    }
}

#[test]
fn a_guest_follows_a_host_that_was_killed_before_it_had_saved() {
    let mut friends = Friends::playing(TOURNEY);
    let (disk, saved) = (friends.host.disk(), friends.host.events().len());
    friends.play_until(|session| session.events().len() > saved);
    friends.host.continue_from(disk);
    friends.reconnect();
    assert!(friends.guest.events().len() == saved && friends.guest.has_told("taken back"));
    friends.finish();
}

#[test]
fn a_guest_that_missed_the_end_gets_it_from_a_host_that_continues_and_counts_it_once() {
    let mut friends = Friends::playing(DUEL);
    let mut before_the_end = friends.guest.disk();
    while friends.host.session().finished_game().is_none() {
        friends.carry();
        before_the_end = friends.guest.disk();
        friends.decide();
        let Friends { host, guest, wire, .. } = &mut friends;
        guest.hear();
        wire.take(1).into_iter().for_each(|it| wire.deliver(host, it));
    }
    let undelivered = [(); 2].map(|()| friends.host.disk());
    friends.guest.continue_from(before_the_end);
    let meeting = friends.guest.store.meetings().remove(0);
    for disk in undelivered {
        friends.host.continue_from(disk);
        friends.reconnect();
        friends.finish();
        // As if it was killed between writing the replay and deleting this.
        friends.guest.store.keep_meeting(meeting.0, meeting.1.clone());
        friends.guest.continue_from(friends.guest.disk());
    }
}

#[test]
fn the_host_goes_on_alone_only_while_the_guest_is_away_and_then_for_good() {
    for (mode, player, seat) in
        [(DUEL, Player::Master, Seat::Computer), (DELVE, Player::Human, Seat::Person)]
    {
        let Friends { mut host, mut guest, wire, .. } = Friends::playing(mode);
        assert!(!host.peer.may_go_on_alone(host.session.as_ref().unwrap()));
        wire.cut(&mut host, &mut guest);
        assert!(!guest.peer.may_go_on_alone(guest.session.as_ref().unwrap()));
        let copy = host.disk();

        let session = host.session.as_mut().unwrap();
        assert!(host.peer.may_go_on_alone(session));
        host.peer.go_on_alone(session);
        assert_eq!((session.own_hero(), session.seats().holder(ActorId::SECOND)), (None, seat));

        let other = crate::store::Store::open(Some(copy.path().to_owned()));
        let last = |store: &crate::store::Store| store.reopen(&store.unfinished()[0].id).unwrap();
        for game in [last(&host.store), without_guest(&other, last(&other)).unwrap()] {
            assert!(matches!(game, Unfinished::Alone(saved) if saved.game.players[1] == player));
        }
        assert!(host.store.meetings().is_empty() && other.meetings().is_empty());
    }
}

#[test]
fn discarding_a_game_deletes_its_keys() {
    let friends = Friends::playing(DUEL);
    for store in [&friends.host.store, &friends.guest.store] {
        store.discard(&store.unfinished()[0].id).unwrap();
        assert!(store.unfinished().is_empty() && store.meetings().is_empty());
    }
}

#[test]
fn a_proposal_that_was_declined_during_a_cut_is_not_made_again() {
    let mut friends = Friends::playing(DELVE);
    let resign = Command::new(ActorId::SECOND, Action::Resign);
    friends.guest.session().submit(Seat::Person, resign).unwrap();
    let Friends { host, guest, wire, .. } = &mut friends;
    guest.hear();
    wire.take(1).into_iter().for_each(|it| wire.deliver(host, it));
    host.session().answer(false).unwrap();
    friends.reconnect();
    assert!(friends.host.session().proposal().is_none() && !friends.guest.session().awaits_host());
}

#[test]
fn a_finished_game_holds_no_seat_against_the_invitation() {
    let mut friends = Friends::playing(DUEL);
    friends.play_until(|session| session.awaited() == Some((ActorId::FIRST, Seat::Person)));
    let Friends { mut host, mut guest, wire, .. } = friends;
    wire.cut(&mut host, &mut guest);
    host.session().submit(Seat::Person, Command::new(ActorId::FIRST, Action::Resign)).unwrap();
    host.hear();
    let mut next = End::guest(host.invitation(), entrant("Bo"));
    Wire::connect(&mut host, &mut next).carry(&mut host, &mut next);
    assert_eq!((next.peer.state(), next.events()), (LinkState::Linked, &[][..]));
    assert!(host.peer.is_between_games() && host.store.unfinished().is_empty());
}

#[test]
fn a_guest_does_not_wait_for_ever_for_a_lobby_that_is_gone() {
    let Friends { mut host, mut guest, wire, .. } = Friends::in_the_lobby(DUEL, entrant("Bo"));
    wire.cut(&mut host, &mut guest);
    assert_eq!(guest.peer.state(), LinkState::Lost);
    guest.report(Report::Failed(NetError::NobodyThere));
    assert_eq!(guest.peer.state(), LinkState::Failed(NetError::NobodyThere.into()));
}

#[test]
fn a_class_that_is_locked_stays_so_after_continue() {
    let mut friends = Friends::in_the_lobby(DELVE, entrant("Bo"));
    let scholar = friends.host.store.entrant(entrant("Ada").hero, HeroClass::Scholar);
    friends.host.peer.bring(scholar);
    friends.carry();
    friends.say_ready();
    friends.host.continue_from(friends.host.disk());
    assert!(friends.host.peer.lobby().unwrap().is_unscored());
}

#[test]
fn joining_again_brings_the_new_hero_unless_a_game_is_under_way() {
    let mut waiting = Friends::in_the_lobby(DUEL, entrant("Bo"));
    waiting.guest.peer.set_ready(true);
    for (friends, name) in [(waiting, "Cy"), (Friends::playing(DUEL), "Bo")] {
        let guest = End::join_from(friends.guest.disk(), friends.host.invitation(), entrant("Cy"));
        assert_eq!(guest.peer.entrant(), Some(&entrant(name)));
    }
}

#[test]
fn a_guest_who_leaves_as_the_game_begins_keeps_the_seat() {
    let Friends { mut host, mut guest, mut wire, .. } = Friends::in_the_lobby(DUEL, entrant("Bo"));
    host.peer.set_ready(true);
    wire.carry(&mut host, &mut guest);
    guest.peer.set_ready(true);
    wire.take(1).into_iter().for_each(|it| wire.deliver(&mut host, it));
    wire.cut(&mut host, &mut End::host(DUEL));
    let End { peer, store, folder, .. } = guest;
    drop(peer);
    store.flush();

    let mut guest = End::join_from(folder, host.invitation(), entrant("Bo"));
    Wire::connect(&mut host, &mut guest).carry(&mut host, &mut guest);
    assert!(!host.events().is_empty() && guest.events() == host.events());
}
