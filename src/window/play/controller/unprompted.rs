//! Play that takes no input: the computer's, the rest of a route, and the end of a spent turn.

use bevy::tasks::{AsyncComputeTaskPool, TaskPool, futures::check_ready};

use super::{Controller, Refused};
use crate::{
    content::{Player, Steps},
    rules::{Action, Command, DelveAction, Situation},
    session::{Played, Seat, StandIn},
    state::ActorId,
    window::{play::playback::Playback, redraw::Redraw},
};

impl Controller {
    /// Takes a fight back from the computer, or hands it every hero that a person plays.
    pub(super) fn toggle_autoplay(&mut self) {
        let Situation::Fight(fight) = self.session.situation() else { return };
        let seats = self.session.seats();
        if seats.is_unattended() {
            return self.session.take_back();
        }
        let heroes = fight.fighters.iter().filter(|fighter| fighter.is_hero()).map(|hero| hero.id);
        let own: Vec<ActorId> = heroes.filter(|&hero| seats.holder(hero) == Seat::Person).collect();
        for hero in own {
            self.session.hand_over(hero, StandIn { player: Player::Master, turns: None });
        }
    }

    /// In a tactical fight, whether the hero has nothing left to do but end the turn.
    fn is_turn_spent(&self) -> bool {
        let (state, situation) = (self.session.state(), self.session.situation());
        state.active().filter(|_| state.is_tactical()).is_some_and(|hero| {
            let may = |action| situation.check(Command::new(hero.id, action)).is_ok();
            let is_spent = hero.has_acted() && hero.steps() == Steps(0);
            is_spent && !may(DelveAction::Drink.into()) && !may(Action::Run)
        })
    }

    /// Whatever needs no input: the rest of a clicked route, the end of a spent turn, and the computer's turns.
    pub(super) fn play_unprompted(
        &mut self,
        playback: &mut Playback,
        redraw: &mut Redraw,
    ) -> Result<(), Refused> {
        if playback.is_idle()
            && let Some((door, (actor, _))) = self.route.pop_front().zip(self.session.awaited())
        {
            return self.submit(Command::new(actor, Action::Go(door)), playback);
        }
        if let Some(actor) = self.person(&self.session.situation()).filter(|_| self.is_turn_spent())
        {
            self.submit(Command::new(actor, Action::EndTurn), playback)?;
        }
        // Against a person the computer moves at once, so that one press skips its whole turn.
        // Left to itself it keeps pace with the screen, so that it stops where it seems to be.
        let keeps_pace = self.session.seats().is_unattended();
        while (!keeps_pace || playback.is_idle())
            && let Some(played) = self.play_computer()
        {
            redraw.request();
            self.show(played, playback);
        }
        if self.is_thinking() {
            redraw.request();
        }
        Ok(())
    }

    /// Plays one command of the computer's, as soon as it has one. Long thought never holds up a frame.
    fn play_computer(&mut self) -> Option<Played> {
        if let Some(thought) = &mut self.thought {
            let answer = check_ready(thought)?;
            self.thought = None;
            if let Some(played) = self.session.play_answer(answer) {
                return Some(played);
            }
        }
        let Some(question) = self.session.question() else { return self.session.play_computer() };
        let pool = AsyncComputeTaskPool::get_or_init(TaskPool::default);
        self.thought = Some(pool.spawn(async { question.think() }));
        None
    }
}
