//! The codex: Delve's content as lists made from its data, for the window, the terminal and the manual alike.

use super::{
    offers::{consequence, prize_terms},
    words::{damage_span, list_of},
};
use crate::{
    content::{
        ArmorClass, Catalog, Difficulty, HeroClass, Id, MonsterDef, TraitDef, Weapon, WeaponKind,
        delve::DelveRules,
        effects::{EffectKind, Property, Trigger},
        keywords,
        tourney::TourneyRules,
    },
    state::AttackProfile,
};

/// One of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    Classes,
    Abilities,
    Statuses,
    Relics,
    Items,
    Monsters,
    Bosses,
    Events,
    Feats,
}

keywords! {
    Chapter {
        Classes: "Classes", Abilities: "Abilities", Statuses: "Statuses", Relics: "Relics", Items: "Items",
        Monsters: "Monsters", Bosses: "Bosses", Events: "Events", Feats: "Feats"
    }
    error: "expected one of the codex's chapters"
}

impl Chapter {
    pub(crate) fn entries(self, rules: &DelveRules) -> Vec<Entry> {
        match self {
            Self::Classes => HeroClass::ALL.map(|it| class(it, rules)).into(),
            Self::Abilities => abilities(rules),
            Self::Statuses => statuses(&rules.catalog),
            Self::Relics => relics(rules),
            Self::Items => {
                rules.catalog.items().map(|def| Entry::new(def.id, "", &rules.catalog)).collect()
            }
            Self::Monsters => monsters(rules, false),
            Self::Bosses => monsters(rules, true),
            Self::Events => incidents(rules),
            Self::Feats => feats(rules),
        }
    }
}

/// One line of a list.
pub(crate) struct Entry {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// Who has a move, or a monster's numbers.
    pub(crate) facts: String,
    pub(crate) text: String,
}

impl Entry {
    fn new(id: Id, facts: impl ToString, catalog: &Catalog) -> Self {
        Self {
            id,
            name: catalog.name(id).to_owned(),
            facts: facts.to_string(),
            text: catalog.terms(id),
        }
    }

    /// All but its name.
    pub(crate) fn about(&self) -> String {
        if self.facts.is_empty() {
            self.text.clone()
        } else {
            format!("{}. {}", self.facts, self.text)
        }
    }
}

pub(crate) fn class(class: HeroClass, rules: &DelveRules) -> Entry {
    let (own, catalog) = (rules.class(class), &rules.catalog);
    let mut facts = vec![
        format!("{} HP at CON 5", rules.heroes.base_hp + own.hp),
        format!("+{} damage", own.damage),
        format!("moves {}", rules.heroes.steps + own.steps),
    ];
    facts.extend(
        (own.evasion.0 != 0).then(|| format!("{} AC against free blows", own.evasion.signed())),
    );
    facts.extend(
        (own.extra_gold_percent.0 > 0).then(|| format!("{}% more gold", own.extra_gold_percent)),
    );
    let moves: Vec<&str> = own.abilities.iter().map(|&id| catalog.name(id)).collect();
    let text: Vec<String> = (own.plays_by.iter().map(|words| words.fill(|_| None)))
        .chain([format!("{}.", moves.join(", then "))])
        .chain(own.traits.iter().map(|&id| catalog.entry(id)))
        .collect();
    Entry { id: class.id(), name: class.to_string(), facts: list_of(facts), text: text.join(" ") }
}

pub(crate) fn moves(rules: &DelveRules) -> Vec<Entry> {
    let abilities = |class| rules.class(class).abilities.clone();
    moves_in(&rules.catalog, rules.moves.map(|moves| moves.shove), abilities)
}

pub(crate) fn tourney_moves(rules: &TourneyRules) -> Vec<Entry> {
    let abilities = |class| rules.class(class).abilities.clone();
    moves_in(&rules.catalog, Some(rules.moves.shove), abilities)
}

fn moves_in(
    catalog: &Catalog,
    shove: Option<Id>,
    abilities: impl Fn(HeroClass) -> Vec<Id>,
) -> Vec<Entry> {
    let shove = shove.map(|id| Entry::new(id, "Everyone", catalog));
    let technique = |weapon| Entry::new(WeaponKind::of(&weapon).technique, weapon.name(), catalog);
    let of_class =
        |class| abilities(class).into_iter().map(move |id| Entry::new(id, class, catalog));
    shove
        .into_iter()
        .chain(Weapon::tactical().into_iter().map(technique))
        .chain(HeroClass::ALL.into_iter().flat_map(of_class))
        .collect()
}

pub(crate) fn statuses(catalog: &Catalog) -> Vec<Entry> {
    catalog.statuses().map(|def| Entry::new(def.id, "", catalog)).collect()
}

