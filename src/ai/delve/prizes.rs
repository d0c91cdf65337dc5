//! What rewards, wares and the choices of events are worth to a hero, in HP.

use super::estimates::points;
use crate::{
    content::{Catalog, Consequence, Id},
    state::Actor,
};

pub(super) const A_GOLD_PIECE: f64 = 0.18;
/// For each point of a relic's own `ai.worth`.
const A_RELIC_POINT: f64 = 2.2;
/// Of those points: what a relic gains from each of its family that is held, and what an unseen one has.
const KINSHIP: f64 = 1.0;
const UNSEEN: f64 = 7.0;

/// In the points of `ai.worth`.
pub(super) fn relic_points(id: Id, hero: &Actor, catalog: &Catalog) -> f64 {
    let Some(def) = catalog.trait_def(id).filter(|def| !(def.ai.melee && hero.arms().is_missile()))
    else {
        return 0.0;
    };
    let kin = hero.traits.iter().filter(|held| held.family.is_some() && held.family == def.family);
    f64::from(def.ai.worth) + KINSHIP * kin.take(4).count() as f64
}

pub(super) fn worth(consequence: Consequence, hero: &Actor, catalog: &Catalog) -> f64 {
    // From 1 for a hero who is whole to 2 for one who is all but down.
    let need = 2.0 - points(hero.hp()) / points(hero.health.max);
    match consequence {
        Consequence::Gold(gold) => A_GOLD_PIECE * f64::from(gold.0),
        Consequence::Pay(gold) => -A_GOLD_PIECE * f64::from(gold.0),
        Consequence::Heal(hp) => 0.7 * need * points(hp.min(hero.health.missing())),
        Consequence::Wound(hp) => -0.7 * need * points(hp),
        Consequence::MaxHp(by) => 1.3 * f64::from(by.0),
        Consequence::Stat(_) => 15.0,
        Consequence::Armor => 10.0,
        Consequence::Elixir => 12.0 * need,
        Consequence::GiveElixir => -12.0 * need,
        Consequence::Item(_) => 9.0,
        Consequence::Relic(id) => A_RELIC_POINT * relic_points(id, hero, catalog),
        Consequence::AnyRelic => A_RELIC_POINT * UNSEEN,
        Consequence::Doors(doors) => 4.0 * f64::from(doors),
    }
}
