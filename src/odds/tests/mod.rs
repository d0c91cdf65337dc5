//! The odds against known values, against slow and plain methods, and against real games.

mod builds;
mod damage;
mod duel;
mod dungeon;
mod review;

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::{
    content::{Hero, Modifier, Pace, Range, Stats, Weapon},
    rules::{Action, Command, Host, Seed, Setup},
    state::{ActorId, Event},
};

/// A seeded property test of some `cases`.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn weapon(damage: &str, bonus: i16, range: u8) -> Weapon {
    Weapon::new("Stick", damage.parse().unwrap(), Modifier(bonus), Range(range)).unwrap()
}

pub(crate) fn standard(name: &str) -> Weapon {
    Weapon::standard().iter().find(|weapon| weapon.name().is(name)).unwrap().clone()
}

pub(crate) fn hero(name: &str, [str, dex, con]: [u8; 3], weapon: Weapon) -> Hero {
    Hero::new(name, Stats::new(str, dex, con).unwrap(), weapon).unwrap()
}

/// Ada, who gains much by disarming, and Bo, who seldom does.
pub(crate) fn ada_and_bo() -> [Hero; 2] {
    [hero("Ada", [5, 5, 0], standard("Longsword")), hero("Bo", [3, 6, 1], standard("Greataxe"))]
}

/// Any build, with a weapon that may never hit, never miss, barely scratch or kill outright.
pub(crate) fn any_hero(name: &'static str) -> impl Strategy<Value = Hero> {
    let dice = select(&["1d1", "1d4", "1d12", "2d6+1", "3d4-6", "1d20+5", "4d30"][..]);
    let bonus = prop_oneof![4 => -2..6_i16, 1 => Just(-100), 1 => Just(100)];
    let range = select(&[1, 1, 1, 2, 4, 6, 8, 100][..]);
    (select(Stats::all_splits().collect::<Vec<_>>()), dice, bonus, range).prop_map(
        move |(stats, dice, bonus, range)| {
            Hero::new(name, stats, weapon(dice, bonus, range)).unwrap()
        },
    )
}

/// The events of a quick duel of Ada and Bo. `choose` is given the active fighter's foe, and lists its actions.
fn played(seed: u64, mut choose: impl FnMut(ActorId) -> Vec<Action>) -> Vec<Event> {
    let ([ada, bo], mut host) = (ada_and_bo(), Host::default());
    let mut events = host.begin(&Setup::duel(ada, bo, Pace::Quick).unwrap(), Seed(seed));
    while let Some(actor) = host.state().active().map(|active| active.id) {
        for action in choose(if actor == ActorId::FIRST { ActorId::SECOND } else { ActorId::FIRST })
        {
            // A disarm is refused now and then, and the turn goes on without it.
            events.extend(host.submit(Command::new(actor, action)).unwrap_or_default());
        }
    }
    events
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
