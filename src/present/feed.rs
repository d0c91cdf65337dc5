//! An event in one short line, for the window's feed. The log has it at length.

use super::{
    story::cause_title,
    terrain,
    words::{count, ware_name},
};
use crate::{
    content::{Hp, Turns},
    state::{ActorId, Blow, Cause, DelveEvent, Event, GameState, Improvement, Side, TourneyEvent},
};

/// Such as `Mara`, `hits`, `Goblin` and `−4`. A narrow panel can leave out the parts in the middle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FeedEntry {
    /// The name of its sign.
    pub(crate) sign: &'static str,
    pub(crate) actor: Option<(ActorId, Side)>,
    pub(crate) subject: String,
    pub(crate) verb: &'static str,
    pub(crate) object: String,
    is_at_a_monster: bool,
    pub(crate) amount: Amount,
    link: Option<Link>,
}

/// An entry's part in a deed of two events, where the first says it all.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Link {
    GivesUp,
    Falls,
    Buys,
    Packs,
}

/// What an entry comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    None,
    /// To a hero, or not.
    Damage {
        hp: Hp,
        to_hero: bool,
    },
    Healing(Hp),
    Gold(i32),
    Cells(usize),
    Rooms(usize),
}

impl Amount {
    pub(crate) fn words(self) -> String {
        match self {
            Self::None => String::new(),
            Self::Damage { hp, .. } => format!("−{hp}"),
            Self::Healing(hp) => format!("+{hp}"),
            Self::Gold(gold) => format!("{gold:+} gp").replace('-', "−"),
            Self::Cells(cells) => count(cells, "cell"),
            Self::Rooms(rooms) => count(rooms, "room"),
        }
    }
}

impl FeedEntry {
    /// The entry for `event`, given the state just before it, unless the board says enough.
    pub(crate) fn of(event: &Event, state: &GameState) -> Option<Self> {
        let by = |actor, sign, verb| Self::by(actor, sign, verb, state);
        Some(match *event {
            Event::Joined { ref sheet, .. } if sheet.side == Side::Monsters => {
                let is_news = state.fight.is_none_or(|fight| fight.round.0 > 0);
                let actor = Some((sheet.id, sheet.side));
                is_news.then(|| Self {
                    actor,
                    verb: "appears",
                    ..Self::plain("growl", &sheet.name)
                })?
            }
            // With marks, the outrolled open the order only to take up their places.
            Event::OrderSettled { .. } if state.is_delve() && state.moves().is_some() => {
                return None;
            }
            Event::OrderSettled { ref order } => by(*order.first()?, "die", "goes first"),
            Event::Moved { actor, ref path, .. } => {
                by(actor, "boot", "walks").of_amount(Amount::Cells(path.len()))
            }
            Event::TookBack { actor, .. } => by(actor, "undo", "steps back"),
            Event::Attacked { attacker, target, damage: None, .. } => {
                by(attacker, "miss", "misses").at(target, state)
            }
            Event::Attacked { attacker, target, blow, damage: Some(damage), .. } => {
                let verb = match blow {
                    _ if damage.critical => "crits",
                    Blow::Action => "hits",
                    Blow::Free => "swipes",
                    Blow::Riposte => "counters",
                };
                by(attacker, "sword", verb).at(target, state).harming(target, damage.total(), state)
            }
            Event::Struck { attacker, target, damage, .. } => {
                by(attacker, "sword", "hits").at(target, state).harming(target, damage, state)
            }
            Event::DisarmTried { attacker, target, turns: Some(_), .. } => {
                by(attacker, "disarm", "disarms").at(target, state)
            }
            Event::DisarmTried { attacker, .. } => by(attacker, "miss", "fails to disarm"),
            Event::DisarmTicked { actor, turns_left: Turns(0) } => {
                by(actor, "sword", "is armed again")
            }
            Event::Fell { actor } => by(actor, "skull", "falls").linked(Link::Falls),
            Event::RoomEntered { .. } => {
                Self::party("door", "walks", state).of_amount(Amount::Rooms(1))
            }
            Event::Ran { actor, .. } => by(actor, "run", "runs away"),
            Event::GoldFound { actor, taken, .. } => {
                by(actor, "coin", "finds").on("gold").of_amount(Amount::Gold(taken.0.into()))
            }
            Event::ElixirDrunk { actor, healed: Hp(0), .. } => {
                by(actor, "elixir", "wastes").on("an elixir")
            }
            Event::ElixirDrunk { actor, healed, .. } => {
                by(actor, "elixir", "drinks").of_amount(Amount::Healing(healed))
            }
            Event::Delve(ref event) => Self::of_delve(event, state)?,
            Event::Tourney(ref event) => Self::of_tourney(event, state)?,
            _ => return None,
        })
    }

