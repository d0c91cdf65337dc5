//! The data files that are compiled into the binary, and looking things up in them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Class, DungeonMonster, DungeonRules, Hero, HeroLook, Hp, Modifier, Pace, Percent, RuleSet,
    Stats, Training, Weapon, data_files::DataFile, delve::DelveRules, table, tourney::TourneyRules,
};

pub(super) const WEAPONS_CSV: &str = include_str!("../../assets/data/weapons.csv");
pub(super) const MONSTERS_CSV: &str = include_str!("../../assets/data/monsters.csv");
const CLASSES_CSV: &str = include_str!("../../assets/data/classes.csv");
const RULE_SETS_CSV: &str = include_str!("../../assets/data/rule-sets.csv");
const HEROES_CSV: &str = include_str!("../../assets/data/heroes.csv");
const DUNGEON_TOML: &str = include_str!("../../assets/data/dungeon.toml");

macro_rules! delve_file {
    ($name:literal) => {
        DataFile { name: $name, text: include_str!(concat!("../../assets/data/delve/", $name)) }
    };
}

pub(crate) const DELVE_NUMBERS: DataFile = delve_file!("rules.toml");
pub(crate) const DELVE_DEFINITIONS: [DataFile; 14] = [
    delve_file!("perks.toml"),
    delve_file!("relics.toml"),
    delve_file!("qualities.toml"),
    delve_file!("habits.toml"),
    delve_file!("statuses.toml"),
    delve_file!("moves.toml"),
    delve_file!("abilities.toml"),
    delve_file!("items.toml"),
    delve_file!("monsters.toml"),
    delve_file!("bosses.toml"),
    delve_file!("rooms.toml"),
    delve_file!("events.toml"),
    delve_file!("difficulties.toml"),
    delve_file!("feats.toml"),
];

macro_rules! tourney_file {
    ($name:literal) => {
        DataFile { name: $name, text: include_str!(concat!("../../assets/data/tourney/", $name)) }
    };
}

const TOURNEY_FILES: [DataFile; 4] = [
    tourney_file!("rules.toml"),
    tourney_file!("boards.toml"),
    tourney_file!("moves.toml"),
    tourney_file!("amendments.toml"),
];
/// Those of Delve's files that Tourney plays by too.
const SHARED_FILES: [&str; 4] = ["perks.toml", "relics.toml", "statuses.toml", "moves.toml"];

/// Read on first use. No player can change these files, and every test reads them.
pub(crate) static BUILT_IN: LazyLock<BuiltIn> =
    LazyLock::new(|| BuiltIn::read().unwrap_or_else(|error| panic!("assets/data: {error}")));

/// The game's own lists and numbers.
pub(crate) struct BuiltIn {
    pub(crate) weapons: Vec<Weapon>,
    pub(crate) monsters: Vec<DungeonMonster>,
    /// Two heroes for players who would rather not create any.
    pub(crate) heroes: [Hero; 2],
    pub(crate) dungeon: DungeonRules,
    classes: Vec<ClassRow>,
    rule_sets: Vec<RuleSet>,
    delve: Arc<DelveRules>,
}

#[derive(Deserialize)]
struct ClassRow {
    class: Class,
    hp: Hp,
    damage: Hp,
    extra_gold_percent: Percent,
}

#[derive(Deserialize)]
struct HeroRow {
    name: String,
    str: u8,
    dex: u8,
    con: u8,
    weapon: String,
    look: HeroLook,
}

type Failure = Box<dyn std::error::Error>;

impl BuiltIn {
    fn read() -> Result<Self, Failure> {
        let weapons: Vec<Weapon> = table::read(WEAPONS_CSV.as_bytes())?.entries;
        let hero = |row: HeroRow| -> Result<Hero, Failure> {
            let weapon = Weapon::named(&weapons, &row.weapon);
            let stats = Stats::new(row.str, row.dex, row.con)?;
            Ok(Hero::new(&row.name, stats, weapon.ok_or("unknown weapon")?.clone())?
                .with_look(row.look))
        };
        let heroes: Vec<Hero> =
            rows(HEROES_CSV)?.into_iter().map(hero).collect::<Result<_, _>>()?;
        let mut classes: Vec<ClassRow> = rows(CLASSES_CSV)?;
        classes.sort_by_key(|row| row.class as usize);
        Ok(Self {
            heroes: heroes.try_into().map_err(|_| "expected two heroes")?,
            weapons,
            monsters: table::read(MONSTERS_CSV.as_bytes())?.entries,
            dungeon: toml::from_str(DUNGEON_TOML)?,
            classes,
            rule_sets: rows(RULE_SETS_CSV)?,
            delve: DelveRules::read(DELVE_NUMBERS, &DELVE_DEFINITIONS)?.into(),
        })
    }
}

fn rows<Row: DeserializeOwned>(text: &str) -> csv::Result<Vec<Row>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().collect()
}

impl Weapon {
    /// The five standard weapons, from Greataxe to Dagger.
    pub fn standard() -> &'static [Self] {
        &BUILT_IN.weapons
    }

    /// Those, and the two that Delve and Tourney add.
    pub(crate) fn tactical() -> Vec<Self> {
        [Self::standard(), &BUILT_IN.delve.weapons].concat()
    }
}

impl Pace {
    pub(crate) fn rules(self) -> RuleSet {
        BUILT_IN.rule_sets[self as usize]
    }
}

impl Class {
    /// Its HP and training in the classic dungeon.
    pub(crate) fn classic(self) -> (Hp, Training) {
        let ClassRow { class, hp, damage, extra_gold_percent } = BUILT_IN.classes[self as usize];
        (
            hp,
            Training {
                class: class.into(),
                damage,
                extra_gold: extra_gold_percent,
                evasion: Modifier(0),
            },
        )
    }
}

impl DelveRules {
    pub(crate) fn built_in() -> &'static Arc<Self> {
        &BUILT_IN.delve
    }
}

impl TourneyRules {
    pub(crate) fn built_in() -> &'static Arc<Self> {
        static RULES: LazyLock<Arc<TourneyRules>> = LazyLock::new(|| {
            let is_shared = |file: &DataFile| SHARED_FILES.contains(&file.name);
            let shared: Vec<DataFile> = DELVE_DEFINITIONS.into_iter().filter(is_shared).collect();
            let read = TourneyRules::read(TOURNEY_FILES, DelveRules::built_in(), &shared);
            Arc::new(read.unwrap_or_else(|error| panic!("assets/data/tourney: {error}")))
        });
        &RULES
    }
}
