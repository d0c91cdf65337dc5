//! How a fight in Delve ends: won, lost, or left by a door.

use bevy::prelude::*;

use super::{expedition::Expedition, floor::Contents, travel::Travel, verdict::Conclude};
use crate::{
    content::{Hp, Trait, Traits},
    rules::{
        agenda::Table,
        arena::Arena,
        components::{
            ActiveTurn, ActorId, Braced, Disarmed, Health, Initiative, Monster, Position,
        },
        delve_event::{Cure, DelveEvent, Fate},
        ending::Judge,
        loot::TakeGold,
    },
};

pub(super) fn judge_fight(
    mut table: Table,
    mut commands: Commands,
    mut expedition: ResMut<Expedition>,
    arena: Res<Arena>,
    mut party: Query<(Entity, &ActorId, &mut Health, Has<Position>), Without<Monster>>,
    monsters: Query<(Entity, &ActorId, &Traits, Has<Position>), With<Monster>>,
) {
    let Some(Judge) = table.agenda.take() else { return };
    let professor_fell =
        monsters.iter().any(|(.., traits, standing)| traits.has(Trait::Tenured) && !standing);
    let won = professor_fell || monsters.iter().all(|(.., standing)| !standing);
    if !won && party.iter().any(|(.., standing)| standing) {
        return;
    }

    table.agenda.clear();
    let survived: Vec<bool> =
        monsters.iter().sort::<&ActorId>().map(|(.., standing)| standing).collect();
    let slain = survived.iter().filter(|&&standing| !standing).count();
    expedition.kills = expedition.kills.saturating_add(slain as u16);
    if party.iter().all(|(_, _, health, _)| health.is_down()) {
        return table.agenda.push(Conclude(Fate::Died));
    }
    if professor_fell {
        return table.agenda.push(Conclude(Fate::BeatProfessor));
    }

    table.report(DelveEvent::FightEnded { won });
    commands.remove_resource::<Arena>();
    for (monster, ..) in monsters {
        commands.entity(monster).despawn();
    }
    for (entity, &actor, mut health, _) in party.iter_mut().sort::<&ActorId>() {
        commands.entity(entity).remove::<(Position, Initiative, ActiveTurn, Disarmed, Braced)>();
        if health.is_down() {
            let share = Hp(expedition.rules.revival_percent.of(health.max.0).max(1));
            let hp = health.heal(share);
            table.report(DelveEvent::Healed { actor, by: Cure::HelpedUp, healed: hp, hp });
        }
    }

    let Some(room) = expedition.room_mut() else { return };
    if won {
        room.contents = Contents::Nothing;
        if let Some(hoard) = arena.hoard {
            table.agenda.push(TakeGold { actor: ActorId::FIRST, found: hoard.gold });
        }
    } else if let Contents::Lair { monsters, .. } = &mut room.contents {
        // The slain stay slain. The rest stay in their room, and mend.
        let mut survived = survived.into_iter();
        monsters.retain(|_| survived.next().unwrap_or(true));
        if let Some(door) = arena.exit {
            table.agenda.push(Travel(door));
        }
    }
}