    fn of_tourney(event: &TourneyEvent, state: &GameState) -> Option<Self> {
        let (by, catalog) =
            (|actor, sign, verb| Self::by(actor, sign, verb, state), state.catalog());
        Some(match *event {
            TourneyEvent::Saluted { actor } => by(actor, "hourglass", "salutes"),
            TourneyEvent::RopesClosed { .. } => Self::plain("warning", "The ropes close in"),
            TourneyEvent::GiftLanded { gift } if state.fight?.round.0 > 0 => {
                Self { verb: "lands", ..Self::plain("spoils", catalog.name(gift.what)) }
            }
            TourneyEvent::GiftTaken { actor, gift } => {
                by(actor, "spoils", "takes").on(catalog.name(gift.what))
            }
            TourneyEvent::BoutWon { winner } => by(winner, "crown", "wins the bout"),
            TourneyEvent::Drafted { relic, ref sheet } => {
                by(sheet.id, "spoils", "drafts").on(catalog.name(relic))
            }
            _ => return None,
        })
    }

    fn of_delve(event: &DelveEvent, state: &GameState) -> Option<Self> {
        let (by, catalog) =
            (|actor, sign, verb| Self::by(actor, sign, verb, state), state.catalog());
        let packs = |sign| Self::party(sign, "packs", state).linked(Link::Packs);
        let spent = |gold: u16| Amount::Gold(-i32::from(gold));
        Some(match *event {
            DelveEvent::FloorEntered { ref name, .. } => Self::plain("stairs", name),
            DelveEvent::ElixirFound { .. } => packs("elixir").on("an elixir"),
            DelveEvent::Hurt { actor, by: cause, damage, .. } => {
                let sign = match cause {
                    Cause::Spikes | Cause::Trap => "spikes",
                    Cause::Collision => "shove",
                    Cause::Pit => "pit",
                    Cause::Blast => "blast",
                    _ => "star",
                };
                let entry = Self { verb: "on", ..Self::plain(sign, cause_title(cause, state)) };
                entry.at(actor, state).harming(actor, damage, state)
            }
            DelveEvent::Healed { actor, healed, hp, .. } => {
                let verb = if healed == hp { "gets up" } else { "heals" };
                by(actor, "heart", verb).of_amount(Amount::Healing(healed))
            }
            DelveEvent::Shoved { actor, .. } => by(actor, "shove", "is pushed"),
            DelveEvent::PushTried { target, attack, defence, .. } => {
                by(target, "die", if attack.beats(defence) { "gives way" } else { "stands firm" })
            }
            DelveEvent::WoundUp { actor, .. } => by(actor, "warning", "winds up"),
            DelveEvent::Unleashed { actor, ability, .. } => {
                by(actor, "blast", "unleashes").on(catalog.name(ability))
            }
            DelveEvent::PlayedDead { actor } => {
                by(actor, "bones", "gives up").linked(Link::GivesUp)
            }
            DelveEvent::Interrupted { actor } => by(actor, "stunned", "is interrupted"),
            DelveEvent::Burst { .. } => Self::plain("blast", "A barrel bursts"),
            DelveEvent::Ignited { .. } => Self::plain("burning", "The oil burns"),
            DelveEvent::StatusGained { actor, status, .. } => {
                by(actor, "star", "is").on(catalog.name(status).to_lowercase())
            }
            DelveEvent::ActionRegained { actor, .. } => by(actor, "star", "may act again"),
            DelveEvent::AbilityUsed { actor, ability, .. } => {
                by(actor, "star", "uses").on(catalog.name(ability))
            }
            DelveEvent::Fled { actor, .. } => by(actor, "run", "escapes"),
            DelveEvent::FightEnded { won: true } => Self::plain("check", "Room cleared"),
            DelveEvent::Bought { actor, ref ware, price, .. } => by(actor, "coin", "buys")
                .linked(Link::Buys)
                .on(ware_name(ware, catalog))
                .of_amount(spent(price.0)),
            DelveEvent::ItemFound { item, .. } => packs("spoils").on(catalog.name(item)),
            DelveEvent::BellRang { .. } => Self::plain("bell", "The bell rings"),
            DelveEvent::Washed { actor, .. } => by(actor, "boot", "is washed on"),
            DelveEvent::Laid { ref cells, .. } => {
                by(terrain::lamp_user(cells, state)?, "star", "uses").on("the lamp")
            }
            DelveEvent::Became { to, .. } => Self::plain("crown", catalog.name(to)),
            DelveEvent::Prayed { actor, .. } => by(actor, "die", "prays"),
            DelveEvent::Improved { ref sheet, by: improvement } => match improvement {
                Improvement::Weapon => by(sheet.id, "sword", "wields").on(sheet.weapon.name()),
                Improvement::Armor | Improvement::Vigour => return None,
                Improvement::Relic(id) => by(sheet.id, "spoils", "gains").on(catalog.name(id)),
                Improvement::Stat(stat) => by(sheet.id, "star", "raises").on(stat),
                Improvement::Blessing => by(sheet.id, "heart", "is blessed"),
                Improvement::Scar => by(sheet.id, "bones", "is scarred"),
                Improvement::Descent { perk, .. } | Improvement::Learned(perk) => {
                    by(sheet.id, "star", "learns").on(catalog.name(perk))
                }
            },
            DelveEvent::Paid { amount, .. } => {
                Self::party("coin", "pays", state).of_amount(spent(amount.0))
            }
            _ => return None,
        })
    }

