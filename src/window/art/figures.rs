//! Which picture shows which actor and weapon, those that players invent included.

use super::{Picture, find_picture, picture};
use crate::{
    content::{Class, HeroLook, Hp, Id, Look, Name, Range, Weapon},
    state::{Actor, Sheet},
};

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

/// Monsters' figures, each with words that call for it. The first match wins.
const MONSTERS: [(&str, &[&str]); 20] = [
    ("professor", &["professor", "wizard", "lich", "mage", "witch", "dean", "sorcer"]),
    ("goblin-assistant", &["assistant", "intern", "student"]),
    ("goblin-archer", &["archer"]),
    ("deneke-elder", &["elder deneke", "crystal"]),
    ("deneke", &["deneke", "golem", "statue"]),
    ("orc-captain", &["captain", "chief", "warlord"]),
    ("zombie-ghoul", &["ghoul", "vampire", "wight"]),
    ("zombie", &["zombie", "mummy", "corpse"]),
    ("goblin", &["goblin", "kobold", "gnome", "gremlin"]),
    ("dragon", &["dragon", "drake", "wyrm", "wyvern", "hydra", "basilisk"]),
    ("troll", &["troll", "ogre", "giant", "minotaur", "cyclops", "bear"]),
    ("skeleton", &["skel", "bone", "skull"]),
    ("ghost", &["ghost", "wraith", "spirit", "spect", "phantom", "shade", "banshee"]),
    ("spider", &["spider", "scorpion", "beetle", "crab"]),
    ("slime", &["slime", "ooze", "jelly", "blob", "cube", "pudding"]),
    ("wolf", &["wolf", "dog", "hound", "warg", "jackal", "fox"]),
    ("imp", &["imp", "demon", "devil"]),
    ("orc", &["orc", "bandit", "brute", "pirate"]),
    ("bat", &["bat", "bird", "harpy", "crow"]),
    ("rat", &["rat", "mouse", "weasel"]),
];
/// For a name that says nothing: the figure for monsters of up to so many HP.
const BY_TOUGHNESS: [(Hp, &str); 5] =
    [(Hp(5), "rat"), (Hp(11), "imp"), (Hp(19), "skeleton"), (Hp(34), "wolf"), (Hp(69), "troll")];

const WEAPONS: [(&str, &[&str]); 15] = [
    ("crossbow", &["crossbow", "arbalest", "gun", "pistol", "musket"]),
    ("bow", &["bow"]),
    ("sling", &["sling", "whip", "stone", "dart"]),
    ("cleaver", &["cleaver", "machete"]),
    ("shiv", &["shiv"]),
    ("quill", &["quill", "feather"]),
    ("greataxe", &["axe", "halberd", "hatchet", "scythe"]),
    ("warhammer", &["hammer", "maul", "mallet", "pick"]),
    ("shortsword", &["shortsword", "short sword", "gladius", "cutlass"]),
    ("dagger", &["dagger", "knife", "dirk", "stiletto"]),
    (
        "longsword",
        &["sword", "blade", "sabre", "saber", "rapier", "katana", "épée", "scimitar", "claymore"],
    ),
    ("spear", &["spear", "pike", "lance", "trident", "glaive", "javelin"]),
    ("mace", &["mace", "flail", "morning"]),
    ("staff", &["staff", "wand", "stick", "rod"]),
    ("club", &["club", "cudgel", "bat"]),
];

