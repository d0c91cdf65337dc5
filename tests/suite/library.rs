//! The public library, used as another program would use it.

use groanhold::{
    Action, ActorId, Cell, Class, Command, Direction, Ending, Event, Game, Gold, Hero, HeroError,
    Hp, Modifier, NameError, Pace, Range, Refusal, Seed, Setup, SetupError, Size, Stat, Stats,
    StatsError, Weapon, WeaponError,
};

fn duel(seed: u64) -> Game {
    let weapons = Weapon::standard();
    let ada = Hero::new("Ada", Stats::new(5, 5, 0).unwrap(), weapons[1].clone()).unwrap();
    let bo = Hero::new("Bo", Stats::new(3, 6, 1).unwrap(), weapons[0].clone()).unwrap();
    Game::new(&Setup::duel(ada, bo, Pace::Classic).unwrap(), Seed(seed))
}

fn fought_out(mut game: Game) -> Game {
    while let Some(actor) = game.active() {
        let foe = game.foes(actor).next().unwrap();
        game.send(Command::new(actor, Action::Fight(foe))).unwrap();
    }
    game
}

#[test]
fn the_standard_weapons_are_the_five_of_the_rules() {
    let line = |weapon: &Weapon| {
        format!("{} {} {} {}", weapon.name(), weapon.damage(), weapon.bonus(), weapon.range())
    };
    assert_eq!(
        Weapon::standard().iter().map(line).collect::<Vec<_>>(),
        [
            "Greataxe 1d12 0 1",
            "Longsword 1d10 1 1",
            "Warhammer 1d8 2 1",
            "Shortsword 1d6 3 1",
            "Dagger 1d4 4 1"
        ]
    );
}

#[test]
fn heroes_are_made_by_hand_or_at_random() {
    let pike = Weapon::new("Pike", "2d4+1".parse().unwrap(), Modifier(-1), Range(2)).unwrap();
    let ada = Hero::new("  Ada ", Stats::new(9, 1, 0).unwrap(), pike.clone()).unwrap();
    assert_eq!((ada.name().as_str(), ada.weapon()), ("Ada", &pike));
    assert_eq!(ada.stats().modifier(Stat::Str), Modifier(4));

    let [first, again] = [7, 7].map(|seed| Hero::random("Bo", Weapon::standard(), seed).unwrap());
    assert_eq!((first.stats(), first.weapon()), (again.stats(), again.weapon()));
    let points = [Stat::Str, Stat::Dex, Stat::Con].map(|stat| first.stats().get(stat));
    assert_eq!(points.iter().sum::<u8>(), 10);
}

#[test]
fn a_heros_weapon_and_stats_can_be_changed_but_its_date_stays() {
    let weapons = Weapon::standard();
    let mut ada = Hero::new("Ada", Stats::new(9, 1, 0).unwrap(), weapons[0].clone()).unwrap();
    let created = ada.created();
    assert_eq!(ada.modifier(Stat::Str), Modifier(4));
    ada.set_weapon(weapons[4].clone());
    ada.set_stats(Stats::new(3, 7, 0).unwrap()).unwrap();
    assert_eq!(ada.set_stats(Stats::default()), Err(StatsError::WrongSum(0)));
    assert_eq!([Stat::Str, Stat::Dex].map(|stat| ada.modifier(stat)), [Modifier(-2), Modifier(2)]);
    assert_eq!((ada.weapon(), ada.created()), (&weapons[4], created));
}

#[test]
fn bad_values_are_typed_errors() {
    let weapons = Weapon::standard();
    assert_eq!(Stats::new(5, 5, 5), Err(StatsError::WrongSum(15)));
    assert!(matches!(Hero::random(" ", weapons, 0), Err(HeroError::Name(NameError::Empty))));
    assert_eq!(Hero::random("Ada", &[], 0), Err(HeroError::NoWeapons));
    let stub = Weapon::new("Stub", weapons[0].damage(), Modifier(0), Range(0));
    assert_eq!(stub, Err(WeaponError::Range));
    assert!(Size::new(0, 3).is_err());

    let ada = Hero::random("Ada", weapons, 0).unwrap();
    assert_eq!(Setup::duel(ada.clone(), ada, Pace::Quick), Err(SetupError::SameName));
}

#[test]
fn the_grid_tells_which_cells_are_occupied() {
    let mut game = duel(1);
    let actor = game.active().unwrap();
    let from = game.position(actor).unwrap();
    game.send(Command::new(actor, Action::Step(Direction::Up))).unwrap();
    assert!(!game.is_occupied(from) && game.is_occupied(Cell::new(from.x, from.y - 1)));
}

#[test]
fn a_refused_command_says_why_and_leaves_the_game_as_it_was() {
    let mut game = duel(1);
    let actor = game.active().unwrap();
    let foe = game.foes(actor).next().unwrap();
    let refusal = game.send(Command::new(actor, Action::Attack(foe))).unwrap_err();
    assert_eq!(refusal.to_string(), "The foe is out of reach: get within 1 cell.");
    assert_eq!(game.send(Command::new(foe, Action::EndTurn)), Err(Refusal::NotYourTurn));
    assert_eq!(fought_out(game).events(), fought_out(duel(1)).events());
}

#[test]
fn a_duels_events_account_for_its_result() {
    let game = fought_out(duel(2));
    let Some(Ending::Won { winner, loser, resigned: false, .. }) = game.ending() else {
        panic!("the duel ended in {:?}", game.ending());
    };
    let mut wounds = Hp(0);
    for event in game.events() {
        if let Event::Attacked { target, roll, armor, damage, .. } = *event {
            assert_eq!(damage.is_some(), roll.total() >= armor.0);
            wounds += damage.filter(|_| target == winner).map_or(Hp(0), |damage| damage.total());
        }
    }
    let full = if winner == ActorId::FIRST { Hp(45) } else { Hp(46) };
    assert_eq!((game.hp(winner), game.hp(loser)), (Some(full - wounds), Some(Hp(0))));
    assert_ne!(game.events(), fought_out(duel(3)).events());
}

#[test]
fn a_dungeon_is_played_to_each_of_its_endings() {
    let play = |width, seed| {
        let setup = Setup::dungeon(Class::Thief, Size::new(width, 1).unwrap());
        let mut game = Game::new(&setup, Seed(seed));
        while let Some(hero) = game.active() {
            let action =
                game.foes(hero).next().map_or(Action::Go(Direction::Right), Action::Attack);
            game.send(Command::new(hero, action)).unwrap();
        }
        assert_eq!(game.ending() == Some(Ending::Paid), game.gold() >= Gold(100));
        game.ending().unwrap()
    };
    let endings: Vec<Ending> = (0..20).map(|seed| play(1000, seed)).collect();
    assert!(endings.contains(&Ending::Paid) && endings.contains(&Ending::Slain));
    assert_eq!(play(1, 0), Ending::Exhausted);
}
