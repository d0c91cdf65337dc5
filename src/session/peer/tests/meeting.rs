//! Who gets the seat, and what they may bring.

use super::stage::*;
use crate::{
    content::{Hero, Stats, delve::DelveRules},
    net::Pass,
    session::{LinkState, peer::messages::Rejection},
    store::Entrant,
};

fn call(host: &mut End, pass: Option<Pass>) -> (End, Wire) {
    let mut invitation = host.invitation();
    invitation.pass = pass;
    let mut caller = End::guest(invitation, entrant("Cy"));
    let mut wire = Wire::connect(host, &mut caller);
    wire.carry(host, &mut caller);
    (caller, wire)
}

fn rejected(why: Rejection) -> LinkState {
    LinkState::Failed(why.into())
}

#[test]
fn only_the_invitation_opens_a_free_seat_and_only_its_holder_gets_a_reserved_one() {
    let mut host = End::host(DUEL);
    assert_eq!(
        call(&mut host, Some(Pass::fresh())).0.peer.state(),
        rejected(Rejection::NotInvited)
    );
    assert_eq!(host.peer.state(), LinkState::Vacant);

    let mut friends = Friends::playing(DUEL);
    for is_away in [false, true] {
        if is_away {
            friends.wire.cut(&mut friends.host, &mut friends.guest);
        }
        for pass in [friends.host.invitation().pass, None] {
            let (stranger, _) = call(&mut friends.host, pass);
            assert_eq!(
                (stranger.peer.state(), stranger.events()),
                (rejected(Rejection::Full), &[][..])
            );
        }
    }
    friends.reconnect();
    friends.finish();
}

#[test]
fn someone_without_an_invitation_waits_for_the_hosts_answer() {
    let mut host = End::host(TOURNEY);
    for (accepts, expected) in [(false, rejected(Rejection::Declined)), (true, LinkState::Linked)] {
        let (mut caller, mut wire) = call(&mut host, None);
        assert_eq!(host.peer.state(), LinkState::Knocking(Box::new(entrant("Cy"))));
        assert_eq!((caller.peer.state(), caller.peer.lobby()), (LinkState::Asking, None));
        host.peer.answer_knock(accepts);
        wire.carry(&mut host, &mut caller);
        assert_eq!(caller.peer.state(), expected);
    }
}

#[test]
fn a_guest_who_goes_before_the_game_leaves_no_seat_and_no_file() {
    let Friends { mut host, mut guest, mut wire, .. } = Friends::in_the_lobby(DUEL, entrant("Bo"));
    guest.peer.set_ready(true);
    wire.carry(&mut host, &mut guest);
    let End { peer, store, .. } = guest;
    assert_eq!(store.unfinished().len(), 1);
    drop(peer);
    assert!(store.unfinished().is_empty());

    wire.cut(&mut host, &mut End::host(DUEL));
    let pass = host.invitation().pass;
    let (next, _wire) = call(&mut host, pass);
    assert_eq!(next.peer.lobby().unwrap().ready, [false; 2]);
}

#[test]
fn nobody_is_ready_for_what_they_have_not_seen() {
    let mut friends = Friends::in_the_lobby(DUEL, entrant("Bo"));
    friends.guest.peer.set_ready(true);
    friends.host.peer.set_mode(DELVE);
    friends.host.peer.set_ready(true);
    friends.carry();
    let lobby = friends.guest.peer.lobby().unwrap();
    assert_eq!((lobby.mode, lobby.ready, friends.host.events()), (DELVE, [true, false], &[][..]));
}

#[test]
fn a_weapon_that_the_host_does_not_have_keeps_the_game_from_beginning() {
    let [bow, forged] = {
        let bow = DelveRules::built_in().weapons.last().unwrap();
        [bow.clone(), bow.graded(crate::content::Modifier(3))]
    };
    for (mode, weapon, is_legal) in
        [(DUEL, &bow, false), (TOURNEY, &bow, true), (TOURNEY, &forged, false)]
    {
        let hero = Hero::new("Bo", Stats::new(4, 4, 2).unwrap(), weapon.clone()).unwrap();
        let mut friends = Friends::in_the_lobby(mode, Entrant { hero, ..entrant("Bo") });
        friends.say_ready();
        assert_eq!(friends.host.session.is_some(), is_legal);
        let obstacle = friends.guest.peer.lobby().unwrap().obstacle();
        assert_eq!(obstacle.is_some_and(|why| why.contains(weapon.name().as_str())), !is_legal);
    }
}

#[test]
fn namesakes_are_told_apart_and_each_computer_counts_only_its_own_hero() {
    let mut friends = Friends::in_the_lobby(DUEL, entrant("ada"));
    friends.say_ready();
    assert_eq!(friends.guest.session().title(), "Quick duel: Ada and ada II");
    let [first, second] = friends.guest.peer.lobby().unwrap().cast().map(|it| it.unwrap().0.look());
    assert_ne!(first, second);

    let mut friends = Friends::playing(DUEL);
    for (end, name) in
        [&friends.host, &friends.guest].into_iter().flat_map(|it| [(it, "Ada"), (it, "Bo")])
    {
        end.store.add_hero(entrant(name).hero).unwrap();
    }
    friends.finish();
    let games =
        |end: &End| end.store.heroes().iter().map(|it| it.wins + it.losses).collect::<Vec<_>>();
    assert_eq!([games(&friends.host), games(&friends.guest)], [[1, 0], [0, 1]]);
}
