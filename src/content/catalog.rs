//! All the definitions of one game, looked up by id.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    AbilityDef, DamageDice, FeatDef, Id, IncidentDef, Modifier, MonsterDef, Name, RoomDef,
    Template, TraitDef, TraitKind, VariantDef,
    effects::{Amount, EffectKind, Property},
};

/// Each list is in the order of its files. An id is used once among all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Catalog {
    pub(crate) traits: Vec<Arc<TraitDef>>,
    pub(crate) abilities: Vec<AbilityDef>,
    pub(crate) monsters: Vec<MonsterDef>,
    pub(crate) rooms: Vec<RoomDef>,
    pub(crate) incidents: Vec<IncidentDef>,
    pub(crate) difficulties: Vec<VariantDef>,
    pub(crate) twists: Vec<VariantDef>,
    pub(crate) feats: Vec<FeatDef>,
}

impl Catalog {
    /// That of the classic games.
    pub(crate) fn empty() -> &'static Self {
        static EMPTY: LazyLock<Catalog> = LazyLock::new(Catalog::default);
        &EMPTY
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        (self.traits.iter().map(|def| def.id))
            .chain(self.abilities.iter().map(|def| def.id))
            .chain(self.monsters.iter().map(|def| def.id))
            .chain(self.rooms.iter().map(|def| def.id))
            .chain(self.incidents.iter().map(|def| def.id))
            .chain(self.variants().map(|def| def.id))
            .chain(self.feats.iter().map(|def| def.id))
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

    /// Whether one of the habits of this kind of monster has the `property`.
    pub(crate) fn monster_has(&self, kind: Id, property: Property) -> bool {
        let habits = self.monster(kind).into_iter().flat_map(|def| &def.traits);
        habits.filter_map(|&id| self.trait_def(id)).any(|def| def.properties.contains(&property))
    }

    pub(crate) fn incident(&self, id: Id) -> Option<&IncidentDef> {
        self.incidents.iter().find(|def| def.id == id)
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = &VariantDef> {
        self.difficulties.iter().chain(&self.twists)
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &AbilityDef> {
        self.abilities.iter().filter(|def| def.is_item)
    }

    /// The relics and the perks: all that a hero can be offered.
    pub(crate) fn prizes(&self) -> impl Iterator<Item = &TraitDef> {
        self.traits.iter().map(Arc::as_ref).filter(|def| def.is_prize())
    }

    pub(crate) fn qualities(&self) -> impl Iterator<Item = &TraitDef> {
        self.traits.iter().map(Arc::as_ref).filter(|def| def.kind == TraitKind::Quality)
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
        self.terms_with(id, Modifier(0))
    }

    /// The same for one whose waits have so much `more`.
    pub(crate) fn terms_with(&self, id: Id, more: Modifier) -> String {
        let wait = self.ability(id).map(|def| def.wait(more).0).filter(|&turns| turns > 1);
        self.describe(id)
            + &wait.map(|turns| format!(" Once in {turns} turns.")).unwrap_or_default()
    }

    /// What any definition but a room is called.
    pub(crate) fn name(&self, id: Id) -> &str {
        let name = self.wording(id).map(|(name, _)| name);
        name.or(self.monster(id).map(|def| &def.name)).map_or("Something", Name::as_str)
    }

    /// What a definition says of itself, with its own numbers in the gaps.
    pub(crate) fn describe(&self, id: Id) -> String {
        self.wording(id).map(|(_, text)| text.fill(|gap| self.number(id, gap))).unwrap_or_default()
    }

    /// Its name and what it does, for a list.
    pub(crate) fn entry(&self, id: Id) -> String {
        format!("{}: {}", self.name(id), self.describe(id))
    }

    fn wording(&self, id: Id) -> Option<(&Name, &Template)> {
        let of_trait = self.trait_def(id).map(|def| (&def.name, &def.text));
        of_trait
            .or_else(|| self.ability(id).map(|def| (&def.name, &def.text)))
            .or_else(|| self.incident(id).map(|def| (&def.name, &def.text)))
            .or_else(|| self.variant(id).map(|def| (&def.name, &def.text)))
            .or_else(|| self.feat(id).map(|def| (&def.name, &def.text)))
    }

    fn variant(&self, id: Id) -> Option<&VariantDef> {
        self.variants().find(|def| def.id == id)
    }

    pub(crate) fn feat(&self, id: Id) -> Option<&FeatDef> {
        self.feats.iter().find(|def| def.id == id)
    }

    /// The definition with this id, among some nulls.
    pub(super) fn json(&self, id: Id) -> Value {
        let defs = (
            self.trait_def(id),
            self.ability(id),
            self.incident(id),
            self.variant(id),
            self.feat(id),
        );
        serde_json::to_value(defs).unwrap_or_default()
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
        find_number(&self.json(id), gap)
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
