//! The schedules of rule systems, in the order that a turn usually needs them.

use bevy::{
    ecs::{
        schedule::{
            LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
        },
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    agenda::{Agenda, Chronicle, due, is_done},
    arena::Arena,
    attack, delve,
    dice::{Dice, Seed},
    disarm, disarm_timer,
    dungeon::Dungeon,
    encounter, ending, exploration, falls, follow_through, hazard, initiative, loot, movement,
    sheet::NextId,
    situation::{Current, publish, read_situation},
    turn_order,
};

/// Runs after each accepted command, as often as it takes to empty the agenda.
///
/// The modes share systems, but each has a schedule of its own: Bevy asks every run condition in a
/// schedule, even within a set that is skipped, and a duel would spend most of its time on that.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rules {
    Duel,
    Dungeon,
    Delve,
}

impl Rules {
    /// Those of the game in `world`.
    pub(super) fn of(world: &World) -> Self {
        if world.contains_resource::<delve::Expedition>() {
            Self::Delve
        } else if world.contains_resource::<Dungeon>() {
            Self::Dungeon
        } else {
            Self::Duel
        }
    }

    fn schedule(self, systems: Systems) -> Schedule {
        let mut schedule = Schedule::new(self);
        // The systems run one after another anyway, and threads would cost more than they do.
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
        schedule.add_systems(
            (
                systems,
                ending::finish.run_if(due::<ending::Finish>),
                read_situation.pipe(publish).run_if(is_done),
            )
                .chain(),
        );
        schedule
    }
}

type Systems = ScheduleConfigs<ScheduleSystem>;

/// All rules of all modes. It needs no other plugin.
pub(crate) struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        let duel = (actions(), ending::judge_duel, turns());
        let dungeon = (rooms(), treasure(), ending::judge_dungeon);
        let fight = (actions(), turns()).chain().run_if(resource_exists::<Arena>);
        let delve = (fight, treasure(), delve::systems());

        app.add_schedule(Rules::Duel.schedule(duel.chain()))
            .add_schedule(Rules::Dungeon.schedule(dungeon.chain()))
            .add_schedule(Rules::Delve.schedule(delve.chain()))
            .insert_resource(Dice::new(Seed(0)))
            .init_resource::<Agenda>()
            .init_resource::<Chronicle>()
            .init_resource::<NextId>()
            .init_resource::<Current>()
            .init_resource::<loot::Takings>();
    }
}

/// What happens within a turn of a fight.
fn actions() -> Systems {
    (
        initiative::roll_initiative.run_if(due::<initiative::RollInitiative>),
        movement::walk.run_if(due::<movement::Walk>),
        movement::take_back.run_if(due::<movement::TakeBack>),
        attack::attack.run_if(due::<attack::Strike>),
        disarm::disarm.run_if(due::<disarm::Disarm>),
        follow_through::follow_through.run_if(due::<follow_through::FollowThrough>),
        hazard::impale.run_if(due::<hazard::Impale>),
        falls::check_falls.run_if(due::<falls::CheckFalls>),
    )
        .chain()
}

/// What happens from one turn to the next.
fn turns() -> Systems {
    (
        turn_order::end_turn.run_if(due::<turn_order::EndTurn>),
        disarm_timer::tick_disarm.run_if(due::<disarm_timer::TickDisarm>),
        turn_order::next_turn.run_if(due::<turn_order::NextTurn>),
    )
        .chain()
}

/// The classic dungeon's own rules.
fn rooms() -> Systems {
    (
        exploration::enter_room.run_if(due::<exploration::Enter>),
        encounter::ambush.run_if(due::<encounter::Ambush>),
        encounter::exchange_blows.run_if(due::<encounter::Exchange>),
    )
        .chain()
}

fn treasure() -> Systems {
    (
        loot::take_gold.run_if(due::<loot::TakeGold>),
        loot::drink_elixir.run_if(due::<loot::DrinkElixir>),
    )
        .chain()
}
