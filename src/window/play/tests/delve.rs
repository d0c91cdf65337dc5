//! The same for Delve: aiming, the time that a move takes, warnings and promotions.

use super::*;
use crate::{
    ai::delve::{Delver, Policy},
    content::{Hero, Stat, Terms, Weapon},
    present::terrain::lamp_user,
    rules::{Action, Camp, Command, DelveAction},
    state::{DelveEvent, Terrain},
    window::play::beat::Tempo,
};

/// On the gentle difficulty, so that the computer gets far.
fn delve(weapon: &str, seed: u64) -> TestGame {
    let weapon = Weapon::named(Weapon::standard(), weapon).unwrap().clone();
    let hero = Hero::new("Ada", BUILT_IN.heroes[0].stats(), weapon).unwrap();
    let party = vec![(hero, Class::Warrior.into())];
    TestGame::playing(
        Setup::delve(party, Terms { difficulty: 0.try_into().unwrap(), ..Terms::default() })
            .unwrap(),
        seed,
        [Player::Human; 2],
    )
}

fn first_fight() -> TestGame {
    first_fight_of(1)
}

fn first_fight_of(seed: u64) -> TestGame {
    let mut game = delve("Longsword", seed);
    while game.state().fight.is_none() {
        let map = game.state().map.unwrap();
        let doors = map.rooms.route(map.here, |room| map.rooms.get(room).is_none()).unwrap();
        game.frame(&[step(doors[0])]);
        game.settle();
    }
    game
}

impl TestGame {
    pub(super) fn previews(&self) -> &Previews {
        self.app.world().resource()
    }

    fn hero_cell(&self) -> Option<Cell> {
        self.state().actor(ActorId::FIRST)?.position
    }
}

const LEAP: Input = Input::Press(Control::Fifth);

#[test]
fn a_key_acts_on_the_foe_under_the_pointer() {
    let mut game = first_fight();
    let target = game.previews().target;
    let other = game.state().monsters().find(|it| Some(it.id) != target).unwrap().id;
    game.app.insert_resource(Hover { actor: Some(other), ..Hover::default() });
    game.frame(&[]);
    game.frame(&[LEAP]);
    assert_eq!(game.previews().target, Some(other));
}

#[test]
fn a_move_is_aimed_by_keys_and_goes_where_its_preview_showed() {
    let mut game = first_fight();
    let start = game.hero_cell();
    game.frame(&[LEAP]);
    let first = game.previews().aim.clone().unwrap().cursor;
    game.frame(&[Input::Press(Control::NextTarget)]);
    let second = game.previews().aim.clone().unwrap().cursor;
    assert_ne!(first, second);
    assert_eq!(
        (game.hero_cell(), game.previews().forecast.outcomes[0].moved_to),
        (start, Some(second))
    );
    game.frame(&[LEAP]);
    assert_eq!(game.previews().aim.clone().unwrap().cursor, second, "its own key used it");
    game.frame(&[Input::Press(Control::EndTurn)]);
    game.settle();
    assert_eq!((game.hero_cell(), &game.previews().aim), (Some(second), &None));
}

#[test]
fn a_key_uses_a_move_where_the_pointer_has_last_aimed_it() {
    let mut game = first_fight();
    game.frame(&[LEAP]);
    let aim = game.previews().aim.clone().unwrap();
    let other = aim.cells.into_iter().find(|&cell| cell != aim.cursor);
    for cell in [other, None] {
        game.app.insert_resource(Hover { cell, ..Hover::default() });
        game.frame(&[]);
        assert_eq!(game.previews().forecast.outcomes[0].moved_to, other);
    }
    game.frame(&[Input::Press(Control::EndTurn)]);
    game.settle();
    assert_eq!(game.hero_cell(), other);
}

