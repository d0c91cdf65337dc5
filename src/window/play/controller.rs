//! The game being played: inputs in, commands to the session, events out to the playback.

mod unprompted;

use std::{collections::VecDeque, time::Instant};

use bevy::{prelude::*, tasks::Task};

use super::{
    aiming::{Aimed, Aiming},
    beat::Barrier,
    input::{Input, InputQueue},
    input_map::{action_at, action_for, promotion_step, through_door},
    last_warning::last_warning,
    playback::Playback,
};
use crate::{
    content::{Player, Stat},
    rules::{Action, Command, Lookahead, Refusal, Situation},
    session::{Answer, IN_PERSON, OFFERS_SHIFTED, Played, Seat, Session},
    state::{ActorId, Cell, Direction, Ending, FightView, Fighter, RoomContents},
    window::{app_state::Keyboard, keys::Control, redraw::Redraw},
};

/// Exists while a game is on the board.
#[derive(Resource)]
pub(in crate::window) struct Controller {
    session: Session,
    /// The foe that the player has picked, and between fights the hero.
    chosen: Option<ActorId>,
    /// The foe under the pointer, which the board marks in its place. A key picks it.
    pub(super) pointed_at: Option<ActorId>,
    /// The doors still to take on the way to a clicked room.
    route: VecDeque<Direction>,
    /// The stat picked on the stairs, until the perk is picked too.
    stat_choice: Option<Stat>,
    /// The last input was to inspect the target.
    inspecting: bool,
    /// The key that may repeat: the last one pressed since this encounter or turn began.
    repeatable: Option<Control>,
    /// What the player was last warned against, and how many events there had been.
    warned: Option<(Action, usize)>,
    /// For that warning. The classic games never need one.
    lookahead: Option<Lookahead>,
    /// The computer's decision, while it is being made on another thread.
    thought: Option<Task<Answer>>,
}

/// Why the player's input came to nothing, in a sentence.
#[derive(Message, Clone, Debug, PartialEq)]
pub(in crate::window) struct Refused(pub(in crate::window) String);

pub(super) fn update(
    mut controller: ResMut<Controller>,
    mut playback: ResMut<Playback>,
    mut inputs: ResMut<InputQueue>,
    mut aiming: ResMut<Aiming>,
    mut refusals: MessageWriter<Refused>,
    mut redraw: ResMut<Redraw>,
    keyboard: Res<Keyboard>,
) {
    // A guest's next press is given its meaning once the host has played the last.
    while let Some(input) = inputs.pop_front_if(|_| !controller.session.awaits_host()) {
        refusals.write_batch(
            controller.handle_input(input, &mut playback, &mut inputs, &mut aiming).err(),
        );
    }
    if keyboard.is_playing() && !controller.session.awaits_host() {
        refusals.write_batch(controller.play_unprompted(&mut playback, &mut redraw).err());
    }
}

impl Controller {
    pub(super) fn new(session: Session) -> Self {
        Self {
            session,
            chosen: None,
            pointed_at: None,
            route: VecDeque::new(),
            stat_choice: None,
            inspecting: false,
            repeatable: None,
            warned: None,
            lookahead: None,
            thought: None,
        }
    }

    pub(in crate::window) fn session(&self) -> &Session {
        &self.session
    }

    pub(in crate::window) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub(in crate::window) fn stat_choice(&self) -> Option<Stat> {
        self.stat_choice
    }

    pub(in crate::window) fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub(in crate::window) fn is_inspecting(&self) -> bool {
        self.inspecting
    }

    /// Every duel has a winner, but the computer's or a friend's win over this player is nothing to cheer.
    pub(in crate::window) fn is_good_news(&self, ending: Ending) -> bool {
        let is_person = |actor: ActorId| match self.session.own_hero() {
            Some(own) => actor == own,
            None => self.session.seats().players()[actor.seat()] == Player::Human,
        };
        match ending {
            Ending::Won { winner, loser, .. } => is_person(winner) || !is_person(loser),
            _ => ending.is_victory(),
        }
    }

    /// The hero that a person's commands are for, unless the decision is the computer's.
    pub(in crate::window) fn person(&self, situation: &Situation) -> Option<ActorId> {
        let chosen = match situation {
            Situation::Camp(camp) if camp.promotion.is_none() => {
                let has_picked = |id| matches!(camp.contents, RoomContents::Spoils { takers, .. } if !takers.contains(&id));
                let chosen = self.chosen.filter(|&id| camp.hero(id).is_some() && !has_picked(id));
                self.session.own_hero().or(chosen)
            }
            _ => None,
        };
        chosen
            .or(situation.decider())
            .filter(|&actor| self.session.seats().holder(actor) == Seat::Person)
    }

