//! The end of a run, and its score.

use bevy::prelude::*;

use super::expedition::Expedition;
use crate::rules::{
    agenda::Table,
    components::{Monster, Position, Purse},
    delve_event::{DelveEnding, DelveEvent, Fate, Tally},
    ending::{Finish, Resign},
    event::Ending,
    loot::Takings,
};

/// Task: the run ends so.
pub(super) struct Conclude(pub(super) Fate);

pub(super) fn give_up(
    mut table: Table,
    mut expedition: ResMut<Expedition>,
    slain: Query<(), (With<Monster>, Without<Position>)>,
) {
    if let Some(Resign(_)) = table.agenda.take() {
        // Kills are counted when a fight ends, and this one never will.
        expedition.kills = expedition.kills.saturating_add(slain.count() as u16);
        table.agenda.push(Conclude(Fate::GaveUp));
    }
}

pub(super) fn conclude(
    mut table: Table,
    expedition: Res<Expedition>,
    takings: Res<Takings>,
    mut purse: Single<&mut Purse>,
) {
    let Some(Conclude(fate)) = table.agenda.take() else { return };
    if fate == Fate::PaidFee {
        purse.gold -= expedition.rules.fee;
        table.report(DelveEvent::Paid { amount: expedition.rules.fee, left: purse.gold });
    }
    let tally = Tally {
        depth: expedition.depth,
        rooms: expedition.rooms_entered,
        kills: expedition.kills,
        gold: takings.0,
    };
    let score = tally.score_parts(fate).iter().map(|(_, points)| points).sum();
    table.agenda.push(Finish(Ending::Delve(DelveEnding { fate, tally, score })));
}
