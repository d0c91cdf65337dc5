//! How a fight in Delve ends: won, lost, or left by a door.

use bevy::prelude::*;

use super::{ending::EndDelve, travel::Travel};
use crate::{
    content::{Gold, Hp, effects::Property},
    rules::{
        combat::damage,
        engine::{AddRule, CheckEnding, RuleContext},
        loot::TakeGold,
    },
    state::{ActorId, Cause, DelveEvent, Detail, Fate, RoomContents, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(check_fight_ending);
}

fn check_fight_ending(_: In<CheckEnding>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let (Some(fight), Some(map), Some(rules)) = (state.fight, state.map, &state.delve) else {
        return;
    };
    let monsters = || state.actors.iter().filter(|actor| !actor.is_hero());
    let boss_fell = monsters().any(|monster| monster.fallen && monster.has(Property::Boss));
    let won = boss_fell || monsters().all(|monster| monster.fallen);
    if !won && state.heroes().any(|hero| hero.position.is_some() && !hero.fallen) {
        return;
    }

    ctx.tasks.clear();
    if state.heroes().all(|hero| hero.health.is_down()) {
        return ctx.tasks.next(EndDelve(Fate::Died));
    }
    if boss_fell {
        return ctx.tasks.next(EndDelve(Fate::BeatProfessor));
    }

    let hoard = fight.hoard.map(|hoard| hoard.gold);
    ctx.report(DelveEvent::FightEnded { won });
    if won {
        ctx.report(Detail::Room { room: map.here, contents: RoomContents::Bones });
        if let Some(found) = hoard {
            ctx.tasks.next(TakeGold { actor: ActorId::FIRST, found });
        }
    } else if let Some(RoomContents::Lair { monsters: pack, .. }) = map.contents(map.here) {
        // The slain stay slain. The rest stay in their room, and mend.
        let survivors = pack.iter().zip(monsters()).filter(|(_, monster)| !monster.fallen);
        let monsters: Vec<_> = survivors.map(|(&id, _)| id).collect();
        let contents = match hoard.unwrap_or_default() {
            // Only the summoned were left, and they do not stay.
            Gold(0) if monsters.is_empty() => RoomContents::Bones,
            hoard if monsters.is_empty() => RoomContents::Gold(hoard),
            hoard => RoomContents::Lair { monsters, hoard },
        };
        ctx.report(Detail::Room { room: map.here, contents });
        fight.exit.into_iter().for_each(|door| ctx.tasks.next(Travel(door)));
    }
    for hero in state.heroes().filter(|hero| hero.health.is_down()) {
        let share = Hp(rules.revival_percent.of(hero.health.max.0).max(1));
        damage::heal(&mut ctx, hero, share, Cause::HelpedUp);
    }
}
