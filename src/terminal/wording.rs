//! Phrases that several prompts share.

use crate::{
    content::{Class, Hero},
    odds::{DuelOdds, LIKELY_ENOUGH, enough_gold_chance},
    present::{TOE_TO_TOE, percent, words::weapon},
    rules::{Scenario, Setup},
    state::{Actor, AttackProfile, Size},
};

/// Such as `Ada, 5/5/0:Longsword`.
pub(super) fn hero(hero: &Hero) -> String {
    format!("{}, {}", hero.name(), hero.build())
}

/// Such as `HP 12/45, AC 15, Dagger (1d4, +4 to hit), Cleave`.
pub(super) fn condition(actor: &Actor) -> String {
    let telling = actor.traits.iter().filter(|def| !def.is_minor);
    let traits: String = telling.map(|each| format!(", {}", each.name)).collect();
    let (health, weapon) = (actor.health, weapon(actor.weapon));
    format!("HP {}/{}, AC {}, {weapon}{traits}", health.current, health.max, actor.present_armor())
}

/// Such as `30% to hit for 1 to 10`.
pub(super) fn attack(profile: &AttackProfile) -> String {
    let (least, most) = profile.damage_range();
    format!("{} to hit for {least} to {most}", percent(profile.hit_chance()))
}

/// The odds and the warnings that a player should have before this game begins.
pub(super) fn briefing(setup: &Setup) -> Vec<String> {
    let mut lines = Vec::new();
    match *setup.scenario() {
        Scenario::Duel { heroes: [ref first, ref second], pace, .. } => {
            let odds = DuelOdds::new(first, second, pace);
            let pairs = [(first.name(), second.name()), (second.name(), first.name())];
            for ((name, foe), side) in pairs.into_iter().zip(odds.opening()) {
                let [win, hit, disarm] = [side.win, side.hit, side.disarm].map(percent);
                lines.push(format!(
                    "{name}: {win} to win with best play, {hit} to hit, {disarm} to disarm."
                ));
                if side.hit == 0.0 {
                    lines.push(format!("Warning: {name} cannot hit {foe}, even on a 20."));
                }
            }
            lines.extend(odds.ranges_differ().then(|| TOE_TO_TOE.to_owned()));
        }
        Scenario::Dungeon { class, size, .. } => {
            if class == Class::Thief {
                lines.push("The Thief is the harder class.".to_owned());
            }
            lines.extend(size_warning(class, size));
        }
        Scenario::Delve { .. } | Scenario::Tourney { .. } => {}
    }
    lines
}

/// What to say of a dungeon that is unlikely to hold enough gold for `class`.
pub(super) fn size_warning(class: Class, size: Size) -> Option<String> {
    let chance = enough_gold_chance(class, size);
    (chance < LIKELY_ENOUGH).then(|| {
        format!(
            "Warning: {size} rooms may not hold the gold you need; \
             the chance that they do is {} for a {class}.",
            percent(chance)
        )
    })
}
