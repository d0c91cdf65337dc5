//! The computer's play in Tourney.

use super::{
    Champion,
    field::{self, BoutTotals, Entrant},
};
use crate::{
    content::{BUILT_IN, HeroClass, Player, tourney::MatchTerms},
    rules::{Host, Seed, Setup, Situation},
    state::GameWorld,
};

fn mirrors(players: [Player; 2], games: u64) -> BoutTotals {
    let entrants = players.map(|player| Entrant { build: None, class: None, player });
    field::play(&entrants, Seed(1), games, &|_| {}).unwrap()
}

#[test]
fn the_master_beats_the_brawler_and_the_novice_with_many_moves() {
    for foe in [Player::Brawler, Player::Novice] {
        let BoutTotals { totals, actions, .. } = mirrors([Player::Master, foe], 16);
        assert!(totals.wins >= 11 && actions.len() >= 8, "{foe}: {totals:?}, {actions:?}");
    }
}

#[test]
fn the_brawler_only_attacks() {
    let actions = mirrors([Player::Brawler; 2], 16).actions;
    assert_eq!(actions.keys().collect::<Vec<_>>(), ["attack"]);
}

#[test]
fn a_choice_follows_from_the_seed_and_what_a_replica_knows() {
    let [first, second] = BUILT_IN.heroes.clone();
    let fighters = [(first, HeroClass::Thief), (second, HeroClass::Caretaker)];
    let (mut host, mut champion) = (Host::default(), Champion::default());
    let opening = host.begin(&Setup::tourney(fighters, MatchTerms::default()).unwrap(), Seed(2));
    let mut replica = GameWorld::after(&opening);
    while let Some(actor) = Situation::of(&host.state()).decider() {
        let player = [Player::Master, Player::Novice][actor.seat()];
        let command = champion.decide(player, &host.state(), Seed(2)).unwrap();
        assert_eq!(Champion::default().decide(player, &replica.state(), Seed(2)), Some(command));
        replica.apply(&host.submit(command).unwrap());
    }
    assert!(replica.state().tourney.as_ref().unwrap().boards.len() > 1);
}