    /// The foe that the attack keys aim at: the picked one, else the nearest.
    pub(in crate::window) fn target(&self, situation: &Situation) -> Option<ActorId> {
        let Situation::Fight(fight) = situation else { return None };
        let fighter = self.viewpoint(fight)?;
        let picked = fight.foes(fighter).find(|foe| Some(foe.id) == self.chosen);
        picked.or_else(|| fight.likeliest_target(fighter)).map(|foe| foe.id)
    }

    /// Whose foes the player looks at: with a friend always the player's own hero's.
    fn viewpoint<'a>(&self, fight: &'a FightView<'a>) -> Option<&'a Fighter<'a>> {
        self.session.own_hero().and_then(|own| fight.fighter(own)).or(fight.active())
    }

    fn handle_input(
        &mut self,
        input: Input,
        playback: &mut Playback,
        queued: &mut InputQueue,
        aiming: &mut Aiming,
    ) -> Result<(), Refused> {
        match input {
            Input::Press(Control::Autoplay) => {
                if !self.session.allows_stand_ins() {
                    return Err(Refused(IN_PERSON.to_owned()));
                }
                aiming.take();
                self.toggle_autoplay();
                return Ok(());
            }
            Input::Cancel => {
                if aiming.take().is_some() {
                    playback.juncture = playback.juncture.next_turn();
                }
                return Ok(());
            }
            Input::Hold(control) if self.repeatable != Some(control) || !playback.is_idle() => {
                return Ok(());
            }
            Input::Press(control) => self.repeatable = Some(control),
            Input::Hold(_) | Input::Point(_) | Input::Send(_) | Input::Skip => {}
        }
        let was_inspecting =
            std::mem::replace(&mut self.inspecting, input == Input::Press(Control::NextTarget));
        if matches!(input, Input::Press(_)) && !self.inspecting && playback.is_idle() {
            self.chosen = self.pointed_at.or(self.chosen);
        }
        self.route.clear();
        if !playback.is_idle() && playback.skip() && !matches!(input, Input::Send(_)) {
            // These were all meant for the situation that has just passed.
            self.repeatable = None;
            queued.clear();
            return Ok(());
        }

        if let Input::Press(answer @ (Control::Agree | Control::Decline)) = input {
            let played =
                self.session.is_asked().then(|| self.session.answer(answer == Control::Agree));
            return played.map_or(Ok(()), |played| self.take(played, playback));
        }
        let situation = &self.session.situation();
        let Some(actor) = self.person(situation) else {
            if self.inspecting && was_inspecting {
                self.chosen = self.next_choice(situation);
            }
            return Ok(());
        };
        match self.aim(input, situation, aiming)? {
            Aimed::Elsewhere => {}
            Aimed::Adjusted => return Ok(()),
            // Both bring the turn's buttons back, in the place of those that were pressed.
            Aimed::PutAway => {
                playback.juncture = playback.juncture.next_turn();
                queued.retain(|&next| next != input);
                return Ok(());
            }
            Aimed::Use(action) => {
                playback.juncture = playback.juncture.next_turn();
                return self.submit(Command::new(actor, action), playback);
            }
        }
        let action = match (input, situation) {
            (Input::Send(command), _) => return self.submit(command, playback),
            (Input::Skip | Input::Cancel, _) => None,
            (Input::Press(control), Situation::Camp(camp)) if camp.promotion.is_some() => {
                let before = self.stat_choice;
                let action = promotion_step(control, camp, &mut self.stat_choice);
                if self.stat_choice != before {
                    playback.juncture = playback.juncture.next_scene();
                    queued.retain(|&next| next != input);
                }
                action
            }
            // The first press inspects the present target, and each one after it the next.
            (Input::Press(Control::NextTarget), Situation::Fight(_)) if !was_inspecting => None,
            (Input::Press(Control::NextTarget), _) => {
                self.chosen = self.next_choice(situation);
                None
            }
            (Input::Press(control) | Input::Hold(control), Situation::Fight(fight)) => {
                let action = action_for(control, situation, self.target(situation));
                action.zip(fight.active()).map(|(action, fighter)| match input {
                    Input::Press(_) => through_door(action, fight, fighter),
                    _ => action,
                })
            }
            (Input::Press(control) | Input::Hold(control), _) => {
                action_for(control, situation, None)
            }
            (Input::Point(cell), Situation::Fight(fight)) => {
                fight.active().map(|fighter| action_at(cell, fight, fighter))
            }
            (Input::Point(room), Situation::Crawl(crawl)) if let Some(monster) = crawl.monster => {
                Some(if room == crawl.room {
                    Action::Attack(monster)
                } else {
                    Action::Go(Direction::Up)
                })
            }
            (Input::Point(room), _) => return self.plan_route(room, playback),
        };
        let now = self.session.events().len();
        if let Some(action) = action.filter(|&action| self.warned != Some((action, now)))
            && let Some(warning) = last_warning(action, situation, &mut self.lookahead)
        {
            (self.warned, self.repeatable) = (Some((action, now)), None);
            return Err(Refused(format!("{warning} Press again if you mean it.")));
        }
        action.map_or(Ok(()), |action| self.submit(Command::new(actor, action), playback))
    }

    fn aim(
        &self,
        input: Input,
        situation: &Situation,
        aiming: &mut Aiming,
    ) -> Result<Aimed, Refused> {
        let Situation::Fight(fight) = situation else { return Ok(Aimed::Elsewhere) };
        let Some(hero) = fight.active() else { return Ok(Aimed::Elsewhere) };
        let target = self.target(situation).and_then(|id| Some(fight.fighter(id)?.at));
        match input {
            Input::Press(control) | Input::Hold(control) => {
                aiming.press(control, fight, hero, target)
            }
            Input::Point(cell) => {
                aiming.point(cell, fight, hero).map_err(|refusal| refusal.to_string())
            }
            Input::Send(_) | Input::Skip | Input::Cancel => Ok(Aimed::Elsewhere),
        }
        .map_err(Refused)
    }

    fn submit(&mut self, command: Command, playback: &mut Playback) -> Result<(), Refused> {
        if self.session.is_stale_pick(command.action, Instant::now()) {
            return Err(Refused(OFFERS_SHIFTED.to_owned()));
        }
        let played = self.session.submit(Seat::Person, command);
        self.take(played, playback)
    }

    fn take(
        &mut self,
        played: Result<Played, Refusal>,
        playback: &mut Playback,
    ) -> Result<(), Refused> {
        let played = played.map_err(|refusal| {
            self.route.clear();
            self.repeatable = None;
            let advice =
                if refusal == Refusal::ActionUsed { " Move, or end the turn." } else { "" };
            Refused(format!("{refusal}{advice}"))
        })?;
        self.show(played, playback);
        Ok(())
    }

    pub(in crate::window) fn show(&mut self, played: Played, playback: &mut Playback) {
        let events = played.events;
        if events.iter().any(|event| Barrier::of(event, &playback.state()).is_some()) {
            self.route.clear();
            self.repeatable = None;
            // Between fights, whoever has just bought something is still the one who is shopping.
            let is_shopper = |id| self.session.state().heroes().any(|hero| hero.id == id);
            self.chosen = self.chosen.filter(|&id| is_shopper(id));
        }
        playback.enqueue(events);
    }

    /// Plans a walk to a clicked room, or proposes it to a friend.
    fn plan_route(&mut self, room: Cell, playback: &mut Playback) -> Result<(), Refused> {
        let Some(map) = self.session.state().map else { return Ok(()) };
        let reason = if map.rooms.is_locked(room) && map.rooms.hint(room).is_some() {
            Refusal::Locked.to_string()
        } else if map.rooms.size().contains(room) {
            "You know no way there: pick a room next to one you have visited.".to_owned()
        } else {
            Refusal::Wall.to_string()
        };
        let doors = map.rooms.route(map.here, |cell| cell == room).ok_or(Refused(reason))?;
        if self.session.own_hero().is_some() && !doors.is_empty() {
            let played = self.session.propose_walk(&doors);
            return self.take(played, playback);
        }
        self.route = doors.into();
        Ok(())
    }

    fn next_choice(&self, situation: &Situation) -> Option<ActorId> {
        let (mut choices, current): (Vec<ActorId>, _) = match situation {
            Situation::Fight(fight) => (
                fight.foes(self.viewpoint(fight)?).map(|foe| foe.id).collect(),
                self.target(situation),
            ),
            Situation::Camp(camp) => {
                (camp.party.iter().map(|hero| hero.id).collect(), self.person(situation))
            }
            Situation::Crawl(_) | Situation::Interval(_) | Situation::Over => return None,
        };
        choices.sort_unstable();
        choices.iter().find(|&&id| Some(id) > current).or(choices.first()).copied()
    }
}
