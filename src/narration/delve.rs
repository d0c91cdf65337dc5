//! Sentences for Delve's own events.

use super::{count, party};
use crate::{
    rules::{ActorId, Cure, DelveEvent, Feature, Harm, Improvement, Sheet, Ware},
    view::View,
};

pub(super) fn sentence(event: &DelveEvent, view: &View) -> String {
    let name = |actor: ActorId| view.name(actor);
    match *event {
        DelveEvent::Began { toll, fee, floors, .. } => format!(
            "A delve of {} begins: each stair costs {toll} gp, and the Professor asks {fee}.",
            count(floors.into(), "floor")
        ),
        DelveEvent::FloorEntered { depth, ref name, .. } => {
            format!("{} reaches depth {}: {name}.", party(view), depth.0)
        }
        DelveEvent::Surveyed { room, feature, ref doors } => {
            // A hint tells of a room as it was found, so it is stale once the party has been there.
            let is_new = |cell| view.map.as_ref().is_none_or(|map| map.rooms.get(cell).is_none());
            let hints: String = doors
                .iter()
                .filter(|(door, _)| is_new(room.step(*door)))
                .map(|(door, hint)| format!("; {} to the {door}", hint.name()))
                .collect();
            format!("{}{hints}.", sight(feature))
        }
        DelveEvent::ElixirFound { carried } => {
            format!("{} packs an elixir, and carries {carried}.", party(view))
        }
        DelveEvent::FightBegan { hoard: Some(hoard), .. } => {
            format!("A fight begins over {} gp at {}.", hoard.gold, hoard.at)
        }
        DelveEvent::FightBegan { hoard: None, .. } => "A fight begins.".to_owned(),
        DelveEvent::Deployed { actor, at } => format!("{} stands at {at}.", name(actor)),
        DelveEvent::Hurt { actor, by, damage, hp } => {
            let cause = match by {
                Harm::Spikes => "the spikes",
                Harm::Sweep => "the sweep",
                Harm::Curse => "the shrine's curse",
            };
            format!("{} takes {damage} from {cause}, leaving {hp} HP.", name(actor))
        }
        DelveEvent::Healed { actor, by, healed, hp } => match by {
            Cure::Bloodthirst => {
                format!("{}'s bloodthirst heals {healed}, to {hp} HP.", name(actor))
            }
            Cure::Relentless => format!("{} gets up again with {hp} HP.", name(actor)),
            Cure::HelpedUp => format!("{} is helped up with {hp} HP.", name(actor)),
            Cure::Rest => {
                format!("{} rests on the stairs and heals {healed}, to {hp} HP.", name(actor))
            }
        },
        DelveEvent::Shoved { actor, to } => format!("{} is shoved to {to}.", name(actor)),
        DelveEvent::Braced { actor } => format!("{} braces.", name(actor)),
        DelveEvent::ActionRegained { actor, by } => {
            format!("{} gives {} the action back.", by.name(), name(actor))
        }
        DelveEvent::Summoned { by } => format!("{} calls for an unpaid assistant.", name(by)),
        DelveEvent::Blinked { actor, to } => {
            format!("{} takes a sabbatical, and reappears at {to}.", name(actor))
        }
        DelveEvent::Fled { actor, door } => format!("{} escapes by the {door} door.", name(actor)),
        DelveEvent::FightEnded { won: true } => "The room is cleared.".to_owned(),
        DelveEvent::FightEnded { won: false } => "The monsters stay behind, and mend.".to_owned(),
        DelveEvent::Bought { actor, ref ware, price, purse } => {
            let ware = match ware {
                Ware::Elixir => "an elixir".to_owned(),
                Ware::Weapon(weapon) => format!("the {}", weapon.name()),
                Ware::Armor => "armour".to_owned(),
            };
            format!("{} buys {ware} for {price} gp, leaving {}.", name(actor), purse.gold)
        }
        DelveEvent::Prayed { actor, die, needs } => {
            format!("{} prays and rolls {die}, needing {needs}.", name(actor))
        }
        DelveEvent::Improved { ref sheet, by } => improvement(sheet, by),
        DelveEvent::Paid { amount, left } => {
            format!("{} pays {amount} gp, leaving {left}.", party(view))
        }
    }
}

fn sight(feature: Feature) -> &'static str {
    match feature {
        Feature::Nothing => "The room is empty",
        Feature::Gold => "Gold lies unguarded",
        Feature::Elixir => "An elixir stands here",
        Feature::Rack => "A weapon rack stands here",
        Feature::Merchant => "A merchant has set up shop",
        Feature::Shrine => "A shrine holds out a die",
        Feature::Lair => "Monsters live here",
        Feature::Stairs => "Stairs lead down, past a toll box",
        Feature::Study => "The Professor looks up from his ledger",
    }
}

fn improvement(sheet: &Sheet, by: Improvement) -> String {
    let name = &sheet.name;
    match by {
        Improvement::Weapon => format!("{name} now wields the {}.", sheet.weapon.name()),
        Improvement::Armor => format!("{name} now has AC {}.", sheet.armor),
        Improvement::Blessing => {
            format!("{name} is blessed, and stands whole at {} HP.", sheet.health.max)
        }
        Improvement::Descent { stat, perk } => {
            format!("{name} raises {stat} to {} and learns {}.", sheet.stats.get(stat), perk.name())
        }
    }
}