#[test]
fn a_move_stays_in_hand_after_a_wrong_click_and_can_be_put_away() {
    let mut game = first_fight();
    let (start, shown) = (game.hero_cell().unwrap(), game.playback().position());
    game.frame(&[LEAP, Input::Point(start)]);
    assert!(game.previews().aim.is_some());
    game.frame(&[Input::Press(Control::TakeBack)]);
    game.settle();
    assert_eq!((&game.previews().aim, game.playback().position()), (&None, shown));
}

#[test]
fn a_click_on_the_hero_in_her_doorway_does_not_flee() {
    let mut game = first_fight();
    let shown = game.playback().position();
    game.frame(&[Input::Point(game.hero_cell().unwrap())]);
    game.settle();
    assert_eq!(game.playback().position(), shown);
}

#[test]
fn a_turn_that_is_spent_in_a_doorway_waits_since_the_hero_may_still_leave() {
    let mut game = first_fight();
    let door = game.hero_cell().unwrap();
    let state = game.state();
    let fight = state.fight_view().unwrap();
    let inside = fight.board.size().cells().find(|&cell| cell.touches(door) && fight.is_free(cell));
    for inputs in [&[Input::Point(inside.unwrap())][..], &[LEAP, Input::Point(door)]] {
        game.frame(inputs);
        game.settle();
    }
    assert!(game.state().active().unwrap().has_acted());
    assert_eq!(game.hero_cell(), Some(door));
}

#[test]
fn no_move_takes_longer_than_its_limit_however_many_it_touches() {
    let mut hurried = 0;
    for (seed, weapon) in (0..).zip(["Greataxe", "Warhammer"]) {
        let (mut game, mut delver) = (delve(weapon, seed), Delver::new(Policy::Sensible));
        while let Some(command) = delver.decide(&game.session().state()) {
            game.frame(&[Input::Send(command)]);
            let mut playback = game.app.world_mut().resource_mut::<Playback>();
            let is_move = matches!(command.action, Action::Delve(DelveAction::Use(..)));
            let mut seconds = 0.0;
            while is_move
                && playback.beat().is_some_and(|beat| {
                    !matches!(
                        beat.event,
                        Event::Fell { .. }
                            | Event::TurnBegan { .. }
                            | Event::Delve(DelveEvent::Became { .. })
                    )
                })
            {
                playback.play(0.01);
                seconds += 0.01;
            }
            assert!(seconds <= Tempo::LONGEST_MOVE, "{command:?} took {seconds} s");
            hurried += usize::from(seconds > Tempo::LONGEST_MOVE - 0.04);
            playback.finish();
        }
    }
    assert!(hurried > 3, "only {hurried} moves were long ones");
}

#[test]
fn a_lamp_still_burns_in_the_frame_that_tells_of_its_use() {
    let mut game = first_fight();
    let cells = vec![game.hero_cell().unwrap()];
    let laid = |terrain| Event::Delve(DelveEvent::Laid { cells: cells.clone(), terrain });
    let mut playback = game.app.world_mut().resource_mut::<Playback>();
    playback.enqueue([laid(Terrain::Lamplight)]);
    playback.finish();
    playback.enqueue([laid(Terrain::Floor)]);
    playback.play(0.1);
    assert_eq!(lamp_user(&cells, &playback.state()), Some(ActorId::FIRST));
    playback.finish();
    assert_eq!(lamp_user(&cells, &playback.state()), None);
}

#[test]
fn a_fight_that_is_lent_comes_back_when_it_ends() {
    let mut game = first_fight();
    game.frame(&[Input::Press(Control::Autoplay)]);
    (0..12).for_each(|_| game.settle());
    assert_eq!(game.count(|event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. }))), 1);
    assert!(!game.session().seats().is_unattended());
}

