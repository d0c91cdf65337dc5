//! `weapons`, `monsters`, `heroes`, `codex` and `licences`.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use super::{
    Context, Failure,
    output::{TextTable, print, print_json},
};
use crate::{
    content::{Id, Name, Stat, delve::DelveRules},
    present::{
        LICENCES,
        reference::{Chapter, Entry},
    },
    store::{SavedHero, Store},
};

pub(super) fn weapons(context: &Context) -> Result<(), Failure> {
    if context.options.json {
        return print_json(&context.lists.weapons);
    }
    let mut table = TextTable::new(&["Weapon", "Damage", "Bonus", "Range"]);
    for weapon in &context.lists.weapons {
        let bonus = format!("{:+}", weapon.bonus());
        table.row(&[weapon.name(), &weapon.damage(), &bonus, &weapon.range()]);
    }
    print(table)
}

pub(super) fn monsters(context: &Context) -> Result<(), Failure> {
    if context.options.json {
        return print_json(&context.lists.monsters);
    }
    let mut table = TextTable::new(&["Monster", "HP", "Most damage"]);
    for monster in context.lists.monsters.iter() {
        table.row(&[&monster.name, &monster.hp, &monster.most_damage]);
    }
    print(table)
}

/// A saved hero as scripts read it.
#[derive(Serialize)]
struct HeroListing<'a> {
    name: &'a Name,
    str: u8,
    dex: u8,
    con: u8,
    weapon: &'a Name,
    created: NaiveDate,
    wins: u32,
    losses: u32,
}

impl<'a> From<&'a SavedHero> for HeroListing<'a> {
    fn from(&SavedHero { ref hero, wins, losses, .. }: &'a SavedHero) -> Self {
        let [str, dex, con] = Stat::ALL.map(|stat| hero.stats().get(stat));
        let (name, weapon, created) = (hero.name(), hero.weapon().name(), hero.created());
        Self { name, str, dex, con, weapon, created, wins, losses }
    }
}

pub(super) fn heroes(store: &Store, json: bool) -> Result<(), Failure> {
    let saved = store.heroes();
    let heroes: Vec<HeroListing> = saved.iter().map(HeroListing::from).collect();
    if json {
        return print_json(&heroes);
    }
    if heroes.is_empty() {
        return print("No heroes yet. Create Characters, on the main menu, makes some.");
    }
    let mut table =
        TextTable::new(&["Hero", "STR", "DEX", "CON", "Weapon", "Created", "Wins", "Losses"]);
    for HeroListing { name, str, dex, con, weapon, created, wins, losses } in &heroes {
        table.row(&[name, str, dex, con, weapon, created, wins, losses]);
    }
    print(table)
}

/// An entry of the codex as scripts read it.
#[derive(Serialize)]
struct CodexListing {
    id: Id,
    name: String,
    text: String,
}

pub(super) fn codex(json: bool) -> Result<(), Failure> {
    let listing =
        |entry: Entry| CodexListing { text: entry.about(), id: entry.id, name: entry.name };
    let chapters = Chapter::ALL.map(|chapter| {
        (chapter.to_string(), chapter.entries(DelveRules::built_in()).into_iter().map(listing))
    });
    if json {
        let keyed = chapters.map(|(title, all)| (title.to_lowercase(), all.collect::<Vec<_>>()));
        return print_json(&BTreeMap::from(keyed));
    }
    let lines = |(title, all): (String, _)| {
        let line = |it: CodexListing| format!("\n  {}: {}", it.name, it.text);
        title + &Iterator::map(all, line).collect::<String>()
    };
    print(chapters.map(lines).join("\n\n"))
}

pub(super) fn licences() -> Result<(), Failure> {
    print(LICENCES.trim_end())
}
