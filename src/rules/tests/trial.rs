//! A game under test, whose dice can be loaded.

use std::sync::Arc;

use crate::{
    content::{
        Class, DamageDice, Hero, Id, Modifier, Range, Stats, Terms, Weapon, delve::DelveRules,
    },
    present::{Forecast, sentence},
    rules::{
        Action, Camp, Command, Host, Lookahead, Plan, Refusal, Seed, Setup, Situation, engine::Dice,
    },
    state::{ActorId, Cell, Event, FightView, Fighter, GameState, validation::Validator},
};

pub(super) const ADA: ActorId = ActorId::FIRST;
pub(super) const BO: ActorId = ActorId::SECOND;

pub(super) struct Trial {
    pub(super) host: Host,
    /// Is given nothing but the JSON of the events.
    replica: Validator,
    /// The sentences of the last command, or of the opening.
    pub(super) told: Vec<String>,
}

impl Trial {
    /// Begins a game whose first rolls show `faces`.
    pub(super) fn begin(setup: &Setup, seed: u64, faces: &[u16]) -> Self {
        Self::begin_with(setup, seed, faces, DelveRules::built_in()).0
    }

    /// The same by other `rules`, with its opening events.
    pub(super) fn begin_with(
        setup: &Setup,
        seed: u64,
        faces: &[u16],
        rules: &Arc<DelveRules>,
    ) -> (Self, Vec<Event>) {
        let (mut host, mut dice) = (Host::default(), Dice::new(Seed(seed)));
        dice.force(faces);
        let events = host.begin_with(setup, Seed(seed), dice, rules);
        (Self::watching(host, &events), events)
    }

    /// A game that has come to where `host` is by `events`.
    pub(super) fn watching(host: Host, events: &[Event]) -> Self {
        let mut trial = Self { host, replica: Validator::default(), told: Vec::new() };
        trial.watch(events);
        trial
    }

    /// Sends `events` to the replica and tells them, and checks what must always hold.
    fn watch(&mut self, events: &[Event]) {
        let secrets = self.host.secrets();
        assert!(!secrets.dice.is_loaded(), "a forced face was never rolled");
        self.told.clear();
        let sent = serde_json::to_string(events).unwrap();
        for event in serde_json::from_str::<Vec<Event>>(&sent).unwrap() {
            self.told.extend(sentence(&event, &self.replica.state()));
            assert_eq!(
                self.replica.admit(&event),
                Ok(()),
                "a replay would be refused at {event:?}"
            );
        }
        let state = self.state();
        assert_eq!(state, self.host.state());
        assert_eq!(self.situation() == Situation::Over, state.ending.is_some());
        if state.ending.is_none() {
            assert_eq!(secrets.check(&state), Ok(()), "a save of this game would be refused");
        }
    }

    /// Sends a command, and checks that the replica foresaw any refusal, and that one changes nothing.
    pub(super) fn send(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let (before, foreseen) = (self.host.secrets(), self.situation().check(command));
        let result = self.host.submit(command);
        assert_eq!(result.as_ref().err(), foreseen.as_ref().err());
        match &result {
            Ok(events) => self.watch(events),
            Err(_) => assert_eq!((self.host.secrets(), self.host.state()), (before, self.state())),
        }
        result
    }

    /// Whoever is to decide takes `action`, and the rolls that follow show `faces`.
    #[track_caller]
    pub(super) fn play(&mut self, action: impl Into<Action>, faces: &[u16]) -> Vec<Event> {
        self.host.change_secrets(|world| world.resource_mut::<Dice>().force(faces));
        self.send(Command::new(self.decider(), action.into())).expect("the command is accepted")
    }

    /// Why whoever is to decide cannot take `action`.
    #[track_caller]
    pub(super) fn refusal(&mut self, action: impl Into<Action>) -> Refusal {
        self.send(Command::new(self.decider(), action.into())).expect_err("the command is refused")
    }

    /// What the active hero is shown to come of `action`.
    #[track_caller]
    pub(super) fn forecast(&self, action: impl Into<Action>) -> Forecast {
        let fight = self.fight();
        let plan = Plan::of(&fight, Command::new(self.decider(), action.into())).unwrap();
        Forecast::of(&mut Lookahead::default(), &fight, &plan)
    }

    /// The same in sentences, without the monsters' turns.
    #[track_caller]
    pub(super) fn preview(&self, action: impl Into<Action>) -> Vec<String> {
        self.forecast(action)
            .outcomes
            .iter()
            .map(|each| each.sentence(&self.fight(), true))
            .collect()
    }

    /// Whether a sentence of the last command contains `words`.
    pub(super) fn says(&self, words: &str) -> bool {
        self.told.iter().any(|sentence| sentence.contains(words))
    }

    pub(super) fn state(&self) -> GameState<'_> {
        self.replica.state()
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        Situation::of(&self.state())
    }

    pub(super) fn decider(&self) -> ActorId {
        self.situation().decider().unwrap_or(ADA)
    }

    #[track_caller]
    pub(super) fn fight(&self) -> FightView<'_> {
        let Situation::Fight(fight) = self.situation() else { panic!("there is no fight") };
        fight
    }

    #[track_caller]
    pub(super) fn camp(&self) -> Camp<'_> {
        let Situation::Camp(camp) = self.situation() else { panic!("there is no camp") };
        camp
    }

    #[track_caller]
    pub(super) fn fighter(&self, id: ActorId) -> Fighter<'_> {
        *self.fight().fighter(id).expect("the fighter is on the board")
    }

    #[track_caller]
    pub(super) fn hp(&self, id: ActorId) -> u16 {
        self.state().actor(id).expect("the actor is in the game").hp().0
    }
}

pub(super) fn id(text: &str) -> Id {
    text.parse().unwrap()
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
    let party = heroes.into_iter().zip(classes.iter().map(|&class| class.into())).collect();
    Setup::delve(party, Terms::default()).unwrap()
}
