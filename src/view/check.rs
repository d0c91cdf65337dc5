//! Whether events from a file are safe to draw: each names actors who are there, and places on the
//! board or the map. Whether the rules would allow them is not asked, so old replays keep opening.

use super::{ActorView, FightView, MapView, Mode, View};
use crate::{
    content::{Hp, Turns},
    rules::{
        ActorId, Cell, DelveEvent, Ending, Event, Outline, Roll, Sheet, Side,
        flaw::{
            Flaw, LONGEST_DISARM, MOST_ACTORS, MOST_FIGHTERS, MOST_FLOORS, MOST_STEPS,
            are_distinct, check_floor_size, check_sheet, require,
        },
    },
};

const MISPLACED: &str = "an event is out of place";

type Check = Result<(), Flaw>;

impl View {
    /// The view after all of `events`, if each makes sense after those before it.
    pub(crate) fn checked(events: &[Event]) -> Result<Self, Flaw> {
        let mut view = Self::default();
        let mut is_under_way = false;
        for event in events {
            view.admit(event, is_under_way)?;
            is_under_way |= view.mode.is_some() && !matches!(event, Event::Joined { .. });
            view.apply(event);
        }
        let has_a_place = view.fight.is_some() || view.map.is_some();
        require(has_a_place && view.has_its_heroes(), "the game never began").map(|()| view)
    }

