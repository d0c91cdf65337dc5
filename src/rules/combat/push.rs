//! Pushes: a fighter slides away in a line, until it has gone far enough or meets something.

use bevy::prelude::*;

use super::{barrels::Ignite, damage, hazard::Land, statuses::GiveStatus};
use crate::{
    content::{
        Hp, Id, Modifier, Stat, Steps, Turns,
        effects::{Property, Trigger},
    },
    rules::engine::{AddRule, Occasion, RuleContext},
    state::{
        ActorId, Cause, Cell, DelveEvent, Direction, FightView, Fighter, Roll, StateQuery, Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(push).add_rule(collide);
}

/// Task: one fighter pushes another directly away, or pulls it closer.
pub(in crate::rules) struct Push {
    pub(in crate::rules) by: ActorId,
    pub(in crate::rules) target: ActorId,
    pub(in crate::rules) cells: Steps,
    pub(in crate::rules) pulls: bool,
    /// The status that a collision gives.
    pub(in crate::rules) dazed: Option<Id>,
}

/// Task: a push has ended against this cell.
struct Collide(Push, Cell);

fn push(In(push): In<Push>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let Some((by, target)) = fight.fighter(push.by).zip(fight.fighter(push.target)) else { return };
    let (from, to) = if push.pulls { (target.at, by.at) } else { (by.at, target.at) };
    let Some(way) = from.towards(to).filter(|_| !target.has(Property::Immovable)) else { return };
    if target.has(Property::Heavy) && !by.has(Property::Forceful) {
        let [attack, defence] = ctx.dice.contest(by.side);
        let (attack, defence) =
            (Roll::strength(attack, by.stats), Roll::strength(defence, target.stats));
        ctx.report(DelveEvent::PushTried { attacker: by.id, target: target.id, attack, defence });
        if !attack.beats(defence) {
            return;
        }
    }

    let (to, obstacle) = slide(fight, target, way, by.push_distance(push.cells));
    let obstacle = obstacle.filter(|&cell| cell != by.at);
    if by.side != target.side {
        ctx.tasks.next(Occasion::new(Trigger::Push, by.id, Some(target.id)));
    }
    let (actor, by) = (target.id, Some(by.id));
    let pit = obstacle.filter(|&cell| fight.board.is(cell, Terrain::Pit));
    if let Some(pit) = pit.filter(|_| !climbs(target)) {
        ctx.report(DelveEvent::Shoved { actor, to: pit });
        return damage::slay(&mut ctx, target, Cause::Pit, by);
    }
    obstacle.into_iter().for_each(|cell| ctx.tasks.next(Collide(Push { ..push }, cell)));
    if to != target.at {
        ctx.report(DelveEvent::Shoved { actor, to });
        ctx.tasks.next(Land { actor, by });
    }
}

fn climbs(fighter: &Fighter) -> bool {
    fighter.is_hero() || fighter.has(Property::Climbs) || fighter.has(Property::Boss)
}

/// Where `target` comes to rest, and the cell that stopped it, if any. Oil carries it on.
fn slide(
    fight: &FightView,
    target: &Fighter,
    way: Direction,
    cells: usize,
) -> (Cell, Option<Cell>) {
    let mut at = target.at;
    for (gone, next) in target.at.ray(way).enumerate() {
        let slips = gone > 0 && fight.footing(target, at) == Some(Terrain::Oil);
        if gone >= cells && !slips || gone > 0 && fight.is_harmful(target, at) {
            break;
        }
        if !fight.is_free(next) {
            return (at, Some(next));
        }
        at = next;
    }
    (at, None)
}

fn collide(In(Collide(push, with)): In<Collide>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let (Some(moves), Some(by), Some(target)) =
        (fight.game.moves(), fight.fighter(push.by), fight.fighter(push.target))
    else {
        return;
    };
    let (actor, source) = (target.id, Some(by.id));
    ctx.report(DelveEvent::Collided { actor, with });
    if by.side != target.side {
        ctx.tasks.next(Occasion::new(Trigger::Collision, by.id, Some(actor)));
    }
    if let Some(status) = push.dazed {
        ctx.tasks.next(GiveStatus { actor, status, turns: Turns(1) });
    }
    match fight.board.terrain(with) {
        Some(Terrain::Barrel) => ctx.tasks.next(Ignite { cells: vec![with], by: source }),
        Some(Terrain::Pit) => damage::hurt(&mut ctx, target, moves.pit, Cause::Pit, source),
        _ => {
            let force = moves.collision.as_modifier() + by.stats.modifier(Stat::Str);
            for hit in [Some(target), fight.occupant(with)].into_iter().flatten() {
                let more =
                    if hit.side == by.side { Modifier(0) } else { by.plus(|it| it.collision) };
                let damage = Hp::clamped((force + more).0.max(1).into());
                damage::hurt(&mut ctx, hit, damage, Cause::Collision, source);
            }
        }
    }
}
