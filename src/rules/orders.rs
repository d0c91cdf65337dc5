//! Which commands a fight accepts, and what each comes to.

use super::{
    agenda::Agenda,
    attack::{self, Strike},
    command::{Action, Command, DelveAction},
    components::{ActorId, Health},
    disarm::{self, Disarm},
    ending::Resign,
    event::Blow,
    field::{Field, Fighter},
    geometry::{Cell, Direction},
    movement::{self, TakeBack, Walk},
    reach::{Arrival, Reach, close_in},
    refusal::Refusal,
    turn_order::EndTurn,
};
use crate::content::{Hp, Steps};

/// What an accepted command will do: a walk, then a deed, then perhaps the end of the turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Orders {
    pub(crate) path: Vec<Cell>,
    pub(crate) deed: Option<Deed>,
    pub(crate) ends_turn: bool,
}

/// What a fighter does once it has walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Attack(ActorId),
    Disarm(ActorId),
    TakeBack,
    Resign,
    Drink,
    Flee(Direction),
    Summon(Cell),
    Blink(Cell),
}

/// Something that a step costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Peril<'a> {
    FreeBlow(&'a Fighter),
    Spikes,
}

/// Task: a hero drinks a carried elixir.
pub(super) struct Uncork(pub(super) ActorId);

/// Task: a hero leaves by the door that it stands at.
pub(super) struct Flee(pub(super) ActorId, pub(super) Direction);

/// Task: a monster calls another to a cell.
pub(super) struct Summon(pub(super) ActorId, pub(super) Cell);

/// Task: a monster vanishes and reappears at a cell.
pub(super) struct Blink(pub(super) ActorId, pub(super) Cell);

impl Orders {
    fn walk(path: Vec<Cell>) -> Self {
        Self { path, ..Self::default() }
    }

    fn deed(deed: Deed) -> Self {
        Self { deed: Some(deed), ..Self::default() }
    }

    /// What `command` would do, or why it is refused.
    pub(crate) fn of(field: &Field, Command { actor, action }: Command) -> Result<Self, Refusal> {
        let fighter =
            field.active().filter(|active| active.id == actor).ok_or(Refusal::NotYourTurn)?;
        let foe =
            |id: ActorId| field.foes(fighter).find(|foe| foe.id == id).ok_or(Refusal::NoSuchFoe);
        match action {
            Action::MoveTo(cell) => movement::check_walk(field, fighter, cell).map(Self::walk),
            Action::Step(direction) => {
                movement::check_step(field, fighter, direction).map(Self::walk)
            }
            Action::Attack(id) => {
                attack::check(field, fighter, foe(id)?).map(|()| Self::deed(Deed::Attack(id)))
            }
            Action::Disarm(id) => {
                disarm::check(fighter, foe(id)?).map(|()| Self::deed(Deed::Disarm(id)))
            }
            Action::Engage(id) => {
                attack::check_ready(fighter)?;
                let orders = Self::engage(field, fighter, foe(id)?);
                if orders.path.is_empty() {
                    attack::check(field, fighter, foe(id)?)?;
                }
                Ok(orders)
            }
            Action::Fight(id) => {
                Ok(Self { ends_turn: true, ..Self::engage(field, fighter, foe(id)?) })
            }
            Action::TakeBack => {
                let undo = fighter.turn.and_then(|turn| turn.undo);
                undo.map(|_| Self::deed(Deed::TakeBack)).ok_or(Refusal::NothingToTakeBack)
            }
            Action::EndTurn => Ok(Self { ends_turn: true, ..Self::default() }),
            Action::Resign => Ok(Self::deed(Deed::Resign)),
            Action::Go(door) => Self::flee(field, fighter, Some(door)),
            Action::Run => Self::flee(field, fighter, field.exit),
            Action::Delve(DelveAction::Drink) => {
                check_drink(field, fighter).map(|()| Self::deed(Deed::Drink))
            }
            Action::Delve(_) => Err(Refusal::NotHere),
        }
    }

    /// Closes in on `target`, and attacks if able.
    pub(crate) fn engage(field: &Field, fighter: &Fighter, target: &Fighter) -> Self {
        Self::walk(close_in(field, fighter, target)).then_attack(field, fighter, target)
    }

    /// These orders, with an attack at the end of the walk if one is possible there.
    pub(crate) fn then_attack(self, field: &Field, fighter: &Fighter, target: &Fighter) -> Self {
        let can_attack = attack::check(field, &self.arrived(field, fighter), target).is_ok();
        Self { deed: can_attack.then_some(Deed::Attack(target.id)), ..self }
    }

