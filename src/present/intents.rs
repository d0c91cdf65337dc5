//! What monsters will do, read from the events of their turns as they were played ahead.

use super::{incoming::blow_range, words::filled};
use crate::{
    content::{Hp, Id, effects::Property},
    state::{ActorId, Blow, Cause, Cell, DelveEvent, Detail, Event, FightView},
};

/// A monster's next turn. The wordings are the words after "will".
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Intent {
    pub(crate) monster: ActorId,
    /// The wound-up attack that lands first, if any.
    pub(crate) blow: Option<HeavyBlow>,
    pub(crate) path: Vec<Cell>,
    pub(crate) act: Option<Act>,
    /// Whether a hero is wounded in it without a roll, as by a barrel that it bursts.
    wounds_a_hero: bool,
    /// The name of its sign.
    pub(crate) icon: String,
    /// For a board that shows the cells.
    pub(crate) brief: String,
    /// With the cells.
    pub(crate) full: String,
}

/// A wound-up attack as it will land.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeavyBlow {
    pub(crate) ability: Id,
    pub(crate) cells: Vec<Cell>,
    /// Whom it wounds, and by how much.
    pub(crate) victims: Vec<(ActorId, Hp)>,
    /// The same for the blasts, collisions and relics that it sets off.
    pub(crate) knock_ons: Vec<(ActorId, Hp)>,
    /// What it leaves its owner with, for having been dodged.
    leaves: Option<Id>,
}

/// What a monster does once it has walked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    Attack { victim: ActorId, chance: f64, damage: (Hp, Hp) },
    Disarm(ActorId),
    WindUp(Id, Cell),
    Use(Id, Cell),
    Rearm,
    PlayDead,
    Fall,
    MakeForDoor,
    Escape,
}

impl Intent {
    /// That of each monster that has a turn among `events`, in their order. Names are those of `fight`.
    pub(crate) fn all(events: &[Event], fight: &FightView) -> Vec<Self> {
        let turns = events.chunk_by(|_, next| !matches!(next, Event::TurnBegan { .. }));
        let intents = turns.filter_map(|turn| match turn[0] {
            Event::TurnBegan { actor, .. } => fight
                .fighter(actor)
                .filter(|it| !it.is_hero())
                .map(|_| Self::of(actor, turn, fight)),
            _ => None,
        });
        intents.collect()
    }

    pub(crate) fn is_hostile(&self) -> bool {
        self.victim().is_some() || self.blow.is_some() || self.wounds_a_hero
    }

    /// Whom it means to attack or to disarm with a roll.
    pub(crate) fn victim(&self) -> Option<ActorId> {
        match self.act? {
            Act::Attack { victim, .. } | Act::Disarm(victim) => Some(victim),
            _ => None,
        }
    }

    fn of(monster: ActorId, turn: &[Event], fight: &FightView) -> Self {
        let (mut blow, mut path, mut act) = (None::<HeavyBlow>, Vec::new(), None);
        for event in turn {
            match *event {
                Event::Delve(DelveEvent::Unleashed { ability, ref cells, .. }) => {
                    blow = Some(HeavyBlow {
                        ability,
                        cells: cells.clone(),
                        victims: Vec::new(),
                        knock_ons: Vec::new(),
                        leaves: None,
                    });
                }
                Event::Delve(DelveEvent::Hurt { actor, by, damage, .. }) => {
                    // All that comes of a blow comes before the walk and the act.
                    let Some(blow) = blow.as_mut().filter(|_| path.is_empty() && act.is_none())
                    else {
                        continue;
                    };
                    let is_direct = by == Cause::Effect(blow.ability);
                    let wounds = if is_direct { &mut blow.victims } else { &mut blow.knock_ons };
                    match wounds.iter_mut().find(|(victim, _)| *victim == actor) {
                        Some((_, so_far)) => *so_far += damage,
                        None => wounds.push((actor, damage)),
                    }
                }
                Event::Delve(DelveEvent::StatusGained { actor, status, .. })
                    if actor == monster
                        && fight.game.moves().is_some_and(|it| it.dodged == status) =>
                {
                    blow.iter_mut().for_each(|blow| blow.leaves = Some(status));
                }
                Event::Moved { actor, path: ref cells, .. } if actor == monster => {
                    path.extend(cells)
                }
                _ => act = act.or_else(|| Act::of(event, monster, fight)),
            }
        }
        let blank = String::new;
        let wounds_a_hero = turn.iter().any(|event| {
            matches!(*event, Event::Delve(DelveEvent::Hurt { actor, .. })
                if fight.fighter(actor).is_some_and(|it| it.is_hero()))
        });
        Self {
            monster,
            blow,
            path,
            act,
            wounds_a_hero,
            icon: blank(),
            brief: blank(),
            full: blank(),
        }
        .worded(turn, fight)
    }

