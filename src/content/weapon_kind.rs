//! What a weapon is taken for, which decides its picture and its technique.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Id, Name, Range, Weapon};

/// One entry of `assets/data/weapon-kinds.toml`, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponKind {
    pub(crate) kind: String,
    words: Vec<String>,
    pub(crate) technique: Id,
    pub(crate) shot: Option<String>,
}

#[derive(Deserialize)]
struct KindsFile {
    kinds: Vec<WeaponKind>,
}

/// Read on first use. No player can change the file, and the tests read it.
static KINDS: LazyLock<KindsFile> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/data/weapon-kinds.toml"))
        .unwrap_or_else(|error| panic!("assets/data/weapon-kinds.toml: {error}"))
});

impl WeaponKind {
    pub(crate) fn all() -> &'static [Self] {
        &KINDS.kinds
    }

    /// The kind that a weapon's name suggests.
    pub(crate) fn by_name(weapon: &Weapon) -> Option<&'static Self> {
        Self::all().iter().find(|kind| kind.is_named_in(weapon.name()))
    }

    pub(crate) fn is_named_in(&self, name: &Name) -> bool {
        name.mentions(&self.words)
    }

    pub(crate) fn of(weapon: &Weapon) -> &'static Self {
        let likely = match (weapon.range(), weapon.damage().faces().1) {
            _ if weapon.arms().is_missile() => "bow",
            (Range(2), _) => "spear",
            (_, ..=4) => "dagger",
            (_, ..=7) => "club",
            (_, ..=10) => "mace",
            _ => "greataxe",
        };
        Self::by_name(weapon)
            .or_else(|| Self::all().iter().find(|each| each.kind == likely))
            .expect("the file has every kind that is named here")
    }
}
