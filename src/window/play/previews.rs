//! Previews: what the player could do now, worked out by the same functions that the rules call.

use bevy::prelude::*;

use super::{
    aiming::{Aim, Aiming},
    controller::Controller,
    input_map::action_at,
    playback::Playback,
    pointing::Hover,
};
use crate::{
    present::Forecast,
    rules::{Action, Command, Lookahead, Plan, Refusal, Situation, combat::pathfinding::Reach},
    state::{ActorId, Cell, FightView, Fighter, GameWorld},
};

/// A replica as of the last moment at which the playback had caught up with the rules, so that the
/// buttons hold still while events play.
#[derive(Resource, Default)]
pub(in crate::window) struct Previews {
    replica: GameWorld,
    /// How many of the playback's events it has been given.
    applied: usize,
    /// The hero that a person is deciding for.
    pub(in crate::window) actor: Option<ActorId>,
    /// In a game with a friend, the player's hero at all times.
    pub(in crate::window) own: Option<ActorId>,
    pub(in crate::window) target: Option<ActorId>,
    /// The cells that the hero can walk to, its own included.
    pub(in crate::window) reach: Vec<Cell>,
    /// What comes of the plan in Delve, or without one of ending the turn.
    pub(in crate::window) forecast: Forecast,
    lookahead: Option<Lookahead>,
    /// The ability that is being aimed.
    pub(in crate::window) aim: Option<Aim>,
    /// What the player is asking about.
    pub(in crate::window) subject: Option<Subject>,
    /// The rooms on the way to the one that is pointed at, or else those of a proposed walk.
    pub(in crate::window) route: Vec<Cell>,
    proposed: Vec<Cell>,
    /// What a click would do now, unless it would be refused.
    pub(in crate::window) plan: Option<Plan>,
    /// False while events play, when none of this is to be shown on the board.
    pub(in crate::window) is_current: bool,
}

/// What is pointed at, or picked by key. The board marks it, and the side panel has its details.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::window) enum Subject {
    Action(Action),
    Foe(ActorId),
    Cell(Cell),
}

impl Previews {
    pub(in crate::window) fn situation(&self) -> Situation<'_> {
        Situation::of(&self.replica.state())
    }

    /// The fight and the person's fighter in it.
    pub(in crate::window) fn fighter(&self) -> Option<(FightView<'_>, Fighter<'_>)> {
        self.actor.and_then(|_| self.onlooker())
    }

    /// The same, also while it waits for a friend.
    pub(in crate::window) fn onlooker(&self) -> Option<(FightView<'_>, Fighter<'_>)> {
        let Situation::Fight(fight) = self.situation() else { return None };
        let fighter = *fight.fighter(self.actor.or(self.own)?)?;
        Some((fight, fighter))
    }

    /// Where a fighter will stand once the plan is carried out.
    pub(in crate::window) fn destination(&self, fighter: &Fighter) -> Cell {
        let moved = self.forecast.outcomes.iter().find(|outcome| outcome.actor == fighter.id);
        let walk = self.plan.as_ref().filter(|_| Some(fighter.id) == self.actor);
        let walked = walk.and_then(|plan| plan.path.last().copied());
        moved.and_then(|outcome| outcome.moved_to).or(walked).unwrap_or(fighter.at)
    }

    /// Why the hero cannot take `action`, if it cannot.
    pub(in crate::window) fn refusal(&self, action: Action) -> Option<Refusal> {
        match self.actor {
            Some(actor) => self.situation().check(Command::new(actor, action)).err(),
            None if self.situation() == Situation::Over => Some(Refusal::GameOver),
            None => Some(Refusal::NotYourTurn),
        }
    }

    fn subject_of(&self, hover: Hover, inspected: Option<ActorId>) -> Option<Subject> {
        if let Some(aim) = &self.aim {
            return Some(Subject::Action(aim.action(aim.cursor)));
        }
        let state = self.replica.state();
        let own_side = state.actor(self.actor.or(self.own)?)?.side;
        let mut foes = state.actors.iter().filter(|other| !other.fallen && other.side != own_side);
        let pointed_at = foes.find(|foe| {
            Some(foe.id) == hover.actor || foe.position.is_some_and(|at| Some(at) == hover.cell)
        });
        (hover.action.map(Subject::Action))
            .or(pointed_at.map(|foe| Subject::Foe(foe.id)))
            .or(hover.cell.map(Subject::Cell))
            .or(inspected.map(Subject::Foe))
    }

    fn route_to(&self, goal: Cell) -> Option<Vec<Cell>> {
        let may_walk = match self.situation() {
            Situation::Crawl(crawl) => crawl.monster.is_none(),
            Situation::Camp(camp) => camp.promotion.is_none(),
            Situation::Fight(_) | Situation::Interval(_) | Situation::Over => false,
        };
        let map =
            self.replica.state().map.filter(|map| may_walk && map.rooms.size().contains(goal))?;
        let doors = map.rooms.route(map.here, |room| room == goal)?;
        let rooms = doors.into_iter().scan(map.here, |room, door| {
            *room = room.step(door);
            Some(*room)
        });
        Some(rooms.collect())
    }
}

pub(super) fn update(
    mut previews: ResMut<Previews>,
    mut controller: ResMut<Controller>,
    playback: Res<Playback>,
    hover: Res<Hover>,
    aiming: Res<Aiming>,
) {
    let previews = &mut *previews;
    previews.is_current = playback.is_idle();
    previews.aim.clone_from(&aiming);
    previews.own = controller.session().own_hero();
    if !previews.is_current {
        return;
    }
    let news = &playback.shown[std::mem::replace(&mut previews.applied, playback.shown.len())..];
    previews.replica.apply(news);
    let situation = Situation::of(&previews.replica.state());
    (previews.actor, previews.target) =
        (controller.person(&situation), controller.target(&situation));
    if !news.is_empty() {
        previews.reach =
            if let Situation::Fight(fight) = &situation { reach(fight) } else { Vec::new() };
    }
    let inspected = previews.target.filter(|_| controller.is_inspecting());
    let subject = previews.subject_of(*hover, inspected);
    controller.pointed_at = if let Some(Subject::Foe(foe)) = subject { Some(foe) } else { None };
    let proposed = controller.session().proposed_rooms();
    if (previews.subject, &previews.proposed) == (subject, &proposed) && news.is_empty() {
        return;
    }
    (previews.subject, previews.proposed) = (subject, proposed.clone());
    let pointed = hover.cell.and_then(|room| previews.route_to(room));
    previews.route = pointed.filter(|route| !route.is_empty()).unwrap_or(proposed);
    previews.plan = previews.fighter().as_ref().and_then(|(fight, fighter)| {
        let action = match subject? {
            Subject::Action(action) => action,
            Subject::Foe(foe) => Action::Engage(foe),
            Subject::Cell(cell) => action_at(cell, fight, fighter),
        };
        Plan::of(fight, Command::new(fighter.id, action)).ok()
    });
    previews.forecast = match &situation {
        Situation::Fight(fight) if fight.game.is_tactical() => {
            let plan = previews.plan.clone().unwrap_or_default();
            Forecast::of(previews.lookahead.get_or_insert_default(), fight, &plan)
        }
        _ => Forecast::default(),
    };
}

fn reach(fight: &FightView) -> Vec<Cell> {
    let Some(fighter) = fight.active() else { return Vec::new() };
    let reach = Reach::new(fight, fighter, fighter.steps());
    reach.destinations().map(|arrival| arrival.cell).collect()
}
