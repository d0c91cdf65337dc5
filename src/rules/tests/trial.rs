//! A game under test, whose dice can be loaded.

use bevy::ecs::world::World;

use super::invariants::{assert_sound, assert_view_agrees};
use crate::{
    content::{Class, DamageDice, Hero, Hp, Modifier, Range, Stats, Weapon},
    narration::sentence,
    rules::{
        Action, ActorId, Cell, Command, Event, Field, Fighter, Referee, Refusal, Scenario, Seed,
        Setup, Situation, delve::Camp, dice::Dice, headless, referee::begin_with,
    },
    view::View,
};

pub(super) const ADA: ActorId = ActorId::FIRST;
pub(super) const BO: ActorId = ActorId::SECOND;

pub(super) struct Trial {
    pub(super) world: World,
    pub(super) view: View,
    /// The sentences of the last command, or of the opening.
    pub(super) told: Vec<String>,
}

impl Trial {
    /// Begins a game whose first rolls show `faces`.
    pub(super) fn begin(setup: &Setup, seed: u64, faces: &[u16]) -> Self {
        let mut dice = Dice::new(Seed(seed));
        dice.force(faces);
        let mut trial = Self { world: headless(), view: View::default(), told: Vec::new() };
        let events = begin_with(&mut trial.world, setup, Seed(seed), dice);
        trial.watch(&events);
        trial
    }

    /// Folds and tells `events`, and checks the invariants.
    pub(super) fn watch(&mut self, events: &[Event]) {
        assert!(!self.world.resource::<Dice>().is_loaded(), "a forced face was never rolled");
        self.told.clear();
        for event in events {
            self.told.push(sentence(event, &self.view));
            self.view.apply(event);
        }
        let snapshot = self.world.snapshot();
        assert_sound(&snapshot, self.world.situation());
        assert_view_agrees(&self.view, &snapshot);
    }

    /// Sends a command, and checks that a refusal changes nothing.
    pub(super) fn send(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.world.snapshot();
        let foreseen = self.world.situation().check(command);
        let result = self.world.submit(command);
        assert_eq!(result.as_ref().err(), foreseen.as_ref().err());
        match &result {
            Ok(events) => self.watch(events),
            Err(_) => assert_eq!(self.world.snapshot(), before),
        }
        result
    }

    /// Whoever is to decide takes `action`, and the rolls that follow show `faces`.
    #[track_caller]
    pub(super) fn play(&mut self, action: impl Into<Action>, faces: &[u16]) -> Vec<Event> {
        self.world.resource_mut::<Dice>().force(faces);
        self.send(Command::new(self.decider(), action.into())).expect("the command is accepted")
    }

    /// Why whoever is to decide cannot take `action`.
    #[track_caller]
    pub(super) fn refusal(&mut self, action: impl Into<Action>) -> Refusal {
        self.send(Command::new(self.decider(), action.into())).expect_err("the command is refused")
    }

    /// Whether a sentence of the last command contains `words`.
    pub(super) fn says(&self, words: &str) -> bool {
        self.told.iter().any(|sentence| sentence.contains(words))
    }

    pub(super) fn decider(&self) -> ActorId {
        self.world.situation().decider().unwrap_or(ADA)
    }

    #[track_caller]
    pub(super) fn field(&self) -> &Field {
        let Situation::Fight(field) = self.world.situation() else { panic!("there is no fight") };
        field
    }

    #[track_caller]
    pub(super) fn camp(&self) -> &Camp {
        let Situation::Camp(camp) = self.world.situation() else { panic!("there is no camp") };
        camp
    }

    #[track_caller]
    pub(super) fn fighter(&self, id: ActorId) -> &Fighter {
        self.field().fighter(id).expect("the fighter is on the board")
    }

    #[track_caller]
    pub(super) fn hp(&self, id: ActorId) -> u16 {
        let Hp(hp) = self.view.actor(id).expect("the actor is in the game").sheet.hp();
        hp
    }
}

pub(super) fn at(x: i16, y: i16) -> Cell {
    Cell::new(x, y)
}

pub(super) fn weapon(damage: &str, bonus: i16, range: u8) -> Weapon {
    let damage: DamageDice = damage.parse().unwrap();
    Weapon::new("Stick", damage, Modifier(bonus), Range(range)).unwrap()
}

/// A hero with a standard weapon.
pub(super) fn hero(name: &str, [str, dex, con]: [u8; 3], weapon: &str) -> Hero {
    let weapon = Weapon::standard().iter().find(|each| each.name().is(weapon)).unwrap();
    Hero::new(name, Stats::new(str, dex, con).unwrap(), weapon.clone()).unwrap()
}

/// A delve of Ada, and of Bo if there are two classes.
pub(super) fn delve(classes: &[Class]) -> Setup {
    let heroes = [hero("Ada", [4, 4, 2], "Longsword"), hero("Bo", [3, 3, 4], "Warhammer")];
    let party = heroes.into_iter().zip(classes.iter().copied()).collect();
    Scenario::Delve { party }.try_into().unwrap()
}
