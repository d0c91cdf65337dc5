//! The one world in which the rules run.

use std::{any::Any, mem::take, sync::Arc};

use bevy::prelude::*;

use super::{
    combat,
    delve::{self, HiddenFloor, OpenDelve},
    duel::{self, OpenDuel},
    dungeon::{self, EncounterTable, OpenDungeon},
    effects,
    engine::{self, Command, Dice, EventLog, Refusal, RuleSystems, Seed, Tasks},
    loot,
    secrets::Secrets,
    setup::{Scenario, Setup},
    situation::Situation,
    tourney::{self, OpenMatch},
};
use crate::{
    content::{BUILT_IN, delve::DelveRules, tourney::TourneyRules},
    state::{Depth, Event, GameState, GameWorld},
};

/// Plays games, one at a time. It alone holds the dice, the seed and the unseen rooms.
#[derive(Default)]
pub(crate) struct Host {
    world: GameWorld,
    rules: RuleSystems,
    /// Kept from game to game, so that a simulation builds its systems once.
    plugins: Option<ModePlugins>,
}

/// Which rules a world has.
#[derive(Clone, Copy, PartialEq)]
enum ModePlugins {
    Duel,
    Dungeon,
    Delve,
    Tourney,
}

impl Plugin for ModePlugins {
    fn build(&self, app: &mut App) {
        app.add_plugins(engine::plugin);
        match self {
            Self::Duel => app.add_plugins((combat::plugin, duel::plugin)),
            Self::Dungeon => app.add_plugins((loot::plugin, dungeon::plugin)),
            Self::Delve => {
                app.add_plugins((combat::plugin, effects::plugin, loot::plugin, delve::plugin))
            }
            Self::Tourney => {
                app.add_plugins((combat::plugin, effects::plugin, loot::plugin, tourney::plugin))
            }
        };
    }
}

impl Host {
    /// Replaces any game with a new one, and returns its opening events.
    pub(crate) fn begin(&mut self, setup: &Setup, seed: Seed) -> Vec<Event> {
        self.begin_by(setup, seed, DelveRules::built_in())
    }

    /// The same by other `rules` for Delve.
    pub(crate) fn begin_by(
        &mut self,
        setup: &Setup,
        seed: Seed,
        rules: &Arc<DelveRules>,
    ) -> Vec<Event> {
        self.begin_with(setup, seed, Dice::new(seed), rules)
    }

    /// The same with dice and definitions that a test may have chosen.
    pub(super) fn begin_with(
        &mut self,
        setup: &Setup,
        seed: Seed,
        dice: Dice,
        rules: &Arc<DelveRules>,
    ) -> Vec<Event> {
        let secrets = Secrets { dice, dungeon: None, delve: None };
        match setup.scenario().clone() {
            Scenario::Duel { heroes, pace, venue } => {
                self.open(ModePlugins::Duel, secrets, OpenDuel { heroes, pace, venue })
            }
            Scenario::Dungeon { class, size, monsters } => {
                let dungeon = Some(EncounterTable { rules: BUILT_IN.dungeon, monsters });
                self.open(
                    ModePlugins::Dungeon,
                    Secrets { dungeon, ..secrets },
                    OpenDungeon(class, size),
                )
            }
            Scenario::Delve { party, terms } => {
                let rules = Arc::new(rules.under(&terms, party.len()));
                let delve = Some(HiddenFloor::generate(&rules, seed, Depth(1)));
                self.open(
                    ModePlugins::Delve,
                    Secrets { delve, ..secrets },
                    OpenDelve { party, terms, rules },
                )
            }
            Scenario::Tourney { fighters, terms } => {
                let rules = TourneyRules::built_in().clone();
                self.open(ModePlugins::Tourney, secrets, OpenMatch { fighters, terms, rules })
            }
        }
    }

    fn open(
        &mut self,
        plugins: ModePlugins,
        secrets: Secrets,
        opening: impl Any + Send + Sync,
    ) -> Vec<Event> {
        self.reset(plugins, secrets);
        let mut tasks = Tasks::default();
        tasks.next(opening);
        self.run(tasks)
    }

    /// Replaces any game with a saved one. No rule is run.
    pub(crate) fn resume(&mut self, secrets: Secrets, events: &[Event]) {
        let plugins = match (&secrets, events.first()) {
            (Secrets { delve: Some(_), .. }, _) => ModePlugins::Delve,
            (Secrets { dungeon: Some(_), .. }, _) => ModePlugins::Dungeon,
            (_, Some(Event::Tourney(_))) => ModePlugins::Tourney,
            _ => ModePlugins::Duel,
        };
        self.reset(plugins, secrets);
        self.world.apply(events);
    }

    fn reset(&mut self, plugins: ModePlugins, Secrets { dice, dungeon, delve }: Secrets) {
        if self.plugins.replace(plugins) == Some(plugins) {
            self.world.clear();
        } else {
            let mut world = take(App::empty().add_plugins(plugins).world_mut());
            self.rules = world.remove_resource().unwrap_or_default();
            self.world = GameWorld::new(world);
        }
        self.world.edit(|world| {
            world.insert_resource(dice);
            dungeon.into_iter().for_each(|table| world.insert_resource(table));
            delve.into_iter().for_each(|floor| world.insert_resource(floor));
        });
    }

    /// Plays a command and all that follows from it, such as the monsters' turns.
    pub(crate) fn submit(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut tasks = Tasks::default();
        Situation::of(&self.state()).plan(command, &mut tasks)?;
        Ok(self.run(tasks))
    }

    fn run(&mut self, tasks: Tasks) -> Vec<Event> {
        self.world.edit(|world| {
            *world.resource_mut() = tasks;
            self.rules.run(world);
            take(&mut world.resource_mut::<EventLog>().0)
        })
    }

    /// The part of the game that every replica has too.
    pub(crate) fn state(&self) -> GameState<'_> {
        self.world.state()
    }

    /// The rest of it, for a save.
    pub(crate) fn secrets(&self) -> Secrets {
        Secrets {
            dice: self.world.resource().cloned().unwrap_or_else(|| Dice::new(Seed(0))),
            dungeon: self.world.resource().cloned(),
            delve: self.world.resource().cloned(),
        }
    }

    /// Lets a test load the dice or change what lies ahead.
    #[cfg(test)]
    pub(super) fn change_secrets(&mut self, change: impl FnOnce(&mut World)) {
        self.world.edit(change);
    }
}
