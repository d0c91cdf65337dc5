//! How each of Delve's abilities looks and sounds.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use crate::{content::Id, window::sound::Sound};

/// Read on first use. No player can change the file, and the tests read it.
static MOVES: LazyLock<HashMap<Id, MoveArt>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/art/moves.toml"))
        .unwrap_or_else(|error| panic!("assets/art/moves.toml: {error}"))
});

/// One entry of `assets/art/moves.toml`, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::window) struct MoveArt {
    pub(in crate::window) sound: Sound,
    pub(in crate::window) motion: Motion,
    pub(in crate::window) flash: String,
    pub(in crate::window) tint: Option<[u8; 3]>,
}

/// What a figure does as it uses an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::window) enum Motion {
    Bash,
    Whirl,
    Thrust,
    Heave,
    Crouch,
    Leap,
    Roll,
}

impl MoveArt {
    pub(in crate::window) fn of(ability: Id) -> Option<&'static Self> {
        MOVES.get(&ability)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::{HeroClass, WeaponKind, delve::DelveRules},
        window::art::{Figure, find_picture},
    };

    #[test]
    fn every_move_has_its_own_icon_and_sound_and_every_mark_and_status_its_sign() {
        let rules = DelveRules::built_in();
        let is_drawn =
            |prefix, id: Id| find_picture(&format!("{prefix}-{id}").replace('_', "-")).is_some();
        let mut moves: Vec<Id> = WeaponKind::all().iter().map(|kind| kind.technique).collect();
        moves.extend(HeroClass::ALL.iter().flat_map(|&class| &rules.class(class).abilities));
        moves.extend(rules.moves.map(|moves| moves.shove));
        for &id in &moves {
            let sound = |id| MoveArt::of(id).unwrap().sound;
            assert!(rules.catalog.ability(id).is_some() && is_drawn("move", id), "{id}");
            assert!(moves.iter().all(|&other| other == id || sound(other) != sound(id)), "{id}");
        }
        for def in rules.catalog.abilities.iter().filter(|def| def.winds_up) {
            assert!(is_drawn("sign", def.id) && MoveArt::of(def.id).is_some(), "{}", def.id);
        }
        assert!(
            rules
                .catalog
                .items()
                .all(|def| is_drawn("move", def.id) && MoveArt::of(def.id).is_some())
        );
        let of_classes =
            HeroClass::ALL.iter().flat_map(|&class| &rules.class(class).traits).copied();
        let held = rules.catalog.prizes().chain(rules.catalog.qualities()).map(|def| def.id);
        assert_eq!(held.chain(of_classes).find(|&id| !is_drawn("perk", id)), None);
        assert!(rules.catalog.incidents.iter().all(|def| is_drawn("incident", def.id)));
        assert!(rules.catalog.monsters.iter().all(|def| Figure::of_kind(def.id).is_some()));
        assert!(rules.catalog.statuses().all(|def| is_drawn("sign", def.id)));
        assert!(MOVES.values().all(|art| find_picture(&format!("{}-2", art.flash)).is_some()));
    }
}