    /// `fighter` as it will stand at the end of the walk.
    pub(crate) fn arrived(&self, field: &Field, fighter: &Fighter) -> Fighter {
        let steps: Steps = self.path.iter().map(|&cell| field.step_cost(fighter, cell)).sum();
        fighter.after_walk(self.path.last().copied().unwrap_or(fighter.at), steps)
    }

    /// What each step would cost, with the cell that it leads to. The step out of a door has none.
    pub(crate) fn perils<'a>(
        &'a self,
        field: &'a Field,
        fighter: &'a Fighter,
    ) -> impl Iterator<Item = (Option<Cell>, Peril<'a>)> {
        let flees = matches!(self.deed, Some(Deed::Flee(_)));
        let starts = std::iter::once(fighter.at).chain(self.path.iter().copied());
        let ends = self.path.iter().copied().map(Some).chain(flees.then_some(None));
        starts.zip(ends).flat_map(move |(from, to)| {
            let spikes = to.is_some_and(|to| field.is_spiked(fighter, to)).then_some(Peril::Spikes);
            let blows = field.provoked(fighter, from, to).map(Peril::FreeBlow);
            blows.chain(spikes).map(move |peril| (to, peril))
        })
    }

    /// Runs for one door, or for the safest that is in reach.
    fn flee(field: &Field, fighter: &Fighter, only: Option<Direction>) -> Result<Self, Refusal> {
        let mut doors = field
            .board
            .doors()
            .filter(|&(door, _)| only.is_none_or(|only| only == door))
            .peekable();
        if doors.peek().is_none() {
            return Err(if only.is_some() { Refusal::Wall } else { Refusal::NotHere });
        }
        if field.exit.is_some_and(|exit| Some(exit) != only) {
            return Err(Refusal::WrongDoor);
        }
        let reach = Reach::new(field, fighter, fighter.steps());
        let cost = |arrival: &Arrival| {
            let parting_blows = field.provoked(fighter, arrival.cell, None).count();
            (usize::from(arrival.dangers) + parting_blows, arrival.cost())
        };
        let (door, arrival) = doors
            .filter_map(|(door, cell)| Some((door, reach.arrival(cell)?)))
            .min_by_key(|(_, arrival)| cost(arrival))
            .ok_or(Refusal::DoorOutOfReach)?;
        Ok(Self { path: reach.path(arrival), ..Self::deed(Deed::Flee(door)) })
    }

    /// The tasks that carry these orders out.
    pub(super) fn into_tasks(self, actor: ActorId, agenda: &mut Agenda) {
        if !self.path.is_empty() {
            agenda.push(Walk::new(actor, self.path));
        }
        match self.deed {
            Some(Deed::Attack(target)) => {
                agenda.push(Strike { attacker: actor, target, blow: Blow::Action })
            }
            Some(Deed::Disarm(target)) => agenda.push(Disarm { attacker: actor, target }),
            Some(Deed::TakeBack) => agenda.push(TakeBack),
            Some(Deed::Resign) => agenda.push(Resign(actor)),
            Some(Deed::Drink) => agenda.push(Uncork(actor)),
            Some(Deed::Flee(door)) => agenda.push(Flee(actor, door)),
            Some(Deed::Summon(cell)) => agenda.push(Summon(actor, cell)),
            Some(Deed::Blink(cell)) => agenda.push(Blink(actor, cell)),
            None => {}
        }
        if self.ends_turn {
            agenda.push(EndTurn(actor));
        }
    }
}

/// Whether a hero could drink one of the party's `elixirs`, in a fight or out of one.
pub(super) fn check_thirst(elixirs: u8, health: Health) -> Result<(), Refusal> {
    if elixirs == 0 {
        Err(Refusal::NoElixir)
    } else if health.missing() == Hp(0) {
        Err(Refusal::Unhurt)
    } else {
        Ok(())
    }
}

fn check_drink(field: &Field, fighter: &Fighter) -> Result<(), Refusal> {
    check_thirst(field.elixirs, fighter.health)?;
    let has_acted = fighter.turn.is_some_and(|turn| !turn.action_left);
    if has_acted && fighter.traits.drinking_takes_action() {
        Err(Refusal::ActionUsed)
    } else {
        Ok(())
    }
}
