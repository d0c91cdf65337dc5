//! Sentences for Delve's own events.

use super::{
    arithmetic::roll_sum,
    rooms,
    story::cause_name,
    terrain,
    words::{capitalised, count, filled, list_of, party, ware_name},
};
use crate::state::{ActorId, Cause, Cell, DelveEvent, GameState, Improvement, Sheet, Terrain};

pub(super) fn sentence(event: &DelveEvent, state: &GameState) -> String {
    let (name, catalog) = (|actor: ActorId| state.name(actor), state.catalog());
    // A replay of release 0.1.0 keeps the words of its log.
    let is_old = state.moves().is_none();
    match *event {
        DelveEvent::Began { ref rules, .. } => format!(
            "A delve of {} begins: each stair costs {} gp, and the Professor asks {}.",
            count(rules.floors.len(), "floor"),
            rules.toll,
            rules.fee
        ),
        DelveEvent::FloorEntered { depth, ref name, .. } => {
            format!("{} reaches depth {}: {name}.", party(state), depth.0)
        }
        DelveEvent::Surveyed { room, ref contents, ref doors } => {
            // A hint tells of a room as it was found, so it is stale once the party has been there.
            let is_new = |cell| state.map.is_none_or(|map| map.rooms.get(cell).is_none());
            let hints: String = doors
                .iter()
                .filter(|(door, _)| is_new(room.step(*door)))
                .map(|(door, hint)| format!("; {} to the {door}", hint.name()))
                .collect();
            format!("{}{hints}.", rooms::sight(contents, catalog))
        }
        DelveEvent::ElixirFound { carried } => {
            format!("{} packs an elixir, and carries {carried}.", party(state))
        }
        DelveEvent::ItemFound { item, .. } => {
            format!("{} packs the {}.", party(state), catalog.name(item))
        }
        DelveEvent::BellRang { .. } => {
            "The bell rings, and the porters lock all but the ways to the stairs and the merchant."
                .to_owned()
        }
        DelveEvent::FightBegan { hoard: Some(hoard), .. } => {
            format!("A fight begins over {} gp at {}.", hoard.gold, hoard.at)
        }
        DelveEvent::FightBegan { hoard: None, .. } => "A fight begins.".to_owned(),
        DelveEvent::Deployed { actor, at } => format!("{} stands at {at}.", name(actor)),
        DelveEvent::Hurt { actor, by, damage, hp, .. } => {
            let cause = match by {
                Cause::Effect(id) if !is_old => catalog.name(id).to_owned(),
                _ => format!("the {}", cause_name(by, state)),
            };
            format!("{} takes {damage} from {cause}, leaving {hp} HP.", name(actor))
        }
        DelveEvent::Healed { actor, by, healed, hp } => match by {
            Cause::HelpedUp => format!("{} is helped up with {hp} HP.", name(actor)),
            Cause::Rest => {
                format!("{} rests on the stairs and heals {healed}, to {hp} HP.", name(actor))
            }
            _ if healed == hp => format!("{} gets up again with {hp} HP.", name(actor)),
            _ if is_old => {
                format!("{}'s {} heals {healed}, to {hp} HP.", name(actor), cause_name(by, state))
            }
            Cause::Effect(id) => {
                format!("{} heals {healed} by {}, to {hp} HP.", name(actor), catalog.name(id))
            }
            _ => format!("{} heals {healed}, to {hp} HP.", name(actor)),
        },
        DelveEvent::Shoved { actor, to } => format!("{} is shoved to {to}.", name(actor)),
        DelveEvent::Washed { actor, to } => format!("{} is washed along to {to}.", name(actor)),
        DelveEvent::PushTried { attacker, target, attack, defence } => format!(
            "{} pushes against {}: {} against {}, and it {}.",
            name(attacker),
            name(target),
            roll_sum(attack),
            roll_sum(defence),
            if attack.beats(defence) { "gives way" } else { "stands firm" }
        ),
        DelveEvent::Collided { actor, with } => {
            let other = state.actors.iter().find(|it| it.position == Some(with) && !it.fallen);
            match (other, state.fight.and_then(|fight| fight.board.terrain(with))) {
                (Some(other), _) => format!("{} crashes into {}.", name(actor), other.name),
                (_, Some(Terrain::Pit)) => {
                    format!("{} falls into the pit, and climbs out.", name(actor))
                }
                (_, Some(Terrain::Barrel)) => format!("{} crashes into a barrel.", name(actor)),
                (_, Some(Terrain::Pillar)) => format!("{} crashes into a pillar.", name(actor)),
                _ => format!("{} crashes into the wall.", name(actor)),
            }
        }
        DelveEvent::Dashed { actor, to, .. } => format!("{} ends up at {to}.", name(actor)),
        DelveEvent::Swapped { actor, other, .. } => {
            format!("{} and {} change places.", name(actor), name(other))
        }
        DelveEvent::WoundUp { actor, ability, .. } => {
            format!("{} winds up {}.", name(actor), catalog.name(ability))
        }
        DelveEvent::Unleashed { actor, ability, ref cells } => {
            match catalog.ability(ability).and_then(|def| def.says.as_ref()) {
                Some(own) => filled(own, name(actor), cells.first().copied().unwrap_or_default()),
                None => format!("{}'s {} lands.", name(actor), catalog.name(ability)),
            }
        }
        DelveEvent::PlayedDead { actor } => {
            format!("{} sees how things stand, and plays dead.", name(actor))
        }
        DelveEvent::Interrupted { actor } => format!("{}'s wind-up is broken.", name(actor)),
        DelveEvent::Resisted { actor, status } => {
            format!("{} is too steady to be {}.", name(actor), catalog.name(status).to_lowercase())
        }
        DelveEvent::BarrelRolled { to, .. } => format!("The barrel rolls to {to}."),
        DelveEvent::Burst { at, .. } => format!("The barrel at {at} bursts."),
        DelveEvent::Ignited { .. } => "The oil catches fire.".to_owned(),
        DelveEvent::Laid { ref cells, terrain } => {
            let was = cells.first().zip(state.fight).and_then(|(&at, it)| it.board.terrain(at));
            match (was, terrain) {
                (Some(Terrain::Trap), _) => "A trap springs.".to_owned(),
                (Some(Terrain::Grave), _) => "The graves stir.".to_owned(),
                (Some(Terrain::Lamplight), _) => {
                    "The lamp ends every cooldown, and goes out.".to_owned()
                }
                _ => format!("{}: {}.", capitalised(terrain::name(terrain)), list_of(cells)),
            }
        }
        DelveEvent::Became { actor, to, .. } => {
            let phase = catalog.entry(to);
            format!("{} moves on to {}.", name(actor), phase.trim_end_matches(['.', ':', ' ']))
        }
        DelveEvent::StatusGained { actor, status, stacks, turns } => {
            if let Some(own) = catalog.status(status).and_then(|def| def.says.as_ref()) {
                return filled(own, name(actor), Cell::default());
            }
            let times = if stacks > 1 { format!(" × {stacks}") } else { String::new() };
            let turns = count(turns.0.into(), "turn");
            format!("{} has {}{times} for {turns}.", name(actor), catalog.name(status))
        }
        DelveEvent::ActionRegained { actor, by } => {
            format!("{} gives {} the action back.", catalog.name(by), name(actor))
        }
        DelveEvent::AbilityUsed { actor, ability, at } => {
            match catalog.ability(ability).and_then(|def| def.says.as_ref()) {
                Some(own) => filled(own, name(actor), at),
                None => format!("{} uses {} at {at}.", name(actor), catalog.name(ability)),
            }
        }
        DelveEvent::ChainStopped { at } => {
            format!("Effects keep setting each other off, and are stopped at {}.", catalog.name(at))
        }
        DelveEvent::Fled { actor, door } => format!("{} escapes by the {door} door.", name(actor)),
        DelveEvent::FightEnded { won: true } => "The room is cleared.".to_owned(),
        DelveEvent::FightEnded { won: false } => "The monsters stay behind, and mend.".to_owned(),
        DelveEvent::Bought { actor, ref ware, price, purse } => {
            let ware = ware_name(ware, catalog);
            format!("{} buys {ware} for {price} gp, leaving {}.", name(actor), purse.gold)
        }
        DelveEvent::Claimed { actor, ref ware } => {
            format!("{} picks {}.", name(actor), ware_name(ware, catalog))
        }
        DelveEvent::Chose { actor, incident, choice } => {
            let chosen = catalog.incident(incident).and_then(|def| def.choices.get(choice));
            let label = chosen.map_or("", |it| it.label.as_str());
            format!("{}: {} chooses “{label}”.", catalog.name(incident), name(actor))
        }
        DelveEvent::Prayed { actor, die, needs } => {
            format!("{} prays and rolls {die}, needing {needs}.", name(actor))
        }
        DelveEvent::Improved { ref sheet, by } => improvement(sheet, by, state),
        DelveEvent::Paid { amount, left } => {
            format!("{} pays {amount} gp, leaving {left}.", party(state))
        }
    }
}