    fn worded(self, turn: &[Event], fight: &FightView) -> Self {
        let catalog = fight.game.catalog();
        let name = |id| fight.fighter(id).map_or("a newcomer", |it| it.name.as_str());
        let alike = |icon: &str, words: String| (icon.to_owned(), words.clone(), words);
        let shoots = fight.fighter(self.monster).is_some_and(|it| it.arms().is_missile());
        let (icon, brief, deed) = match self.act {
            Some(Act::Attack { victim, .. }) if shoots => {
                alike("target", format!("shoot at {}", name(victim)))
            }
            Some(Act::Attack { victim, .. }) => alike("sword", format!("attack {}", name(victim))),
            Some(Act::Disarm(victim)) => alike("disarm", format!("try to disarm {}", name(victim))),
            Some(Act::WindUp(ability, _)) => {
                alike("warning", format!("wind up {}", catalog.name(ability)))
            }
            Some(Act::Use(ability, cell)) => {
                let own = catalog.ability(ability).and_then(|def| def.intent.as_ref());
                let own = own.map(|own| {
                    [&own.brief, &own.full].map(|words| filled(words, name(self.monster), cell))
                });
                let plain = format!("use {}", catalog.name(ability));
                let [brief, full] =
                    own.unwrap_or_else(|| [plain.clone(), format!("{plain} at {cell}")]);
                (ability.to_string(), brief, full)
            }
            Some(Act::Rearm) => alike("boot", "take up its weapon".to_owned()),
            Some(Act::PlayDead) => alike("bones", "play dead".to_owned()),
            Some(Act::Fall) => alike("bones", "fall".to_owned()),
            Some(Act::MakeForDoor) if self.path.is_empty() => {
                alike("run", "stay put, and flee later".to_owned())
            }
            Some(Act::MakeForDoor) => alike("run", "make for a door".to_owned()),
            Some(Act::Escape) => alike("run", "escape with its bounty".to_owned()),
            None if self.path.is_empty() => alike("hourglass", "wait".to_owned()),
            None => alike("boot", "move".to_owned()),
        };
        let aside = aside(turn).unwrap_or_default();
        let (brief, deed) = (brief + &aside, deed + &aside);
        let full = match (self.path.last(), self.act) {
            (Some(cell), Some(Act::MakeForDoor)) => format!("flee to {cell}"),
            (Some(cell), Some(_)) => format!("move to {cell} and {deed}"),
            (Some(cell), None) => format!("move to {cell}"),
            (None, _) => deed,
        };
        let Some(blow) = &self.blow else { return Self { icon, brief, full, ..self } };
        let victims: Vec<String> =
            blow.victims.iter().map(|&(id, hp)| format!("{} for {hp}", name(id))).collect();
        let victims = if victims.is_empty() { "nobody".to_owned() } else { victims.join(" and ") };
        let leaves = blow.leaves.map(|id| format!(" and be {}", catalog.name(id).to_lowercase()));
        let costs: Vec<String> =
            blow.knock_ons.iter().map(|&(id, hp)| format!("{} {hp}", name(id))).collect();
        let costs =
            (!costs.is_empty()).then(|| format!(" (what follows costs {})", costs.join(" and ")));
        let [costs, leaves] = [costs, leaves].map(Option::unwrap_or_default);
        let first =
            format!("land {} on {victims}{costs}{leaves}, then", catalog.name(blow.ability));
        let (icon, brief, full) =
            (blow.ability.to_string(), format!("{first} {brief}"), format!("{first} {full}"));
        Self { icon, brief, full, ..self }
    }
}

/// What else the last deed of a monster's `turn` comes to, beyond the wounds that the warnings count.
fn aside(turn: &[Event]) -> Option<String> {
    let is_deed = |event: &Event| {
        matches!(
            event,
            Event::Attacked { blow: Blow::Action, .. }
                | Event::Delve(DelveEvent::AbilityUsed { .. })
        )
    };
    turn[turn.iter().rposition(is_deed)?..].iter().find_map(|event| match event {
        Event::Delve(DelveEvent::Paid { amount, .. }) => Some(format!(" to steal {amount} gp")),
        Event::Delve(DelveEvent::Burst { .. }) => Some(", and burst a barrel".to_owned()),
        _ => None,
    })
}

impl Act {
    fn of(event: &Event, monster: ActorId, fight: &FightView) -> Option<Self> {
        Some(match *event {
            Event::Attacked {
                attacker,
                target: victim,
                blow: Blow::Action,
                roll,
                armor,
                damage,
                ..
            } if attacker == monster => {
                let damage = blow_range(damage, monster, victim, Blow::Action, fight)?;
                Self::Attack { victim, chance: roll.chance_to_reach(armor), damage }
            }
            Event::DisarmTried { attacker, target, .. } if attacker == monster => {
                Self::Disarm(target)
            }
            Event::DisarmTicked { actor, turns_left } if actor == monster && turns_left.0 == 0 => {
                Self::Rearm
            }
            Event::Delve(DelveEvent::PlayedDead { .. }) => Self::PlayDead,
            Event::Fell { actor } if actor == monster => Self::Fall,
            Event::Delve(DelveEvent::Fled { .. }) => Self::Escape,
            Event::Detail(Detail::StatusTicked { actor, status, .. }) if actor == monster => {
                let def = fight.game.catalog().status(status)?;
                def.properties.contains(&Property::Routed).then_some(Self::MakeForDoor)?
            }
            Event::Delve(DelveEvent::WoundUp { ability, at, .. }) => Self::WindUp(ability, at),
            Event::Delve(DelveEvent::AbilityUsed { ability, at, .. }) => Self::Use(ability, at),
            _ => return None,
        })
    }
}
