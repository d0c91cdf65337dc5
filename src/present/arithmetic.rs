//! Rolls written out as sums.

use super::words::{count, optional_term};
use crate::{
    content::{Modifier, Stat},
    state::{Blow, Damage, DelveEvent, Event, Roll},
};

/// The terms that change anything, each with its sign.
fn terms<const N: usize>(modifiers: [Modifier; N]) -> String {
    modifiers.into_iter().filter(|&modifier| modifier != Modifier(0)).map(Modifier::term).collect()
}

/// With a true minus sign.
fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// Such as `14 − 1 + 2 = 15`.
pub(super) fn roll_sum(roll: Roll) -> String {
    let terms = terms([roll.stat, roll.bonus, roll.edge]);
    let terms = if terms.is_empty() { Modifier(0).term() } else { terms };
    format!("{}{terms} = {}", roll.die(), number(roll.total().into()))
}

/// Such as `5 (1d8: 6 − 1)`.
pub(super) fn damage_sum(damage: Damage) -> String {
    let terms = terms([damage.critical_bonus(), damage.dice.plus(), damage.strength, damage.extra]);
    let floor = if damage.sum() < 1 { ", at least 1" } else { "" };
    format!(
        "{} ({}d{}: {}{terms}{floor})",
        damage.total(),
        damage.dice.count(),
        damage.dice.sides(),
        damage.faces
    )
}

/// A sum with a label for each term that changes it, such as `14 on the d20 + 1 for DEX = 15`.
fn labelled(first: String, terms: &[(Modifier, &str)], total: i32) -> String {
    let terms: String =
        terms.iter().map(|&(modifier, label)| optional_term(modifier, label)).collect();
    if terms.is_empty() { first } else { format!("{first}{terms} = {}", number(total)) }
}

fn labelled_roll(roll: Roll, stat: Stat) -> String {
    let stat = format!("for {stat}");
    let terms = [
        (roll.stat, &*stat),
        (roll.bonus, "for the weapon"),
        (roll.edge, "for position and status"),
    ];
    labelled(format!("{} on the d20", roll.die()), &terms, roll.total().into())
}

fn labelled_damage(damage: Damage) -> String {
    let dice = damage.dice;
    let terms = [
        (damage.critical_bonus(), "for a critical hit"),
        (dice.plus(), "for the weapon"),
        (damage.strength, "for STR"),
        (damage.extra, "bonus"),
    ];
    let faces = format!("{} on {}d{}", damage.faces, dice.count(), dice.sides());
    let floor = if damage.sum() < 1 { ", but a hit deals at least 1" } else { "" };
    format!("{}{floor}", labelled(faces, &terms, damage.sum()))
}

/// How an event's numbers came about: a heading and a sum for each. Most events have none.
pub(crate) fn workings(event: &Event) -> Vec<(&'static str, String)> {
    let left = |hp| ("Left", format!("{hp} HP"));
    match *event {
        Event::Attacked { blow, roll, armor, damage, hp, .. } => {
            let heading = match blow {
                Blow::Action => "To hit",
                Blow::Free => "Free blow",
                Blow::Riposte => "Riposte",
            };
            let result = if roll.total() >= armor.0 { "reaches" } else { "falls short of" };
            let roll = format!("{}, which {result} AC {armor}", labelled_roll(roll, Stat::Dex));
            let harm = damage.map(|damage| [("Damage", labelled_damage(damage)), left(hp)]);
            [(heading, roll)].into_iter().chain(harm.into_iter().flatten()).collect()
        }
        Event::DisarmTried { attack, defence, turns, .. } => vec![
            ("To disarm", labelled_roll(attack, Stat::Str)),
            ("To hold on", labelled_roll(defence, Stat::Str)),
            (
                "Result",
                turns.map_or_else(
                    || "Not higher, so the weapon is held".to_owned(),
                    |turns| format!("Higher: no weapon for {}", count(turns.0.into(), "turn")),
                ),
            ),
        ],
        Event::Delve(DelveEvent::PushTried { attack, defence, .. }) => vec![
            ("To push", labelled_roll(attack, Stat::Str)),
            ("To stand", labelled_roll(defence, Stat::Str)),
        ],
        Event::Struck { damage, hp, .. } | Event::Delve(DelveEvent::Hurt { damage, hp, .. }) => {
            vec![("Damage", format!("{damage}, with no roll to hit")), left(hp)]
        }
        Event::GoldFound { found, taken, total, .. } => {
            let share = [(Modifier((taken - found).0.cast_signed()), "for a Thief")];
            let gold = labelled(format!("{found} found"), &share, taken.0.into());
            vec![("Gold", gold), ("In all", format!("{total} gp"))]
        }
        Event::ElixirDrunk { strength, healed, hp, .. } => {
            let spare = if healed < strength {
                format!(", but only {healed} were missing")
            } else {
                String::new()
            };
            vec![("Elixir", format!("Heals {strength} HP{spare}")), ("Now", format!("{hp} HP"))]
        }
        Event::Delve(DelveEvent::Prayed { die, needs, .. }) => {
            vec![("Prayer", format!("{die} on the d20, which needed {needs}"))]
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::{ArmorClass, Hp},
        state::ActorId,
    };

    #[test]
    fn every_term_of_an_attack_is_labelled() {
        let [stat, bonus, edge] = [-1, 2, 0].map(Modifier);
        let dice = "1d4+1".parse().unwrap();
        let attack = Event::Attacked {
            attacker: ActorId::FIRST,
            target: ActorId::SECOND,
            blow: Blow::Action,
            roll: Roll { die: 14, stat, bonus, edge },
            armor: ArmorClass(15),
            damage: Some(Damage {
                dice,
                faces: 1,
                strength: Modifier(-3),
                extra: Modifier(0),
                critical: false,
            }),
            hp: Hp(7),
        };
        let lines: Vec<_> =
            workings(&attack).iter().map(|(what, sum)| format!("{what}: {sum}")).collect();
        assert_eq!(
            lines,
            [
                "To hit: 14 on the d20 − 1 for DEX + 2 for the weapon = 15, which reaches AC 15",
                "Damage: 1 on 1d4 + 1 for the weapon − 3 for STR = −1, but a hit deals at least 1",
                "Left: 7 HP"
            ]
        );
    }
}
