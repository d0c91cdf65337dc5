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
};
use crate::state::{ActorId, Event, FightView, GameState, GameWorld, StateQuery};

/// A world to play ahead in. Building its systems takes a while, so it is worth keeping.
pub(crate) struct Lookahead {
    world: GameWorld,
    rules: RuleSystems,
    events: Vec<Event>,
}

impl Default for Lookahead {
    fn default() -> Self {
        let mut app = App::empty();
        app.add_plugins((
            engine::plugin,
            combat::plugin,
            effects::plugin,
            loot::plugin,
            delve::fight_plugin,
        ))
        .add_rule(stop_when_decided);
        let mut world = take(app.world_mut());
        let rules = world.remove_resource().unwrap_or_default();
        Self { world: GameWorld::new(world), rules, events: Vec::new() }
    }
}

fn stop_when_decided(_: In<CheckEnding>, mut ctx: RuleContext, query: StateQuery) {
    if is_decided(&query.state()) {
        ctx.tasks.clear();
    }
}

fn is_decided(state: &GameState) -> bool {
    state.is_fight_won() || !state.has_a_hero_standing()
}

impl Lookahead {
    /// Copies `fight`, whose active fighter is to choose.
    pub(crate) fn at<'a>(&'a mut self, fight: &'a FightView<'a>) -> Option<Rehearsal<'a>> {
        let actor = fight.active()?.id;
        self.world.copy(fight);
        self.events.clear();
        Some(Rehearsal { lookahead: self, fight, actor })
    }
}

/// One way for a fight to go on. It can be taken back, to try another.
pub(crate) struct Rehearsal<'a> {
    lookahead: &'a mut Lookahead,
    fight: &'a FightView<'a>,
    actor: ActorId,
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

    /// Ends that turn and any companion's, until every monster has had its own.
    pub(crate) fn pass(&mut self, dice: Assumption) {
        for _ in self.fight.fighters.iter().filter(|fighter| fighter.is_hero()) {
            let state = self.state();
            let Some(active) =
                state.active().map(|active| active.id).filter(|_| !is_decided(&state))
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
        let Lookahead { world, rules, events } = &mut *self.lookahead;
        world.edit(|world| {
            world.insert_resource(Dice::assumed(dice));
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
