//! What every rule has at hand: the queue, the dice, and ways to say what has happened.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    dice::Dice,
    tasks::{AddRule, Tasks},
};
use crate::{
    content::{Modifier, effects::Trigger},
    state::{ActorId, Blow, Detail, Event, apply},
};

pub(super) fn plugin(app: &mut App) {
    // Either can also be queued, when it has to wait for another task.
    app.init_resource::<EventLog>()
        .add_rule(|In(detail): In<Detail>, mut ctx: RuleContext| ctx.report(detail))
        .add_rule(|In(occasion): In<Occasion>, mut ctx: RuleContext| ctx.announce(occasion));
}

/// The events of the current command.
#[derive(Resource, Default)]
pub(crate) struct EventLog(pub(crate) Vec<Event>);

/// A trigger, as it happens to one fighter. Observers act on it, so combat knows nothing of effects.
#[derive(bevy::prelude::Event, Clone, Copy)]
pub(crate) struct Occasion {
    pub(crate) trigger: Trigger,
    pub(crate) owner: ActorId,
    pub(crate) other: Option<ActorId>,
    pub(crate) blow: Option<Blow>,
    pub(crate) missed_by: Modifier,
    /// Several kills at once are one occasion, whose amounts count so many times.
    pub(crate) times: u8,
}

impl Occasion {
    pub(crate) fn new(trigger: Trigger, owner: ActorId, other: Option<ActorId>) -> Self {
        Self { trigger, owner, other, blow: None, missed_by: Modifier(0), times: 1 }
    }
}

/// A rule's only means of changing anything.
#[derive(SystemParam)]
pub(crate) struct RuleContext<'w, 's> {
    pub(crate) tasks: ResMut<'w, Tasks>,
    pub(crate) dice: ResMut<'w, Dice>,
    commands: Commands<'w, 's>,
}

impl RuleContext<'_, '_> {
    /// Logs an event, and applies it as soon as this system returns.
    pub(crate) fn report(&mut self, event: impl Into<Event>) {
        let event = event.into();
        self.commands.queue(move |world: &mut World| {
            apply(world, &event);
            world.resource_mut::<EventLog>().0.push(event);
        });
    }

    /// Tells the observers, once the events reported so far are applied. What they queue as next
    /// comes before anything that this system has queued.
    pub(crate) fn announce(&mut self, occasion: Occasion) {
        self.commands.trigger(occasion);
    }
}
