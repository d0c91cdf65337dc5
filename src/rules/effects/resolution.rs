//! What each kind of effect does to one target.

use bevy::prelude::*;

use super::{laying::Lay, summoning::Summon, timers::refresh};
use crate::{
    content::{
        Gold, Hp, Id, Steps,
        effects::{Amount, Effect, EffectKind},
    },
    rules::{
        combat::{
            attack::Attack, barrels::Ignite, damage, hazard::Land, push::Push, statuses::GiveStatus,
        },
        engine::{AddRule, RuleContext},
        loot::TakeGold,
    },
    state::{ActorId, Blow, Cause, Cell, Circumstances, DelveEvent, Detail, Event, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(resolve_effect);
}

/// Task: one effect reaches one target. It lapses if the target or the owner has left the board.
pub(in crate::rules) struct ResolveEffect {
    /// The trait or the ability.
    pub(super) source: Id,
    does: EffectKind,
    owner: ActorId,
    target: ActorId,
    aim: Cell,
    times: u8,
}

/// The tasks of some effects. All targets are picked first, so they are those that a preview names.
pub(in crate::rules) fn tasks_of<'a>(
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
    let attack = |blow| Attack::new(owner.id, actor, blow);
    let push = |cells, dazed| Push { by: owner.id, target: actor, cells, pulls: false, dazed };
    let arrive = |ctx: &mut RuleContext, event: Event| {
        ctx.report(event);
        ctx.tasks.next(Land { actor, by: Some(owner.id) });
    };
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
        EffectKind::Earn(gold) => {
            let found = Gold(gold.0.saturating_mul(times.into()));
            let heroes = [owner].into_iter().chain(&fight.fighters).find(|it| it.is_hero());
            heroes.into_iter().for_each(|hero| ctx.tasks.next(TakeGold { actor: hero.id, found }));
        }
        EffectKind::Steal(gold) if target.is_hero() => {
            let amount = gold.min(fight.game.purse.gold);
            ctx.report(DelveEvent::Paid { amount, left: fight.game.purse.gold - amount });
        }
        EffectKind::Ignite(radius) => {
            let cells = fight.board.around(target.at, radius).collect();
            ctx.tasks.next(Ignite { cells, by: Some(owner.id) });
        }
        // Nothing else touches someone who is about to fall, or comes to its call.
        _ if target.health.is_down() => {}
        EffectKind::Damage(amount) => {
            let amount = roll(ctx, amount);
            damage::hurt(ctx, target, amount, Cause::Effect(source), Some(owner.id));
        }
        EffectKind::Summon(kind) => ctx.tasks.next(Summon { kind, near: aim }),
        EffectKind::Push => ctx.tasks.next(push(Steps(1), None)),
        EffectKind::KnockBack { cells, dazed } => ctx.tasks.next(push(cells, Some(dazed))),
        EffectKind::Pull(cells) => ctx.tasks.next(Push { pulls: true, ..push(cells, None) }),
        EffectKind::Become(to) if target.traits.iter().any(|def| def.id == source) => {
            ctx.report(DelveEvent::Became { actor, from: source, to });
        }
        EffectKind::Refresh => refresh(ctx, target),
        EffectKind::LayBehind(ground) => {
            let cells = Vec::from_iter(target.turn.and_then(|turn| turn.start));
            ctx.tasks.next(Lay { cells, terrain: ground.into(), by: owner.id });
        }
        EffectKind::Strike { extra } => {
            ctx.tasks.next(Attack { technique: Some(extra), ..attack(Blow::Action) });
        }
        EffectKind::FreeBlow => ctx.tasks.next(attack(Blow::Free)),
        EffectKind::Riposte => ctx.tasks.next(attack(Blow::Riposte)),
        EffectKind::Status { id, turns } => ctx.tasks.next(GiveStatus { actor, status: id, turns }),
        EffectKind::RegainAction if target.turn.is_some() => {
            ctx.report(DelveEvent::ActionRegained { actor, by: source });
        }
        EffectKind::MoveOn(steps) if target.turn.is_some() => {
            ctx.report(Detail::Steps(steps.min(Steps::MOST)));
        }
        EffectKind::Interrupt if target.wind_up.is_some() => {
            ctx.report(DelveEvent::Interrupted { actor })
        }
        EffectKind::Teleport if fight.is_free(aim) => {
            arrive(ctx, Detail::Teleported { actor, to: aim }.into())
        }
        EffectKind::Jump if fight.is_free(aim) => {
            arrive(ctx, DelveEvent::Dashed { actor, to: aim, by: source }.into());
        }
        EffectKind::Dash(cells) => {
            let ray = target.at.towards(aim).into_iter().flat_map(|way| target.at.ray(way));
            if let Some(to) =
                ray.take(cells.0.into()).take_while(|&cell| fight.is_free(cell)).last()
            {
                arrive(ctx, DelveEvent::Dashed { actor, to, by: source }.into());
            }
        }
        EffectKind::Swap if actor != owner.id && fight.board.is_open(owner.at) => {
            ctx.tasks.next(Land { actor: owner.id, by: None });
            arrive(
                ctx,
                DelveEvent::Swapped {
                    actor: owner.id,
                    to: target.at,
                    other: actor,
                    from: owner.at,
                }
                .into(),
            );
        }
        EffectKind::RegainAction
        | EffectKind::Become(_)
        | EffectKind::Steal(_)
        | EffectKind::MoveOn(_)
        | EffectKind::Interrupt
        | EffectKind::Teleport
        | EffectKind::Jump
        | EffectKind::Swap => {}
    }
}
