//! Arriving on a floor: at the start of a run, or by the stairs with a stat point and a perk.

use bevy::prelude::*;

use super::{
    expedition::{Expedition, Promotion},
    floor::Floor,
    travel::survey,
};
use crate::{
    content::{Class, Hero, Hp, Stat, Trait, Traits, delve::DelveRules},
    rules::{
        agenda::Table,
        components::{ActorId, Health, Purse, Side},
        delve_event::{Cure, DelveEvent, Depth, Improvement},
        dice::{Dice, Seed},
        event::Event,
        geometry::Cell,
        sheet::{NextId, Sheet, SheetQuery},
    },
};

const PERKS_OFFERED: usize = 3;

/// Task: pay the toll and take the stairs.
pub(super) struct Descend;

/// Task: a hero has chosen.
pub(super) struct Advance {
    pub(super) actor: ActorId,
    pub(super) stat: Stat,
    pub(super) perk: Trait,
}

/// A created hero as it starts a run.
pub(crate) fn hero_sheet(id: ActorId, hero: &Hero, class: Class, rules: &DelveRules) -> Sheet {
    let (sheet, bonuses) =
        (Sheet::of_hero(id, Side::First, hero, rules.heroes), rules.class(class));
    Sheet {
        health: Health::full(rules.hp(hero.stats(), class)),
        speed: sheet.speed + bonuses.steps,
        training: Some(rules.training(class)),
        ..sheet
    }
}

pub(in crate::rules) fn open_delve(
    In((party, seed)): In<(Vec<(Hero, Class)>, Seed)>,
    mut table: Table,
    mut commands: Commands,
    mut ids: ResMut<NextId>,
) {
    let rules = DelveRules::built_in().clone();
    let (toll, fee, elixirs) = (rules.toll, rules.fee, rules.starting_elixirs);
    table.report(DelveEvent::Began { toll, fee, floors: rules.floors.len() as u8, elixirs });
    for (hero, class) in &party {
        let sheet = hero_sheet(ids.take(), hero, *class, &rules);
        table.report(Event::Joined { sheet: Box::new(sheet.clone()), at: None });
        let entity = &mut commands.spawn_empty();
        if sheet.id == ActorId::FIRST {
            entity.insert(Purse { elixirs, ..default() });
        }
        sheet.insert_into(entity);
    }

    let depth = Depth(1);
    let floor = Floor::generate(&rules, seed, depth);
    let mut expedition = Expedition {
        rules,
        seed,
        depth,
        floor,
        at: Cell::default(),
        promotions: Vec::new(),
        rooms_entered: 0,
        kills: 0,
    };
    arrive(&mut expedition, &mut table);
    commands.insert_resource(expedition);
}

fn arrive(expedition: &mut Expedition, table: &mut Table) {
    let Floor { name, theme, size, rooms } = &expedition.floor;
    let start = rooms.first().map(|room| room.at).unwrap_or_default();
    table.report(DelveEvent::FloorEntered {
        depth: expedition.depth,
        name: name.clone(),
        theme: *theme,
        size: *size,
        start,
    });
    expedition.at = start;
    survey(expedition, table);
}

pub(super) fn descend(
    mut table: Table,
    mut expedition: ResMut<Expedition>,
    mut purse: Single<&mut Purse>,
    mut party: Query<(&ActorId, &mut Health, &Traits)>,
) {
    let Some(Descend) = table.agenda.take() else { return };
    let rules = expedition.rules.clone();
    purse.gold -= rules.toll;
    table.report(DelveEvent::Paid { amount: rules.toll, left: purse.gold });
    expedition.depth = Depth(expedition.depth.0.saturating_add(1));
    expedition.floor = Floor::generate(&rules, expedition.seed, expedition.depth);
    arrive(&mut expedition, &mut table);

    let mut dice = Dice::new(expedition.seed.branch(expedition.depth.0.into()).branch(0));
    for (&actor, mut health, traits) in party.iter_mut().sort::<&ActorId>() {
        let rest = Hp(rules.descent_heals_percent.of(health.max.0));
        let healed = health.heal(rest);
        if healed > Hp(0) {
            table.report(DelveEvent::Healed { actor, by: Cure::Rest, healed, hp: health.current });
        }
        let mut perks: Vec<Trait> =
            Trait::PERKS.into_iter().filter(|&perk| !traits.has(perk)).collect();
        dice.shuffle(&mut perks);
        perks.truncate(PERKS_OFFERED);
        if !perks.is_empty() {
            expedition.promotions.push(Promotion { actor, perks });
        }
    }
}

pub(super) fn advance(
    mut table: Table,
    mut commands: Commands,
    mut expedition: ResMut<Expedition>,
    party: Query<SheetQuery>,
) {
    let Some(Advance { actor, stat, perk }) = table.agenda.take() else { return };
    let Some(hero) = party.iter().find(|hero| *hero.id == actor) else { return };
    expedition.promotions.retain(|promotion| promotion.actor != actor);

    let Some(mut sheet) = hero.sheet().raised(stat, expedition.rules.heroes) else { return };
    sheet.traits = sheet.traits.with(perk);
    table.report(DelveEvent::Improved {
        sheet: Box::new(sheet.clone()),
        by: Improvement::Descent { stat, perk },
    });
    sheet.insert_into(&mut commands.entity(hero.entity));
}