/// The heroes' moves, and then the monsters'.
fn abilities(rules: &DelveRules) -> Vec<Entry> {
    let mut entries = moves(rules);
    let is_new = |id| entries.iter().all(|entry| entry.id != id);
    let others = rules.catalog.abilities.iter().filter(|def| !def.is_item && is_new(def.id));
    let others: Vec<Entry> =
        others.map(|def| Entry::new(def.id, "Monsters", &rules.catalog)).collect();
    entries.extend(others);
    entries
}

fn relics(rules: &DelveRules) -> Vec<Entry> {
    let entry = |def: &TraitDef| Entry {
        text: prize_terms(def.id, &rules.catalog),
        ..Entry::new(def.id, "", &rules.catalog)
    };
    let quality = |def: &TraitDef| Entry::new(def.id, "A weapon's quality", &rules.catalog);
    rules.catalog.prizes().map(entry).chain(rules.catalog.qualities().map(quality)).collect()
}

fn monsters(rules: &DelveRules, are_bosses: bool) -> Vec<Entry> {
    let catalog = &rules.catalog;
    let next_phase = |habit: &&TraitDef| {
        let wounded = habit.reactions.iter().filter(|it| it.on == Trigger::Wounded);
        wounded.flat_map(|it| &it.effects).find_map(|effect| match effect.does {
            EffectKind::Become(id) => catalog.trait_def(id).map(AsRef::as_ref),
            _ => None,
        })
    };
    let entry = |def: &MonsterDef| {
        let damage =
            damage_span(&AttackProfile::plain(def.stats, def.weapon.arms(), ArmorClass(0)));
        let facts =
            format!("{} HP, AC {}, moves {}, hits for {damage}", def.hp, def.armor, def.steps);
        let habits = def.traits.iter().map(|&id| catalog.trait_def(id).map(AsRef::as_ref));
        let habits: Vec<&TraitDef> = habits
            .flat_map(|first| std::iter::successors(first, next_phase).take(catalog.traits.len()))
            .collect();
        let mut abilities: Vec<Id> = Vec::new();
        for &id in habits.iter().flat_map(|habit| &habit.abilities) {
            abilities.extend((!abilities.contains(&id)).then_some(id));
        }
        let text = habits.iter().map(|habit| catalog.describe(habit.id));
        let text: Vec<String> = text.chain(abilities.iter().map(|&id| catalog.entry(id))).collect();
        Entry { text: text.join(" "), ..Entry::new(def.id, facts, &rules.catalog) }
    };
    let is_meant = |def: &&MonsterDef| catalog.monster_has(def.id, Property::Boss) == are_bosses;
    catalog.monsters.iter().filter(is_meant).map(entry).collect()
}

fn incidents(rules: &DelveRules) -> Vec<Entry> {
    let catalog = &rules.catalog;
    let entries = catalog.incidents.iter().map(|def| {
        let choices = def.choices.iter().map(|choice| {
            let brings = choice.brings.iter().map(|&it| format!(" {}", consequence(it, catalog)));
            format!(" {}:{}", choice.label, brings.collect::<String>())
        });
        let text = catalog.describe(def.id) + &choices.collect::<String>();
        Entry { text, ..Entry::new(def.id, "", &rules.catalog) }
    });
    entries.collect()
}

fn feats(rules: &DelveRules) -> Vec<Entry> {
    let entries = rules.catalog.feats.iter().map(|def| {
        let class = def.class.map(|class| format!("the {class}"));
        let relics = def.relics.iter().map(|&id| rules.catalog.name(id).to_owned());
        let unlocks = list_of(class.into_iter().chain(relics));
        let entry = Entry::new(def.id, "", &rules.catalog);
        if unlocks.is_empty() {
            entry
        } else {
            Entry { text: format!("{} Unlocks {unlocks}.", entry.text), ..entry }
        }
    });
    entries.collect()
}

/// Each with its level as its facts.
pub(crate) fn difficulties(rules: &DelveRules) -> Vec<(Difficulty, Entry)> {
    let levels = Difficulty::all().zip(&rules.catalog.difficulties);
    levels.map(|(level, def)| (level, Entry::new(def.id, level, &rules.catalog))).collect()
}

