//! The same for Tourney.

use super::*;
use crate::content::{HeroClass, tourney::MatchTerms};

fn scholars(players: [Player; 2]) -> TestGame {
    let fighters = BUILT_IN.heroes.clone().map(|hero| (hero, HeroClass::Scholar));
    let terms = MatchTerms { board: "quad".parse().ok(), ..default() };
    TestGame::playing(Setup::tourney(fighters, terms).unwrap(), 1, players).at_instant_speed()
}

#[test]
fn frames_go_on_while_the_computer_thinks() {
    let mut game = scholars([Player::Human, Player::Master]);
    let is_thinking = |game: &TestGame| game.app.world().resource::<Controller>().is_thinking();
    while is_thinking(&game) {
        game.frame(&[]);
    }
    game.frame(&[Input::Press(Control::EndTurn)]);
    assert!(is_thinking(&game));
    assert_eq!(game.session().awaited().unwrap().0, ActorId::SECOND);
    while is_thinking(&game) {
        game.frame(&[]);
    }
    assert_eq!(game.session().awaited().unwrap().0, ActorId::FIRST);
}

#[test]
fn fighting_on_marks_that_kill_takes_a_second_press() {
    let mut game = scholars([Player::Human; 2]);
    let press = |game: &mut TestGame, control| {
        game.frame(&[Input::Press(control)]);
        (0..4).for_each(|_| game.frame(&[]));
    };
    let is_doomed = |game: &TestGame| game.previews().forecast.doomed.contains(&ActorId::FIRST);
    (0..3).for_each(|_| press(&mut game, Control::Fight));
    // The second fighter marks the first whenever it can, and the first stands still.
    for _ in 0..30 {
        match game.session().awaited().unwrap().0 {
            ActorId::FIRST if is_doomed(&game) => break,
            ActorId::FIRST => {}
            _ => press(&mut game, Control::Item(0)),
        }
        press(&mut game, Control::EndTurn);
    }
    let has_lost = |game: &TestGame| game.session().state().heroes().any(|hero| hero.fallen);
    press(&mut game, Control::Fight);
    assert!(is_doomed(&game) && !has_lost(&game));
    press(&mut game, Control::Fight);
    assert!(has_lost(&game));
}
