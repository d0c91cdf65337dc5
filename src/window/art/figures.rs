//! Which picture shows which actor and weapon, those that players invent included.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Picture, find_picture, picture};
use crate::{
    content::{Class, HeroLook, Hp, Id, Look, Name, Weapon, WeaponKind},
    state::{Actor, Sheet},
    window::sound::Sound,
};

/// Read on first use. No player can change the file, and the tests read it.
static CAST: LazyLock<Cast> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/art/figures.toml"))
        .unwrap_or_else(|error| panic!("assets/art/figures.toml: {error}"))
});

/// `assets/art/figures.toml`, which explains the fields.
#[derive(Deserialize)]
struct Cast {
    monsters: Vec<MonsterArt>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MonsterArt {
    figure: String,
    words: Vec<String>,
    holds: Option<String>,
    voice: Option<Sound>,
    up_to_hp: Option<Hp>,
}

/// A figure, by the name that its frames share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::window) struct Figure(String);

/// One of a figure's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum Stance {
    Standing,
    Breathing,
    Striding,
    Passing,
}

impl Figure {
    pub(in crate::window) fn named(name: &str) -> Self {
        Self(name.to_owned())
    }

    pub(in crate::window) fn of_look(look: HeroLook) -> Self {
        Self(format!("hero-{look:?}").to_lowercase())
    }

    pub(in crate::window) fn of_class(class: Class) -> Self {
        Self(format!("hero-{class:?}").to_lowercase())
    }

    /// The figure that is drawn for one of Delve's monsters, unless it has yet to get one.
    pub(in crate::window) fn of_kind(id: Id) -> Option<Self> {
        let name = id.to_string().replace('_', "-");
        find_picture(&format!("{name}-idle")).map(|_| Self(name))
    }

    /// For a monster with no figure of its own, such as a player's.
    fn of_monster(name: &Name, hp: Hp) -> Self {
        let by_name = CAST.monsters.iter().find(|art| name.mentions(&art.words));
        let tough_enough = CAST.monsters.iter().filter(|art| art.up_to_hp >= Some(hp));
        let art = by_name.or_else(|| tough_enough.min_by_key(|art| art.up_to_hp));
        Self::named(art.map_or("dragon", |art| &art.figure))
    }

    pub(in crate::window) fn of(actor: &Actor) -> Self {
        Self::looking(*actor.look, actor.name, actor.health.max)
    }

    pub(in crate::window) fn of_sheet(sheet: &Sheet) -> Self {
        Self::looking(sheet.look, &sheet.name, sheet.health.max)
    }

    fn looking(look: Look, name: &Name, hp: Hp) -> Self {
        match look {
            Look::Hero(look) => Self::of_look(look),
            Look::Class(class) => Self::of_class(class),
            Look::Kind(id) if let Some(figure) = Self::of_kind(id) => figure,
            Look::Kind(_) | Look::Monster => Self::of_monster(name, hp),
        }
    }

    fn monster_art(&self) -> Option<&'static MonsterArt> {
        CAST.monsters.iter().find(|art| art.figure == self.0)
    }

    /// What a monster of this figure sounds like.
    pub(in crate::window) fn voice(&self) -> Sound {
        self.monster_art().and_then(|art| art.voice).unwrap_or(Sound::Beast)
    }

    pub(in crate::window) fn name(&self) -> &str {
        &self.0
    }

    fn frame_name(&self, stance: Stance) -> String {
        let suffix = match stance {
            Stance::Standing => "",
            Stance::Breathing => "-idle",
            Stance::Striding => "-step-1",
            Stance::Passing => "-step-2",
        };
        format!("{}{suffix}", self.0)
    }

    pub(in crate::window) fn picture(&self, stance: Stance) -> &'static Picture {
        picture(&self.frame_name(stance))
    }

    /// The line around a hero, which is a pixel larger on each side.
    pub(in crate::window) fn rim(&self, stance: Stance) -> Option<&'static Picture> {
        find_picture(&format!("{}-rim", self.frame_name(stance)))
    }

    /// What this figure holds as `actor`. Beasts hold nothing.
    pub(in crate::window) fn held(&self, actor: &Actor) -> Option<&'static Picture> {
        if actor.is_hero() {
            return Some(weapon_picture(actor.weapon));
        }
        let usual = self.monster_art()?.holds.as_deref()?;
        // A monster of the classic dungeon has a weapon only in name, and that name is its own.
        let named = WeaponKind::by_name(actor.weapon).filter(|_| actor.weapon.name() != actor.name);
        Some(picture(&format!("weapon-{}", named.map_or(usual, |named| &named.kind))))
    }
}

