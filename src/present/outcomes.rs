//! What a hero's plan does to each fighter, read from its events as they were played ahead.

use super::{chance::percent, words::span};
use crate::{
    content::Hp,
    state::{ActorId, Blow, Cause, Cell, DelveEvent, Detail, Event, FightView},
};

/// What comes of a plan for one fighter, if the hero's rolls succeed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) actor: ActorId,
    /// Each roll that it hangs on: its chance, and what for.
    pub(crate) rolls: Vec<(f64, &'static str)>,
    /// The least and the most, short of a critical hit.
    pub(crate) damage: (Hp, Hp),
    /// Where it is pushed, thrown or jumps to.
    pub(crate) moved_to: Option<Cell>,
    /// What it is pushed into.
    pub(crate) collides_with: Option<Cell>,
    /// Even with the least damage.
    pub(crate) falls: bool,
    /// For good, with more than the least.
    pub(super) may_fall: bool,
    /// Statuses and the like, a word or two each.
    pub(crate) notes: Vec<String>,
}

impl Outcome {
    /// For all whom the `events` of a plan of `hero` touch, in that order.
    pub(crate) fn all(events: &[Event], hero: ActorId, fight: &FightView) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for event in events {
            let mut note = |actor, change: &dyn Fn(&mut Self)| {
                let place = all.iter().position(|each| each.actor == actor).unwrap_or(all.len());
                all.extend((place == all.len()).then(|| Self::nothing(actor)));
                change(&mut all[place]);
            };
            Self::read(event, hero, fight, &mut note);
        }
        for each in all.iter_mut().filter(|each| !each.falls) {
            let last_life = fight.fighter(each.actor).filter(|it| it.second_wind().is_none());
            each.may_fall = last_life.is_some_and(|it| each.damage.1 >= it.hp());
        }
        all
    }

    fn nothing(actor: ActorId) -> Self {
        let (rolls, notes) = (Vec::new(), Vec::new());
        Self {
            actor,
            rolls,
            damage: (Hp(0), Hp(0)),
            moved_to: None,
            collides_with: None,
            falls: false,
            may_fall: false,
            notes,
        }
    }

    fn read(
        event: &Event,
        hero: ActorId,
        fight: &FightView,
        note: &mut dyn FnMut(ActorId, &dyn Fn(&mut Self)),
    ) {
        let word = |word: &str| {
            let word = word.to_lowercase();
            move |it: &mut Self| it.notes.extend((!it.notes.contains(&word)).then(|| word.clone()))
        };
        match *event {
            Event::Attacked {
                attacker, target, blow: Blow::Action, roll, armor, damage, ..
            } if attacker == hero => {
                // A natural 20 always hits.
                let chance = roll.chance_to_reach(armor).max(0.05);
                note(target, &|it| {
                    it.rolls.push((chance, "hit"));
                    it.add(damage.map(|damage| damage.range()).unwrap_or_default());
                });
            }
            Event::DisarmTried { target, attack, defence, .. } => {
                note(target, &|it| it.rolls.push((attack.chance_to_beat(defence), "disarm")));
            }
            Event::Delve(DelveEvent::PushTried { target, attack, defence, .. }) => {
                note(target, &|it| it.rolls.push((attack.chance_to_beat(defence), "push")));
            }
            Event::Delve(DelveEvent::Hurt { actor, by, damage, .. }) => {
                note(actor, &|it| it.add((damage, damage + spread(by, fight))));
            }
            Event::Delve(
                DelveEvent::Shoved { actor, to } | DelveEvent::Dashed { actor, to, .. },
            )
            | Event::Detail(Detail::Teleported { actor, to }) => {
                note(actor, &|it| it.moved_to = Some(to))
            }
            Event::Delve(DelveEvent::Swapped { actor, to, other, from }) => {
                note(other, &|it| it.moved_to = Some(from));
                note(actor, &|it| it.moved_to = Some(to));
            }
            Event::Delve(DelveEvent::Collided { actor, with }) => {
                note(actor, &|it| it.collides_with = Some(with))
            }
            Event::Delve(DelveEvent::StatusGained { actor, status, .. }) => {
                note(actor, &word(fight.game.catalog().name(status)));
            }
            Event::Joined { ref sheet, .. } => note(sheet.id, &word("appears")),
            Event::Delve(DelveEvent::Resisted { actor, .. }) => note(actor, &word("too steady")),
            Event::Delve(DelveEvent::Interrupted { actor }) => note(actor, &word("interrupted")),
            Event::Delve(DelveEvent::Healed { actor, healed, hp, .. }) if healed == hp => {
                note(actor, &word("gets up"))
            }
            Event::GoldFound { actor, taken, .. } => {
                note(actor, &|it| it.notes.push(format!("+{taken} gp")))
            }
            Event::Fell { actor } => note(actor, &|it| it.falls = true),
            _ => {}
        }
    }

    fn add(&mut self, (least, most): (Hp, Hp)) {
        self.damage = (self.damage.0 + least, self.damage.1 + most);
    }

    /// For a tag on the board: the chances, the damage and the rest, each as short as can be.
    pub(crate) fn tags(&self) -> Vec<String> {
        let roll = |&(chance, what): &(f64, &str)| match what {
            "hit" => percent(chance),
            _ => format!("{} {what}", percent(chance)),
        };
        let damage = (self.damage.1 > Hp(0)).then(|| span(self.damage));
        let notes = self.notes.iter().filter(|_| !self.falls).cloned();
        self.rolls.iter().map(roll).chain(damage).chain(notes).chain(self.fall()).collect()
    }

    fn fall(&self) -> Option<String> {
        (self.falls.then_some("falls").or(self.may_fall.then_some("may fall"))).map(str::to_owned)
    }

    /// Such as `Goblin: 85% to hit, takes 3–8, goes to (4, 2)`.
    pub(crate) fn sentence(&self, fight: &FightView, with_cells: bool) -> String {
        let name =
            fight.fighter(self.actor).map_or("A newcomer".to_owned(), |it| format!("{}:", it.name));
        let mut parts: Vec<String> = self
            .rolls
            .iter()
            .map(|&(chance, what)| format!("{} to {what}", percent(chance)))
            .collect();
        parts.extend(
            self.moved_to
                .map(|to| if with_cells { format!("goes to {to}") } else { "moves".to_owned() }),
        );
        parts.extend((self.damage.1 > Hp(0)).then(|| format!("takes {}", span(self.damage))));
        parts.extend(self.notes.iter().cloned().chain(self.fall()));
        format!("{name} {}", parts.join(", "))
    }
}

/// How much more than the least a wound from this cause can come to.
pub(super) fn spread(cause: Cause, fight: &FightView) -> Hp {
    let dice = match cause {
        Cause::Spikes => Some(fight.rules.tactics.spikes),
        Cause::Effect(id) => fight.game.catalog().damage_dice(id),
        _ => None,
    };
    dice.map_or(Hp(0), |dice| Hp::clamped(dice.faces().1 - dice.faces().0))
}
