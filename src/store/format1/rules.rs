//! Delve's rules as a format 1 save held them: monsters by name, and perks as eight loose numbers.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, from_value, json, to_value};

use crate::content::{Catalog, DataFile, Id, delve::DelveRules};

/// The rules of release 0.1.0, which its events name. No player can change the files.
pub(super) static RELEASED: LazyLock<DelveRules> = LazyLock::new(|| {
    let [numbers, definitions] = [
        ("rules.toml", include_str!("../../../assets/data/format-1/rules.toml")),
        ("definitions.toml", include_str!("../../../assets/data/format-1/definitions.toml")),
    ]
    .map(|(name, text)| DataFile { name, text });
    DelveRules::read(numbers, &[definitions])
        .unwrap_or_else(|error| panic!("assets/data/format-1: {error}"))
});

/// Each old number of the perks, and the definition and place that it has now.
const PERK_NUMBERS: [(&str, &str, &str); 8] = [
    ("riposte_margin", "riposte", "/reactions/0/when/2/missed_by"),
    ("charge_steps", "charge", "/modifiers/0/when/1/moved"),
    ("charge_damage", "charge", "/modifiers/0/damage"),
    ("brace_armor", "braced", "/modifiers/0/armor"),
    ("opportunist_damage", "opportunist", "/modifiers/0/damage"),
    ("bloodthirst_heals", "bloodthirst", "/reactions/0/effects/0/does/heal"),
    ("berserk_damage", "berserk", "/modifiers/0/damage"),
    ("sweep_damage", "sweep", "/reactions/0/effects/0/does/damage"),
];

const MONSTER_IDS: [(&str, &str); 10] = [
    ("Goblin", "goblin"),
    ("Zombie", "zombie"),
    ("Orc", "orc"),
    ("Deneke", "deneke"),
    ("Goblin Archer", "goblin_archer"),
    ("Ghoul", "zombie_ghoul"),
    ("Orc Captain", "orc_captain"),
    ("Elder Deneke", "deneke_elder"),
    ("Assistant", "goblin_assistant"),
    ("Professor", "professor"),
];

/// The id of the monster that was called this, with or without a number after it.
pub(super) fn monster_id(name: &str) -> Option<Id> {
    let name = name.trim_end_matches(|each: char| each.is_ascii_digit()).trim_end();
    MONSTER_IDS.iter().find(|(known, _)| *known == name)?.1.parse().ok()
}

/// Finds monsters' ids by their names.
pub(super) struct Names<'a>(pub(super) &'a Catalog);

impl Names<'_> {
    /// A name that is not known stays, and is refused later.
    pub(super) fn ids(&self, names: &Value) -> Value {
        let id = |name: &Value| {
            let def = self.0.monsters.iter().find(|def| name == def.name.as_str());
            def.map_or_else(|| name.clone(), |def| def.id.to_string().into())
        };
        names.as_array().into_iter().flatten().map(id).collect()
    }
}

/// The save's own numbers and monsters, with that release's definitions of its perks and habits.
pub(super) fn convert(old: &Value) -> serde_json::Result<Arc<DelveRules>> {
    let mut catalog = to_value(&RELEASED.catalog)?;
    for def in catalog["traits"].as_array_mut().into_iter().flatten() {
        let id = def["id"].clone();
        for (key, _, place) in PERK_NUMBERS.into_iter().filter(|&(_, owner, _)| id == owner) {
            def.pointer_mut(place)
                .into_iter()
                .for_each(|number| *number = old["perks"][key].clone());
        }
        if id == "riposte" && old["perks"]["riposte_margin"].as_i64() > Some(1) {
            def["text"] =
                "When a foe in your reach misses you by {missed_by} or more, you strike back."
                    .into();
        }
    }
    let monsters =
        (0..).zip(old["monsters"].as_array().into_iter().flatten()).map(|(place, def)| {
            let id = def["name"].as_str().and_then(monster_id);
            with(def, "id", id.map_or_else(|| format!("monster_{place}"), String::from))
        });
    catalog["monsters"] = monsters.collect();
    let catalog: Catalog = from_value(catalog)?;

    let names = Names(&catalog);
    let floors = old["floors"].as_array().into_iter().flatten().map(|plan| {
        let packs = plan["packs"].as_array().into_iter().flatten().map(|pack| names.ids(pack));
        with(plan, "packs", packs.collect::<Value>())
    });
    let study = &old["study"];
    let study =
        with(study, "monsters", names.ids(&json!([study["professor"], study["assistant"]])));
    let mut new = with(&with(old, "floors", floors.collect::<Value>()), "study", study);
    for class in ["warrior", "thief"] {
        new = with(&new, class, with(&old[class], "traits", json!([])));
    }
    Ok(DelveRules { catalog, ..from_value(new)? }.into())
}

/// An object with one field set. Anything else stays as it is, and fails to parse later.
pub(super) fn with(object: &Value, key: &str, value: impl Into<Value>) -> Value {
    let mut changed = object.clone();
    if let Some(fields) = changed.as_object_mut() {
        fields.insert(key.to_owned(), value.into());
    }
    changed
}
