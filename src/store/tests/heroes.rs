//! The roster and the settings.

use std::thread;

use super::sitting::*;
use crate::{
    content::{Hero, HeroLook, Modifier, Percent, Range, Stats, Weapon},
    store::{Settings, Speed, roster::RosterError},
};

#[test]
fn a_hero_keeps_its_look_and_a_weapon_that_no_list_has() {
    let home = Home::new();
    let flail = Weapon::new("Flail", "2d4+1".parse().unwrap(), Modifier(-1), Range(2)).unwrap();
    let ada =
        Hero::new("Ada", Stats::new(3, 3, 4).unwrap(), flail).unwrap().with_look(HeroLook::Monk);
    home.store().add_hero(ada.clone()).unwrap();
    assert_eq!(home.store().heroes()[0].hero, ada);
}

#[test]
fn names_are_unique_whatever_their_case() {
    let home = Home::new();
    let (store, ada, bo) = (home.store(), hero("Ada"), hero("Bo"));
    store.add_hero(ada.clone()).unwrap();
    store.add_hero(bo.clone()).unwrap();
    let taken = Err(RosterError::NameTaken(ada.name().clone()));
    assert_eq!(store.add_hero(hero("ADA")), taken);
    assert_eq!(store.replace_hero(bo.name(), hero("ada")), taken);

    store.replace_hero(ada.name(), hero("ADA")).unwrap();
    store.delete_hero(bo.name()).unwrap();
    assert_eq!(store.delete_hero(bo.name()), Err(RosterError::NoSuchHero(bo.name().clone())));
    assert_eq!(roster(&home.store()), ["ADA 0-0"]);
}

#[test]
fn an_edit_keeps_the_creation_date() {
    let home = Home::new();
    let mut json = serde_json::to_value(hero("Ada")).unwrap();
    json["created"] = "2001-02-03".into();
    let (store, ada) = (home.store(), serde_json::from_value::<Hero>(json).unwrap());
    store.add_hero(ada.clone()).unwrap();
    store.replace_hero(ada.name(), hero("Cy")).unwrap();
    let edited = store.heroes().remove(0).hero;
    assert_eq!((edited.name().as_str(), edited.created()), ("Cy", ada.created()));
}

#[test]
fn results_follow_a_hero_through_a_renaming_and_not_the_name() {
    let home = Home::new();
    let (store, [ada, bo, cy]) = (home.store(), ["Ada", "Bo", "Cy"].map(hero));
    let foes = |of: &Hero| {
        let rows = store.standings().head_to_head(of.name()).into_iter();
        rows.map(|row| format!("{} {}", row.foe, row.wins + row.losses)).collect::<Vec<_>>()
    };
    store.add_hero(ada.clone()).unwrap();
    Sitting::begin(&store, duel(1)).finish();
    let mut going_on = Sitting::begin(&store, duel(2));
    store.replace_hero(ada.name(), cy.clone()).unwrap();
    going_on.finish();
    assert_eq!([foes(&cy), foes(&bo)], [["Bo 2"], ["Cy 2"]]);

    store.add_hero(ada.clone()).unwrap();
    Sitting::begin(&store, duel_between("Ada", "Di", 3)).finish();
    assert_eq!([foes(&cy), foes(&hero("Di"))], [["Bo 1"], ["Ada 1"]]);
}

#[test]
fn copies_of_the_game_keep_each_others_heroes() {
    let home = Home::new();
    thread::scope(|scope| {
        for copy in 0..3 {
            let store = home.store();
            scope.spawn(move || {
                (0..10)
                    .for_each(|number| store.add_hero(hero(&format!("{copy}.{number}"))).unwrap());
            });
        }
    });
    assert_eq!(home.store().heroes().len(), 30);
}

#[test]
fn a_name_that_another_copy_took_meanwhile_is_numbered() {
    let home = Home::new();
    let (store, name) = (home.store(), "é".repeat(24));
    fill_disk(&store);
    store.add_hero(hero(&name)).unwrap();
    home.store().add_hero(hero(&name)).unwrap();
    store.folder.disk.mend();
    store.flush();
    assert_eq!(roster(&home.store()), [format!("{name} 0-0"), format!("{} 2 0-0", "é".repeat(22))]);
}

#[test]
fn names_never_become_file_names() {
    let home = Home::new();
    let store = home.store();
    for name in ["../x", "CON", "a/b", "C:\\y", "🐉", "\"},{\""] {
        store.add_hero(hero(name)).unwrap();
        Sitting::begin(&store, duel_between(name, "Bo", 1)).finish();
        Sitting::begin(&store, duel_between(name, "Bo", 1));
        assert_eq!(store.unfinished()[0].title, format!("Quick duel: {name} and Bo"));
    }
    assert!(store.heroes().iter().all(|saved| saved.wins + saved.losses == 1));
    for file in home.files() {
        let stem = file.file_prefix().unwrap().to_str().unwrap();
        assert!(
            ["heroes", "lock"].contains(&stem) || crate::store::GameId::found(stem).is_generated()
        );
    }
}

#[test]
fn settings_persist_within_their_ranges() {
    let home = Home::new();
    let mut settings =
        Settings { speed: Speed::Fast, interface_scale: Percent(10), ..Settings::default() };
    settings.keys.insert("attack".to_owned(), vec!["KeyX".to_owned()]);
    home.store().save_settings(&settings);
    assert_eq!(home.store().settings(), Settings { interface_scale: Percent(75), ..settings });
}

#[test]
fn a_speed_reads_back_as_it_is_written() {
    for speed in Speed::ALL {
        assert_eq!(speed.to_string().parse(), Ok(speed));
    }
    assert!("warp".parse::<Speed>().is_err());
}
