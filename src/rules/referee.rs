//! The few ways into the rules, on any world that has the [`RulesPlugin`].

use bevy::prelude::*;

use super::{
    agenda::{Agenda, Chronicle},
    arena::Arena,
    command::Command,
    components::ActorId,
    delve::{Expedition, open_delve},
    dice::{Dice, Seed},
    dungeon::Dungeon,
    ending::Outcome,
    event::Event,
    loot::Takings,
    opening::{open_duel, open_dungeon},
    plugin::{Rules, RulesPlugin},
    refusal::Refusal,
    setup::{Scenario, Setup},
    sheet::NextId,
    situation::{Current, Situation, publish, read_situation},
    snapshot::{Snapshot, restore_snapshot, take_snapshot},
};

/// Far more passes than any command needs. It bounds what an edited save could otherwise loop on.
const MOST_PASSES: usize = 2_000;

const HAS_PLUGIN: &str = "the world has the rules plugin";

/// Plays games in a world, one at a time.
pub(crate) trait Referee {
    /// Replaces any game with a new one, and returns its opening events.
    fn begin(&mut self, setup: &Setup, seed: Seed) -> Vec<Event>;
    /// Plays a command and all that follows from it, such as the monsters' turns.
    fn submit(&mut self, command: Command) -> Result<Vec<Event>, Refusal>;
    /// What is to be decided now.
    fn situation(&self) -> &Situation;
    fn snapshot(&mut self) -> Snapshot;
    /// Replaces any game with a saved one.
    fn restore(&mut self, snapshot: Snapshot);
    /// Removes the game's entities and resources.
    fn clear_game(&mut self);
}

/// Marks a world without frames, where nothing else drops Bevy's record of removed components.
#[derive(Resource)]
struct Headless;

impl Referee for World {
    fn begin(&mut self, setup: &Setup, seed: Seed) -> Vec<Event> {
        begin_with(self, setup, seed, Dice::new(seed))
    }

    fn submit(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut agenda = std::mem::take(&mut *self.resource_mut::<Agenda>());
        self.situation().plan(command, &mut agenda)?;
        *self.resource_mut::<Agenda>() = agenda;
        Ok(settle(self))
    }

    fn situation(&self) -> &Situation {
        &self.resource::<Current>().0
    }

    fn snapshot(&mut self) -> Snapshot {
        self.run_system_cached(take_snapshot).expect(HAS_PLUGIN)
    }

    fn restore(&mut self, snapshot: Snapshot) {
        self.clear_game();
        self.run_system_cached_with(restore_snapshot, snapshot).expect(HAS_PLUGIN);
        refresh(self);
    }

    fn clear_game(&mut self) {
        self.run_system_cached(clear).expect(HAS_PLUGIN);
        if self.contains_resource::<Headless>() {
            self.clear_trackers();
        }
    }
}

/// Begins a game with dice that a test may have loaded.
pub(super) fn begin_with(world: &mut World, setup: &Setup, seed: Seed, dice: Dice) -> Vec<Event> {
    world.clear_game();
    world.insert_resource(dice);
    match setup.scenario().clone() {
        Scenario::Duel { heroes, pace, ground } => {
            world.run_system_cached_with(open_duel, (heroes, pace, ground)).expect(HAS_PLUGIN);
        }
        Scenario::Dungeon { class, size, monsters } => {
            let () = world
                .run_system_cached_with(open_dungeon, (class, size, monsters))
                .expect(HAS_PLUGIN);
        }
        Scenario::Delve { party } => {
            world.run_system_cached_with(open_delve, (party, seed)).expect(HAS_PLUGIN)
        }
    }
    settle(world)
}

/// Runs the rules until a player has to decide again.
fn settle(world: &mut World) -> Vec<Event> {
    world.schedule_scope(Rules::of(world), |world, schedule| {
        for _ in 0..MOST_PASSES {
            schedule.run(world);
            if world.resource::<Agenda>().is_empty() {
                return;
            }
        }
        world.resource_mut::<Agenda>().clear();
        refresh(world);
    });
    std::mem::take(&mut world.resource_mut::<Chronicle>().0)
}

/// Reads the situation without running any rule.
pub(super) fn refresh(world: &mut World) {
    world.run_system_cached(read_situation.pipe(publish)).expect(HAS_PLUGIN);
}

fn clear(mut commands: Commands, actors: Query<Entity, With<ActorId>>) {
    for actor in actors {
        commands.entity(actor).despawn();
    }
    commands.remove_resource::<Arena>();
    commands.remove_resource::<Dungeon>();
    commands.remove_resource::<Expedition>();
    commands.remove_resource::<Outcome>();
    commands.insert_resource(NextId::default());
    commands.insert_resource(Takings::default());
    commands.insert_resource(Current::default());
}

/// A world with nothing but the rules in it, for the terminal, simulations and tests.
pub(crate) fn headless() -> World {
    let mut app = App::empty();
    app.add_plugins(RulesPlugin).insert_resource(Headless);
    std::mem::take(app.world_mut())
}
