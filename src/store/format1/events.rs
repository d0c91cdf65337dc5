//! Format 1's events, with the details that its reader used to work out.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, from_value, json, value::RawValue};

use super::rules::{RELEASED, monster_id, with};
use crate::{
    content::{Gold, Look, Turns, delve::DelveRules, effects::Property},
    state::{
        ActorId, Blow, Cause, DelveEvent, Detail, Event, FightRules, GameState, Initiative, Purse,
        RoomContents, Side, validation::Validator,
    },
    store::{error::ReadError, untrusted},
};

/// Turns old events into new ones, each checked before the next is looked at.
pub(super) struct Converter {
    /// A save's own. A replay has none, and is shown with its release's.
    rules: Option<Arc<DelveRules>>,
    game: Validator,
    pub(super) events: Vec<Event>,
}

impl Converter {
    pub(super) fn new(rules: Option<Arc<DelveRules>>) -> Self {
        Self { rules, game: Validator::default(), events: Vec::new() }
    }

    pub(super) fn convert(mut self, old_events: &[&RawValue]) -> Result<Self, ReadError> {
        for old in old_events {
            let event = self.reshape(untrusted::part(old)?)?;
            let details = details(&event, &self.game.state());
            self.push(event)?;
            details.into_iter().try_for_each(|detail| self.push(detail))?;
        }
        Ok(self)
    }

    pub(super) fn push(&mut self, event: impl Into<Event>) -> Result<(), ReadError> {
        let event = event.into();
        self.game.admit(&event)?;
        self.events.push(event);
        Ok(())
    }

    pub(super) fn state(&self) -> GameState<'_> {
        self.game.state()
    }

    fn reshape(&self, old: Value) -> Result<Event, ReadError> {
        let state = self.game.state();
        let Some((kind, fields)) = old["delve"].as_object().and_then(|event| event.iter().next())
        else {
            let mut event = from_value(old)?;
            if let Event::Joined { sheet, .. } = &mut event
                && sheet.side == Side::Monsters
                && state.is_delve()
            {
                sheet.look = monster_id(sheet.name.as_str()).map_or(Look::Monster, Look::Kind);
            }
            return Ok(event);
        };
        let new = match kind.as_str() {
            "began" => {
                json!({ kind: { "rules": self.rules_of(fields)?, "elixirs": fields["elixirs"] } })
            }
            "surveyed" => {
                let is_start = state.map.is_some_and(|map| map.route.len() == 1);
                json!({ kind: with(fields, "contents", contents(&fields["feature"], is_start)) })
            }
            "hurt" | "healed" => match fields["by"].as_str() {
                Some(id @ ("sweep" | "bloodthirst" | "relentless")) => {
                    json!({ kind: with(fields, "by", json!({ "effect": id })) })
                }
                _ => json!({ kind: fields }),
            },
            "braced" => {
                json!({ "status_gained": { "actor": fields["actor"], "status": "braced", "stacks": 1, "turns": 1 } })
            }
            // The cell was not recorded, and nothing shows it.
            "summoned" => {
                let at =
                    state.actor(ActorId::deserialize(&fields["by"])?).and_then(|it| it.position);
                json!({ "ability_used": { "actor": fields["by"], "ability": "summon", "at": at } })
            }
            "blinked" => {
                json!({ "ability_used": { "actor": fields["actor"], "ability": "blink", "at": fields["to"] } })
            }
            _ => json!({ kind: fields }),
        };
        Ok(Event::Delve(from_value(new)?))
    }

    fn rules_of(&self, began: &Value) -> serde_json::Result<Arc<DelveRules>> {
        if let Some(own) = &self.rules {
            return Ok(own.clone());
        }
        let (toll, fee, floors): (Gold, Gold, u8) =
            from_value(json!([began["toll"], began["fee"], began["floors"]]))?;
        let floors = RELEASED.floors.iter().cycle().take(floors.into()).cloned().collect();
        Ok(DelveRules { toll, fee, floors, ..RELEASED.clone() }.into())
    }
}

