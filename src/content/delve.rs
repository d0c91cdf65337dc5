//! The numbers of Delve, as `assets/data/delve/rules.toml` holds them. What has a default is missing from
//! the rules of release 0.1.0.

use serde::{Deserialize, Serialize};

use super::{
    Catalog, DamageDice, Furnishing, Gold, HeroClass, Hp, Id, Modifier, Name, Percent, Range,
    RuleSet, Stats, Steps, Template, Theme, Training, Turns, Weapon, WeaponKind,
};

/// Everything that a run is generated from and played by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DelveRules {
    pub(crate) toll: Gold,
    pub(crate) fee: Gold,
    pub(crate) starting_elixirs: u8,
    pub(crate) elixir_heals: Hp,
    pub(crate) descent_heals_percent: Percent,
    /// Of a fallen hero's maximum HP, lost for good.
    #[serde(default)]
    pub(crate) scar_percent: Percent,
    pub(crate) heroes: RuleSet,
    pub(crate) tactics: TacticalRules,
    /// Missing only from the rules of a run that release 0.1.0 recorded.
    pub(crate) moves: Option<MoveRules>,
    pub(crate) warrior: ClassBonuses,
    pub(crate) thief: ClassBonuses,
    #[serde(default)]
    pub(crate) scholar: ClassBonuses,
    #[serde(default)]
    pub(crate) caretaker: ClassBonuses,
    pub(crate) pair: PairScaling,
    #[serde(default)]
    pub(crate) elites: EliteRules,
    pub(crate) shrine: ShrineRules,
    pub(crate) merchant: Prices,
    pub(crate) weapons: Vec<Weapon>,
    pub(crate) study: StudyPlan,
    pub(crate) floors: Vec<FloorPlan>,
    /// Filled from the other files of that folder.
    #[serde(default)]
    pub(crate) catalog: Catalog,
}

/// What makes position matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TacticalRules {
    pub(crate) free_blows: bool,
    pub(crate) flanking: Modifier,
    pub(crate) crowded: Modifier,
    pub(crate) spikes: DamageDice,
    pub(crate) monster_disarm_turns: Turns,
}

/// The numbers of shoves, hazards and the other moves that a classic duel lacks, and the definitions
/// that those rules go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveRules {
    /// Before the pusher's STR modifier.
    pub(crate) collision: Hp,
    /// To one who climbs out.
    pub(crate) pit: Hp,
    pub(crate) blast: Hp,
    pub(crate) trap: Hp,
    /// For a monster that an attack fells, so that the safest kill is not always the best.
    pub(crate) bounty: Gold,
    pub(crate) barrel_rolls: Range,
    pub(crate) burning_turns: Turns,
    /// To a disarm of a fighter who is winding up.
    pub(crate) off_balance: Modifier,
    pub(crate) weapon_flies: Range,
    /// The round from which monsters grow restless.
    pub(crate) overtime: u8,
    /// The round in which graves open, and the monster that climbs out.
    pub(crate) graves_open: u8,
    pub(crate) risen: Id,
    /// The ability that every hero has.
    pub(crate) shove: Id,
    pub(crate) guarded: Id,
    pub(crate) burning: Id,
    pub(crate) steady: Id,
    pub(crate) restless: Id,
    /// The status of monsters whom every hero beats at initiative, in the heroes' first turn.
    pub(crate) outpaced: Id,
    /// The status of a monster whose wound-up attack has caught no foe, until its next turn.
    pub(crate) dodged: Id,
    /// The trait of a monster that gives no reward.
    pub(crate) stand_in: Id,
}

/// What a class adds to a created hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClassBonuses {
    pub(crate) plays_by: Option<Template>,
    pub(crate) hp: Hp,
    pub(crate) damage: Hp,
    pub(crate) steps: Steps,
    pub(crate) evasion: Modifier,
    pub(crate) extra_gold_percent: Percent,
    /// The perks and relics that it starts with.
    pub(crate) traits: Vec<Id>,
    /// It starts with the first, and learns the next with each lair that it clears.
    #[serde(default)]
    pub(crate) abilities: Vec<Id>,
}

/// What every monster gains against a party of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PairScaling {
    /// So many of each pack come twice.
    #[serde(default)]
    pub(crate) extra_monsters: u8,
    pub(crate) extra_hp_percent: Percent,
    pub(crate) extra_damage: Modifier,
}

/// What the first of an elite lair's pack gains.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EliteRules {
    /// One of these.
    pub(crate) habits: Vec<Id>,
    pub(crate) extra_hp_percent: Percent,
}

/// The shrine's gamble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShrineRules {
    pub(crate) needs: u8,
    /// Added to maximum HP, and all wounds close.
    pub(crate) blessing: Hp,
    pub(crate) curse: Hp,
}

