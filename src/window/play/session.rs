//! The game being played: wishes in, commands to the rules, events out to playback and storage.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    beat::is_barrier,
    input::{Wish, Wishes},
    intent::{action_at, action_for, through_door},
    outlook::Outlook,
    playback::Playback,
    reel::Reel,
};
use crate::{
    opponent::{Computer, Player},
    rules::{
        Action, ActorId, Cell, Command, Direction, Event, Referee, Refusal, Scenario, Situation,
    },
    store::{NewGame, Recorder, Replay, SavedGame},
    window::{
        keys::Control,
        profile::Profile,
        pulse::Pulse,
        scene::{Keyboard, Scene},
    },
};

/// Something to show on the board.
#[derive(Clone)]
pub(in crate::window) enum Start {
    New(Box<NewGame>),
    Saved(Box<SavedGame>),
    Replay(Box<Replay>),
}

/// Exists while a game is on the board.
#[derive(Resource)]
pub(in crate::window) struct Session {
    recorder: Recorder,
    computer: Computer,
    /// The sides that a person has lent to the computer, and can take back.
    lent: [bool; 2],
    /// The foe that the player has picked, and between fights the hero.
    chosen: Option<ActorId>,
    /// The doors still to take on the way to a clicked room.
    route: VecDeque<Direction>,
    /// Whether the key that is down was pressed since the last encounter or turn began.
    may_repeat: bool,
}

/// Why the player's wish came to nothing, in a sentence.
#[derive(Message, Clone, Debug, PartialEq)]
pub(in crate::window) struct Refused(pub(in crate::window) String);

/// Puts away whatever is on the board, and shows the title.
pub(in crate::window) fn leave(world: &mut World) {
    world.remove_resource::<Session>();
    world.remove_resource::<Reel>();
    world.clear_game();
    world.resource_mut::<Wishes>().clear();
    world.resource_mut::<Playback>().reset(&[]);
    world.insert_resource(Outlook::default());
    world.resource_mut::<NextState<Scene>>().set(Scene::Title);
}

impl Start {
    /// Replaces whatever is on the board.
    pub(in crate::window) fn apply(self, world: &mut World) {
        leave(world);
        world.resource_mut::<NextState<Scene>>().set(Scene::Board);
        let profile = world.resource::<Profile>();
        match self {
            Self::New(game) => {
                let mut session =
                    Session::new(Recorder::begin(&profile.store, (*game).clone(), &profile.log));
                let events = world.begin(&game.setup, game.seed);
                session.publish(world, events);
                world.insert_resource(session);
            }
            Self::Saved(saved) => {
                let session = Session::new(Recorder::resume(&profile.store, &saved, &profile.log));
                world.resource_mut::<Playback>().reset(&saved.events);
                world.restore(saved.snapshot);
                world.insert_resource(session);
            }
            Self::Replay(replay) => world.insert_resource(Reel::new(*replay)),
        }
    }
}

pub(super) fn obey(world: &mut World) {
    world.resource_scope(|world, mut session: Mut<Session>| {
        while let Some(wish) = world.resource_mut::<Wishes>().pop_front() {
            session.hear(world, wish);
        }
        if matches!(world.resource::<Keyboard>(), Keyboard::Game | Keyboard::Choice) {
            session.carry_on(world);
        }
    });
}

impl Session {
    fn new(recorder: Recorder) -> Self {
        let computer = Computer::new(recorder.game().seed);
        Self {
            recorder,
            computer,
            lent: [false; 2],
            chosen: None,
            route: VecDeque::new(),
            may_repeat: false,
        }
    }

    pub(in crate::window) fn game(&self) -> &NewGame {
        self.recorder.game()
    }

    pub(in crate::window) fn is_duel(&self) -> bool {
        matches!(self.game().setup.scenario(), Scenario::Duel { .. })
    }

    /// Who is playing for `actor` now.
    pub(in crate::window) fn player(&self, actor: ActorId) -> Player {
        let side = usize::from(actor != ActorId::FIRST);
        match (self.is_duel(), self.lent[side]) {
            (false, _) => Player::Human,
            (true, true) => Player::Master,
            (true, false) => self.game().players[side],
        }
    }

    pub(in crate::window) fn is_lent(&self) -> bool {
        self.lent.contains(&true)
    }

    /// The hero that the player's commands are for.
    pub(in crate::window) fn actor(&self, situation: &Situation) -> Option<ActorId> {
        match situation {
            Situation::Camp(camp) if camp.promotion.is_none() => self
                .chosen
                .filter(|&id| camp.party.iter().any(|hero| hero.id == id))
                .or(situation.decider()),
            _ => situation.decider(),
        }
    }

    /// The foe that the attack keys aim at: the picked one, else the nearest.
    pub(in crate::window) fn target(&self, situation: &Situation) -> Option<ActorId> {
        let Situation::Fight(field) = situation else { return None };
        let fighter = field.active()?;
        let picked = field.foes(fighter).find(|foe| Some(foe.id) == self.chosen);
        picked.or_else(|| field.nearest_foe(fighter)).map(|foe| foe.id)
    }

