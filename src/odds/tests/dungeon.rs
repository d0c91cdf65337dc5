//! The risks of an encounter, and the gold that a dungeon holds.

use super::assert_near;
use crate::{
    Game,
    content::{Class, Hp},
    odds::{dungeon::EncounterRisks, encounter_risks, enough_gold_chance},
    rules::{Action, Command, Seed, Setup},
    state::{ActorId, Direction, GameWorld, Size},
};

/// The risks of a Warrior with `hp`, who faces an Orc: 18 HP, and up to 20 damage.
fn facing_an_orc(hp: u16) -> Option<EncounterRisks> {
    let mut games = (0..).map(|seed| {
        let mut game = Game::new(&Setup::dungeon(Class::Warrior, Size::default()), Seed(seed));
        assert_eq!(encounter_risks(&GameWorld::after(game.events()).state()), None);
        game.send(Command::new(ActorId::FIRST, Action::Go(Direction::Down))).unwrap();
        GameWorld::after(game.events())
    });
    let game = games.find(|game| game.state().monsters().any(|it| it.name.is("Orc"))).unwrap();
    let mut state = game.state();
    state.actors[0].health.current = Hp(hp);
    encounter_risks(&state)
}

#[test]
fn an_orc_strikes_once_at_a_runner_and_twice_at_a_warrior() {
    let risks = facing_an_orc(100).unwrap();
    assert_near(risks.run.expected_loss, 10.5, 1e-12);
    assert_near(risks.fight_out.expected_loss, 21.0, 1e-12);
    assert_eq!((risks.attack, risks.fight_out.death), (risks.run, 0.0));
}

#[test]
fn a_wounded_hero_can_die_but_loses_no_more_than_it_has() {
    let risks = facing_an_orc(3).unwrap();
    assert_near(risks.run.death, 18.0 / 20.0, 1e-12);
    assert_near(risks.run.expected_loss, (1.0 + 2.0 + 3.0 * 18.0) / 20.0, 1e-12);
    assert_near(risks.fight_out.death, 399.0 / 400.0, 1e-12);
    assert_eq!(facing_an_orc(u16::MAX), None);
}

#[test]
fn the_chance_of_enough_gold_runs_from_none_to_certain() {
    let chance =
        |class, width, height| enough_gold_chance(class, Size::new(width, height).unwrap());
    assert_eq!([chance(Class::Warrior, 1, 1), chance(Class::Warrior, 5, 1)], [0.0; 2]);
    // Five rooms are enough only if each holds the largest of the 16 piles.
    assert_near(chance(Class::Warrior, 6, 1) / (0.3_f64 / 16.0).powi(5), 1.0, 1e-9);
    assert!(chance(Class::Thief, 5, 5) > chance(Class::Warrior, 5, 5));
    assert_eq!(chance(Class::Warrior, 1000, 1000), 1.0);
}