/// What the merchant asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Prices {
    pub(crate) elixir: Gold,
    pub(crate) weapon: Gold,
    pub(crate) armor: Gold,
    #[serde(default)]
    pub(crate) relic: Gold,
    #[serde(default)]
    pub(crate) item: Gold,
}

/// The last room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StudyPlan {
    pub(crate) name: Name,
    pub(crate) theme: Theme,
    pub(crate) monsters: Vec<Id>,
    #[serde(default)]
    pub(crate) rows: Vec<String>,
    #[serde(default)]
    pub(crate) furnishings: Vec<Furnishing>,
}

/// What one floor is generated from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FloorPlan {
    pub(crate) name: Name,
    pub(crate) theme: Theme,
    pub(crate) size: [u8; 2],
    /// How many can be opened before the bell.
    #[serde(default)]
    pub(crate) doors: u8,
    pub(crate) lairs: u8,
    /// The least and most gold that a lair guards.
    pub(crate) hoard: [Gold; 2],
    #[serde(default)]
    pub(crate) elite_lairs: u8,
    /// Added to the hoard.
    #[serde(default)]
    pub(crate) elite_bonus: Gold,
    /// The boss before the stairs, and its company.
    #[serde(default)]
    pub(crate) guardian: Vec<Id>,
    #[serde(default)]
    pub(crate) guardian_bonus: Gold,
    pub(crate) gold_rooms: u8,
    pub(crate) loose_gold: [Gold; 2],
    #[serde(default)]
    pub(crate) events: u8,
    pub(crate) elixirs: u8,
    pub(crate) racks: u8,
    pub(crate) merchants: u8,
    pub(crate) shrines: u8,
    pub(crate) weapon_grade: Modifier,
    #[serde(default)]
    pub(crate) furnishings: Vec<Furnishing>,
    /// The groups that lairs are filled from.
    pub(crate) packs: Vec<Vec<Id>>,
    #[serde(default)]
    pub(crate) elite_packs: Vec<Vec<Id>>,
}

impl FloorPlan {
    /// With the guardian's.
    pub(crate) fn lair_count(&self) -> usize {
        usize::from(self.lairs) + usize::from(self.elite_lairs) + 1
    }

    /// With the start and the stairs.
    pub(crate) fn room_count(&self) -> usize {
        let Self { gold_rooms, events, elixirs, racks, merchants, shrines, .. } = *self;
        let quiet = [gold_rooms, events, elixirs, racks, merchants, shrines, 2].map(usize::from);
        self.lair_count() + quiet.iter().sum::<usize>()
    }
}

impl DelveRules {
    /// The plan of the floor at a `depth`, from 1.
    pub(crate) fn floor(&self, depth: u8) -> Option<&FloorPlan> {
        self.floors.get(usize::from(depth).checked_sub(1)?)
    }

    pub(crate) fn class(&self, class: HeroClass) -> &ClassBonuses {
        match class {
            HeroClass::Warrior => &self.warrior,
            HeroClass::Thief => &self.thief,
            HeroClass::Scholar => &self.scholar,
            HeroClass::Caretaker => &self.caretaker,
        }
    }

    pub(super) fn class_mut(&mut self, class: HeroClass) -> &mut ClassBonuses {
        match class {
            HeroClass::Warrior => &mut self.warrior,
            HeroClass::Thief => &mut self.thief,
            HeroClass::Scholar => &mut self.scholar,
            HeroClass::Caretaker => &mut self.caretaker,
        }
    }

    /// The HP that a hero starts a run with.
    pub(crate) fn hp(&self, stats: Stats, class: HeroClass) -> Hp {
        self.heroes.hp(stats) + self.class(class).hp
    }

    /// What a hero can do who has `learned` so many of a class's abilities, in the order of the buttons.
    pub(crate) fn abilities(&self, class: HeroClass, weapon: &Weapon, learned: usize) -> Vec<Id> {
        self.class(class).abilities_with(weapon, learned, self.moves, &self.catalog)
    }

    pub(crate) fn training(&self, class: HeroClass) -> Training {
        self.class(class).training(class)
    }
}

impl ClassBonuses {
    /// The shove, the weapon's technique, and the first so many that are `learned` of its own.
    pub(crate) fn abilities_with(
        &self,
        weapon: &Weapon,
        learned: usize,
        moves: Option<MoveRules>,
        catalog: &Catalog,
    ) -> Vec<Id> {
        let basics = moves.map(|moves| [moves.shove, WeaponKind::of(weapon).technique]);
        let all = basics.into_iter().flatten().chain(self.abilities.iter().take(learned).copied());
        all.filter(|&id| catalog.ability(id).is_some()).collect()
    }

    pub(crate) fn training(&self, class: HeroClass) -> Training {
        let Self { damage, evasion, extra_gold_percent, .. } = *self;
        Training { class, damage, extra_gold: extra_gold_percent, evasion }
    }
}
