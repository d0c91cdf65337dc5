//! A delve of release 0.1.0 goes on by today's rules. Its events so far stay as they were.

use std::sync::Arc;

use crate::{
    content::{Id, Look, Terms, Turns, delve::DelveRules},
    state::{Actor, Detail, FightRules, GameState, Health, Promotion, Sheet},
};

/// The perks whose names are now those of moves, and the upgrades that they have become.
const UPGRADES: [(&str, &str); 3] =
    [("shove", "battering_ram"), ("sweep", "flourish"), ("brace", "bulwark")];

fn todays_perk(old: Id) -> Id {
    let upgrade = UPGRADES.iter().find(|(name, _)| name.parse() == Ok(old));
    upgrade.and_then(|(_, new)| new.parse().ok()).unwrap_or(old)
}

/// The details that bring a run in `state` over. It keeps the prices that it began with.
pub(super) fn adopt(state: &GameState, old: &DelveRules) -> Vec<Detail> {
    let today = DelveRules::built_in().under(&Terms::default(), state.heroes().count());
    let floors = today.floors.iter().cycle().take(old.floors.len()).cloned().collect();
    let rules = Arc::new(DelveRules { toll: old.toll, fee: old.fee, floors, ..today });

    let statuses = state
        .actors
        .iter()
        .flat_map(|actor| actor.statuses.iter().map(|held| (actor.id, held.def.id)));
    let mut details: Vec<Detail> = statuses
        .map(|(actor, status)| Detail::StatusTicked { actor, status, turns_left: Turns(0) })
        .collect();
    let sheets = state.actors.iter().map(|actor| sheet(actor, state, &rules)).collect();
    details.push(Detail::Converted { rules: rules.clone(), sheets });
    let offer = |old: &Promotion| Promotion {
        actor: old.actor,
        perks: old.perks.iter().copied().map(todays_perk).collect(),
    };
    details.push(Detail::Promotions(state.promotions.iter().map(offer).collect()));
    if let Some(fight) = state.fight_view() {
        details.push(Detail::FightRules(FightRules::delve(&rules)));
        let disarmed = fight.fighters.iter().filter(|fighter| !fighter.is_armed());
        details
            .extend(disarmed.map(|owner| Detail::WeaponDropped { actor: owner.id, at: owner.at }));
    }
    details
}

fn sheet(actor: &Actor, state: &GameState, rules: &DelveRules) -> Sheet {
    let old = actor.sheet();
    match (actor.training, old.look) {
        (Some(training), _) => {
            let class = rules.class(training.class);
            let perks = old.traits.iter().copied().map(todays_perk);
            let traits = class.traits.iter().copied().chain(perks).collect();
            let learned = 1 + usize::from(state.totals.kills > 0);
            Sheet { traits, speed: rules.heroes.steps + class.steps, ..old }
                .having_learned(learned, rules)
        }
        (None, Look::Kind(kind)) if let Some(def) = rules.catalog.monster(kind) => {
            let mut new = Sheet::of_monster(old.id, def, state.heroes().count(), rules);
            // A habit that it has used up stays used up.
            let had = state.catalog().monster(kind).map_or(&[][..], |def| &def.traits);
            new.traits.retain(|id| old.traits.contains(id) || !had.contains(id));
            let current = old.health.current;
            Sheet {
                name: old.name,
                health: Health { current, max: new.health.max.max(current) },
                ..new
            }
        }
        (None, _) => Sheet { traits: Vec::new(), ..old },
    }
}