fn by_name(table: &[(&'static str, &[&str])], name: &Name) -> Option<&'static str> {
    let name = name.as_str().to_lowercase();
    table
        .iter()
        .find(|(_, words)| words.iter().any(|word| name.contains(word)))
        .map(|&(picture, _)| picture)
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
    fn of_kind(id: Id) -> Option<Self> {
        let name = id.to_string().replace('_', "-");
        find_picture(&format!("{name}-idle")).map(|_| Self(name))
    }

    /// For a monster with no figure of its own, such as a player's.
    pub(in crate::window) fn of_monster(name: &Name, hp: Hp) -> Self {
        let by_toughness = || {
            BY_TOUGHNESS
                .iter()
                .find(|(most, _)| hp <= *most)
                .map_or("dragon", |&(_, figure)| figure)
        };
        Self::named(by_name(&MONSTERS, name).unwrap_or_else(by_toughness))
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

    /// The first word of its name: `orc` for an orc captain too.
    pub(in crate::window) fn family(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    pub(in crate::window) fn picture(&self, stance: Stance) -> &'static Picture {
        let suffix = match stance {
            Stance::Standing => "",
            Stance::Breathing => "-idle",
            Stance::Striding => "-step-1",
            Stance::Passing => "-step-2",
        };
        picture(&format!("{}{suffix}", self.0))
    }

    /// What this figure holds as `actor`. Beasts hold nothing.
    pub(in crate::window) fn held(&self, actor: &Actor) -> Option<&'static Picture> {
        if actor.is_hero() {
            return Some(weapon_picture(actor.weapon));
        }
        let usual = match self.family() {
            "goblin" => "shiv",
            "orc" => "cleaver",
            "professor" => "quill",
            "skeleton" => "shortsword",
            "troll" => "club",
            _ => return None,
        };
        // A monster of the classic dungeon has a weapon only in name, and that name is its own.
        let named =
            by_name(&WEAPONS, actor.weapon.name()).filter(|_| actor.weapon.name() != actor.name);
        Some(picture(&format!("weapon-{}", named.unwrap_or(usual))))
    }
}

fn weapon_kind(weapon: &Weapon) -> &'static str {
    by_name(&WEAPONS, weapon.name()).unwrap_or(match (weapon.range(), weapon.damage().faces().1) {
        _ if weapon.arms().is_missile() => "bow",
        (Range(2), _) => "spear",
        (_, ..=4) => "dagger",
        (_, ..=7) => "club",
        (_, ..=10) => "mace",
        _ => "greataxe",
    })
}

pub(in crate::window) fn weapon_picture(weapon: &Weapon) -> &'static Picture {
    picture(&format!("weapon-{}", weapon_kind(weapon)))
}

/// What a missile weapon sends flying.
pub(in crate::window) fn shot_picture(weapon: &Weapon) -> &'static Picture {
    picture(match weapon_kind(weapon) {
        "bow" | "crossbow" | "spear" => "shot-arrow",
        "quill" | "staff" => "shot-ink",
        _ => "shot-stone",
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Modifier;

    #[test]
    fn every_figure_has_all_its_frames_and_a_hand() {
        let monsters = MONSTERS.map(|(name, _)| Figure::named(name));
        let heroes =
            HeroLook::ALL.map(Figure::of_look).into_iter().chain(Class::ALL.map(Figure::of_class));
        for figure in heroes.chain(monsters) {
            for stance in [Stance::Standing, Stance::Breathing, Stance::Striding, Stance::Passing] {
                assert!(figure.picture(stance).anchor("hand").is_some(), "{figure:?} {stance:?}");
            }
        }
        assert!(
            WEAPONS
                .iter()
                .all(|(name, _)| picture(&format!("weapon-{name}")).anchor("grip").is_some())
        );
    }

    #[test]
    fn invented_things_get_a_fitting_picture() {
        let monster = |name, hp| Figure::of_monster(&Name::new(name).unwrap(), Hp(hp)).0;
        assert_eq!(
            [monster("Dire WOLF", 3), monster("Xyzzy", 3), monster("Xyzzy", 500)],
            ["wolf", "rat", "dragon"]
        );
        let weapon = |name, range| {
            weapon_kind(
                &Weapon::new(name, "2d6".parse().unwrap(), Modifier(0), Range(range)).unwrap(),
            )
        };
        assert_eq!(
            [weapon("Épée, rusty", 1), weapon("Xyzzy", 1), weapon("Xyzzy", 2), weapon("Xyzzy", 6)],
            ["longsword", "greataxe", "spear", "bow"]
        );
    }
}
