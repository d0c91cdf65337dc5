//! Whole games, what each player may do in them, and what the guest is told.

use std::{
    fs,
    time::{Duration, Instant},
};

use super::stage::*;
use crate::{
    rules::{Action, Command, DelveAction, Host, Refusal, Situation},
    session::{Seat, Session},
    state::{ActorId, Cell, Direction, Event, RoomContents},
};

fn send(end: &mut End, actor: ActorId, action: impl Into<Action>) -> Option<Refusal> {
    end.session().submit(Seat::Person, Command::new(actor, action.into())).err()
}

fn first_door(session: &Session) -> Direction {
    let Situation::Camp(camp) = session.situation() else { panic!("not between fights") };
    camp.doors().next().unwrap()
}

#[test]
fn each_mode_plays_as_on_one_computer_and_the_seed_is_told_last() {
    for mode in [DUEL, TOURNEY, DELVE] {
        let mut friends = Friends::playing(mode);
        friends.finish();
        let game = friends.host.session().finished_game().unwrap().clone();
        let mut alone = Host::default();
        let mut events = alone.begin(&game.setup, SEED);
        friends.commands.iter().for_each(|&command| events.extend(alone.submit(command).unwrap()));
        assert!(events == friends.guest.events(), "{mode:?}");

        let messages: Vec<_> = friends.heard.iter().map(|it| str::from_utf8(it).unwrap()).collect();
        let first_with = |words: &str| messages.iter().position(|message| message.contains(words));
        assert!(first_with(r#"{"ended":"#).unwrap() < first_with(&SEED.to_string()).unwrap());
        assert_eq!(first_with(r#""secrets""#), None);
    }
}

#[test]
fn the_guest_hears_of_a_room_only_once_the_party_is_in_it() {
    let mut friends = Friends::playing(DELVE);
    friends.finish();
    let mut here = None;
    for event in friends.guest.events() {
        match event {
            Event::RoomEntered { room, .. }
            | Event::Delve(crate::state::DelveEvent::FloorEntered { start: room, .. }) => {
                here = Some(room)
            }
            Event::Delve(crate::state::DelveEvent::Surveyed { room, .. }) => {
                assert_eq!(Some(room), here)
            }
            _ => {}
        }
    }
    assert!(here.is_some());
}

#[test]
fn keys_and_invitations_lie_only_in_the_private_folder() {
    let mut friends = Friends::playing(DUEL);
    let invitation = friends.host.invitation();
    let mut secrets = vec![invitation.to_string(), invitation.host.to_string()];
    secrets.push(serde_json::to_string(&invitation.pass).unwrap());
    for (_, meeting) in
        [&friends.host, &friends.guest].into_iter().flat_map(|end| end.store.meetings())
    {
        let meeting = serde_json::to_value(meeting).unwrap();
        secrets.extend(meeting.as_object().unwrap().values().map(|side| side["key"].to_string()));
    }
    assert_eq!(secrets.len(), 5);
    #[cfg(unix)]
    for end in [&friends.host, &friends.guest] {
        let permissions = end.folder.path().join("meetings").metadata().unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o77, 0);
    }
    let during = [friends.host.disk(), friends.guest.disk()];
    friends.finish();
    for disk in during.iter().chain([&friends.host.disk(), &friends.guest.disk()]) {
        for file in
            files_in(disk.path()).iter().filter(|it| !it.starts_with(disk.path().join("meetings")))
        {
            let text = fs::read_to_string(file).unwrap();
            assert!(!secrets.iter().any(|secret| text.contains(secret)), "{file:?}");
        }
    }
}

#[test]
fn each_acts_only_for_their_own_hero() {
    let mut friends = Friends::playing(DUEL);
    friends.play_to_the_guests_turn();
    for (end, actor) in [(&mut friends.host, ActorId::SECOND), (&mut friends.guest, ActorId::FIRST)]
    {
        assert_eq!(send(end, actor, Action::EndTurn), Some(Refusal::NotYourTurn));
    }
    assert_eq!(send(&mut friends.guest, ActorId::SECOND, Action::EndTurn), None);
    assert_eq!(
        send(&mut friends.guest, ActorId::SECOND, Action::EndTurn),
        Some(Refusal::NotYourTurn)
    );
    friends.carry();
    assert_eq!(friends.guest.session().awaited(), Some((ActorId::FIRST, Seat::Remote)));
}

#[test]
fn a_door_takes_both_whoever_proposes_it() {
    for by in [ActorId::FIRST, ActorId::SECOND] {
        let mut friends = Friends::playing(DELVE);
        let (door, before) = (first_door(friends.host.session()), friends.host.events().len());
        for agrees in [false, true] {
            let Friends { host, guest, wire, .. } = &mut friends;
            assert_eq!(
                send(
                    [&mut *host, &mut *guest].into_iter().nth(by.seat()).unwrap(),
                    by,
                    Action::Go(door)
                ),
                None
            );
            wire.carry(host, guest);
            let (asking, asked) = if by == ActorId::FIRST { (host, guest) } else { (guest, host) };
            assert_eq!(asking.session().answer(true).err(), Some(Refusal::NotOffered));
            assert!(
                asked.session().proposal_line().unwrap().contains(&format!("proposes: Go {door}"))
            );
            assert_eq!(asked.events().len(), before);
            asked.session().answer(agrees).unwrap();
            friends.carry();
            assert_eq!(friends.guest.events().len() > before, agrees);
        }
        let says_no = [&friends.host, &friends.guest].map(|end| end.has_told("says no"));
        assert_eq!(says_no, [by == ActorId::FIRST, by == ActorId::SECOND]);
    }
}

#[test]
fn to_ask_for_the_same_door_at_once_is_to_agree() {
    let mut friends = Friends::playing(DELVE);
    let door = Action::Go(first_door(friends.host.session()));
    send(&mut friends.host, ActorId::FIRST, door);
    send(&mut friends.guest, ActorId::SECOND, door);
    friends.carry();
    assert_eq!(friends.guest.session().state().map.unwrap().rooms.visited_count(), 2);
    assert!(friends.guest.session().proposal().is_none());
}

#[test]
fn a_guest_ends_a_run_only_with_the_hosts_consent() {
    let mut friends = Friends::playing(DELVE);
    send(&mut friends.guest, ActorId::SECOND, Action::Resign);
    friends.carry();
    assert_eq!(friends.host.session().proposal_line().unwrap(), "Bo proposes: Give up the run.");
    friends.finish();
}

#[test]
fn of_two_who_pick_a_reward_at_once_the_guest_is_asked_again() {
    let mut friends = Friends::playing(DELVE);
    friends.play_until(|session| {
        matches!(session.situation(), Situation::Camp(camp) if matches!(camp.contents, RoomContents::Spoils { .. }))
    });
    assert_eq!(send(&mut friends.host, ActorId::FIRST, DelveAction::Claim(0)), None);
    assert_eq!(send(&mut friends.guest, ActorId::SECOND, DelveAction::Claim(0)), None);
    let after_the_hosts = friends.host.events().len();
    friends.carry();
    assert!(
        friends.guest.events().len() == after_the_hosts && friends.guest.has_told("Choose again")
    );
    assert_eq!(send(&mut friends.guest, ActorId::SECOND, DelveAction::Claim(0)), None);
    friends.carry();
    assert!(friends.host.has_told("Bo picks") && friends.host.session().proposal().is_none());
}

#[test]
fn a_friends_pick_holds_back_only_the_places_that_it_has_changed_and_only_briefly() {
    let mut friends = Friends::playing(DELVE);
    friends.play_until(|session| {
        matches!(session.situation(), Situation::Camp(camp) if matches!(camp.contents, RoomContents::Spoils { .. }))
    });
    let then = Instant::now();
    assert_eq!(send(&mut friends.host, ActorId::FIRST, DelveAction::Claim(1)), None);
    friends.carry();
    let stale = |end: &mut End, time| {
        [0, 1].map(|place| end.session().is_stale_pick(DelveAction::Claim(place).into(), time))
    };
    assert_eq!(stale(&mut friends.guest, then), [false, true]);
    assert_eq!(stale(&mut friends.host, then), [false; 2]);
    assert_eq!(stale(&mut friends.guest, Instant::now() + Duration::from_secs(2)), [false; 2]);
}

#[test]
fn a_ping_arrives_unless_it_is_off_the_board() {
    let mut friends = Friends::playing(DUEL);
    for cell in [Cell::new(3, 4), Cell::new(-1, 400)] {
        friends.host.peer.ping(cell);
        friends.guest.peer.ping(cell);
    }
    friends.carry();
    for end in [&friends.host, &friends.guest] {
        let pings: Vec<_> = end.told.iter().filter(|line| line.starts_with("ping")).collect();
        assert_eq!(pings, [&format!("ping {}", Cell::new(3, 4))]);
    }
}

#[test]
fn a_rematch_keeps_the_connection_and_the_score_and_has_a_seed_of_its_own() {
    let mut friends = Friends::playing(TOURNEY);
    friends.finish();
    let setup = friends.guest.session().finished_game().unwrap().setup.clone();
    assert!(friends.guest.peer.lobby().unwrap().repeats(&setup));
    friends.say_ready();
    let series = friends.guest.session().state().tourney.as_ref().unwrap().terms.series;
    assert_eq!(series[0] + series[1], 1);
    friends.play_until(|session| session.finished_game().is_some());
    assert_ne!(friends.guest.session().finished_game().unwrap().seed, SEED);
    assert_eq!([&friends.host, &friends.guest].map(|end| end.store.history().len()), [2, 2]);
}
