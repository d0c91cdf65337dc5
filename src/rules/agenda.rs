//! How the rule systems hand work to one another.
//!
//! An accepted command becomes a few tasks. Each rule is a system that takes its own type of task
//! from the front of the [`Agenda`], and may put follow-ups there. So a free blow can interrupt a
//! walk, although walking and attacking are separate systems.

use std::{any::Any, collections::VecDeque};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{dice::Dice, event::Event};

/// The tasks still to be done for the current command. It is empty between commands.
#[derive(Resource, Default)]
pub(crate) struct Agenda(VecDeque<Box<dyn Any + Send + Sync>>);

impl Agenda {
    /// An agenda of one task.
    pub(crate) fn of(task: impl Any + Send + Sync) -> Self {
        let mut agenda = Self::default();
        agenda.push(task);
        agenda
    }

    /// Adds a task after all others.
    pub(crate) fn push(&mut self, task: impl Any + Send + Sync) {
        self.0.push_back(Box::new(task));
    }

    /// Adds a task before all others. Of several interruptions, the last added is done first.
    pub(crate) fn interrupt(&mut self, task: impl Any + Send + Sync) {
        self.0.push_front(Box::new(task));
    }

    fn starts_with<Task: Any>(&self) -> bool {
        self.0.front().is_some_and(|task| task.is::<Task>())
    }

    /// Takes the first task, if it is a `Task`.
    pub(crate) fn take<Task: Any>(&mut self) -> Option<Task> {
        let task = self.0.pop_front_if(|task| task.is::<Task>())?;
        task.downcast().ok().map(|task| *task)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

/// Run condition: the first task is a `Task`.
pub(crate) fn due<Task: Any>(agenda: Res<Agenda>) -> bool {
    agenda.starts_with::<Task>()
}

/// Run condition: no task is left.
pub(super) fn is_done(agenda: Res<Agenda>) -> bool {
    agenda.is_empty()
}

/// The events of the current command.
#[derive(Resource, Default)]
pub(crate) struct Chronicle(pub(crate) Vec<Event>);

/// What every rule has at hand: its task, the dice, and a way to report.
#[derive(SystemParam)]
pub(crate) struct Table<'w> {
    pub(crate) agenda: ResMut<'w, Agenda>,
    pub(crate) dice: ResMut<'w, Dice>,
    chronicle: ResMut<'w, Chronicle>,
}

impl Table<'_> {
    pub(crate) fn report(&mut self, event: impl Into<Event>) {
        self.chronicle.0.push(event.into());
    }
}
