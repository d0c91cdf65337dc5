//! Delve: floors of rooms whose fights run on the duel's own systems.

mod aftermath;
mod camp;
mod check;
mod descent;
mod expedition;
mod floor;
mod lair;
mod retreat;
mod services;
pub(crate) mod tactics;
mod travel;
mod tricks;
mod verdict;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(crate) use camp::Camp;
pub(crate) use descent::hero_sheet;
pub(super) use descent::open_delve;
pub(super) use expedition::Expedition;
pub(crate) use expedition::Promotion;
pub(crate) use floor::Contents;
#[cfg(test)]
pub(super) use floor::{Floor, Room};

use super::{
    agenda::due,
    ending::{Judge, Resign},
    movement::Snatch,
    orders::{Blink, Flee, Summon, Uncork},
};

/// Delve's part of the rules schedule.
pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        descent::descend.run_if(due::<descent::Descend>),
        descent::advance.run_if(due::<descent::Advance>),
        services::uncork.run_if(due::<Uncork>),
        services::serve.run_if(due::<services::Serve>),
        lair::snatch.run_if(due::<Snatch>),
        tricks::summon.run_if(due::<Summon>),
        tricks::blink.run_if(due::<Blink>),
        retreat::flee.run_if(due::<Flee>),
        retreat::leave.run_if(due::<retreat::Leave>),
        aftermath::judge_fight.run_if(due::<Judge>),
        travel::travel.run_if(due::<travel::Travel>),
        lair::open_fight.run_if(due::<lair::OpenFight>),
        verdict::give_up.run_if(due::<Resign>),
        verdict::conclude.run_if(due::<verdict::Conclude>),
        tactics::play_monster,
    )
        .chain()
}
