//! Previews: what the player could do now, worked out by the same functions that the rules call.

use bevy::prelude::*;

use super::{controller::Controller, input_map::action_at, playback::Playback};
use crate::{
    content::delve::DelveRules,
    rules::{
        Action, ActorId, Cell, Command, Current, Depth, Field, FightRules, Fighter, Orders,
        Refusal, Side, Situation, delve::tactics, reach::Reach,
    },
};

/// The situation as of the last moment at which the view had caught up with the rules.
#[derive(Resource, Default)]
pub(in crate::window) struct Previews {
    pub(in crate::window) situation: Situation,
    /// The floor and the room that it is in.
    pub(in crate::window) room: Option<(Depth, Cell)>,
    /// The hero that a person is deciding for.
    pub(in crate::window) actor: Option<ActorId>,
    pub(in crate::window) target: Option<ActorId>,
    /// The cells that the hero can walk to, and whether each way is dangerous.
    pub(in crate::window) reach: Vec<(Cell, bool)>,
    pub(in crate::window) intents: Vec<(ActorId, Orders)>,
    /// What a click would do now.
    pub(in crate::window) preview: Option<Result<Orders, Refusal>>,
    /// False while events play, when none of this is to be shown on the board.
    pub(in crate::window) is_current: bool,
}

/// What the player is pointing at, as the HUD last reported it.
#[derive(Resource, Default)]
pub(in crate::window) struct Hover {
    /// A cell of the board or a room of the map.
    pub(in crate::window) cell: Option<Cell>,
    /// The action of a button.
    pub(in crate::window) action: Option<Action>,
}

impl Previews {
    pub(in crate::window) fn field(&self) -> Option<&Field> {
        match &self.situation {
            Situation::Fight(field) => Some(field),
            _ => None,
        }
    }

    /// The numbers that this game fights by. A replay does not hold them, so it shows today's.
    pub(in crate::window) fn fight_rules(&self) -> FightRules {
        match &self.situation {
            Situation::Fight(field) => field.rules,
            Situation::Camp(camp) => FightRules::delve(&camp.rules),
            Situation::Crawl(_) | Situation::Over => FightRules::delve(DelveRules::built_in()),
        }
    }

    /// The fight and the person's fighter in it.
    pub(in crate::window) fn fighter(&self) -> Option<(&Field, &Fighter)> {
        let field = self.field()?;
        Some((field, field.fighter(self.actor?)?))
    }

    /// Why the hero cannot take `action`, if it cannot.
    pub(in crate::window) fn refusal(&self, action: Action) -> Option<Refusal> {
        match self.actor {
            Some(actor) => self.situation.check(Command::new(actor, action)).err(),
            None if self.situation == Situation::Over => Some(Refusal::GameOver),
            None => Some(Refusal::NotYourTurn),
        }
    }
}

pub(super) fn update(
    mut previews: ResMut<Previews>,
    current: Res<Current>,
    controller: Res<Controller>,
    playback: Res<Playback>,
    hover: Res<Hover>,
) {
    let (previews, situation) = (&mut *previews, &current.0);
    previews.is_current = playback.is_idle();
    if !previews.is_current {
        return;
    }
    previews.actor = controller.person(situation);
    previews.target = controller.target(situation);
    previews.room = playback.view.map.as_ref().map(|map| (map.depth, map.here));
    if previews.situation != *situation {
        previews.situation = situation.clone();
        (previews.reach, previews.intents) =
            previews.field().map(|field| (reach(field), intents(field))).unwrap_or_default();
    }
    previews.preview = previews.fighter().and_then(|(field, fighter)| {
        let action = hover.action.or_else(|| Some(action_at(hover.cell?, field, fighter)))?;
        Some(Orders::of(field, Command::new(fighter.id, action)))
    });
}

fn reach(field: &Field) -> Vec<(Cell, bool)> {
    let Some(fighter) = field.active() else { return Vec::new() };
    let reach = Reach::new(field, fighter, fighter.steps());
    reach
        .destinations()
        .filter(|arrival| arrival.cell != fighter.at)
        .map(|arrival| (arrival.cell, arrival.dangers > 0))
        .collect()
}

fn intents(field: &Field) -> Vec<(ActorId, Orders)> {
    let monsters = field.fighters.iter().filter(|fighter| fighter.side == Side::Monsters);
    monsters.map(|monster| (monster.id, tactics::intent(field, monster))).collect()
}