/// Only the kind of room was told. A save's snapshot fills in the rest.
fn contents(feature: &Value, is_start: bool) -> Value {
    match feature.as_str() {
        Some("nothing") if is_start => "start".into(),
        Some("gold") => json!({ "gold": 0 }),
        Some("lair") => json!({ "lair": { "monsters": [], "hoard": 0 } }),
        Some(kind @ ("rack" | "merchant")) => json!({ kind: [] }),
        _ => feature.clone(),
    }
}

/// What followed from `event`, in the `state` before it.
fn details(event: &Event, state: &GameState) -> Vec<Detail> {
    let leaves =
        |contents| Vec::from_iter(state.map.map(|map| Detail::Room { room: map.here, contents }));
    let here = state.map.and_then(|map| map.contents(map.here));
    match *event {
        Event::DuelBegan { pace, .. } => vec![Detail::FightRules(FightRules::duel(pace.rules()))],
        Event::Joined { ref sheet, .. } => {
            let last = state.actors.iter().filter_map(|actor| actor.initiative).max();
            let next = |last: Initiative| Detail::Initiative {
                actor: sheet.id,
                place: Initiative(last.0.saturating_add(1)),
            };
            Vec::from_iter(last.map(next))
        }
        Event::TurnBegan { actor, .. } => {
            let statuses = state.actor(actor).into_iter().flat_map(|actor| actor.statuses.iter());
            statuses
                .map(|held| Detail::StatusTicked {
                    actor,
                    status: held.def.id,
                    turns_left: Turns(0),
                })
                .collect()
        }
        Event::Attacked { blow: Blow::Action, .. }
        | Event::DisarmTried { .. }
        | Event::DisarmTicked { .. } => {
            vec![Detail::ActionSpent]
        }
        Event::Fell { actor } if state.fight.is_none() && actor != ActorId::FIRST => {
            leaves(RoomContents::Bones)
        }
        Event::Ran { .. } => leaves(RoomContents::Tracks),
        Event::GoldFound { .. } if state.fight.is_some() => vec![Detail::HoardTaken],
        Event::GoldFound { .. } if here != Some(&RoomContents::Bones) => {
            leaves(RoomContents::EmptyChest)
        }
        Event::ElixirDrunk { actor, .. } if state.is_delve() => {
            let purse = Purse { elixirs: state.purse.elixirs.saturating_sub(1), ..state.purse };
            let takes_action = state
                .actor(actor)
                .is_some_and(|hero| hero.turn.is_some() && !hero.has(Property::FreeDrinks));
            [Detail::Purse(purse)]
                .into_iter()
                .chain(takes_action.then_some(Detail::ActionSpent))
                .collect()
        }
        Event::ElixirDrunk { .. } | Event::Delve(DelveEvent::ElixirFound { .. }) => {
            leaves(RoomContents::EmptyBottle)
        }
        Event::Delve(DelveEvent::FightBegan { .. }) => Vec::from_iter(
            state.delve.as_ref().map(|rules| Detail::FightRules(FightRules::delve(rules))),
        ),
        Event::Delve(DelveEvent::Healed { actor, by: Cause::Effect(id), .. })
            if id.to_string() == "relentless" =>
        {
            vec![Detail::TraitLost { actor, id }]
        }
        Event::Delve(DelveEvent::AbilityUsed { actor, ability, at }) => {
            let blinks = ability.to_string() == "blink";
            [Detail::ActionSpent]
                .into_iter()
                .chain(blinks.then_some(Detail::Teleported { actor, to: at }))
                .collect()
        }
        Event::Delve(DelveEvent::FightEnded { won: true }) => leaves(RoomContents::Bones),
        Event::Delve(DelveEvent::Prayed { .. }) => leaves(RoomContents::SpentShrine),
        _ => Vec::new(),
    }
}
