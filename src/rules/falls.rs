//! A fighter at 0 HP falls and leaves the board.

use bevy::prelude::*;

use super::{
    agenda::Table,
    arena::{Arena, Combatants},
    components::{ActorId, Position},
    delve_event::{Cure, DelveEvent},
    ending::Judge,
    event::Event,
    turn_order::EndTurn,
};
use crate::content::{Hp, Trait};

/// Task: someone may have been brought to 0 HP, perhaps `by` another fighter.
pub(super) struct CheckFalls {
    pub(super) by: Option<ActorId>,
}

pub(super) fn check_falls(
    mut table: Table,
    mut commands: Commands,
    arena: Res<Arena>,
    mut combatants: Combatants,
) {
    let Some(CheckFalls { by }) = table.agenda.take() else { return };
    let Some(field) = combatants.field() else { return };
    let mut kills = 0;
    for fighter in field.fighters.iter().filter(|fighter| fighter.health.is_down()) {
        let actor = fighter.id;
        let Some(mut fallen) = combatants.get_mut(actor) else { continue };
        if fighter.has(Trait::Relentless) {
            let hp = fallen.health.heal(fighter.second_wind());
            commands.entity(fallen.entity).insert(fighter.traits.without(Trait::Relentless));
            table.report(DelveEvent::Healed { actor, by: Cure::Relentless, healed: hp, hp });
            continue;
        }
        kills += 1;
        commands.entity(fallen.entity).remove::<Position>();
        table.report(Event::Fell { actor });
        if fighter.turn.is_some() {
            table.agenda.push(EndTurn(actor));
        }
    }
    if kills == 0 {
        return;
    }
    table.agenda.interrupt(Judge);

    let Some(slayer) = by.and_then(|id| field.fighter(id)) else { return };
    let Some(mut rewarded) = combatants.get_mut(slayer.id) else { return };
    if slayer.has(Trait::Bloodthirst) && slayer.health.missing() > Hp(0) {
        let healed = rewarded
            .health
            .heal(std::iter::repeat_n(arena.rules.perks.bloodthirst_heals, kills).sum());
        let hp = rewarded.health.current;
        table.report(DelveEvent::Healed { actor: slayer.id, by: Cure::Bloodthirst, healed, hp });
    }
    if slayer.has(Trait::Cleave)
        && let Some(mut turn) = rewarded.turn
    {
        turn.action_left = true;
        table.report(DelveEvent::ActionRegained { actor: slayer.id, by: Trait::Cleave });
    }
}
