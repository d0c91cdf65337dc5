//! The odds of the classic dungeon.

use super::{amounts::Amounts, damage::face_sums, pairing::MOST_HP};
use crate::{
    content::{BUILT_IN, Class, Gold, Hp},
    state::{GameState, Mode, Size},
};

/// Set-up warns of a dungeon that holds its goal less often than this.
pub(crate) const LIKELY_ENOUGH: f64 = 0.9;

/// What a choice may cost the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Risk {
    /// The mean of the HP lost.
    pub(crate) expected_loss: f64,
    /// The chance to die.
    pub(crate) death: f64,
}

/// The risks of each way to meet a monster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EncounterRisks {
    /// Of one attack.
    pub(crate) attack: Risk,
    /// Of attacking until the monster is dead.
    pub(crate) fight_out: Risk,
    pub(crate) run: Risk,
}

/// The risks of the encounter in `state`, if there is one and the hero has at most 200 HP.
pub(crate) fn encounter_risks(state: &GameState) -> Option<EncounterRisks> {
    let (Some(Mode::Dungeon { .. }), None) = (state.mode, state.ending) else { return None };
    let (hero, monster) = (state.heroes().next()?, state.monsters().next()?);
    let hp = Some(hero.hp()).filter(|hp| (Hp(1)..=MOST_HP).contains(hp))?;

    let faces = face_sums(monster.weapon.damage());
    let blow = Amounts::new(hp.0, faces.map(|(faces, chance)| (Hp::clamped(faces).0, chance)));
    let risk = |blows: u16| {
        let loss = blow.times(blows.into());
        Risk { expected_loss: loss.mean(), death: loss.reaches_cap() }
    };
    // The monster strikes first, so it gets a blow for each of the hero's, and one at a runner.
    let exchanges = monster.hp().0.div_ceil(hero.training?.damage.0.max(1));
    Some(EncounterRisks { attack: risk(1), fight_out: risk(exchanges), run: risk(1) })
}

/// The chance that all the rooms of a dungeon together hold the gold to win.
pub(crate) fn enough_gold_chance(class: Class, size: Size) -> f64 {
    let (rules, (_, training)) = (BUILT_IN.dungeon, class.classic());
    let piles = rules.gold.least..=rules.gold.most;
    let each = 1.0 / piles.len() as f64;
    let pile =
        Amounts::new(rules.goal.0, piles.map(|found| (training.gold_from(Gold(found)).0, each)));
    let room = pile.sometimes(f64::from(rules.gold.weight) / f64::from(rules.total_weight()));
    // The first room is empty.
    room.times(size.area() - 1).reaches_cap()
}