    /// With monsters' names cut to their last word and number, which takes less from the sense than
    /// to leave a part out.
    pub(crate) fn abridged(&self) -> Self {
        let cut = |name: &String, is_monster: bool| {
            let unnumbered = name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
            let start = unnumbered.rfind(' ').filter(|_| is_monster).map_or(0, |space| space + 1);
            name[start..].to_owned()
        };
        let is_monsters = matches!(self.actor, Some((_, Side::Monsters)));
        let (subject, object) =
            (cut(&self.subject, is_monsters), cut(&self.object, self.is_at_a_monster));
        Self { subject, object, ..self.clone() }
    }

    /// Which of the verb and the object says more, where there is room for only one.
    pub(crate) fn prefers_object(&self) -> bool {
        let is_bare = self.amount == Amount::None && self.sign != "miss";
        (is_bare || self.actor.is_none() || self.link == Some(Link::Buys))
            && !self.object.is_empty()
    }

    /// This entry and the `earlier` one before it as one, if they are parts of one walk or one deed.
    pub(crate) fn joined_to(&self, earlier: &Self) -> Option<Self> {
        if let Some((Link::GivesUp, Link::Falls) | (Link::Buys, Link::Packs)) =
            earlier.link.zip(self.link)
        {
            return Some(earlier.clone());
        }
        let amount = match (earlier.amount, self.amount) {
            (Amount::Cells(first), Amount::Cells(then)) => Amount::Cells(first + then),
            (Amount::Rooms(first), Amount::Rooms(then)) => Amount::Rooms(first + then),
            _ => return None,
        };
        (self.actor == earlier.actor).then(|| self.clone().of_amount(amount))
    }

    fn plain(sign: &'static str, words: impl ToString) -> Self {
        let (subject, object) = (words.to_string(), String::new());
        let (amount, is_at_a_monster) = (Amount::None, false);
        Self { sign, actor: None, subject, verb: "", object, is_at_a_monster, amount, link: None }
    }

    fn by(id: ActorId, sign: &'static str, verb: &'static str, state: &GameState) -> Self {
        let actor = state.actor(id).map(|actor| (id, actor.side));
        Self { actor, verb, ..Self::plain(sign, state.name(id)) }
    }

    fn party(sign: &'static str, verb: &'static str, state: &GameState) -> Self {
        let subject = super::words::party(state).to_owned();
        Self { subject, ..Self::by(ActorId::FIRST, sign, verb, state) }
    }

    fn on(self, object: impl ToString) -> Self {
        Self { object: object.to_string(), ..self }
    }

    fn at(self, target: ActorId, state: &GameState) -> Self {
        let is_at_a_monster = state.actor(target).is_some_and(|it| !it.is_hero());
        Self { is_at_a_monster, ..self.on(state.name(target)) }
    }

    fn linked(self, link: Link) -> Self {
        Self { link: Some(link), ..self }
    }

    fn of_amount(self, amount: Amount) -> Self {
        Self { amount, ..self }
    }

    fn harming(self, target: ActorId, hp: Hp, state: &GameState) -> Self {
        let to_hero = state.actor(target).is_some_and(|target| target.is_hero());
        self.of_amount(Amount::Damage { hp, to_hero })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_monsters_name_is_abridged_and_it_keeps_its_number() {
        let entry = |side, is_at_a_monster| FeedEntry {
            actor: Some((ActorId::FIRST, side)),
            is_at_a_monster,
            ..FeedEntry::plain("sword", "Prickly Lab Rat 12").on("Elder Deneke")
        };
        let names = |entry: FeedEntry| [entry.subject, entry.object];
        assert_eq!(names(entry(Side::Monsters, false).abridged()), ["Rat 12", "Elder Deneke"]);
        assert_eq!(names(entry(Side::First, true).abridged()), ["Prickly Lab Rat 12", "Deneke"]);
    }
}
