//! An event as a sentence. The window, the terminal, logs and replays all use these words.

use std::slice;

use super::{
    arithmetic::{damage_sum, roll_sum},
    delve_narration, story, tourney,
    words::{count, party},
};
use crate::{
    content::{Hp, Turns},
    state::{ActorId, Blow, Cell, Event, GameState, GameWorld, Mode, Sheet, Side},
};

/// A replica that turns a game's events into its log as it applies them.
#[derive(Default)]
pub(crate) struct Narrator(GameWorld);

impl Narrator {
    /// A narrator for whatever follows `events`.
    pub(crate) fn after(events: &[Event]) -> Self {
        Self(GameWorld::after(events))
    }

    pub(crate) fn tell(&mut self, event: &Event) -> Option<String> {
        let sentence = sentence(event, &self.0.state());
        self.0.apply(slice::from_ref(event));
        sentence
    }

    pub(crate) fn tell_all(&mut self, events: &[Event]) -> Vec<String> {
        events.iter().filter_map(|event| self.tell(event)).collect()
    }

    /// The game after everything told so far.
    pub(crate) fn state(&self) -> GameState<'_> {
        self.0.state()
    }
}

/// The sentence for `event`, given the state just before it. A detail has none.
pub(crate) fn sentence(event: &Event, state: &GameState) -> Option<String> {
    let name = |actor: ActorId| state.name(actor);
    Some(match *event {
        Event::DuelBegan { pace, ref board } => {
            format!("A {} begins on a {} grid.", pace.to_string().to_lowercase(), board.size())
        }
        Event::DungeonBegan { size, goal } => {
            format!("A dungeon of {size} rooms waits, and the goal is {goal} gp.")
        }
        Event::Joined { ref sheet, at } => arrival(sheet, at, state),
        Event::InitiativeRolled { actor, roll } => {
            format!("{} rolls initiative: {}.", name(actor), roll_sum(roll))
        }
        Event::InitiativeTied { ref actors } => {
            format!("{} tie, and roll again.", names(actors, " and ", state))
        }
        Event::OrderSettled { ref order } => match order.as_slice() {
            _ if state.is_delve() && state.moves().is_some() => format!(
                "Monsters that were outrolled take up their places first, off guard. The order is {}.",
                names(order, ", then ", state)
            ),
            &[first, _] => format!("{} goes first.", name(first)),
            _ => format!("The order is {}.", names(order, ", then ", state)),
        },
        Event::TurnBegan { actor, round, .. } => {
            format!("Round {}: {}'s turn.", round.0, name(actor))
        }
        Event::Moved { actor, ref path, steps_left } => {
            let (cells, to) = (count(path.len(), "cell"), path.last().copied().unwrap_or_default());
            format!("{} moves {cells} to {to}, with {steps_left} movement left.", name(actor))
        }
        Event::TookBack { actor, to, .. } => {
            format!("{} takes back the move, and is at {to} again.", name(actor))
        }
        Event::Attacked { attacker, target, blow, roll, armor, damage, hp } => {
            let verb = match blow {
                Blow::Action => "attacks",
                Blow::Free => "takes a free blow at",
                Blow::Riposte => "strikes back at",
            };
            let result = damage.map_or_else(
                || "a miss".to_owned(),
                |damage| {
                    let hit = if damage.critical { "critical hit" } else { "hit" };
                    format!("a {hit} for {}, leaving {hp} HP", damage_sum(damage))
                },
            );
            format!(
                "{} {verb} {}: {} against AC {armor}, {result}.",
                name(attacker),
                name(target),
                roll_sum(roll)
            )
        }
        Event::DisarmTried { attacker, target, attack, defence, turns } => {
            let (attacker, target) = (name(attacker), name(target));
            let result = turns.map_or_else(
                || "holds on".to_owned(),
                |turns| format!("is disarmed for {}", count(turns.0.into(), "turn")),
            );
            format!(
                "{attacker} tries to disarm {target}: {} against {}, and {target} {result}.",
                roll_sum(attack),
                roll_sum(defence)
            )
        }
        Event::DisarmTicked { actor, turns_left: Turns(0) } => {
            let weapon = state.actor(actor).map_or("weapon", |actor| actor.weapon.name().as_str());
            format!("{} recovers the {weapon}.", name(actor))
        }
        Event::DisarmTicked { actor, turns_left } => {
            format!("{} is disarmed for {}.", name(actor), count(turns_left.0.into(), "more turn"))
        }
        Event::Fell { actor } => format!("{} falls.", name(actor)),
        Event::RoomEntered { room, first: true } => format!("{} enters room {room}.", party(state)),
        Event::RoomEntered { room, first: false } => {
            format!("{} returns to room {room}, already visited.", party(state))
        }
        Event::Struck { attacker, target, damage, hp } => {
            format!("{} hits {} for {damage}, leaving {hp} HP.", name(attacker), name(target))
        }
        Event::Ran { actor, monster } => {
            format!("{} runs, and {} is gone.", name(actor), name(monster))
        }
        Event::GoldFound { actor, found, taken, total } => {
            let share = if taken == found {
                String::new()
            } else {
                format!(" ({found} and a Thief's {})", taken - found)
            };
            format!("{} takes {taken} gp{share}, and has {total}.", name(actor))
        }
        Event::ElixirDrunk { actor, strength, healed: Hp(0), .. } => {
            format!("{} drinks an elixir of {strength}, but is unhurt.", name(actor))
        }
        Event::ElixirDrunk { actor, strength, healed, hp } => {
            format!(
                "{} drinks an elixir of {strength} and heals {healed}, to {hp} HP.",
                name(actor)
            )
        }
        Event::Ended { ending } => story::verdict(ending, state),
        Event::Delve(ref event) => delve_narration::sentence(event, state),
        Event::Tourney(ref event) => tourney::sentence(event, state),
        Event::Detail(_) => return None,
    })
}

fn arrival(sheet: &Sheet, at: Option<Cell>, state: &GameState) -> String {
    let (name, hp, weapon) = (&sheet.name, sheet.health.current, &sheet.weapon);
    if let Some(Mode::Dungeon { .. }) = state.mode {
        return match sheet.side {
            Side::Monsters => format!(
                "{name} appears, with {hp} HP and blows of up to {}.",
                weapon.damage().sides()
            ),
            Side::First | Side::Second => format!("{name} steps into the first room with {hp} HP."),
        };
    }
    let nowhere = if state.is_delve() { "sets out" } else { "enters" };
    let place = at.map_or_else(|| nowhere.to_owned(), |at| format!("stands at {at}"));
    let class =
        sheet.training.map_or_else(String::new, |training| format!(" the {}", training.class));
    format!(
        "{name}{class} {place}: HP {hp}, AC {}, {} {}.",
        sheet.armor,
        weapon.name(),
        weapon.damage()
    )
}

fn names(actors: &[ActorId], separator: &str, state: &GameState) -> String {
    actors.iter().map(|&actor| state.name(actor)).collect::<Vec<_>>().join(separator)
}
