//! Whether events from a file are safe to show: each names actors who are there, things that are
//! defined, and places on the board or the map.

use std::slice;

use super::{
    content::{LONGEST_LIST, check_rules},
    limits::{
        Check, LONGEST_DISARM, MISPLACED, MOST_ACTORS, MOST_FIGHTERS, MOST_STEPS, ValidationError,
        are_distinct, check_sheet, require,
    },
    tourney,
};
use crate::{
    content::{Hp, Turns},
    state::{
        Actor, ActorId, Cell, DelveEvent, Detail, Ending, Event, Fight, GameState, GameWorld, Map,
        Mode, Roll, Sheet, Side, TourneyEvent,
    },
};

/// A replica that takes an event only if it makes sense after those before it.
#[derive(Default)]
pub(crate) struct Validator {
    replica: GameWorld,
    is_under_way: bool,
}

impl Validator {
    /// After all of `events`, which must at least begin a game.
    pub(crate) fn after(events: &[Event]) -> Result<Self, ValidationError> {
        let mut validator = Self::default();
        events.iter().try_for_each(|event| validator.admit(event))?;
        validator.check_begun().map(|()| validator)
    }

    pub(crate) fn check_begun(&self) -> Check {
        let state = self.state();
        let has_a_place = state.fight.is_some() || state.map.is_some();
        require(has_a_place && state.has_its_heroes(), "the game never began")
    }

    pub(crate) fn admit(&mut self, event: &Event) -> Check {
        let state = self.replica.state();
        state.admit(event, self.is_under_way)?;
        let sets_up = matches!(event, Event::Joined { .. } | Event::Detail(Detail::FightRules(_)));
        self.is_under_way |= state.mode.is_some() && !sets_up;
        self.replica.apply(slice::from_ref(event));
        Ok(())
    }

    pub(crate) fn state(&self) -> GameState<'_> {
        self.replica.state()
    }
}

