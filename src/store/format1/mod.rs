//! Saves and replays of format 1, converted as they are read. Nothing above `store` knows of them.
//!
//! Format 1's events left some results to be worked out, and its saves held every actor a second
//! time. Heroes, settings and records have not changed.

mod events;
mod rules;
mod tactics;

use serde::Deserialize;
use serde_json::{Value, from_value, json, value::RawValue};

use self::{events::Converter, rules::Names};
use super::{error::ReadError, untrusted};
use crate::{
    content::Gold,
    rules::Secrets,
    state::{Cell, Detail, Event, RoomContents},
};

#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    events: Vec<&'a RawValue>,
    #[serde(borrow)]
    snapshot: Option<Snapshot<'a>>,
}

/// The parts of a snapshot that its events do not tell.
#[derive(Deserialize)]
struct Snapshot<'a> {
    #[serde(borrow)]
    dice: &'a RawValue,
    #[serde(borrow)]
    actors: &'a RawValue,
    #[serde(borrow)]
    arena: Option<&'a RawValue>,
    dungeon: Option<Dungeon>,
    #[serde(borrow)]
    expedition: Option<&'a RawValue>,
}

/// Without its list of visited rooms, which can be long.
#[derive(Deserialize, serde::Serialize)]
struct Dungeon {
    rules: crate::content::DungeonRules,
    monsters: Vec<crate::content::DungeonMonster>,
}

/// The events of a replay's body.
pub(super) fn replay(body: &str) -> Result<Vec<Event>, ReadError> {
    let Body { events, .. } = serde_json::from_str(body)?;
    Ok(Converter::new(None).convert(&events)?.events)
}

/// The secrets and the events of a save's body.
pub(super) fn save(body: &str) -> Result<(Secrets, Vec<Event>), ReadError> {
    let Body { events, snapshot } = serde_json::from_str(body)?;
    let snapshot = snapshot.ok_or_else(|| ReadError::damaged("it has no snapshot"))?;
    let part = |json: Option<&RawValue>| json.map_or(Ok(Value::Null), untrusted::part);
    let (actors, arena, mut run) =
        (part(Some(snapshot.actors))?, part(snapshot.arena)?, part(snapshot.expedition)?);

    let rules = run.get("rules").map(rules::convert).transpose()?;
    let mut game = Converter::new(rules.clone()).convert(&events)?;
    if let Some(numbers) = arena.get("rules") {
        game.push(Detail::FightRules(from_value(numbers.clone())?))?;
        let undo = items(&actors).find_map(|actor| actor.pointer("/turn/undo"));
        game.push(Detail::Undo(from_value(undo.cloned().unwrap_or_default())?))?;
    }
    let mut delve = Value::Null;
    if let Some(rules) = rules {
        game.push(Detail::Promotions(from_value(field(&run, "promotions"))?))?;
        let spare = game.state().purse.gold + gold_left(&run)? - rules.toll;
        let rooms = run.pointer_mut("/floor/rooms").and_then(Value::as_array_mut);
        for room in rooms.into_iter().flatten().filter(|room| room.is_object()) {
            room["contents"] = contents(field(room, "contents"), &Names(&rules.catalog), spare)?;
            let (at, contents): (Cell, RoomContents) =
                from_value(json!([room["at"], room["contents"]]))?;
            let is_stocked = matches!(
                contents,
                RoomContents::Lair { .. } | RoomContents::Rack(_) | RoomContents::Merchant(_)
            );
            if is_stocked && room["visited"] == true {
                game.push(Detail::Room { room: at, contents })?;
            }
        }
        let details = tactics::adopt(&game.state(), &rules);
        details.into_iter().try_for_each(|detail| game.push(detail))?;
        delve = json!({ "seed": run["seed"], "floor": run["floor"] });
    }
    let secrets =
        json!({ "dice": part(Some(snapshot.dice))?, "dungeon": snapshot.dungeon, "delve": delve });
    Ok((from_value(secrets)?, game.events))
}

fn field(object: &Value, key: &str) -> Value {
    object[key].clone()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn gold_left(run: &Value) -> serde_json::Result<Gold> {
    let contents = items(&run["floor"]["rooms"]).map(|room| &room["contents"]);
    let piles = contents.filter_map(|held| held.get("gold").or(held.pointer("/lair/hoard")));
    piles.map(Gold::deserialize).sum()
}

/// A room's contents, where lairs name their monsters by id and the merchant knows his limit.
fn contents(old: Value, names: &Names, spare: Gold) -> serde_json::Result<Value> {
    if let Some(lair) = old.get("lair") {
        return Ok(
            json!({ "lair": { "monsters": names.ids(&lair["monsters"]), "hoard": lair["hoard"] } }),
        );
    }
    let Some(wares) = old.get("merchant") else { return Ok(old) };
    let listing = |pair: &Value| {
        let price = Gold::deserialize(&pair[1])?;
        Ok(json!({ "ware": pair[0], "price": price, "declined": price > spare }))
    };
    Ok(json!({ "merchant": items(wares).map(listing).collect::<serde_json::Result<Vec<_>>>()? }))
}
