//! Playing ahead on a copy of a fight, with the rules' own systems and with dice that are assumed.
//!
//! Previews, monsters' intents and the computer player all come from here, so none of them can
//! disagree with the rules, and none can see the real dice.

use std::mem::take;

use bevy::prelude::*;

use super::{
    combat::{self, turn_order::EndTurn},
    delve, effects,
    engine::{
        self, AddRule, Assumption, CheckEnding, Dice, EventLog, RuleContext, RuleSystems, Tasks,
    },
    loot,
    plan::Plan,
    tourney,
};
use crate::state::{ActorId, Event, FightView, GameState, GameWorld, Side, StateQuery};

/// A world to play ahead in. Building its systems takes a while, so it is worth keeping.
#[derive(Default)]
pub(crate) struct Lookahead {
    world: GameWorld,
    rules: RuleSystems,
    events: Vec<Event>,
    /// Whether the world has Tourney's rules or Delve's, once it has any.
    is_for_tourney: Option<bool>,
}

fn stop_when_decided(_: In<CheckEnding>, mut ctx: RuleContext, query: StateQuery) {
    if query.state().is_fight_decided() {
        ctx.tasks.clear();
    }
}

impl Lookahead {
    /// Copies `fight`, whose active fighter is to choose.
    pub(crate) fn at<'a>(&'a mut self, fight: &'a FightView<'a>) -> Option<Rehearsal<'a>> {
        let chooser = fight.active()?;
        let is_tourney = fight.game.tourney.is_some();
        if self.is_for_tourney.replace(is_tourney) != Some(is_tourney) {
            self.build(if is_tourney { tourney::fight_plugin } else { delve::fight_plugin });
        }
        self.world.copy(fight);
        self.events.clear();
        Some(Rehearsal { lookahead: self, fight, actor: chooser.id, side: chooser.side })
    }

    fn build(&mut self, mode_plugin: fn(&mut App)) {
        let mut app = App::empty();
        app.add_plugins((
            engine::plugin,
            combat::plugin,
            effects::plugin,
            loot::plugin,
            mode_plugin,
        ))
        .add_rule(stop_when_decided);
        let mut world = take(app.world_mut());
        self.rules = world.remove_resource().unwrap_or_default();
        self.world = GameWorld::new(world);
    }
}

/// One way for a fight to go on. It can be taken back, to try another.
pub(crate) struct Rehearsal<'a> {
    lookahead: &'a mut Lookahead,
    fight: &'a FightView<'a>,
    actor: ActorId,
    side: Side,
}

impl Rehearsal<'_> {
    /// Goes back to the real fight.
    pub(crate) fn rewind(&mut self) {
        self.lookahead.world.restore(self.fight);
        self.lookahead.events.clear();
    }

    /// Plays `plan` for the fighter who is choosing, short of ending its turn.
    pub(crate) fn play(&mut self, plan: &Plan, dice: Assumption) {
        let actor = self.actor;
        self.run(dice, |tasks| Plan { ends_turn: false, ..plan.clone() }.queue(actor, tasks));
    }

    /// Ends that turn and any companion's, until every monster has had its own or a rival's begins.
    pub(crate) fn pass(&mut self, dice: Assumption) {
        for _ in 0..self.fight.fighters.iter().filter(|fighter| fighter.side == self.side).count() {
            let state = self.state();
            let Some(active) =
                state.active().map(|active| active.id).filter(|_| !state.is_fight_decided())
            else {
                return;
            };
            let began =
                |event: &Event| matches!(*event, Event::TurnBegan { actor, .. } if actor == active);
            if self.events().iter().filter(|event| began(event)).count()
                > usize::from(active != self.actor)
            {
                return;
            }
            self.run(dice, |tasks| tasks.last(EndTurn(active)));
        }
    }

    fn run(&mut self, dice: Assumption, queue: impl FnOnce(&mut Tasks)) {
        let (Lookahead { world, rules, events, .. }, side) = (&mut *self.lookahead, self.side);
        world.edit(|world| {
            world.insert_resource(Dice::assumed(dice, side));
            queue(&mut world.resource_mut());
            rules.run(world);
            events.append(&mut world.resource_mut::<EventLog>().0);
        });
    }

    /// The copy as it is now. It has no map, and none who had fallen before.
    pub(crate) fn state(&self) -> GameState<'_> {
        self.lookahead.world.state()
    }

    /// All that has happened since the real fight.
    pub(crate) fn events(&self) -> &[Event] {
        &self.lookahead.events
    }
}
