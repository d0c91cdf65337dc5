//! The game being played: inputs in, commands to the rules, events out to playback and storage.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    beat::is_barrier,
    input::{Input, InputQueue},
    input_map::{action_at, action_for, promotion_step, through_door},
    playback::Playback,
};
use crate::{
    content::Stat,
    opponent::{Player, Seats, StandIn},
    rules::{
        Action, ActorId, Cell, Command, Direction, Ending, Event, Referee, Refusal, Side, Situation,
    },
    store::{NewGame, Recorder},
    window::{app_state::Keyboard, keys::Control, redraw::Redraw},
};

/// Exists while a game is on the board.
#[derive(Resource)]
pub(in crate::window) struct Controller {
    recorder: Recorder,
    seats: Seats,
    /// The foe that the player has picked, and between fights the hero.
    chosen: Option<ActorId>,
    /// The doors still to take on the way to a clicked room.
    route: VecDeque<Direction>,
    /// The stat picked on the stairs, until the perk is picked too.
    stat_choice: Option<Stat>,
    /// The last input was to inspect the target.
    inspecting: bool,
    /// The key that may repeat: the last one pressed since this encounter or turn began.
    repeatable: Option<Control>,
}

/// Why the player's input came to nothing, in a sentence.
#[derive(Message, Clone, Debug, PartialEq)]
pub(in crate::window) struct Refused(pub(in crate::window) String);

pub(super) fn update(world: &mut World) {
    world.resource_scope(|world, mut controller: Mut<Controller>| {
        while let Some(input) = world.resource_mut::<InputQueue>().pop_front() {
            controller.handle_input(world, input);
        }
        if matches!(world.resource::<Keyboard>(), Keyboard::Game | Keyboard::Choice) {
            controller.play_unprompted(world);
        }
    });
}

impl Controller {
    pub(super) fn new(recorder: Recorder) -> Self {
        let seats = Seats::new(recorder.game().players, recorder.game().seed);
        Self {
            recorder,
            seats,
            chosen: None,
            route: VecDeque::new(),
            stat_choice: None,
            inspecting: false,
            repeatable: None,
        }
    }

    pub(in crate::window) fn game(&self) -> &NewGame {
        self.recorder.game()
    }

    /// Who is playing for `actor` now.
    pub(in crate::window) fn player(&self, actor: ActorId) -> Player {
        self.seats.player(actor)
    }

    /// Whether the computer is playing while everyone watches.
    pub(in crate::window) fn is_unattended(&self) -> bool {
        self.seats.can_be_taken_back()
    }

    pub(in crate::window) fn stat_choice(&self) -> Option<Stat> {
        self.stat_choice
    }

    pub(in crate::window) fn is_inspecting(&self) -> bool {
        self.inspecting
    }

    /// Every duel has a winner, but the computer's win over a person is nothing to cheer.
    pub(in crate::window) fn is_good_news(&self, ending: Ending) -> bool {
        let is_person = |actor: ActorId| self.game().players[actor.seat()] == Player::Human;
        match ending {
            Ending::Won { winner, loser, .. } => is_person(winner) || !is_person(loser),
            _ => ending.is_victory(),
        }
    }

    /// The hero that a person's commands are for, unless the decision is the computer's.
    pub(in crate::window) fn person(&self, situation: &Situation) -> Option<ActorId> {
        let chosen = match situation {
            Situation::Camp(camp) if camp.promotion.is_none() => {
                self.chosen.filter(|&id| camp.party.iter().any(|hero| hero.id == id))
            }
            _ => None,
        };
        chosen.or(situation.decider()).filter(|&actor| self.player(actor) == Player::Human)
    }

    /// The foe that the attack keys aim at: the picked one, else the nearest.
    pub(in crate::window) fn target(&self, situation: &Situation) -> Option<ActorId> {
        let Situation::Fight(field) = situation else { return None };
        let fighter = field.active()?;
        let picked = field.foes(fighter).find(|foe| Some(foe.id) == self.chosen);
        picked.or_else(|| field.likeliest_target(fighter)).map(|foe| foe.id)
    }

