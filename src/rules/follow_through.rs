//! What the Sweep and Shove perks add to a hit.

use super::{
    agenda::Table,
    arena::Combatants,
    components::ActorId,
    delve_event::{DelveEvent, Harm},
    falls::CheckFalls,
    hazard::Impale,
};
use crate::content::Trait;

/// Task: an attacker with one of these perks has hit.
pub(super) struct FollowThrough {
    pub(super) attacker: ActorId,
    pub(super) target: ActorId,
}

pub(super) fn follow_through(mut table: Table, mut combatants: Combatants) {
    let Some(FollowThrough { attacker, target }) = table.agenda.take() else { return };
    let Some(field) = combatants.field() else { return };
    let Some((attacker, target)) = field.fighter(attacker).zip(field.fighter(target)) else {
        return;
    };

    if attacker.has(Trait::Sweep) {
        let damage = field.rules.perks.sweep_damage;
        for foe in
            field.foes(attacker).filter(|foe| foe.id != target.id && foe.at.touches(attacker.at))
        {
            let Some(mut swept) = combatants.get_mut(foe.id) else { continue };
            let hp = swept.health.wound(damage);
            table.report(DelveEvent::Hurt { actor: foe.id, by: Harm::Sweep, damage, hp });
        }
        table.agenda.interrupt(CheckFalls { by: Some(attacker.id) });
    }

    let behind = attacker.at.towards(target.at).map(|direction| target.at.step(direction));
    if attacker.has(Trait::Shove)
        && !target.health.is_down()
        && let Some(to) = behind.filter(|&cell| field.is_free(cell))
        && let Some(mut shoved) = combatants.get_mut(target.id)
    {
        shoved.position.0 = to;
        table.report(DelveEvent::Shoved { actor: target.id, to });
        if field.is_spiked(target, to) {
            table.agenda.interrupt(Impale { actor: target.id, by: Some(attacker.id) });
        }
    }
}
