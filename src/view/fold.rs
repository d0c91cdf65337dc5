//! How each event changes the view.

use super::{ActorView, Culprit, FightView, Find, MapView, Mode, Rooms, TurnView, View};
use crate::{
    content::{Hp, Name, Steps, Theme, Trait, Turns},
    rules::{ActorId, Blow, Board, Cell, Cure, DelveEvent, Depth, Event, Harm, Hoard, Round, Size},
};

impl View {
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::DuelBegan { pace, ref board } => {
                self.mode = Some(Mode::Duel(pace));
                self.begin_fight(board, None);
            }
            Event::DungeonBegan { size, goal } => {
                self.mode = Some(Mode::Dungeon { goal });
                self.begin_map(None, Depth(1), Theme::Keep, size, Cell::default());
            }
            Event::Joined { ref sheet, at } => {
                let sheet = (**sheet).clone();
                if let Some(fight) = self.fight.as_mut().filter(|fight| !fight.order.is_empty()) {
                    fight.order.push(sheet.id);
                }
                self.actors.push(ActorView {
                    sheet,
                    at,
                    disarmed: Turns(0),
                    braced: false,
                    fallen: false,
                });
            }
            Event::InitiativeRolled { .. } | Event::InitiativeTied { .. } => {}
            Event::OrderSettled { ref order } => {
                self.change_fight(|fight| fight.order.clone_from(order))
            }
            Event::TurnBegan { actor, round, steps } => {
                self.change(actor, |actor| actor.braced = false);
                self.change_fight(|fight| {
                    fight.round = round;
                    fight.turn = Some(TurnView { actor, steps_left: steps, action_left: true });
                });
            }
            Event::Moved { actor, ref path, steps_left } => {
                self.walk(actor, path.last().copied(), steps_left)
            }
            Event::TookBack { actor, to, steps_left } => self.walk(actor, Some(to), steps_left),
            Event::Attacked { attacker, target, blow, damage, hp, .. } => {
                if blow == Blow::Action {
                    self.set_action_left(false);
                }
                if damage.is_some() {
                    self.wound(target, hp, self.culprit(attacker));
                }
            }
            Event::DisarmTried { target, turns, .. } => {
                self.set_action_left(false);
                self.change(target, |target| target.disarmed = turns.unwrap_or(target.disarmed));
            }
            Event::DisarmTicked { actor, turns_left } => {
                // The turn is over, so a weapon that returns now cannot be used in it.
                self.set_action_left(false);
                self.change(actor, |actor| actor.disarmed = turns_left);
            }
            Event::Fell { actor } => {
                self.change(actor, |actor| actor.fallen = true);
                if self.fight.is_none() && self.actor(actor).is_some_and(|actor| !actor.is_hero()) {
                    self.mark_room(Find::Bones);
                }
            }
            Event::RoomEntered { room, .. } => self.enter(room),
            Event::Struck { attacker, target, hp, .. } => {
                self.wound(target, hp, self.culprit(attacker))
            }
            Event::Ran { monster, .. } => {
                self.actors.retain(|actor| actor.sheet.id != monster);
                self.mark_room(Find::Tracks);
            }
            Event::GoldFound { total, .. } => {
                self.purse.gold = total;
                self.change_fight(|fight| fight.hoard = None);
                if !self.is_delve() {
                    self.mark_room(Find::Gold);
                }
            }
            Event::ElixirDrunk { actor, hp, .. } => self.drink(actor, hp),
            Event::Ended { ending } => {
                self.ending = Some(ending);
                self.change_fight(|fight| fight.turn = None);
            }
            Event::Delve(ref event) => self.apply_delve(event),
        }
    }

    fn apply_delve(&mut self, event: &DelveEvent) {
        match *event {
            DelveEvent::Began { toll, fee, floors, elixirs } => {
                self.mode = Some(Mode::Delve { toll, fee, floors });
                self.purse.elixirs = elixirs;
            }
            DelveEvent::FloorEntered { depth, ref name, theme, size, start } => {
                self.begin_map(Some(name.clone()), depth, theme, size, start);
            }
            DelveEvent::Surveyed { room, feature, ref doors } => {
                let Some(room) = self.map.as_mut().map(|map| map.rooms.visit(room)) else { return };
                room.doors = Some(doors.clone());
                if (room.find, Find::from(feature)) != (Find::Start, Find::Nothing) {
                    room.find = feature.into();
                }
            }
            DelveEvent::ElixirFound { carried } => self.purse.elixirs = carried,
            DelveEvent::FightBegan { ref board, hoard } => self.begin_fight(board, hoard),
            DelveEvent::Deployed { actor, at: to }
            | DelveEvent::Shoved { actor, to }
            | DelveEvent::Blinked { actor, to } => {
                self.change(actor, |actor| actor.at = Some(to));
            }
            DelveEvent::Hurt { actor, by, hp, .. } => {
                self.wound(actor, hp, (by == Harm::Spikes).then_some(Culprit::Spikes))
            }
            DelveEvent::Healed { actor, by, hp, .. } => self.change(actor, |actor| {
                actor.set_hp(hp);
                actor.fallen = false;
                if by == Cure::Relentless {
                    actor.sheet.traits = actor.sheet.traits.without(Trait::Relentless);
                }
            }),
            DelveEvent::Braced { actor } => self.change(actor, |actor| actor.braced = true),
            DelveEvent::ActionRegained { .. } => self.set_action_left(true),
            DelveEvent::Summoned { .. } => self.set_action_left(false),
            DelveEvent::Fled { actor, .. } => self.change(actor, |actor| actor.at = None),
            DelveEvent::FightEnded { won } => self.end_fight(won),
            DelveEvent::Bought { purse, .. } => self.purse = purse,
            DelveEvent::Prayed { .. } => self.mark_room(Find::SpentShrine),
            DelveEvent::Improved { ref sheet, .. } => {
                self.change(sheet.id, |actor| actor.sheet = (**sheet).clone())
            }
            DelveEvent::Paid { left, .. } => self.purse.gold = left,
        }
    }

    pub(crate) fn is_delve(&self) -> bool {
        matches!(self.mode, Some(Mode::Delve { .. }))
    }

    fn change(&mut self, id: ActorId, change: impl FnOnce(&mut ActorView)) {
        if let Some(actor) = self.actors.iter_mut().find(|actor| actor.sheet.id == id) {
            change(actor);
        }
    }

    fn change_fight(&mut self, change: impl FnOnce(&mut FightView)) {
        if let Some(fight) = &mut self.fight {
            change(fight);
        }
    }

    fn change_turn(&mut self, change: impl FnOnce(&mut TurnView)) {
        if let Some(turn) = self.fight.as_mut().and_then(|fight| fight.turn.as_mut()) {
            change(turn);
        }
    }

    fn set_action_left(&mut self, action_left: bool) {
        self.change_turn(|turn| turn.action_left = action_left);
    }

    fn begin_fight(&mut self, board: &Board, hoard: Option<Hoard>) {
        self.fight = Some(FightView {
            board: board.clone(),
            hoard,
            order: Vec::new(),
            round: Round(0),
            turn: None,
        });
    }

    fn end_fight(&mut self, won: bool) {
        self.fight = None;
        self.actors.retain(ActorView::is_hero);
        for hero in &mut self.actors {
            (hero.at, hero.disarmed, hero.braced) = (None, Turns(0), false);
        }
        if won {
            self.mark_room(Find::Bones);
        }
    }

    fn begin_map(
        &mut self,
        name: Option<Name>,
        depth: Depth,
        theme: Theme,
        size: Size,
        start: Cell,
    ) {
        let map = MapView {
            name,
            depth,
            theme,
            rooms: Rooms::new(size, start),
            route: vec![start],
            here: start,
        };
        self.floors_above.extend(self.map.replace(map));
    }

    fn walk(&mut self, actor: ActorId, to: Option<Cell>, steps_left: Steps) {
        self.change(actor, |actor| actor.at = to.or(actor.at));
        self.change_turn(|turn| turn.steps_left = steps_left);
    }

    fn enter(&mut self, room: Cell) {
        self.actors.retain(ActorView::is_hero);
        for hero in &mut self.actors {
            hero.at = hero.at.map(|_| room);
        }
        if let Some(map) = &mut self.map {
            map.here = room;
            map.route.push(room);
            map.rooms.visit(room);
        }
    }

    fn mark_room(&mut self, find: Find) {
        if let Some(map) = &mut self.map {
            map.rooms.visit(map.here).find = find;
        }
    }

    fn culprit(&self, attacker: ActorId) -> Option<Culprit> {
        self.actor(attacker).map(|attacker| Culprit::Actor(attacker.sheet.name.clone()))
    }

    fn wound(&mut self, target: ActorId, hp: Hp, by: Option<Culprit>) {
        self.change(target, |target| target.set_hp(hp));
        if by.is_some() && self.actor(target).is_some_and(ActorView::is_hero) {
            self.last_harm = by;
        }
    }

    fn drink(&mut self, actor: ActorId, hp: Hp) {
        self.change(actor, |actor| actor.set_hp(hp));
        if !self.is_delve() {
            return self.mark_room(Find::Elixir);
        }
        self.purse.elixirs = self.purse.elixirs.saturating_sub(1);
        if self.actor(actor).is_some_and(|actor| actor.sheet.traits.drinking_takes_action()) {
            self.set_action_left(false);
        }
    }
}

impl ActorView {
    fn set_hp(&mut self, hp: Hp) {
        self.sheet.health.current = hp.min(self.sheet.health.max);
    }
}
