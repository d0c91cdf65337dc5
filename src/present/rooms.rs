//! What each kind of room is called, in the log, in the panels and on the maps.

use super::words::{capitalised, count};
use crate::{
    content::Catalog,
    rules::Camp,
    state::{Actor, Cell, Hint, Map, Rank, RoomContents},
};

/// For the log, as the party first walks in.
pub(super) fn sight<'a>(contents: &RoomContents, catalog: &'a Catalog) -> &'a str {
    match contents {
        RoomContents::Incident { id, .. } => catalog.name(*id),
        RoomContents::Gold(_) => "Gold lies unguarded",
        RoomContents::Elixir => "An elixir stands here",
        RoomContents::Rack(_) => "A weapon rack stands here",
        RoomContents::Merchant(_) => "A merchant has set up shop",
        RoomContents::Shrine => "A shrine holds out a die",
        RoomContents::Lair { rank: Rank::Guardian, .. } => "A guardian stands before the stairs",
        RoomContents::Lair { rank: Rank::Elite(_), .. } => "An elite holds court here",
        RoomContents::Lair { .. } => "Monsters live here",
        RoomContents::Stairs => "Stairs lead down, past a toll box",
        RoomContents::Study => "The Professor looks up from his ledger",
        _ => "The room is empty",
    }
}

pub(crate) const CHOOSE_A_DOOR: &str = "Choose a door";

/// Over the offers to `hero`, while the party is there.
pub(crate) fn greeting(camp: &Camp, hero: &Actor) -> String {
    let words = match camp.contents {
        RoomContents::Incident { id, .. } => camp.rules.catalog.name(*id),
        RoomContents::Spoils { takers, .. } if !takers.contains(&hero.id) => {
            "Your friend has yet to pick"
        }
        RoomContents::Spoils { takers, .. } => {
            let picks = count(takers.iter().filter(|&&id| id == hero.id).count(), "reward");
            let whose = (camp.party.len() > 1).then(|| format!(" for {}", hero.name));
            return format!("Pick {picks}{}", whose.unwrap_or_default());
        }
        RoomContents::Rack(_) => "A weapon rack. Leave one, take one.",
        RoomContents::Merchant(wares) if wares.is_empty() => "“Sold out. No refunds.”",
        RoomContents::Merchant(_) if camp.map.depth.0 > 2 => {
            "“Last chance. The Professor takes no trade-ins.”"
        }
        RoomContents::Merchant(_) => "“What is a toll, next to fine goods?”",
        RoomContents::Shrine => "A shrine holds out a die.",
        RoomContents::Stairs => "The stairs, and their toll box.",
        RoomContents::Study => "“Ah. You have come about your account.”",
        _ if camp.map.doors_left == Some(0) => "The bell has rung. Make for the stairs.",
        _ => CHOOSE_A_DOOR,
    };
    words.to_owned()
}

/// What a visited room holds now, in a word.
pub(crate) fn label(contents: &RoomContents) -> &'static str {
    match contents {
        RoomContents::Start => "start",
        RoomContents::Bones => "cleared",
        RoomContents::Lair { .. } => "monsters",
        RoomContents::Spoils { .. } => "reward",
        RoomContents::Incident { .. } => "event",
        RoomContents::Rack(_) => "rack",
        RoomContents::Merchant(_) => "merchant",
        RoomContents::Shrine => "shrine",
        RoomContents::Stairs => "stairs",
        RoomContents::Study => "study",
        _ => "empty",
    }
}

/// The name of its sign on a map. Delve's maps keep the coin for the merchant.
pub(crate) fn sign(contents: &RoomContents, is_classic: bool) -> Option<&'static str> {
    Some(match contents {
        RoomContents::EmptyChest if is_classic => "coin",
        RoomContents::EmptyBottle if is_classic => "elixir",
        RoomContents::Start => "door",
        RoomContents::Lair { .. } => "skull",
        RoomContents::Bones => "bones",
        RoomContents::Tracks => "run",
        RoomContents::Spoils { .. } => "spoils",
        RoomContents::Incident { .. } => "voices",
        RoomContents::Rack(_) => "sword",
        RoomContents::Merchant(_) => "coin",
        RoomContents::Shrine => "die",
        RoomContents::Stairs => "stairs",
        RoomContents::Study => "crown",
        _ => return None,
    })
}

/// What a door gives away about a room, until that has been seen.
pub(crate) fn unvisited_hint(map: &Map, room: Cell) -> Option<Hint> {
    map.rooms.hint(room).filter(|_| map.rooms.get(room).is_none())
}

/// How much more of the floor can be seen, if it has a bell.
pub(crate) fn curfew(map: &Map) -> Option<String> {
    Some(match map.doors_left? {
        0 => "The bell has rung".to_owned(),
        doors => format!("{} before the bell", count(doors.into(), "new room")),
    })
}

pub(crate) fn hint_words(hint: Hint) -> String {
    format!("{}. {}", capitalised(hint.name()), hint.meaning())
}

/// The name of a hint's sign.
pub(crate) fn hint_sign(hint: Hint) -> &'static str {
    match hint {
        Hint::Growl => "growl",
        Hint::Glint => "glint",
        Hint::Draught => "draught",
        Hint::Silence => "silence",
        Hint::Voices => "voices",
        Hint::Roar => "roar",
        Hint::Rumble => "rumble",
    }
}

/// What is worth knowing of a room that the party has left.
pub(crate) fn reminder(contents: &RoomContents) -> Option<&'static str> {
    Some(match contents {
        RoomContents::Lair { .. } => "The monsters are still here.",
        RoomContents::Spoils { .. } => "A reward is still to be picked.",
        RoomContents::Incident { .. } => "An offer still stands.",
        RoomContents::Rack(_) => "A weapon rack.",
        RoomContents::Merchant(_) => "The merchant.",
        RoomContents::Shrine => "A shrine.",
        RoomContents::Stairs => "The stairs.",
        _ => return None,
    })
}
