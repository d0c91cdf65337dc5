//! How a fight in Delve ends: won, lost, or left by a door.

use bevy::prelude::*;

use super::{ending::EndDelve, rewards::LeaveSpoils, travel::Travel};
use crate::{
    content::{Hp, Id, Modifier, delve::DelveRules, effects::Property},
    rules::{
        combat::damage,
        engine::{AddRule, CheckEnding, RuleContext},
        loot::TakeGold,
    },
    state::{
        Actor, ActorId, Cause, DelveEvent, Detail, Fate, Health, Improvement, Rank, RoomContents,
        StateQuery,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(check_fight_ending);
}

fn check_fight_ending(_: In<CheckEnding>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let (Some(fight), Some(map), Some(rules)) = (state.fight, state.map, &state.delve) else {
        return;
    };
    let won = state.is_fight_won();
    if !won && state.has_a_hero_standing() {
        return;
    }

    ctx.tasks.clear();
    if state.heroes().all(|hero| hero.health.is_down()) {
        return ctx.tasks.next(EndDelve(Fate::Died));
    }
    if won && state.is_at_the_bottom() {
        return ctx.tasks.next(EndDelve(Fate::BeatProfessor));
    }

    let hoard = fight.hoard.map(|hoard| hoard.gold);
    ctx.report(DelveEvent::FightEnded { won });
    let lair = match map.contents(map.here) {
        Some(&RoomContents::Lair { ref monsters, rank, .. }) => Some((monsters, rank)),
        _ => None,
    };
    if won {
        ctx.report(Detail::Room { room: map.here, contents: RoomContents::Bones });
        lair.into_iter().for_each(|(_, rank)| ctx.tasks.next(LeaveSpoils(rank)));
        if let Some(found) = hoard {
            ctx.tasks.next(TakeGold { actor: ActorId::FIRST, found });
        }
    } else if let Some((pack, rank)) = lair {
        // Stand-ins take the places of the slain, so that leaving and coming back gains nothing.
        let monsters = state.actors.iter().filter(|actor| !actor.is_hero());
        let is_gone = monsters.map(|monster| monster.fallen || monster.has(Property::NoReward));
        let mut pack: Vec<(Id, bool)> = pack.iter().copied().zip(is_gone).collect();
        // An elite that has been slain leaves a common lair.
        let is_led = !matches!((rank, pack.first()), (Rank::Elite(_), Some((_, true))));
        let rank = if is_led { rank } else { Rank::Common };
        pack.sort_by_key(|&(_, is_gone)| !is_gone);
        let stand_ins = pack.iter().filter(|&&(_, is_gone)| is_gone).count() as u8;
        let monsters = pack.into_iter().map(|(kind, _)| kind).collect();
        let contents =
            RoomContents::Lair { monsters, hoard: hoard.unwrap_or_default(), stand_ins, rank };
        ctx.report(Detail::Room { room: map.here, contents });
        fight.exit.into_iter().for_each(|door| ctx.tasks.next(Travel(door)));
    }
    state.heroes().for_each(|hero| recover(&mut ctx, hero, won, rules));
}

/// A fallen hero is helped up, and never quite mends. Winners heal as their relics say, and learn their
/// class's next ability.
fn recover(ctx: &mut RuleContext, hero: &Actor, won: bool, rules: &DelveRules) {
    let mut sheet = hero.sheet();
    if hero.health.is_down() {
        damage::heal(ctx, hero, Hp(1), Cause::HelpedUp);
        let max = hero.health.max - Hp(rules.scar_percent.of(hero.health.max.0));
        sheet.health = Health { current: Hp(1), max: max.max(Hp(1)) };
        ctx.report(DelveEvent::Improved { sheet: Box::new(sheet.clone()), by: Improvement::Scar });
    }
    for def in hero.traits.iter().filter(|_| won && !hero.health.is_down()) {
        let mend: Modifier = def.modifiers.iter().map(|modifier| modifier.mend).sum();
        let (healed, hp) = sheet.health.healing(Hp::clamped(mend.0.into()));
        if healed > Hp(0) {
            ctx.report(DelveEvent::Healed {
                actor: hero.id,
                by: Cause::Effect(def.id),
                healed,
                hp,
            });
            sheet.health.current = hp;
        }
    }
    let sheet = Box::new(sheet.having_learned(won.into(), rules));
    if let Some(&ability) = sheet.abilities.iter().find(|id| !hero.moves.contains(id)) {
        ctx.report(DelveEvent::Improved { sheet, by: Improvement::Learned(ability) });
    }
}