#[test]
fn a_hero_never_loses_more_than_she_was_warned_of_nor_falls_unwarned() {
    let mut game = first_fight();
    let hp = |game: &TestGame| game.state().actor(ActorId::FIRST).unwrap().hp();
    while game.state().ending.is_none() {
        let before = hp(&game);
        let warning = game.previews().forecast.incoming(ActorId::FIRST).unwrap_or_default();
        game.frame(&[Input::Send(Command::new(ActorId::FIRST, Action::EndTurn))]);
        game.settle();
        let lost = before - hp(&game);
        assert!(
            (warning.certain.min(before)..=warning.most).contains(&lost),
            "{warning:?}: {lost}"
        );
        assert!(warning.can_kill || hp(&game) > Hp(0));
    }
}

#[test]
fn a_number_key_picks_a_stat_however_often_it_is_hit_and_the_next_picks_a_perk() {
    let mut game = delve("Longsword", 1);
    let mut delver = Delver::new(Policy::Sensible);
    let (before, perks) = loop {
        match game.session().situation() {
            Situation::Camp(Camp { promotion: Some(promotion), party, .. }) => {
                break (party[0].sheet(), promotion.perks.clone());
            }
            _ => {
                let command = delver.decide(&game.session().state()).unwrap();
                game.frame(&[Input::Send(command)]);
                game.app.world_mut().resource_mut::<Playback>().finish();
            }
        }
    };
    game.hammer(KeyCode::Digit1, 5);
    game.frame(&[Control::TakeBack, Control::Third, Control::Second].map(Input::Press));
    game.settle();
    let hero = game.state().actor(ActorId::FIRST).unwrap().sheet();
    let gained: Vec<_> = hero.traits.iter().filter(|id| !before.traits.contains(id)).collect();
    assert_eq!((Some(hero.stats), gained), (before.stats.raised(Stat::Con), vec![&perks[1]]));
}

#[test]
fn ending_a_turn_into_a_sure_death_takes_a_second_press() {
    let end_turn = [Input::Press(Control::EndTurn)];
    let is_doomed = |game: &TestGame| game.previews().forecast.doomed.contains(&ActorId::FIRST);
    let stand_until_doomed = |seed| {
        let mut game = first_fight_of(seed).at_instant_speed();
        while game.state().ending.is_none() && !is_doomed(&game) {
            game.frame(&end_turn);
            (0..4).for_each(|_| game.frame(&[]));
        }
        Some(game).filter(|game| game.state().active().is_some_and(|hero| !hero.has_acted()))
    };
    let mut game = (1..20).find_map(stand_until_doomed).unwrap();
    game.frame(&end_turn);
    assert_eq!(game.session().state().ending, None);
    game.frame(&end_turn);
    assert!(game.session().state().ending.is_some());
}

#[test]
fn disarming_an_idle_foe_beside_one_that_winds_up_takes_a_second_press() {
    let idle_foe = |game: &TestGame| {
        let in_reach = |id| game.previews().refusal(Action::Disarm(id)).is_none();
        let state = game.state();
        let near = || state.monsters().filter(|foe| in_reach(foe.id));
        near().find(|foe| foe.wind_up.is_some())?;
        near().find(|foe| foe.wind_up.is_none()).map(|foe| foe.id)
    };
    let stand_until_beset = |seed| {
        let mut game = first_fight_of(seed).at_instant_speed();
        for _ in 0..6 {
            game.frame(&[Input::Press(Control::EndTurn)]);
            (0..4).for_each(|_| game.frame(&[]));
            if let Some(foe) = idle_foe(&game) {
                return Some((game, foe));
            }
        }
        None
    };
    let (mut game, foe) = (1..40).find_map(stand_until_beset).unwrap();
    game.app.insert_resource(Hover { actor: Some(foe), ..Hover::default() });
    game.frame(&[]);
    let before = game.session().events().len();
    game.frame(&[Input::Press(Control::Second)]);
    assert_eq!(game.session().events().len(), before);
    game.frame(&[Input::Press(Control::Second)]);
    let is_at_it = |it: &Event| matches!(*it, Event::DisarmTried { target, .. } if target == foe);
    assert!(game.session().events()[before..].iter().any(is_at_it));
}
