//! The schedule of rule systems, in the order that a turn usually needs them.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    agenda::{Agenda, Chronicle, due},
    arena::Arena,
    attack, delve,
    dice::{Dice, Seed},
    disarm, disarm_timer,
    dungeon::Dungeon,
    encounter, ending, exploration, falls, follow_through, hazard, initiative, loot, movement,
    sheet::NextId,
    situation::Current,
    turn_order,
};

/// Runs after each accepted command, as often as it takes to empty the agenda.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rules;

/// All rules of all modes. It needs no other plugin.
pub(crate) struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        let fight = (
            initiative::roll_initiative.run_if(due::<initiative::RollInitiative>),
            movement::walk.run_if(due::<movement::Walk>),
            movement::take_back.run_if(due::<movement::TakeBack>),
            attack::attack.run_if(due::<attack::Strike>),
            disarm::disarm.run_if(due::<disarm::Disarm>),
            follow_through::follow_through.run_if(due::<follow_through::FollowThrough>),
            hazard::impale.run_if(due::<hazard::Impale>),
            falls::check_falls.run_if(due::<falls::CheckFalls>),
            ending::judge_duel.run_if(not(resource_exists::<delve::Expedition>)),
            turn_order::end_turn.run_if(due::<turn_order::EndTurn>),
            disarm_timer::tick_disarm.run_if(due::<disarm_timer::TickDisarm>),
            turn_order::next_turn.run_if(due::<turn_order::NextTurn>),
        );
        let dungeon = (
            exploration::enter_room.run_if(due::<exploration::Enter>),
            encounter::ambush.run_if(due::<encounter::Ambush>),
            encounter::exchange_blows.run_if(due::<encounter::Exchange>),
            ending::judge_dungeon,
        );

        let mut schedule = Schedule::new(Rules);
        // The systems run one after another anyway, and threads would cost more than they do.
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
        schedule.add_systems(
            (
                fight.chain().run_if(resource_exists::<Arena>),
                dungeon.chain().run_if(resource_exists::<Dungeon>),
                loot::take_gold.run_if(due::<loot::TakeGold>),
                loot::drink_elixir.run_if(due::<loot::DrinkElixir>),
                delve::systems().run_if(resource_exists::<delve::Expedition>),
                ending::finish.run_if(due::<ending::Finish>),
            )
                .chain(),
        );

        app.add_schedule(schedule)
            .insert_resource(Dice::new(Seed(0)))
            .init_resource::<Agenda>()
            .init_resource::<Chronicle>()
            .init_resource::<NextId>()
            .init_resource::<Current>()
            .init_resource::<loot::Takings>();
    }
}
