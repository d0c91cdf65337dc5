//! What a plan would come to, before it is chosen.

use super::{
    chance::percent,
    words::{count, damage_span, span},
};
use crate::{
    content::{
        Id,
        effects::{Effect, EffectKind},
    },
    rules::{Deed, Peril, Plan, delve::intent, effects::abilities},
    state::{AttackProfile, Blow, Cell, FightView, Fighter},
};

/// As made from where `attacker` will stand: a hero after closing in, a monster where it intends.
pub(crate) fn next_attack(
    fight: &FightView,
    attacker: &Fighter,
    target: &Fighter,
) -> AttackProfile {
    let plan = if attacker.is_hero() {
        Plan::engage(fight, attacker, target)
    } else {
        intent(fight, attacker)
    };
    fight.attack_profile(&plan.arrived(fight, attacker), target, Blow::Action)
}

/// What following `plan` would risk on the way, and what would spoil the attack at its end.
pub(crate) fn perils(fight: &FightView, fighter: &Fighter, plan: &Plan) -> Vec<String> {
    let words = |(_, peril)| match peril {
        Peril::FreeBlow(foe) => {
            let blow = fight.attack_profile(foe, fighter, Blow::Free);
            let (chance, damage) = (percent(blow.hit_chance()), damage_span(&blow));
            format!("Free blow from {}: {chance} for {damage}", foe.name)
        }
        Peril::Spikes => format!("Crosses spikes: {}", fight.rules.tactics.spikes),
        Peril::Reaction(foe, def) => format!("Sets off {}'s {}", foe.name, def.name),
    };
    let mut perils: Vec<String> = plan.perils(fight, fighter).map(words).collect();
    let crowded = fight.rules.tactics.crowded;
    if matches!(plan.deed, Some(Deed::Attack(_)))
        && crowded.0 != 0
        && fight.is_crowded(&plan.arrived(fight, fighter))
    {
        perils.push(format!("A foe is too close: {} to hit", crowded.signed()));
    }
    perils
}

/// What an ability would do to each of its targets, such as `2–12 damage to Goblin`.
pub(crate) fn ability(fight: &FightView, user: &Fighter, ability: Id, at: Cell) -> Vec<String> {
    let (catalog, around) = (fight.game.catalog(), abilities::aimed_at(fight, user, at));
    let outcome = |does, target: &Fighter| {
        let (name, max) = (target.name, target.health.max);
        match does {
            EffectKind::Damage(amount) => format!("{} damage to {name}", span(amount.range(max))),
            EffectKind::Heal(amount) => format!("{} HP for {name}", span(amount.range(max))),
            EffectKind::Push => format!("a push for {name}"),
            EffectKind::FreeBlow | EffectKind::Riposte => format!("a blow at {name}"),
            EffectKind::Status { id, turns } => {
                format!("{} on {name} for {}", catalog.name(id), count(turns.0.into(), "turn"))
            }
            EffectKind::RegainAction => format!("the action back for {name}"),
            EffectKind::UseUp => format!("its last use for {name}"),
            EffectKind::Summon(kind) => format!("{} at {at}", catalog.name(kind)),
            EffectKind::Teleport => format!("{name} to {at}"),
        }
    };
    let effects = catalog.ability(ability).into_iter().flat_map(|def| &def.effects);
    effects
        .flat_map(|&Effect { to, does }| {
            around.targets(to, at).map(move |target| outcome(does, target))
        })
        .collect()
}
