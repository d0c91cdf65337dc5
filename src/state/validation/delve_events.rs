//! The same checks for Delve's events and for details.

use super::{
    content::check_rules,
    events::{d20, face},
    limits::{
        Check, MISPLACED, MOST_STEPS, ValidationError, are_distinct, check_fight_rules,
        check_floor_size, check_sheet, require,
    },
};
use crate::{
    content::{Id, Turns},
    state::{ActorId, Cell, DelveEvent, Detail, GameState, Promotion, Purse, Terrain},
};

impl GameState<'_> {
    pub(super) fn admit_delve(&self, event: &DelveEvent) -> Check {
        let Some(rules) = &self.delve else {
            if self.tourney.is_some() {
                return self.admit_tactics(event);
            }
            // A duel on one of Delve's boards meets its spikes, and nothing else of Delve.
            let DelveEvent::Hurt { actor, hp, .. } = *event else {
                return Err(ValidationError::new(MISPLACED));
            };
            return self.fighter(actor).and(self.health(actor, hp));
        };
        let between_fights = || require(self.fight.is_none(), MISPLACED);
        match *event {
            DelveEvent::Began { .. } => Err(ValidationError::new(MISPLACED)),
            DelveEvent::FloorEntered { depth, size, start, .. } => {
                let above = self.map.map_or(0, |map| map.depth.0);
                let is_next = usize::from(above) <= rules.floors.len() && depth.0 == above + 1;
                require(is_next, "the depth is out of range")?;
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
                let is_placed = hoard.is_none_or(|hoard| board.is_open(hoard.at));
                require(is_placed, "the hoard is off the board")?;
                self.map().and(between_fights())
            }
            DelveEvent::BellRang { ref locked } => {
                let size = self.map()?.rooms.size();
                require(locked.len() <= size.area(), "a room is off the map").and(between_fights())
            }
            DelveEvent::Chose { actor, incident, choice } => {
                let choice =
                    rules.catalog.incident(incident).and_then(|def| def.choices.get(choice));
                self.known(actor).and(defined(choice))
            }
            DelveEvent::ItemFound { purse, .. } => self.purse(purse),
            DelveEvent::Claimed { actor, .. } => self.known(actor).map(drop),
            DelveEvent::Bought { actor, purse, .. } => self.known(actor).and(self.purse(purse)),
            DelveEvent::Prayed { actor, die, .. } => self.known(actor).and(face(die)),
            DelveEvent::Improved { ref sheet, .. } => {
                require(self.known(sheet.id)?.side == sheet.side, "an actor changes sides")?;
                check_sheet(sheet, self.catalog())
            }
            DelveEvent::ElixirFound { .. } | DelveEvent::Paid { .. } => Ok(()),
            DelveEvent::Fled { actor, .. } => self.fighter(actor),
            DelveEvent::FightEnded { .. } => self.fight().map(drop),
            _ => self.admit_tactics(event),
        }
    }

    /// The events that Tourney has too.
    fn admit_tactics(&self, event: &DelveEvent) -> Check {
        match *event {
            DelveEvent::Deployed { actor, at: to }
            | DelveEvent::Washed { actor, to }
            | DelveEvent::Dashed { actor, to, .. } => self.fighter(actor).and(self.place(to)),
            DelveEvent::Shoved { actor, to } => self.fighter(actor).and(self.in_view(&[to])),
            DelveEvent::Swapped { actor, to, other, from } => {
                self.opponents(actor, other).and(self.place(to)).and(self.place(from))
            }
            DelveEvent::PushTried { attacker, target, attack, defence } => {
                self.opponents(attacker, target).and(d20(attack)).and(d20(defence))
            }
            DelveEvent::Unleashed { actor, ability, ref cells } => {
                self.user(actor, ability).and(self.in_view(cells))
            }
            DelveEvent::BarrelRolled { from, to } => self.in_view(&[from, to]),
            DelveEvent::Burst { at, .. } => self.in_view(&[at]),
            DelveEvent::Ignited { ref cells } => self.in_view(cells),
            DelveEvent::Laid { ref cells, terrain } => {
                let is_laid = !terrain.is_solid() && !matches!(terrain, Terrain::Door(_));
                require(is_laid, MISPLACED).and(self.in_view(cells))
            }
            DelveEvent::Became { actor, from, to } => {
                require(self.known(actor)?.holds(from), MISPLACED)?;
                self.fighter(actor)
                    .and(self.catalog().check_held(&[to]).map_err(ValidationError::new))
            }
            DelveEvent::Hurt { actor, hp, .. } | DelveEvent::Healed { actor, hp, .. } => {
                self.health(actor, hp)
            }
            DelveEvent::StatusGained { actor, status, stacks, turns } => {
                require(stacks > 0 && turns > Turns(0), "a status is out of range")?;
                self.fighter(actor).and(defined(self.catalog().status(status)))
            }
            DelveEvent::AbilityUsed { actor, ability, at }
            | DelveEvent::WoundUp { actor, ability, at } => {
                self.user(actor, ability).and(self.in_view(&[at]))
            }
            DelveEvent::Collided { actor, .. }
            | DelveEvent::Interrupted { actor }
            | DelveEvent::PlayedDead { actor }
            | DelveEvent::Resisted { actor, .. }
            | DelveEvent::ActionRegained { actor, .. } => self.fighter(actor),
            DelveEvent::ChainStopped { .. } => self.fight().map(drop),
            _ => Err(ValidationError::new(MISPLACED)),
        }
    }

    pub(super) fn admit_detail(&self, detail: &Detail) -> Check {
        match *detail {
            Detail::FightRules(rules) => self.fight().and(check_fight_rules(rules)),
            Detail::ActionSpent | Detail::Undo(_) | Detail::HoardTaken => self.fight().map(drop),
            Detail::Initiative { actor, .. }
            | Detail::StatusTicked { actor, .. }
            | Detail::TraitLost { actor, .. } => self.fighter(actor),
            Detail::Cooldown { actor, ability, .. } => self.user(actor, ability),
            Detail::Teleported { actor, to } => self.fighter(actor).and(self.place(to)),
            Detail::WeaponDropped { actor, at } => self.fighter(actor).and(self.place(at)),
            Detail::Steps(steps) => {
                self.fight().and(require(steps <= MOST_STEPS, "movement is out of range"))
            }
            Detail::Converted { ref rules, ref sheets } => {
                require(self.is_delve(), MISPLACED).and(check_rules(rules))?;
                require(
                    sheets
                        .iter()
                        .map(|sheet| (sheet.id, sheet.side))
                        .eq(self.actors.iter().map(|actor| (actor.id, actor.side))),
                    "an actor changes sides",
                )?;
                sheets.iter().try_for_each(|sheet| check_sheet(sheet, &rules.catalog))
            }
            Detail::Purse(purse) => require(self.is_delve(), MISPLACED).and(self.purse(purse)),
            Detail::DoorsLeft(_) => require(self.is_delve(), MISPLACED),
            Detail::Room { room, .. } => {
                require(self.map()?.contents(room).is_some(), "a room is off the map")
            }
            Detail::Promotions(ref promotions) => {
                let is_perk = |&id: &Id| self.catalog().perks().any(|perk| perk.id == id);
                let is_offer = |Promotion { actor, perks }: &Promotion| {
                    self.heroes().any(|hero| hero.id == *actor)
                        && !perks.is_empty()
                        && are_distinct(perks)
                        && perks.iter().all(is_perk)
                };
                let are_single = are_distinct(promotions.iter().map(|promotion| promotion.actor));
                let are_offers = promotions.iter().all(is_offer);
                require(are_single && are_offers, "a promotion cannot be taken")
            }
        }
    }

    fn purse(&self, purse: Purse) -> Check {
        purse.items().try_for_each(|id| self.catalog().check_item(id)).map_err(ValidationError::new)
    }

    fn user(&self, actor: ActorId, ability: Id) -> Check {
        self.fighter(actor).and(defined(self.catalog().ability(ability)))
    }

    /// Cells of the board that need not bear a fighter.
    pub(super) fn in_view(&self, cells: &[Cell]) -> Check {
        let board = &self.fight()?.board;
        let fit =
            cells.len() <= board.size().area() && cells.iter().all(|&at| board.is_in_view(at));
        require(fit, "a fighter is off the board")
    }
}

fn defined<T>(def: Option<T>) -> Check {
    require(def.is_some(), "an event names something that is not defined")
}
