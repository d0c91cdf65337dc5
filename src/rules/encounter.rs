//! Monsters of the classic dungeon: whether the hero attacks or runs, the monster strikes first.

use bevy::prelude::*;

use super::{
    agenda::Table,
    components::{ActorId, Encounter, Health, Monster, Position, Wielding},
    dungeon::Dungeon,
    ending::Judge,
    event::Event,
    sheet::{NextId, Sheet},
};
use crate::content::{DamageDice, Hp, Training, Weapon};

/// Task: a monster appears in the hero's room.
pub(super) struct Ambush;

/// Task: one turn against the monster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exchange {
    Attack,
    Run,
}

pub(super) fn ambush(
    mut table: Table,
    mut commands: Commands,
    mut ids: ResMut<NextId>,
    dungeon: Res<Dungeon>,
    hero: Single<(Entity, &Position), Without<Monster>>,
) {
    let Some(Ambush) = table.agenda.take() else { return };
    let Some(kind) = table.dice.pick(&dungeon.monsters) else { return };
    let (hero, &room) = *hero;
    let weapon = Weapon::natural(kind.name.clone(), DamageDice::one_die(kind.most_damage.0));
    let sheet = Sheet::plain(ids.take(), kind.name.clone(), kind.hp, weapon);
    commands.entity(hero).insert(Encounter(sheet.id));
    table.report(Event::Joined { sheet: Box::new(sheet.clone()), at: Some(room.0) });
    sheet.insert_into(&mut commands.spawn(room));
}

pub(super) fn exchange_blows(
    mut table: Table,
    mut commands: Commands,
    hero: Single<(Entity, &ActorId, &mut Health, &Training), Without<Monster>>,
    monster: Single<(Entity, &ActorId, &mut Health, &Wielding), With<Monster>>,
) {
    let Some(choice) = table.agenda.take::<Exchange>() else { return };
    let (hero_entity, &hero, mut hero_health, training) = hero.into_inner();
    let (monster_entity, &monster, mut monster_health, weapon) = monster.into_inner();
    table.agenda.push(Judge);

    let damage = Hp::clamped(table.dice.faces(weapon.0.damage()));
    table.report(Event::Struck {
        attacker: monster,
        target: hero,
        damage,
        hp: hero_health.wound(damage),
    });
    if hero_health.is_down() {
        table.report(Event::Fell { actor: hero });
        return;
    }

    if choice == Exchange::Run {
        table.report(Event::Ran { actor: hero, monster });
    } else {
        let damage = training.damage;
        table.report(Event::Struck {
            attacker: hero,
            target: monster,
            damage,
            hp: monster_health.wound(damage),
        });
        if !monster_health.is_down() {
            return;
        }
        table.report(Event::Fell { actor: monster });
    }
    commands.entity(monster_entity).despawn();
    commands.entity(hero_entity).remove::<Encounter>();
}
