//! Which commands a fight accepts, and what each comes to.

use std::mem::{Discriminant, discriminant};

use super::{
    combat::{
        attack::{self, Attack},
        disarm::{self, Disarm},
        movement::{self, TakeBack, Walk},
        pathfinding::{Arrival, Reach, close_in, head_for},
        retreat::Flee,
        turn_order::{EndSpentTurn, EndTurn},
    },
    effects::abilities::{self, UseAbility},
    engine::{Action, Command, DelveAction, Refusal, Resign, Tasks},
    loot::{Drink, check_drink},
};
use crate::{
    content::{Id, Steps, TraitDef, effects::EffectKind},
    state::{ActorId, Blow, Cell, Direction, FightView, Fighter, Terrain},
};

/// What an accepted command will do: a walk, then a deed, then perhaps the end of the turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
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
    Use(Id, Cell),
}

impl Deed {
    /// The same for all deeds of one button, whatever they are aimed at.
    pub(crate) fn kind(self) -> (Discriminant<Self>, Option<Id>) {
        (discriminant(&self), if let Self::Use(ability, _) = self { Some(ability) } else { None })
    }

    /// The action that comes to this deed from where the fighter stands.
    pub(crate) fn action(self) -> Action {
        match self {
            Self::Attack(foe) => Action::Attack(foe),
            Self::Disarm(foe) => Action::Disarm(foe),
            Self::TakeBack => Action::TakeBack,
            Self::Resign => Action::Resign,
            Self::Drink => DelveAction::Drink.into(),
            Self::Flee(door) => Action::Go(door),
            Self::Use(ability, at) => DelveAction::Use(ability, at).into(),
        }
    }
}

/// Something that a step costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Peril<'a> {
    FreeBlow(&'a Fighter<'a>),
    /// Spikes, fire, or oil under someone who burns.
    Hazard(Terrain),
    /// Any other reaction of a foe's, by this trait.
    Reaction(&'a Fighter<'a>, &'a TraitDef),
}

impl Plan {
    pub(crate) fn walk(path: Vec<Cell>) -> Self {
        Self { path, ..Self::default() }
    }

    pub(crate) fn deed(deed: Deed) -> Self {
        Self { deed: Some(deed), ..Self::default() }
    }

    /// What `command` would do, or why it is refused.
    pub(crate) fn of(
        fight: &FightView,
        Command { actor, action }: Command,
    ) -> Result<Self, Refusal> {
        let fighter =
            fight.active().filter(|active| active.id == actor).ok_or(Refusal::NotYourTurn)?;
        let foe =
            |id: ActorId| fight.foes(fighter).find(|foe| foe.id == id).ok_or(Refusal::NoSuchFoe);
        match action {
            Action::MoveTo(cell) => movement::check_walk(fight, fighter, cell).map(Self::walk),
            Action::Step(direction) => {
                movement::check_step(fight, fighter, direction).map(Self::walk)
            }
            Action::Attack(id) => {
                attack::check(fight, fighter, foe(id)?).map(|()| Self::deed(Deed::Attack(id)))
            }
            Action::Disarm(id) => {
                disarm::check(fighter, foe(id)?).map(|()| Self::deed(Deed::Disarm(id)))
            }
            Action::Engage(id) => {
                attack::check_ready(fighter)?;
                let plan = Self::engage(fight, fighter, foe(id)?);
                if plan.path.is_empty() {
                    attack::check(fight, fighter, foe(id)?)?;
                }
                Ok(plan)
            }
            Action::Fight(id) => {
                Ok(Self { ends_turn: true, ..Self::engage(fight, fighter, foe(id)?) })
            }
            Action::TakeBack => {
                let undo = fighter.turn.and_then(|turn| turn.undo);
                undo.map(|_| Self::deed(Deed::TakeBack)).ok_or(Refusal::NothingToTakeBack)
            }
            Action::EndTurn => Ok(Self { ends_turn: true, ..Self::default() }),
            Action::Resign => Ok(Self::deed(Deed::Resign)),
            Action::Go(door) => Self::flee(fight, fighter, Some(door)),
            Action::Run => Self::flee(fight, fighter, fight.exit),
            Action::Delve(DelveAction::Drink) => {
                check_drink(fight.game, fighter).map(|()| Self::deed(Deed::Drink))
            }
            Action::Delve(DelveAction::Use(ability, at)) => {
                let def = abilities::check_ready(fight, fighter, ability)?;
                abilities::check_aim(fight, fighter, def, at)
                    .map(|()| Self::deed(Deed::Use(ability, at)))
            }
            Action::Delve(_) => Err(Refusal::NotHere),
        }
    }

    /// Closes in on `target`, and attacks if able.
    pub(crate) fn engage(fight: &FightView, fighter: &Fighter, target: &Fighter) -> Self {
        let shortest = Self::walk(close_in(fight, fighter, target));
        let walk = shortest.off_the_marks(fight, fighter, target).unwrap_or(shortest);
        walk.then_attack(fight, fighter, target)
    }