    /// For comparing with a snapshot's.
    pub(crate) fn outline(&self) -> Outline<'_> {
        let standing = self.actors.iter().filter(|actor| !actor.fallen);
        let active = self.turn().map(|turn| turn.actor);
        Outline {
            standing: standing.map(|actor| (&actor.sheet, actor.at, actor.disarmed)).collect(),
            heroes: self.heroes().count(),
            purse: self.purse,
            fight: self.fight.as_ref().map(|fight| (&fight.board, fight.round, active)),
            map: (self.map.as_ref())
                .map(|map| (map.rooms.size(), map.here, map.rooms.visited_count())),
            goal: if let Some(Mode::Dungeon { goal }) = self.mode { Some(goal) } else { None },
        }
    }

    /// A game opens with one event that names its mode, then its heroes join, and then it is under way.
    fn admit(&self, event: &Event, is_under_way: bool) -> Check {
        require(self.ending.is_none(), "it goes on after its ending")?;
        let Some(mode) = self.mode else {
            return match *event {
                Event::DuelBegan { .. } | Event::DungeonBegan { .. } => Ok(()),
                Event::Delve(DelveEvent::Began { floors, .. }) => {
                    require(floors <= MOST_FLOORS, "the number of floors is out of range")
                }
                _ => Err(Flaw("the game never began")),
            };
        };
        if !is_under_way {
            if let Event::Joined { ref sheet, at } = *event {
                return self.admit_hero(sheet, at);
            }
            require(self.has_its_heroes(), "a hero is missing")?;
        }
        self.admit_play(event, mode)
    }

    fn has_its_heroes(&self) -> bool {
        self.heroes().count() >= if matches!(self.mode, Some(Mode::Duel(_))) { 2 } else { 1 }
    }

    fn admit_hero(&self, sheet: &Sheet, at: Option<Cell>) -> Check {
        let sides: &[Side] = match self.mode {
            Some(Mode::Duel(_)) => &[Side::First, Side::Second],
            Some(Mode::Delve { .. }) => &[Side::First, Side::First],
            Some(Mode::Dungeon { .. }) | None => &[Side::First],
        };
        let place = self.actors.len();
        let is_next = sides.get(place) == Some(&sheet.side)
            && [ActorId::FIRST, ActorId::SECOND].get(place) == Some(&sheet.id);
        require(is_next && at.is_some() != self.is_delve(), "a hero is out of place")?;
        at.map_or(Ok(()), |at| self.place(at))?;
        check_sheet(sheet)
    }

    fn admit_monster(&self, sheet: &Sheet, at: Option<Cell>, mode: Mode) -> Check {
        let has_room = match mode {
            Mode::Duel(_) => false,
            Mode::Dungeon { .. } => self.actors.len() == 1,
            Mode::Delve { .. } => {
                self.fight()?;
                self.actors.len() < MOST_ACTORS && self.monsters().count() < MOST_FIGHTERS
            }
        };
        require(has_room && sheet.side == Side::Monsters, "there are too many actors")?;
        let is_new = self.actors.last().is_some_and(|last| last.sheet.id < sheet.id);
        require(is_new, "the actors' ids are repeated or out of order")?;
        self.place(at.ok_or(Flaw("a monster is nowhere"))?)?;
        check_sheet(sheet)
    }

    fn admit_play(&self, event: &Event, mode: Mode) -> Check {
        let in_dungeon = || require(matches!(mode, Mode::Dungeon { .. }), MISPLACED);
        match *event {
            Event::DuelBegan { .. } | Event::DungeonBegan { .. } => Err(Flaw(MISPLACED)),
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
            Event::Delve(ref event) => self.admit_delve(event, mode),
        }
    }

    fn admit_ending(&self, ending: Ending, mode: Mode) -> Check {
        match (ending, mode) {
            (Ending::Won { winner, loser, .. }, Mode::Duel(_)) => self.opponents(winner, loser),
            (Ending::Delve(_), Mode::Delve { .. }) => self.map().map(drop),
            (
                Ending::Paid | Ending::Slain | Ending::Exhausted | Ending::Abandoned,
                Mode::Dungeon { .. },
            ) => Ok(()),
            _ => Err(Flaw("its ending is that of another kind of game")),
        }
    }

    fn admit_delve(&self, event: &DelveEvent, mode: Mode) -> Check {
        let Mode::Delve { floors, .. } = mode else {
            // A duel on one of Delve's boards meets its spikes, and nothing else of Delve.
            let DelveEvent::Hurt { actor, hp, .. } = *event else { return Err(Flaw(MISPLACED)) };
            return self.fighter(actor).and(self.health(actor, hp));
        };
        let between_fights = || require(self.fight.is_none(), MISPLACED);
        match *event {
            DelveEvent::Began { .. } => Err(Flaw(MISPLACED)),
            DelveEvent::FloorEntered { depth, size, start, .. } => {
                let above = self.map.as_ref().map_or(0, |map| map.depth.0);
                require(above <= floors && depth.0 == above + 1, "the depth is out of range")?;
                require(size.contains(start), "a room is off the map")?;
                between_fights().and(check_floor_size(size))
            }
            DelveEvent::Surveyed { room, ref doors, .. } => {
                let walls = || doors.iter().map(|&(door, _)| door);
                let are_doors = are_distinct(walls()) && !walls().any(|wall| wall.is_diagonal());
                require(are_doors, "a door leads nowhere").and(between_fights())?;
                self.place(room).and(walls().try_for_each(|wall| self.place(room.step(wall))))
            }
            DelveEvent::FightBegan { ref board, hoard } => {
                require(
                    hoard.is_none_or(|hoard| board.is_open(hoard.at)),
                    "the hoard is off the board",
                )?;
                self.map().and(between_fights())
            }
            DelveEvent::Deployed { actor, at: to }
            | DelveEvent::Shoved { actor, to }
            | DelveEvent::Blinked { actor, to } => self.fighter(actor).and(self.place(to)),
            DelveEvent::Hurt { actor, hp, .. } | DelveEvent::Healed { actor, hp, .. } => {
                self.health(actor, hp)
            }
            DelveEvent::Braced { actor }
            | DelveEvent::ActionRegained { actor, .. }
            | DelveEvent::Summoned { by: actor }
            | DelveEvent::Fled { actor, .. } => self.fighter(actor),
            DelveEvent::FightEnded { .. } => self.fight().map(drop),
            DelveEvent::Bought { actor, .. } => self.known(actor).map(drop),
            DelveEvent::Prayed { actor, die, .. } => self.known(actor).and(face(die)),
            DelveEvent::Improved { ref sheet, .. } => {
                require(self.known(sheet.id)?.sheet.side == sheet.side, "an actor changes sides")?;
                check_sheet(sheet)
            }
            DelveEvent::ElixirFound { .. } | DelveEvent::Paid { .. } => Ok(()),
        }
    }

    fn fight(&self) -> Result<&FightView, Flaw> {
        self.fight.as_ref().ok_or(Flaw(MISPLACED))
    }

    fn map(&self) -> Result<&MapView, Flaw> {
        self.map.as_ref().ok_or(Flaw(MISPLACED))
    }

    fn known(&self, id: ActorId) -> Result<&ActorView, Flaw> {
        self.actor(id).ok_or(Flaw("an event names an actor who is not there"))
    }

    fn fighter(&self, id: ActorId) -> Check {
        self.fight().and(self.known(id)).map(drop)
    }

    fn opponents(&self, one: ActorId, other: ActorId) -> Check {
        require(one != other, "a fighter is its own foe")?;
        self.fighter(one).and(self.fighter(other))
    }

    fn health(&self, id: ActorId, hp: Hp) -> Check {
        require(hp <= self.known(id)?.sheet.health.max, "HP is out of range")
    }

    /// A cell of the board during a fight, and otherwise a room of the map.
    fn place(&self, cell: Cell) -> Check {
        match &self.fight {
            Some(fight) => require(fight.board.is_open(cell), "a fighter is off the board"),
            None => require(self.map()?.rooms.size().contains(cell), "a room is off the map"),
        }
    }
}

fn face(die: u8) -> Check {
    require((1..=20).contains(&die), "a die shows a face that it does not have")
}

fn d20(roll: Roll) -> Check {
    face(roll.die())
}

fn timer(turns: Turns) -> Check {
    require(turns <= LONGEST_DISARM, "a disarm timer is out of range")
}