pub(in crate::window) fn weapon_picture(weapon: &Weapon) -> &'static Picture {
    picture(&format!("weapon-{}", WeaponKind::of(weapon).kind))
}

/// What a missile weapon sends flying.
pub(in crate::window) fn shot_picture(weapon: &Weapon) -> &'static Picture {
    picture(WeaponKind::of(weapon).shot.as_deref().unwrap_or("shot-stone"))
}

#[cfg(test)]
mod tests {
    use bevy::math::{Rect, Vec2};

    use super::*;
    use crate::content::{Modifier, Range};

    /// A cell, as seen from between the feet of a figure that stands in it.
    const CELL: Rect = Rect { min: Vec2::new(-14.0, -25.0), max: Vec2::new(14.0, 3.0) };

    #[test]
    fn every_frame_of_every_figure_fits_its_cell_with_any_weapon() {
        let armed = |art: &MonsterArt| (Figure::named(&art.figure), art.holds.is_some());
        let heroes =
            HeroLook::ALL.map(Figure::of_look).into_iter().chain(Class::ALL.map(Figure::of_class));
        for (figure, is_armed) in
            heroes.map(|hero| (hero, true)).chain(CAST.monsters.iter().map(armed))
        {
            for stance in [Stance::Standing, Stance::Breathing, Stance::Striding, Stance::Passing] {
                let assert_fits = |corner: Vec2, picture: &Picture, what: &str| {
                    let fits =
                        CELL.contains(corner) && CELL.contains(corner + picture.size.as_vec2());
                    assert!(fits, "{figure:?} {stance:?} {what}");
                };
                let body = figure.picture(stance);
                let corner = body.size.as_vec2() * Vec2::new(-0.5, -1.0);
                assert_fits(corner, body, "itself");
                let hand = corner + body.anchor("hand").unwrap();
                for WeaponKind { kind, .. } in WeaponKind::all().iter().filter(|_| is_armed) {
                    let weapon = picture(&format!("weapon-{kind}"));
                    assert_fits(hand - weapon.anchor("grip").unwrap(), weapon, kind);
                }
            }
        }
    }

    #[test]
    fn whatever_is_held_or_shot_has_a_picture() {
        for kind in CAST.monsters.iter().flat_map(|art| &art.holds) {
            assert!(WeaponKind::all().iter().any(|art| art.kind == *kind), "{kind}");
        }
        for shot in WeaponKind::all().iter().flat_map(|art| &art.shot) {
            assert!(find_picture(shot).is_some(), "{shot}");
        }
    }

    #[test]
    fn invented_things_get_a_fitting_picture() {
        let monster = |name, hp| Figure::of_monster(&Name::new(name).unwrap(), Hp(hp)).0;
        assert_eq!(
            [monster("Dire WOLF", 3), monster("Xyzzy", 3), monster("Xyzzy", 500)],
            ["wolf", "rat", "dragon"]
        );
        let weapon = |name, range| {
            WeaponKind::of(
                &Weapon::new(name, "2d6".parse().unwrap(), Modifier(0), Range(range)).unwrap(),
            )
            .kind
            .as_str()
        };
        assert_eq!(
            [weapon("Épée, rusty", 1), weapon("Xyzzy", 1), weapon("Xyzzy", 2), weapon("Xyzzy", 6)],
            ["longsword", "greataxe", "spear", "bow"]
        );
    }
}