fn improvement(sheet: &Sheet, by: Improvement, state: &GameState) -> String {
    let (name, catalog) = (&sheet.name, state.catalog());
    match by {
        Improvement::Weapon => format!("{name} now wields the {}.", sheet.weapon.name()),
        Improvement::Armor => {
            let held = state.actor(sheet.id).map(|hero| hero.plus(|it| it.armor));
            format!("{name} now has AC {}.", sheet.armor.plus(held.unwrap_or_default()))
        }
        Improvement::Learned(ability) => format!("{name} learns {}.", catalog.name(ability)),
        Improvement::Relic(id) => format!("{name} now has {}.", catalog.name(id)),
        Improvement::Stat(stat) => format!("{name} raises {stat} to {}.", sheet.stats.get(stat)),
        Improvement::Vigour => format!("{name} now has {} HP at most.", sheet.health.max),
        Improvement::Scar => {
            format!("{name} will never quite mend: {} HP at most.", sheet.health.max)
        }
        Improvement::Blessing => {
            format!("{name} is blessed, and stands whole at {} HP.", sheet.health.max)
        }
        Improvement::Descent { stat, perk } => {
            let points = sheet.stats.get(stat);
            format!("{name} raises {stat} to {points} and learns {}.", catalog.name(perk))
        }
    }
}
