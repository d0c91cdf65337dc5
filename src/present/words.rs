//! Short phrases that many sentences share.

use crate::{
    content::{Catalog, Hp, Modifier, Range, Template, Weapon},
    state::{ActorId, AttackProfile, Cell, GameState, Ware},
};

/// `1 cell` or `3 cells`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Whoever walks the rooms: the one hero, or the party.
pub(super) fn party<'a>(state: &GameState<'a>) -> &'a str {
    if state.heroes().count() > 1 { "The party" } else { state.name(ActorId::FIRST) }
}

/// Such as `Bow (1d6, +2 to hit, range 7)`.
pub(crate) fn weapon(weapon: &Weapon) -> String {
    format!("{} ({})", weapon.name(), weapon_terms(weapon))
}

/// A weapon's own numbers, whoever holds it.
pub(crate) fn weapon_terms(weapon: &Weapon) -> String {
    let range = if weapon.range() > Range(1) {
        format!(", range {}", weapon.range())
    } else {
        String::new()
    };
    format!("{}, {:+} to hit{range}", weapon.damage(), weapon.bonus())
}

/// As the object of a sentence.
pub(super) fn ware_name(ware: &Ware, catalog: &Catalog) -> String {
    match *ware {
        Ware::Elixir => "an elixir".to_owned(),
        Ware::Weapon(ref weapon) => format!("the {}", weapon.name()),
        Ware::Armor => "armour".to_owned(),
        Ware::Relic(id) | Ware::Item(id) => catalog.name(id).to_owned(),
    }
}

/// With commas between.
pub(crate) fn list_of(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub(crate) fn span((least, most): (Hp, Hp)) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// Such as `1–10`.
pub(crate) fn damage_span(attack: &AttackProfile) -> String {
    span(attack.damage_range())
}

/// All that is added to the d20.
pub(crate) fn to_hit(attack: &AttackProfile) -> Modifier {
    Modifier(attack.roll(0).total())
}

/// Such as ` + 2 for position`, and nothing for a modifier of 0.
pub(crate) fn optional_term(modifier: Modifier, source: &str) -> String {
    if modifier == Modifier(0) { String::new() } else { format!("{} {source}", modifier.term()) }
}

/// A definition's own sentence, about an actor and a cell.
pub(super) fn filled(template: &Template, actor: &str, cell: Cell) -> String {
    template.fill(|gap| Some(if gap == "actor" { actor.to_owned() } else { cell.to_string() }))
}

/// With a capital first letter.
pub(crate) fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