/// What a difficulty changes, in a sentence or two.
pub(crate) fn rules_of(difficulty: Difficulty, rules: &DelveRules) -> String {
    let own = difficulties(rules).into_iter().filter(|(level, _)| *level == difficulty);
    let before = if difficulty.level() > 2 { " And the rules of those before it." } else { "" };
    own.map(|(_, entry)| format!("{}: {}{before}", entry.name, entry.text)).collect()
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, env, fs};

    use super::*;
    use crate::content::Rival;

    fn flattened(entry: Entry) -> Entry {
        Entry { text: entry.about(), facts: String::new(), ..entry }
    }

    #[test]
    fn the_manual_has_tourneys_tables() {
        let rules = TourneyRules::built_in();
        let entry = |id: Id, name: &dyn ToString, facts: String, text: String| Entry {
            id,
            name: name.to_string(),
            facts,
            text,
        };
        let classes = HeroClass::ALL.map(|class| {
            let (bonuses, base) = (rules.class(class), rules.heroes);
            let (hp, steps) = (base.base_hp + bonuses.hp, base.steps + bonuses.steps);
            let facts = format!("HP {hp} at CON 5, +{} damage, {steps} moves", bonuses.damage);
            let habits = bonuses.traits.iter().map(|&id| format!(" {}", rules.catalog.entry(id)));
            let plays_by = bonuses.plays_by.as_ref().unwrap().fill(|_| None);
            entry(class.id(), &class, facts, plays_by + &habits.collect::<String>())
        });
        let gifts: BTreeSet<Id> =
            rules.boards.iter().flat_map(|def| &def.gifts).map(|it| it.what).collect();
        let boards = rules
            .boards
            .iter()
            .map(|def| entry(def.id, &def.name, format!("`{}`", def.id), def.text.fill(|_| None)));
        let rivals = Rival::all().iter().map(|it| {
            entry(
                it.id,
                &it.name,
                format!("{}, {}, {}", it.hero().build(), it.class, it.player),
                it.text.clone(),
            )
        });
        check_tables(
            "docs/tourney.md",
            [
                ("| Class | Numbers | Plays |\n|---|---|---|\n", classes.into()),
                ("| Move | Whose | Does |\n|---|---|---|\n", tourney_moves(rules)),
                (
                    "| Gift | Does |\n|---|---|\n",
                    gifts.into_iter().map(|id| Entry::new(id, "", &rules.catalog)).collect(),
                ),
                ("| Board | `--board` | Has |\n|---|---|---|\n", boards.collect()),
                ("| Rival | Build | Style |\n|---|---|---|\n", rivals.collect()),
            ],
        );
    }

    #[test]
    fn the_manual_has_todays_tables() {
        let rules = DelveRules::built_in();
        let levels = difficulties(rules).into_iter().map(|(_, entry)| entry).collect();
        let twists =
            rules.catalog.twists.iter().map(|def| Entry::new(def.id, "", &rules.catalog)).collect();
        check_tables(
            "docs/codex.md",
            [
                ("| Class | Numbers | Plays |\n|---|---|---|\n", Chapter::Classes.entries(rules)),
                ("| Move | Whose | Does |\n|---|---|---|\n", moves(rules)),
                ("| Status | Does |\n|---|---|\n", statuses(&rules.catalog)),
                (
                    "| Relic | Does |\n|---|---|\n",
                    relics(rules).into_iter().map(flattened).collect(),
                ),
                ("| Item | Does |\n|---|---|\n", Chapter::Items.entries(rules)),
                ("| Monster | Numbers | Habits |\n|---|---|---|\n", monsters(rules, false)),
                ("| Boss | Numbers | Habits |\n|---|---|---|\n", monsters(rules, true)),
                ("| Event | Choices |\n|---|---|\n", incidents(rules)),
                ("| Difficulty | Level | Adds |\n|---|---|---|\n", levels),
                ("| Twist | Rule |\n|---|---|\n", twists),
                ("| Feat | Needs |\n|---|---|\n", feats(rules)),
            ],
        );
    }

    /// `GROANHOLD_WRITE_MANUAL=1` writes the tables instead.
    fn check_tables<const N: usize>(path: &str, tables: [(&str, Vec<Entry>); N]) {
        let written = fs::read_to_string(path).unwrap();
        let mut page = written.clone();
        for (heading, entries) in tables {
            let start = page.find(heading).expect(heading) + heading.len();
            let rows = page[start..].split_inclusive('\n').take_while(|line| line.starts_with('|'));
            let end = start + rows.map(str::len).sum::<usize>();
            let row = |Entry { name, facts, text, .. }| {
                format!("| {name} | {facts} | {text} |\n").replace("|  |", "|")
            };
            page.replace_range(start..end, &entries.into_iter().map(row).collect::<String>());
        }
        match env::var_os("GROANHOLD_WRITE_MANUAL") {
            Some(_) => fs::write(path, page).unwrap(),
            None => assert!(page == written, "run this test with GROANHOLD_WRITE_MANUAL=1"),
        }
    }
}