    fn handle_input(&mut self, world: &mut World, input: Input) {
        let mut playback = world.resource_mut::<Playback>();
        match input {
            Input::Press(Control::Autoplay) => return self.toggle_autoplay(world.situation()),
            Input::Hold(control) if self.repeatable != Some(control) || !playback.is_idle() => {
                return;
            }
            Input::Press(control) => self.repeatable = Some(control),
            Input::Hold(_) | Input::Point(_) | Input::Send(_) => {}
        }
        let was_inspecting =
            std::mem::replace(&mut self.inspecting, input == Input::Press(Control::NextTarget));
        self.route.clear();
        if !playback.is_idle() && playback.finish() && !matches!(input, Input::Send(_)) {
            // These were all meant for the situation that has just passed.
            self.repeatable = None;
            return world.resource_mut::<InputQueue>().clear();
        }

        let situation = world.situation();
        let Some(actor) = self.person(situation) else { return };
        let action = match (input, situation) {
            (Input::Send(command), _) => return self.submit(world, command),

            (Input::Press(control), Situation::Camp(camp)) if camp.promotion.is_some() => {
                promotion_step(control, camp, &mut self.stat_choice)
            }
            // The first press inspects the present target, and each one after it the next.
            (Input::Press(Control::NextTarget), Situation::Fight(_)) if !was_inspecting => None,
            (Input::Press(Control::NextTarget), _) => return self.choose_next(situation),
            (Input::Press(control) | Input::Hold(control), Situation::Fight(field)) => {
                let action = action_for(control, situation, self.target(situation));
                action.zip(field.active()).map(|(action, fighter)| match input {
                    Input::Press(_) => through_door(action, field, fighter),
                    _ => action,
                })
            }
            (Input::Press(control) | Input::Hold(control), _) => {
                action_for(control, situation, None)
            }
            (Input::Point(cell), Situation::Fight(field)) => {
                field.active().map(|fighter| action_at(cell, field, fighter))
            }
            (Input::Point(room), Situation::Crawl(crawl)) if crawl.monster.is_some() => Some(
                crawl
                    .monster
                    .filter(|_| room == crawl.room)
                    .map_or(Action::Go(Direction::Up), Action::Attack),
            ),
            (Input::Point(room), _) => return self.plan_route(world, room),
        };
        if let Some(action) = action {
            self.submit(world, Command::new(actor, action));
        }
    }

    fn submit(&mut self, world: &mut World, command: Command) {
        match world.submit(command) {
            Ok(events) => {
                self.seats.observe(command.actor, &events);
                self.publish(world, events);
            }
            Err(refusal) => {
                self.route.clear();
                self.repeatable = None;

                world.write_message(Refused(refusal.to_string()));
            }
        }
    }

    pub(super) fn publish(&mut self, world: &mut World, events: Vec<Event>) {
        self.recorder.record(&events, world.snapshot());
        if events.iter().any(is_barrier) {
            self.route.clear();
            self.repeatable = None;
            self.chosen = None;
        }
        world.resource_mut::<Playback>().enqueue(events);
    }

    /// Plans a walk to a clicked room.
    fn plan_route(&mut self, world: &mut World, room: Cell) {
        let Some(map) = &world.resource::<Playback>().view.map else { return };
        let reason = match map.rooms.route(map.here, |cell| cell == room) {
            Some(doors) => return self.route = doors.into(),
            None if map.rooms.size().contains(room) => {
                "You know no way there: pick a room next to one you have visited.".to_owned()
            }
            None => Refusal::Wall.to_string(),
        };
        world.write_message(Refused(reason));
    }

    fn choose_next(&mut self, situation: &Situation) {
        let (mut choices, current): (Vec<ActorId>, _) = match situation {
            Situation::Fight(field) => (
                field
                    .active()
                    .into_iter()
                    .flat_map(|fighter| field.foes(fighter))
                    .map(|foe| foe.id)
                    .collect(),
                self.target(situation),
            ),
            Situation::Camp(camp) => {
                (camp.party.iter().map(|hero| hero.id).collect(), self.person(situation))
            }
            Situation::Crawl(_) | Situation::Over => return,
        };
        choices.sort_unstable();
        self.chosen = choices.iter().find(|&&id| Some(id) > current).or(choices.first()).copied();
    }

    /// Takes a fight back from the computer, or hands it every hero that a person plays.
    fn toggle_autoplay(&mut self, situation: &Situation) {
        let Situation::Fight(field) = situation else { return };
        if let Some(active) = situation.decider().filter(|_| self.is_unattended()) {
            self.seats.take_back(active);
            return self.recorder.set_players(self.seats.players());
        }
        for hero in field.fighters.iter().filter(|fighter| fighter.side != Side::Monsters) {
            if self.player(hero.id) == Player::Human {
                self.seats.hand_over(hero.id, StandIn { player: Player::Master, turns: None });
            }
        }
    }

    /// Whatever needs no input: the rest of a clicked route, and the computer's turns.
    fn play_unprompted(&mut self, world: &mut World) {
        let idle = world.resource::<Playback>().is_idle();
        if idle && let Some((door, actor)) = self.route.pop_front().zip(world.situation().decider())
        {
            return self.submit(world, Command::new(actor, Action::Go(door)));
        }
        // Against a person the computer moves at once, so that one press skips its whole turn.
        // Left to itself it keeps pace with the screen, so that it stops where it seems to be.
        let keeps_pace = self.is_unattended() || world.resource::<Playback>().view.is_delve();
        while (!keeps_pace || world.resource::<Playback>().is_idle())
            && let Some(command) =
                self.seats.decide(world.situation(), &world.resource::<Playback>().view)
        {
            world.resource_mut::<Redraw>().request();
            if world.situation().check(command).is_err() {
                return self.seats.take_back(command.actor);
            }
            self.submit(world, command);
        }
    }
}