    fn hear(&mut self, world: &mut World, wish: Wish) {
        let mut playback = world.resource_mut::<Playback>();
        match wish {
            Wish::Press(Control::Autoplay) => return self.lend_or_reclaim(world.situation()),
            Wish::Hold(_) if !self.may_repeat || !playback.is_idle() => return,
            Wish::Hold(_) | Wish::Send(_) => {}
            Wish::Press(_) | Wish::Point(_) => self.may_repeat = true,
        }
        self.route.clear();
        if !playback.is_idle() && playback.finish() && !matches!(wish, Wish::Send(_)) {
            // These were all meant for the situation that has just passed.
            self.may_repeat = false;
            return world.resource_mut::<Wishes>().clear();
        }

        let situation = world.situation();
        let Some(actor) = self.actor(situation) else { return };
        let action = match (wish, situation) {
            (Wish::Send(command), _) => return self.submit(world, command),

            _ if self.player(actor) != Player::Human => None,
            (Wish::Press(Control::NextTarget), _) => return self.choose_next(situation),
            (Wish::Press(control) | Wish::Hold(control), Situation::Fight(field)) => {
                let action = action_for(control, situation, self.target(situation));
                action.zip(field.active()).map(|(action, fighter)| match wish {
                    Wish::Press(_) => through_door(action, field, fighter),
                    _ => action,
                })
            }
            (Wish::Press(control) | Wish::Hold(control), _) => action_for(control, situation, None),
            (Wish::Point(cell), Situation::Fight(field)) => {
                field.active().map(|fighter| action_at(cell, field, fighter))
            }
            (Wish::Point(room), Situation::Crawl(crawl)) if crawl.monster.is_some() => Some(
                crawl
                    .monster
                    .filter(|_| room == crawl.room)
                    .map_or(Action::Go(Direction::Up), Action::Attack),
            ),
            (Wish::Point(room), _) => return self.set_out(world, room),
        };
        if let Some(action) = action {
            self.submit(world, Command::new(actor, action));
        }
    }

    fn submit(&mut self, world: &mut World, command: Command) {
        match world.submit(command) {
            Ok(events) => self.publish(world, events),
            Err(refusal) => {
                self.route.clear();
                self.may_repeat = false;
                world.write_message(Refused(refusal.to_string()));
            }
        }
    }

    fn publish(&mut self, world: &mut World, events: Vec<Event>) {
        self.recorder.record(&events, world.snapshot());
        if events.iter().any(is_barrier) {
            self.route.clear();
            self.may_repeat = false;
            self.chosen = None;
        }
        world.resource_mut::<Playback>().enqueue(events);
    }

    /// Plans a walk to a clicked room.
    fn set_out(&mut self, world: &mut World, room: Cell) {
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
                (camp.party.iter().map(|hero| hero.id).collect(), self.actor(situation))
            }
            Situation::Crawl(_) | Situation::Over => return,
        };
        choices.sort_unstable();
        self.chosen = choices.iter().find(|&&id| Some(id) > current).or(choices.first()).copied();
    }

    /// Takes back what was lent. Otherwise lends every person's side, or with none takes a side over.
    fn lend_or_reclaim(&mut self, situation: &Situation) {
        let players = self.game().players;
        if self.is_lent() || !self.is_duel() {
            self.lent = [false; 2];
        } else if players.contains(&Player::Human) {
            self.lent = players.map(|player| player == Player::Human);
        } else if let Some(actor) = situation.decider() {
            let mut players = players;
            players[usize::from(actor != ActorId::FIRST)] = Player::Human;
            self.recorder.set_players(players);
        }
    }

    /// Whatever needs no input: the rest of a clicked route, and the computer's turns.
    fn carry_on(&mut self, world: &mut World) {
        let idle = world.resource::<Playback>().is_idle();
        if idle && let Some((door, actor)) = self.route.pop_front().zip(world.situation().decider())
        {
            return self.submit(world, Command::new(actor, Action::Go(door)));
        }
        // Against a person the computer moves at once, so that one press skips its whole turn.
        // Left to itself it keeps pace with the screen, so that it can be stopped where it seems to be.
        let has_opponent = [ActorId::FIRST, ActorId::SECOND]
            .iter()
            .any(|&actor| self.player(actor) == Player::Human);
        while (idle || has_opponent)
            && let Situation::Fight(field) = world.situation()
            && let Some(command) = field
                .active()
                .and_then(|fighter| self.computer.decide(self.player(fighter.id), field))
            && let Ok(events) = world.submit(command)
        {
            self.publish(world, events);
            world.resource_mut::<Pulse>().keep_moving();
            if !has_opponent {
                break;
            }
        }
    }
}
