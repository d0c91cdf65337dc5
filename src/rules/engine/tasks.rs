//! How the rule systems hand work to one another.
//!
//! A task is a value of any type, and its rule is the one system that takes that type as its input.
//! A rule may queue more tasks. So a free blow can interrupt a walk, although walking and attacking
//! are separate systems.

use std::{
    any::{Any, TypeId, type_name},
    collections::VecDeque,
};

use bevy::{ecs::system::RunSystemError, prelude::*, utils::TypeIdMap};

type AnyTask = Box<dyn Any + Send + Sync>;

/// The tasks still to be done for the current command, each with the name of its type.
#[derive(Resource, Default)]
pub(crate) struct Tasks(VecDeque<(AnyTask, &'static str)>);

impl Tasks {
    /// Queues a task before all others. Of several, the one added last is done first.
    pub(crate) fn next<T: Any + Send + Sync>(&mut self, task: T) {
        self.0.push_front((Box::new(task), type_name::<T>()));
    }

    /// Queues some tasks before all others, to be done in their own order.
    pub(crate) fn next_all<T: Any + Send + Sync>(&mut self, tasks: Vec<T>) {
        tasks.into_iter().rev().for_each(|task| self.next(task));
    }

    /// The same as [`Self::next`], unless a task of this type is waiting already.
    pub(crate) fn next_once<T: Any + Send + Sync>(&mut self, task: T) {
        if !self.0.iter().any(|(waiting, _)| waiting.is::<T>()) {
            self.next(task);
        }
    }

    /// Queues a task after all others.
    pub(crate) fn last<T: Any + Send + Sync>(&mut self, task: T) {
        self.0.push_back((Box::new(task), type_name::<T>()));
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

type Rule = Box<dyn FnMut(AnyTask, &mut World) -> Result<(), RunSystemError> + Send + Sync>;

/// The system for each type of task.
#[derive(Resource, Default)]
pub(crate) struct RuleSystems(TypeIdMap<Rule>);

impl RuleSystems {
    /// Runs the queue until it is empty. A rule's events are applied before the next one runs.
    ///
    /// # Panics
    ///
    /// If a task has no rule, or its rule cannot run. No input can cause that, and to go on would
    /// save a game in which half a command was played.
    pub(crate) fn run(&mut self, world: &mut World) {
        while let Some((task, name)) = world.resource_mut::<Tasks>().0.pop_front() {
            let Some(rule) = self.0.get_mut(&(*task).type_id()) else {
                panic!("no rule is registered for the task {name}");
            };
            if let Err(error) = rule(task, world) {
                panic!("the rule for the task {name} cannot run: {error}");
            }
        }
    }
}

/// Registers rules with an app.
pub(crate) trait AddRule {
    /// Makes `system` the rule for the type of task that it takes.
    fn add_rule<T: Any, M>(&mut self, system: impl IntoSystem<In<T>, (), M>) -> &mut Self;
}

impl AddRule for App {
    fn add_rule<T: Any, M>(&mut self, system: impl IntoSystem<In<T>, (), M>) -> &mut Self {
        let mut system = IntoSystem::into_system(system);
        system.initialize(self.world_mut());
        let rule: Rule = Box::new(move |task, world| {
            system.run(*task.downcast().expect("rules are looked up by their task's type"), world)
        });
        let earlier =
            self.world_mut().resource_mut::<RuleSystems>().0.insert(TypeId::of::<T>(), rule);
        assert!(earlier.is_none(), "two rules are registered for the task {}", type_name::<T>());
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Forgotten;

    #[test]
    #[should_panic = "no rule is registered for the task groanhold::rules::engine::tasks::tests::Forgotten"]
    fn a_task_without_a_rule_is_named_at_once() {
        let mut world = World::new();
        world.get_resource_or_init::<Tasks>().next(Forgotten);
        RuleSystems::default().run(&mut world);
    }
}