    /// In Delve, where this walk ends on marks, one that is no riskier and leads clear of them to
    /// where `target` can be struck. Between rivals, marks are a bluff that the player must judge.
    fn off_the_marks(
        &self,
        fight: &FightView,
        fighter: &Fighter,
        target: &Fighter,
    ) -> Option<Self> {
        let end = self.path.last().filter(|_| fight.game.is_delve())?;
        let marked = Some(fight.marked_by_others(fighter)).filter(|cells| cells.contains(end))?;
        let is_clear =
            |cell| !marked.contains(&cell) && fight.in_range(fighter.arms().range, cell, target.at);
        let detour = Self::walk(head_for(fight, fighter, target.at, is_clear));
        let risks = |walk: &Self| walk.perils(fight, fighter).count();
        (is_clear(*detour.path.last()?) && risks(&detour) <= risks(self)).then_some(detour)
    }

    /// This plan, with an attack at the end of the walk if one is possible there.
    pub(crate) fn then_attack(
        self,
        fight: &FightView,
        fighter: &Fighter,
        target: &Fighter,
    ) -> Self {
        let can_attack = attack::check(fight, &self.arrived(fight, fighter), target).is_ok();
        Self { deed: can_attack.then_some(Deed::Attack(target.id)), ..self }
    }

    /// `fighter` as it will stand at the end of the walk.
    pub(crate) fn arrived<'a>(&self, fight: &FightView, fighter: &Fighter<'a>) -> Fighter<'a> {
        let steps: Steps = self.path.iter().map(|&cell| fight.step_cost(fighter, cell)).sum();
        fighter.after_walk(self.path.last().copied().unwrap_or(fighter.at), steps)
    }

    /// What each step would cost, with the cell that it leads to. The step out of a door has none.
    pub(crate) fn perils<'a>(
        &'a self,
        fight: &'a FightView,
        fighter: &'a Fighter,
    ) -> impl Iterator<Item = (Option<Cell>, Peril<'a>)> {
        let flees = matches!(self.deed, Some(Deed::Flee(_)));
        let starts = std::iter::once(fighter.at).chain(self.path.iter().copied());
        let ends = self.path.iter().copied().map(Some).chain(flees.then_some(None));
        starts.zip(ends).flat_map(move |(from, to)| {
            let hazard = to.filter(|&to| fight.is_hazard(fighter, to));
            let hazard = hazard.and_then(|to| fight.board.terrain(to)).map(Peril::Hazard);
            let blows = fight.provoked(fighter, from, to).map(Peril::FreeBlow);
            let alerted = to.into_iter().flat_map(move |to| fight.alerted(fighter, from, to));
            let reactions = alerted.flat_map(|(foe, def, reaction)| {
                reaction.effects.iter().map(move |effect| match effect.does {
                    EffectKind::FreeBlow => Peril::FreeBlow(foe),
                    _ => Peril::Reaction(foe, def),
                })
            });
            blows.chain(hazard).chain(reactions).map(move |peril| (to, peril))
        })
    }

    /// Runs for one door, or for the safest that is in reach.
    fn flee(
        fight: &FightView,
        fighter: &Fighter,
        only: Option<Direction>,
    ) -> Result<Self, Refusal> {
        let mut doors = fight
            .board
            .doors()
            .filter(|&(door, _)| only.is_none_or(|only| only == door))
            .peekable();
        if doors.peek().is_none() {
            return Err(if only.is_some() { Refusal::Wall } else { Refusal::NotHere });
        }
        if fight.exit.is_some_and(|exit| Some(exit) != only) {
            return Err(Refusal::WrongDoor);
        }
        let reach = Reach::new(fight, fighter, fighter.steps());
        let cost = |arrival: &Arrival| {
            let parting_blows = fight.provoked(fighter, arrival.cell, None).count();
            (usize::from(arrival.dangers) + parting_blows, arrival.cost())
        };
        let (door, arrival) = doors
            .filter_map(|(door, cell)| Some((door, reach.arrival(cell)?)))
            .min_by_key(|(_, arrival)| cost(arrival))
            .ok_or(Refusal::DoorOutOfReach)?;
        Ok(Self { path: reach.path(arrival), ..Self::deed(Deed::Flee(door)) })
    }

    /// Queues the tasks that carry this plan out.
    pub(super) fn queue(self, actor: ActorId, tasks: &mut Tasks) {
        if !self.path.is_empty() {
            tasks.last(Walk::new(actor, self.path));
        }
        match self.deed {
            Some(Deed::Attack(target)) => tasks.last(Attack::new(actor, target, Blow::Action)),
            Some(Deed::Disarm(target)) => tasks.last(Disarm { attacker: actor, target }),
            Some(Deed::TakeBack) => tasks.last(TakeBack),
            Some(Deed::Resign) => tasks.last(Resign(actor)),
            Some(Deed::Drink) => tasks.last(Drink(actor)),
            Some(Deed::Flee(door)) => tasks.last(Flee(actor, door)),
            Some(Deed::Use(ability, at)) => tasks.last(UseAbility { actor, ability, at }),
            None => {}
        }
        match self.deed {
            _ if !self.ends_turn => {}
            Some(_) => tasks.last(EndSpentTurn(actor)),
            None => tasks.last(EndTurn(actor)),
        }
    }
}
