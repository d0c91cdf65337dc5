//! What each kind of effect does to one target.

use bevy::prelude::*;

use crate::{
    content::{
        Hp, Id, Turns,
        effects::{Amount, Effect, EffectKind},
    },
    rules::{
        combat::{attack::Attack, damage, hazard::HazardDamage, movement::Snatch},
        engine::{AddRule, RuleContext},
    },
    state::{
        ActorId, Blow, Cause, Cell, Circumstances, DelveEvent, Detail, Event, FightView, Fighter,
        GameState, Initiative, Sheet, StateQuery,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(resolve_effect);
}

/// Task: one effect reaches one target. It lapses if the target or the owner has left the board.
pub(super) struct ResolveEffect {
    /// The trait or the ability.
    pub(super) source: Id,
    does: EffectKind,
    owner: ActorId,
    target: ActorId,
    aim: Cell,
    times: u8,
}

/// The tasks of some effects. All targets are picked first, so they are those that a preview names.
pub(super) fn tasks_of<'a>(
    source: Id,
    effects: &'a [Effect],
    around: Circumstances<'a>,
    aim: Cell,
    times: u8,
) -> impl Iterator<Item = ResolveEffect> {
    let owner = around.owner.id;
    effects.iter().flat_map(move |&Effect { to, does }| {
        around.targets(to, aim).map(move |target| ResolveEffect {
            source,
            does,
            owner,
            target: target.id,
            aim,
            times,
        })
    })
}

fn resolve_effect(In(effect): In<ResolveEffect>, mut ctx: RuleContext, query: StateQuery) {
    let ResolveEffect { source, does, owner, target: actor, aim, times } = effect;
    let (ctx, Some(fight)) = (&mut ctx, &query.fight()) else { return };
    let Some((owner, target)) = fight.fighter(owner).zip(fight.fighter(actor)) else { return };
    let roll = |ctx: &mut RuleContext, amount: Amount| {
        let once = amount.total(target.health.max, |dice| ctx.dice.faces(dice));
        Hp(once.0.saturating_mul(times.into()))
    };
    let attack = |blow| Attack { attacker: owner.id, target: actor, blow };
    match does {
        EffectKind::Heal(amount) => {
            let amount = roll(ctx, amount);
            damage::heal(ctx, target, amount, Cause::Effect(source));
        }
        EffectKind::UseUp => {
            let spent =
                target.held().find(|(def, _)| def.id == source || def.abilities.contains(&source));
            spent
                .into_iter()
                .for_each(|(def, _)| ctx.report(Detail::TraitLost { actor, id: def.id }));
        }
        EffectKind::Summon(monster) => summon(ctx, &query.state(), monster, aim),
        // Nothing else touches someone who is about to fall.
        _ if target.health.is_down() => {}
        EffectKind::Damage(amount) => {
            let amount = roll(ctx, amount);
            damage::hurt(ctx, target, amount, Cause::Effect(source), Some(owner.id));
        }
        EffectKind::Push => push(ctx, fight, owner, target),
        EffectKind::FreeBlow => ctx.tasks.next(attack(Blow::Free)),
        EffectKind::Riposte => ctx.tasks.next(attack(Blow::Riposte)),
        EffectKind::Status { id, turns } => add_status(ctx, fight, target, id, turns),
        EffectKind::RegainAction if target.turn.is_some() => {
            ctx.report(DelveEvent::ActionRegained { actor, by: source });
        }
        EffectKind::Teleport if fight.is_free(aim) => {
            ctx.report(Detail::Teleported { actor, to: aim });
            land(ctx, fight, owner, target, aim);
        }
        EffectKind::RegainAction | EffectKind::Teleport => {}
    }
}

fn push(ctx: &mut RuleContext, fight: &FightView, owner: &Fighter, target: &Fighter) {
    let behind = owner.at.towards(target.at).map(|direction| target.at.step(direction));
    let Some(to) = behind.filter(|&cell| fight.is_free(cell)) else { return };
    ctx.report(DelveEvent::Shoved { actor: target.id, to });
    land(ctx, fight, owner, target, to);
}

/// A fighter whom an effect has moved meets what lies on the cell, as a walker would.
fn land(ctx: &mut RuleContext, fight: &FightView, owner: &Fighter, target: &Fighter, to: Cell) {
    if fight.has_hoard_for(target, to) {
        ctx.tasks.next(Snatch(target.id));
    }
    if fight.is_spiked(target, to) {
        ctx.tasks.next(HazardDamage { actor: target.id, by: Some(owner.id) });
    }
}

fn add_status(
    ctx: &mut RuleContext,
    fight: &FightView,
    target: &Fighter,
    status: Id,
    turns: Turns,
) {
    let Some(def) = fight.game.catalog().status(status) else { return };
    let held = target.statuses.iter().find(|held| held.def.id == status);
    let (stacks, left) = held.map_or((0, Turns(0)), |held| (held.stacks, held.turns));
    let stacks = stacks.saturating_add(1).min(def.max_stacks.unwrap_or(1).max(1));
    let turns = turns.max(left);
    ctx.report(DelveEvent::StatusGained { actor: target.id, status, stacks, turns });
}

/// The newcomer takes the last place in the order of turns.
fn summon(ctx: &mut RuleContext, state: &GameState, monster: Id, at: Cell) {
    let is_free = state.has_room() && state.fight_view().is_some_and(|fight| fight.is_free(at));
    let Some(rules) = state.delve.as_deref().filter(|_| is_free) else { return };
    let Some(def) = rules.catalog.monster(monster) else { return };
    let (actor, heroes) = (state.new_id(0), state.heroes().count());
    let name = def.name.marked(state.actors.len() - heroes);
    let sheet = Sheet { name, ..Sheet::of_monster(actor, def, heroes, rules) };
    let last = state.actors.iter().filter_map(|each| each.initiative).max();
    ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(at) });
    let place = Initiative(last.map_or(0, |last| last.0.saturating_add(1)));
    ctx.report(Detail::Initiative { actor, place });
}
