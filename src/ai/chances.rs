//! How likely it was that a rehearsal went as it did.

use crate::state::{ActorId, DelveEvent, Event};

/// The chance of the least likely roll of `actor` among `events`, or 1 if it makes none.
pub(super) fn least_chance(actor: ActorId, events: &[Event]) -> f64 {
    let chance = |event: &Event| match *event {
        Event::Attacked { attacker, roll, armor, .. } if attacker == actor => {
            Some(roll.chance_to_reach(armor))
        }
        Event::DisarmTried { attacker, attack, defence, .. }
        | Event::Delve(DelveEvent::PushTried { attacker, attack, defence, .. })
            if attacker == actor =>
        {
            Some(attack.chance_to_beat(defence))
        }
        _ => None,
    };
    events.iter().filter_map(chance).fold(1.0, f64::min)
}
