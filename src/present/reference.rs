//! Delve's moves, statuses and monsters as a list, for the help page and the manual alike.

use super::words::damage_span;
use crate::{
    content::{ArmorClass, Class, Id, MonsterDef, Weapon, WeaponKind, delve::DelveRules},
    state::AttackProfile,
};

/// One line of a list.
pub(crate) struct Entry {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// Who has a move, or a monster's numbers.
    pub(crate) facts: String,
    pub(crate) text: String,
}

impl Entry {
    fn new(id: Id, facts: impl ToString, rules: &DelveRules) -> Self {
        Self {
            id,
            name: rules.catalog.name(id).to_owned(),
            facts: facts.to_string(),
            text: rules.catalog.terms(id),
        }
    }
}

pub(crate) fn moves(rules: &DelveRules) -> Vec<Entry> {
    let shove = rules.moves.map(|moves| Entry::new(moves.shove, "Everyone", rules));
    let weapons = Weapon::standard().iter().chain(&rules.weapons);
    let techniques =
        weapons.map(|weapon| Entry::new(WeaponKind::of(weapon).technique, weapon.name(), rules));
    let of_class =
        |class| rules.class(class).abilities.iter().map(move |&id| Entry::new(id, class, rules));
    shove.into_iter().chain(techniques).chain(Class::ALL.into_iter().flat_map(of_class)).collect()
}

pub(crate) fn statuses(rules: &DelveRules) -> Vec<Entry> {
    rules.catalog.statuses().map(|def| Entry::new(def.id, "", rules)).collect()
}

pub(crate) fn monsters(rules: &DelveRules) -> Vec<Entry> {
    let catalog = &rules.catalog;
    let entry = |def: &MonsterDef| {
        let damage =
            damage_span(&AttackProfile::plain(def.stats, def.weapon.arms(), ArmorClass(0)));
        let facts =
            format!("{} HP, AC {}, moves {}, hits for {damage}", def.hp, def.armor, def.steps);
        let habits = def.traits.iter().filter_map(|&id| catalog.trait_def(id));
        let abilities =
            habits.clone().flat_map(|habit| &habit.abilities).map(|&id| catalog.entry(id));
        let text: Vec<String> =
            habits.map(|habit| catalog.describe(habit.id)).chain(abilities).collect();
        Entry { text: text.join(" "), ..Entry::new(def.id, facts, rules) }
    };
    catalog.monsters.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    /// `GROANHOLD_WRITE_MANUAL=1` writes the tables instead.
    #[test]
    fn the_manual_has_todays_tables() {
        let (rules, path) = (DelveRules::built_in(), "docs/delve.md");
        let perks = rules.catalog.perks().map(|def| Entry::new(def.id, "", rules)).collect();
        let written = fs::read_to_string(path).unwrap();
        let mut page = written.clone();
        for (heading, entries) in [
            ("| Move | Whose | Does |\n|---|---|---|\n", moves(rules)),
            ("| Status | Does |\n|---|---|\n", statuses(rules)),
            ("| Monster | Numbers | Habits |\n|---|---|---|\n", monsters(rules)),
            ("| Perk | Does |\n|---|---|\n", perks),
        ] {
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
