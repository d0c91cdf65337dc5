//! Seats say who may act for which hero.

use std::num::NonZeroU32;

use super::*;
use crate::{
    content::{BUILT_IN, HeroClass, Pace, tourney::MatchTerms},
    rules::{Action, Seed, Setup},
};

/// A duel in which the first fighter has the first turn.
fn duel(players: [Player; 2]) -> (Session, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = BUILT_IN.heroes.clone();
    let setup = Setup::duel(first, second, Pace::Quick).unwrap();
    let game = NewGame::new(setup, Seed(1), players);
    let (session, _) =
        Session::begin(&Store::open(Some(folder.path().to_owned())), game, &LogTarget::default());
    assert_eq!(session.awaited().unwrap().0, ActorId::FIRST);
    (session, folder)
}

fn refusal(session: &mut Session, from: Seat, actor: ActorId) -> Option<Refusal> {
    session.submit(from, Command::new(actor, Action::EndTurn)).err()
}

#[test]
fn only_the_seat_that_holds_a_hero_acts_for_it() {
    let (mut session, _folder) = duel([Player::Human, Player::Brawler]);
    assert!(session.play_computer().is_none());
    assert_eq!(refusal(&mut session, Seat::Computer, ActorId::FIRST), Some(Refusal::NotYourTurn));
    assert_eq!(refusal(&mut session, Seat::Person, ActorId::FIRST), None);

    assert_eq!(session.awaited(), Some((ActorId::SECOND, Seat::Computer)));
    assert_eq!(refusal(&mut session, Seat::Person, ActorId::SECOND), Some(Refusal::NotYourTurn));
    assert!(session.play_computer().is_some());
    assert_eq!(session.awaited(), Some((ActorId::FIRST, Seat::Person)));
}

#[test]
fn a_stand_in_holds_the_seat_for_its_turns() {
    let (mut session, _folder) = duel([Player::Human, Player::Brawler]);
    session
        .hand_over(ActorId::FIRST, StandIn { player: Player::Brawler, turns: NonZeroU32::new(2) });
    assert_eq!(refusal(&mut session, Seat::Person, ActorId::FIRST), Some(Refusal::NotYourTurn));
    assert_eq!(std::iter::from_fn(|| session.play_computer()).count(), 4);
    assert_eq!(session.awaited(), Some((ActorId::FIRST, Seat::Person)));
}

#[test]
fn a_watcher_takes_over_the_active_fighter() {
    let (mut session, _folder) = duel([Player::Brawler; 2]);
    session.play_computer();
    session.take_back();
    assert_eq!(session.seats().players(), [Player::Brawler, Player::Human]);
}

#[test]
fn the_seed_is_given_out_only_once_the_game_is_over() {
    let (mut session, _folder) = duel([Player::Brawler; 2]);
    while session.awaited().is_some() {
        assert!(session.finished_game().is_none());
        session.play_computer().unwrap();
    }
    assert_eq!(session.finished_game().unwrap().seed, Seed(1));
    assert_eq!(refusal(&mut session, Seat::Person, ActorId::FIRST), Some(Refusal::GameOver));
}

#[test]
fn an_answer_from_another_thread_is_the_same_and_is_dropped_once_it_is_stale() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path().to_owned()));
    let fighters = BUILT_IN.heroes.clone().map(|hero| (hero, HeroClass::Thief));
    let setup = Setup::tourney(fighters, MatchTerms::default()).unwrap();
    let game = NewGame::new(setup, Seed(1), [Player::Master; 2]);
    let [mut asking, mut plain] =
        [(); 2].map(|()| Session::begin(&store, game.clone(), &LogTarget::default()).0);
    for _ in 0..8 {
        let [question, twin] = [(); 2].map(|()| asking.question().unwrap());
        asking.play_answer(std::thread::spawn(|| question.think()).join().unwrap()).unwrap();
        assert!(asking.play_answer(twin.think()).is_none());
        plain.play_computer().unwrap();
    }
    assert_eq!(asking.events(), plain.events());

    let answer = asking.question().unwrap().think();
    asking.take_back();
    assert!(asking.play_answer(answer).is_none() && asking.question().is_none());
}
