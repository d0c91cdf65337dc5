//! Abilities: aimed at a cell, paid for with the action, and then cooling down.

use bevy::prelude::*;

use super::resolution::tasks_of;
use crate::{
    content::{AbilityDef, Aim, Id, Turns},
    rules::{
        combat::{attack, falls::CheckFalls, spending::spend_action},
        engine::{AddRule, Refusal, RuleContext},
    },
    state::{
        ActorId, Cell, Circumstances, DelveEvent, Detail, FightView, Fighter, StateQuery, Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(use_ability);
}

/// Task: spend the action on an ability.
pub(in crate::rules) struct UseAbility {
    pub(in crate::rules) actor: ActorId,
    pub(in crate::rules) ability: Id,
    pub(in crate::rules) at: Cell,
}

/// The ability, if `user` may use it in this turn, or in its next if this is not its own.
pub(in crate::rules) fn check_ready<'a>(
    fight: &FightView<'a>,
    user: &Fighter,
    ability: Id,
) -> Result<&'a AbilityDef, Refusal> {
    let def =
        fight.game.catalog().ability(ability).filter(|_| user.abilities().any(|id| id == ability));
    let def = def.ok_or(Refusal::NoSuchAbility)?;
    attack::check_ready(user)?;
    match user.cooldowns.turns_left(ability) - Turns(user.turn.is_none().into()) {
        Turns(0) => Ok(def),
        wait => Err(Refusal::CoolingDown(wait)),
    }
}

/// Whether `user` may aim an ability at a cell.
pub(in crate::rules) fn check_aim(
    fight: &FightView,
    user: &Fighter,
    def: &AbilityDef,
    at: Cell,
) -> Result<(), Refusal> {
    match (def.aim, fight.board.terrain(at).ok_or(Refusal::OffGrid)?) {
        (_, Terrain::Pillar) => Err(Refusal::Blocked),
        (Aim::Foe, _) if !fight.foes(user).any(|foe| foe.at == at) => Err(Refusal::NoSuchFoe),
        (Aim::Cell | Aim::Foe, _) => attack::check_range(fight, def.range, user.at, at),
        (Aim::EmptyFloor, _) if user.at.distance(at) > def.range => {
            Err(Refusal::OutOfRange(def.range))
        }
        (Aim::EmptyFloor, _) if fight.is_occupied(at) => Err(Refusal::Occupied),
        (Aim::EmptyFloor, Terrain::Floor) => Ok(()),
        (Aim::EmptyFloor, _) => Err(Refusal::NotHere),
    }
}

/// What the effects of an ability that is aimed at a cell go by.
pub(crate) fn aimed_at<'a>(fight: &'a FightView, user: &'a Fighter, at: Cell) -> Circumstances<'a> {
    Circumstances::new(fight, user, fight.occupant(at))
}

fn use_ability(
    In(UseAbility { actor, ability, at }): In<UseAbility>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = &query.fight() else { return };
    let Some(user) = fight.fighter(actor) else { return };
    let Ok(def) = check_ready(fight, user, ability) else { return };
    ctx.report(DelveEvent::AbilityUsed { actor, ability, at });
    spend_action(&mut ctx, fight);
    if def.cooldown > Turns(0) {
        ctx.report(Detail::Cooldown { actor, ability, turns_left: def.cooldown });
    }
    ctx.tasks.next_once(CheckFalls::default());
    ctx.tasks.next_all(tasks_of(ability, &def.effects, aimed_at(fight, user, at), at, 1).collect());
}