impl GameState<'_> {
    /// A game opens with one event that names its mode, then its heroes join, and then it is under way.
    fn admit(&self, event: &Event, is_under_way: bool) -> Check {
        require(self.ending.is_none(), "it goes on after its ending")?;
        let Some(mode) = self.mode else {
            return match *event {
                Event::DuelBegan { .. } | Event::DungeonBegan { .. } => Ok(()),
                Event::Delve(DelveEvent::Began { ref rules, ref terms, .. }) => {
                    let lists = [&terms.locked, &terms.earned].map(Vec::len);
                    require(lists.into_iter().max() <= Some(LONGEST_LIST), "its terms are too long")
                        .and(check_rules(rules))
                }
                Event::Tourney(TourneyEvent::Began { ref rules, .. }) => {
                    tourney::check_rules(rules)
                }
                _ => Err(ValidationError::new("the game never began")),
            };
        };
        if !is_under_way && !matches!(event, Event::Detail(Detail::FightRules(_))) {
            if let Event::Joined { ref sheet, at } = *event {
                return self.admit_hero(sheet, at);
            }
            require(self.has_its_heroes(), "a hero is missing")?;
        }
        self.admit_play(event, mode)
    }

    fn has_its_heroes(&self) -> bool {
        self.heroes().count()
            >= if matches!(self.mode, Some(Mode::Duel(_) | Mode::Tourney)) { 2 } else { 1 }
    }

    fn admit_hero(&self, sheet: &Sheet, at: Option<Cell>) -> Check {
        let sides: &[Side] = match self.mode {
            Some(Mode::Duel(_) | Mode::Tourney) => &[Side::First, Side::Second],
            Some(Mode::Delve) => &[Side::First, Side::First],
            Some(Mode::Dungeon { .. }) | None => &[Side::First],
        };
        let place = self.actors.len();
        let is_next = sides.get(place) == Some(&sheet.side)
            && [ActorId::FIRST, ActorId::SECOND].get(place) == Some(&sheet.id);
        require(is_next && at.is_some() != self.is_tactical(), "a hero is out of place")?;
        at.map_or(Ok(()), |at| self.place(at))?;
        check_sheet(sheet, self.catalog())
    }

    /// Whether one more monster may join the fight. The rules ask too, so that their saves load.
    pub(crate) fn has_room(&self) -> bool {
        let standing = self.actors.iter().filter(|actor| actor.position.is_some() && !actor.fallen);
        self.actors.len() < MOST_ACTORS && standing.count() < MOST_FIGHTERS
    }

    fn admit_monster(&self, sheet: &Sheet, at: Option<Cell>, mode: Mode) -> Check {
        let has_room = match mode {
            Mode::Duel(_) | Mode::Tourney => false,
            Mode::Dungeon { .. } => self.actors.len() == 1,
            Mode::Delve => self.fight().map(|_| self.has_room())?,
        };
        require(has_room && sheet.side == Side::Monsters, "there are too many actors")?;
        let is_new = sheet.id >= self.new_id(0);
        require(is_new, "the actors' ids are repeated or out of order")?;
        self.place(at.ok_or_else(|| ValidationError::new("a monster is nowhere"))?)?;
        check_sheet(sheet, self.catalog())
    }

    fn admit_play(&self, event: &Event, mode: Mode) -> Check {
        let in_dungeon = || require(matches!(mode, Mode::Dungeon { .. }), MISPLACED);
        match *event {
            Event::DuelBegan { .. } | Event::DungeonBegan { .. } => {
                Err(ValidationError::new(MISPLACED))
            }
            Event::Joined { ref sheet, at } => self.admit_monster(sheet, at, mode),
            Event::InitiativeRolled { actor, roll } => self.fighter(actor).and(d20(roll)),
            Event::InitiativeTied { actors: ref ids } | Event::OrderSettled { order: ref ids } => {
                let fits = (1..=MOST_FIGHTERS).contains(&ids.len()) && are_distinct(ids);
                require(fits, "the order of turns is broken")?;
                ids.iter().try_for_each(|&id| self.fighter(id))
            }
            Event::TurnBegan { actor, round, steps } => {
                let now = self.fight()?.round;
                require((now..=now.next()).contains(&round), "a round is skipped")?;
                require(steps <= MOST_STEPS, "movement is out of range").and(self.fighter(actor))
            }
            Event::Moved { actor, ref path, steps_left } => {
                let fits =
                    (1..=MOST_STEPS.0.into()).contains(&path.len()) && steps_left <= MOST_STEPS;
                require(fits, "movement is out of range").and(self.fighter(actor))?;
                path.iter().try_for_each(|&cell| self.place(cell))
            }
            Event::TookBack { actor, to, steps_left } => {
                require(steps_left <= MOST_STEPS, "movement is out of range")?;
                self.fighter(actor).and(self.place(to))
            }
            Event::Attacked { attacker, target, roll, damage, hp, .. } => {
                let could_be_rolled = damage.is_none_or(|damage| {
                    let (least, most) = damage.dice.faces();
                    (least..=most).contains(&damage.faces)
                });
                require(could_be_rolled, "a die shows a face that it does not have")?;
                self.opponents(attacker, target).and(d20(roll)).and(self.health(target, hp))
            }
            Event::DisarmTried { attacker, target, attack, defence, turns } => {
                timer(turns.unwrap_or_default())?;
                self.opponents(attacker, target).and(d20(attack)).and(d20(defence))
            }
            Event::DisarmTicked { actor, turns_left } => self.fighter(actor).and(timer(turns_left)),
            Event::Fell { actor } | Event::GoldFound { actor, .. } => self.known(actor).map(drop),
            Event::RoomEntered { room, .. } => {
                require(self.fight.is_none(), MISPLACED).and(self.place(room))
            }
            Event::Struck { attacker, target, hp, .. } => {
                in_dungeon().and(self.known(attacker)).and(self.health(target, hp))
            }
            Event::Ran { actor, monster } => {
                let is_flight = self.known(actor)?.is_hero() && !self.known(monster)?.is_hero();
                in_dungeon().and(require(is_flight, MISPLACED))
            }
            Event::ElixirDrunk { actor, hp, .. } => self.health(actor, hp),
            Event::Ended { ending } => self.admit_ending(ending, mode),
            Event::Delve(ref event) => self.admit_delve(event),
            Event::Tourney(ref event) => self.admit_tourney(event),
            Event::Detail(ref detail) => self.admit_detail(detail),
        }
    }

    fn admit_ending(&self, ending: Ending, mode: Mode) -> Check {
        match (ending, mode) {
            (Ending::Won { winner, loser, .. }, Mode::Duel(_) | Mode::Tourney) => {
                self.opponents(winner, loser)
            }
            (Ending::Delve(_), Mode::Delve) => self.map().map(drop),
            (
                Ending::Paid | Ending::Slain | Ending::Exhausted | Ending::Abandoned,
                Mode::Dungeon { .. },
            ) => Ok(()),
            _ => Err(ValidationError::new("its ending is that of another kind of game")),
        }
    }

    pub(super) fn fight(&self) -> Result<&Fight, ValidationError> {
        self.fight.ok_or_else(|| ValidationError::new(MISPLACED))
    }

    pub(super) fn map(&self) -> Result<&Map, ValidationError> {
        self.map.ok_or_else(|| ValidationError::new(MISPLACED))
    }

    pub(super) fn known(&self, id: ActorId) -> Result<&Actor<'_>, ValidationError> {
        self.actor(id)
            .ok_or_else(|| ValidationError::new("an event names an actor who is not there"))
    }

    pub(super) fn fighter(&self, id: ActorId) -> Check {
        self.fight().and(self.known(id)).map(drop)
    }

    pub(super) fn opponents(&self, one: ActorId, other: ActorId) -> Check {
        require(one != other, "a fighter is its own foe")?;
        self.fighter(one).and(self.fighter(other))
    }

    pub(super) fn health(&self, id: ActorId, hp: Hp) -> Check {
        require(hp <= self.known(id)?.health.max, "HP is out of range")
    }

    /// A cell of the board during a fight, and otherwise a room of the map.
    pub(super) fn place(&self, cell: Cell) -> Check {
        match self.fight {
            Some(fight) => require(fight.board.is_open(cell), "a fighter is off the board"),
            None => require(self.map()?.rooms.size().contains(cell), "a room is off the map"),
        }
    }
}

pub(super) fn face(die: u8) -> Check {
    require((1..=20).contains(&die), "a die shows a face that it does not have")
}

pub(super) fn d20(roll: Roll) -> Check {
    face(roll.die())
}

fn timer(turns: Turns) -> Check {
    require(turns <= LONGEST_DISARM, "a disarm timer is out of range")
}
