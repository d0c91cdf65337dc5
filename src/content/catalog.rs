//! All the definitions of one game, looked up by id.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    AbilityDef, DamageDice, Id, MonsterDef, Name, Template, TraitDef, TraitKind,
    effects::{Amount, EffectKind},
};

/// Each list is in the order of its files. An id is used once among all three.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Catalog {
    pub(crate) traits: Vec<Arc<TraitDef>>,
    pub(crate) abilities: Vec<AbilityDef>,
    pub(crate) monsters: Vec<MonsterDef>,
}

impl Catalog {
    /// That of the classic games.
    pub(crate) fn empty() -> &'static Self {
        static EMPTY: Catalog =
            Catalog { traits: Vec::new(), abilities: Vec::new(), monsters: Vec::new() };
        &EMPTY
    }

    pub(crate) fn trait_def(&self, id: Id) -> Option<&Arc<TraitDef>> {
        self.traits.iter().find(|def| def.id == id)
    }

    pub(crate) fn status(&self, id: Id) -> Option<&Arc<TraitDef>> {
        self.trait_def(id).filter(|def| def.kind == TraitKind::Status)
    }

    pub(crate) fn ability(&self, id: Id) -> Option<&AbilityDef> {
        self.abilities.iter().find(|def| def.id == id)
    }

    pub(crate) fn monster(&self, id: Id) -> Option<&MonsterDef> {
        self.monsters.iter().find(|def| def.id == id)
    }

    pub(crate) fn perks(&self) -> impl Iterator<Item = &TraitDef> {
        self.traits.iter().map(Arc::as_ref).filter(|def| def.kind == TraitKind::Perk)
    }

    pub(crate) fn statuses(&self) -> impl Iterator<Item = &TraitDef> {
        self.traits.iter().map(Arc::as_ref).filter(|def| def.kind == TraitKind::Status)
    }

    /// The dice that a trait or an ability deals damage with, if it has any.
    pub(crate) fn damage_dice(&self, id: Id) -> Option<DamageDice> {
        let reactions = self.trait_def(id).into_iter().flat_map(|def| &def.reactions);
        let own = self.ability(id).into_iter().flat_map(|def| &def.effects);
        reactions.flat_map(|reaction| &reaction.effects).chain(own).find_map(|effect| match effect
            .does
        {
            EffectKind::Damage(Amount::Dice(dice)) => Some(dice),
            _ => None,
        })
    }

    /// What an ability does, and how long it then has to wait.
    pub(crate) fn terms(&self, id: Id) -> String {
        let wait = self.ability(id).map(|def| def.cooldown.0).filter(|&turns| turns > 1);
        self.describe(id)
            + &wait.map(|turns| format!(" Once in {turns} turns.")).unwrap_or_default()
    }

    /// What a trait, an ability or a monster is called.
    pub(crate) fn name(&self, id: Id) -> &str {
        let name = self.wording(id).map(|(name, _)| name);
        name.or(self.monster(id).map(|def| &def.name)).map_or("Something", Name::as_str)
    }

    /// What a trait or an ability does, with its own numbers in the gaps.
    pub(crate) fn describe(&self, id: Id) -> String {
        self.wording(id).map(|(_, text)| text.fill(|gap| self.number(id, gap))).unwrap_or_default()
    }

    /// Its name and what it does, for a list.
    pub(crate) fn entry(&self, id: Id) -> String {
        format!("{}: {}", self.name(id), self.describe(id))
    }

    fn wording(&self, id: Id) -> Option<(&Name, &Template)> {
        let of_trait = self.trait_def(id).map(|def| (&def.name, &def.text));
        of_trait.or_else(|| self.ability(id).map(|def| (&def.name, &def.text)))
    }

    /// What belongs in a gap: `heal` is a number of this definition, `braced.armor` one of another,
    /// and `every:th` an ordinal.
    pub(super) fn number(&self, id: Id, gap: &str) -> Option<String> {
        if let Some((other, key)) = gap.split_once('.') {
            return self.number(other.parse().ok()?, key);
        }
        if let Some(key) = gap.strip_suffix(":th") {
            let place = self.number(id, key)?.parse::<usize>().ok()?.checked_sub(1)?;
            let words = ["first", "second", "third", "fourth", "fifth", "sixth"];
            return words.get(place).map(|&word| word.to_owned());
        }
        let def = serde_json::to_value((self.trait_def(id), self.ability(id))).ok()?;
        find_number(&def, gap)
    }
}

/// The first number or dice that stand under `key`, however deep. A 0 is one that was left out,
/// and a sign is for the sentence to give.
fn find_number(value: &Value, key: &str) -> Option<String> {
    match value {
        Value::Object(fields) => match fields.get(key) {
            Some(Value::Number(number)) if number.as_i64() != Some(0) => {
                Some(number.to_string().trim_start_matches('-').to_owned())
            }
            Some(Value::String(dice)) => Some(dice.clone()),
            _ => fields.values().find_map(|value| find_number(value, key)),
        },
        Value::Array(items) => items.iter().find_map(|value| find_number(value, key)),
        _ => None,
    }
}
