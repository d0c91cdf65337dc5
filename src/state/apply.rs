//! The one writer of a game's components. It knows no rule: each event states its result.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    board::{Board, Terrain},
    components::{
        ActiveTurn, ActorId, Cooldowns, Disarmed, DroppedWeapon, Fallen, Health, Initiative,
        LastAttacker, Monster, Position, Status, Statuses, Traits, WindUp,
    },
    delve_event::{Cause, DelveEvent},
    detail::Detail,
    event::Event,
    game::{ActorOf, Fight, GameEntity, Mode, Progress},
    geometry::Cell,
    map::Map,
    room::{Depth, Hoard},
    sheet::Sheet,
    tourney::{Draft, Match, TourneyEvent},
    writer::Writer,
};
use crate::content::{Hp, Steps, Theme, Turns, effects::Property};

/// Writes `event` to the game in `world`. Whatever it names that is not there is passed over.
pub(crate) fn apply(world: &mut World, event: &Event) {
    let GameEntity(game) = *world.resource();
    Writer { world, game }.event(event);
}

impl Writer<'_> {
    fn event(&mut self, event: &Event) {
        match *event {
            Event::DuelBegan { pace, ref board } => {
                self.progress(|game| game.mode = Some(Mode::Duel(pace)));
                self.begin_fight(board, None);
            }
            Event::DungeonBegan { size, goal } => {
                self.progress(|game| game.mode = Some(Mode::Dungeon { goal }));
                self.begin_map(Map::new(None, Depth(1), Theme::Keep, size, Cell::default()));
            }
            Event::Joined { ref sheet, at } => {
                let mut actor = self.world.spawn(ActorOf(self.game));
                if let Some(at) = at {
                    actor.insert(Position(at));
                }
                let entity = actor.id();
                self.write_sheet(entity, sheet);
                self.progress(|game| {
                    game.ids_used = game.ids_used.max(sheet.id.0.saturating_add(1))
                });
            }
            Event::InitiativeRolled { .. } | Event::InitiativeTied { .. } => {}
            Event::OrderSettled { ref order } => {
                (0..).zip(order).for_each(|(place, &actor)| self.insert(actor, Initiative(place)));
            }
            Event::TurnBegan { actor, round, steps } => {
                self.end_turn();
                let start = self.get::<Position>(actor).map(|position| position.0);
                let turn = ActiveTurn {
                    steps_left: steps,
                    action_left: true,
                    is_salute: false,
                    start,
                    undo: None,
                };
                self.insert(actor, turn);
                self.fight(|fight| fight.round = round);
            }
            Event::Moved { actor, ref path, steps_left } => {
                path.last().into_iter().for_each(|&to| self.walk(actor, to, steps_left));
            }
            Event::TookBack { actor, to, steps_left } => self.walk(actor, to, steps_left),
            Event::Attacked { damage: None, .. } | Event::DisarmTried { turns: None, .. } => {}
            Event::Attacked { attacker, target, hp, .. }
            | Event::Struck { attacker, target, hp, .. } => {
                self.wound(target, hp, Cause::Attack(attacker), Some(attacker));
            }
            Event::DisarmTicked { actor, turns_left: Turns(0) } => {
                self.remove::<(Disarmed, DroppedWeapon)>(actor)
            }
            Event::DisarmTicked { actor, turns_left: turns }
            | Event::DisarmTried { target: actor, turns: Some(turns), .. } => {
                self.insert(actor, Disarmed(turns));
            }
            Event::Fell { actor } => {
                self.insert(actor, Fallen);
                let mut traits = self.get::<Traits>(actor).into_iter().flat_map(|all| all.iter());
                let counts = !traits.any(|def| def.properties.contains(&Property::NoReward));
                let kills = u16::from(self.is_monster(actor) && counts);
                self.progress(|game| game.totals.kills = game.totals.kills.saturating_add(kills));
            }
            Event::RoomEntered { room, first } => {
                self.despawn_monsters();
                self.change(ActorId::FIRST, |position: &mut Position| position.0 = room);
                self.map(|map| map.enter(room));
                self.progress(|game| {
                    game.totals.rooms = game.totals.rooms.saturating_add(first.into())
                });
            }
            Event::Ran { .. } => self.despawn_monsters(),
            Event::GoldFound { taken, total, .. } => self.progress(|game| {
                game.purse.gold = total;
                game.totals.gold += taken;
            }),
            Event::ElixirDrunk { actor, hp, .. } => self.set_hp(actor, hp),
            Event::Ended { ending } => {
                self.end_turn();
                self.progress(|game| game.ending = Some(ending));
            }
            Event::Delve(ref event) => self.delve_event(event),
            Event::Tourney(ref event) => self.tourney_event(event),
            Event::Detail(ref detail) => self.detail(detail),
        }
    }

    fn delve_event(&mut self, event: &DelveEvent) {
        match *event {
            DelveEvent::Began { ref rules, elixirs, ref terms } => self.progress(|game| {
                (game.mode, game.delve) = (Some(Mode::Delve), Some(rules.clone()));
                (game.purse.elixirs, game.terms) = (elixirs, (**terms).clone());
            }),
            DelveEvent::FloorEntered { depth, ref name, theme, size, start } => {
                self.begin_map(Map::new(Some(name.clone()), depth, theme, size, start));
            }
            DelveEvent::Surveyed { room, ref contents, ref doors } => self.map(|map| {
                if let Some(room) = map.rooms.visit(room) {
                    (room.contents, room.doors) = (contents.clone(), Some(doors.clone()));
                }
            }),
            DelveEvent::ElixirFound { carried } => {
                self.progress(|game| game.purse.elixirs = carried)
            }
            DelveEvent::BellRang { ref locked } => {
                self.map(|map| map.rooms.locked.clone_from(locked))
            }
            DelveEvent::FightBegan { ref board, hoard } => self.begin_fight(board, hoard),
            DelveEvent::Deployed { actor, at: to }
            | DelveEvent::Shoved { actor, to }
            | DelveEvent::Washed { actor, to }
            | DelveEvent::Dashed { actor, to, .. } => self.insert(actor, Position(to)),
            DelveEvent::Swapped { actor, to, other, from } => {
                self.insert(actor, Position(to));
                self.insert(other, Position(from));
            }
            DelveEvent::WoundUp { actor, ability, at } => {
                let from = self.get::<Position>(actor).map_or(at, |position| position.0);
                self.insert(actor, WindUp { ability, from, at });
            }
            DelveEvent::Unleashed { actor, .. } | DelveEvent::Interrupted { actor } => {
                self.remove::<WindUp>(actor);
            }
            DelveEvent::BarrelRolled { from, to } => self.fight(|fight| {
                fight.board.set(from, Terrain::Floor);
                fight.board.set(to, Terrain::Barrel);
            }),
            DelveEvent::Burst { at, leaves } => self.fight(|fight| fight.board.set(at, leaves)),
            DelveEvent::Ignited { ref cells } => self.lay(cells, Terrain::Fire),
            DelveEvent::Laid { ref cells, terrain } => self.lay(cells, terrain),
            DelveEvent::Became { actor, from, to } => {
                let def = self.trait_def(to);
                self.change(actor, |held: &mut Traits| {
                    held.remove_one(from);
                    def.into_iter().for_each(|def| held.add(def));
                });
            }
            DelveEvent::Hurt { actor, by, source, hp, .. } => self.wound(actor, hp, by, source),
            DelveEvent::PlayedDead { actor } => self.set_hp(actor, Hp(0)),
            DelveEvent::Healed { actor, hp, .. } => {
                self.set_hp(actor, hp);
                self.remove::<Fallen>(actor);
            }
            DelveEvent::StatusGained { actor, status, stacks, turns } => {
                if let Some(def) = self.trait_def(status) {
                    self.change(actor, |held: &mut Statuses| {
                        held.put(Status { def, stacks, turns })
                    });
                }
            }
            DelveEvent::ActionRegained { .. } => self.turn(|turn| turn.action_left = true),
            DelveEvent::Fled { actor, door } => {
                self.remove::<Position>(actor);
                if self.is_monster(actor) {
                    self.insert(actor, Fallen);
                } else {
                    self.fight(|fight| fight.exit = Some(door));
                }
            }
            DelveEvent::FightEnded { .. } => self.end_fight(),
            DelveEvent::Bought { purse, .. } | DelveEvent::ItemFound { purse, .. } => {
                self.progress(|game| game.purse = purse)
            }
            DelveEvent::Improved { ref sheet, .. } => self.rewrite(sheet),
            DelveEvent::Paid { left, .. } => self.progress(|game| game.purse.gold = left),
            DelveEvent::AbilityUsed { .. }
            | DelveEvent::PushTried { .. }
            | DelveEvent::Collided { .. }
            | DelveEvent::Resisted { .. }
            | DelveEvent::Claimed { .. }
            | DelveEvent::Chose { .. }
            | DelveEvent::Prayed { .. }
            | DelveEvent::ChainStopped { .. } => {}
        }
    }

    fn tourney_event(&mut self, event: &TourneyEvent) {
        match *event {
            TourneyEvent::Began { ref rules, terms } => self.progress(|game| {
                let (boards, winners, draft) = default();
                game.mode = Some(Mode::Tourney);
                game.tourney =
                    Some(Arc::new(Match { rules: rules.clone(), terms, boards, winners, draft }));
            }),
            TourneyEvent::BoutBegan { id, ref board } => {
                self.end_fight();
                for fighter in [ActorId::FIRST, ActorId::SECOND] {
                    self.remove::<Fallen>(fighter);
                    self.change(fighter, |health: &mut Health| health.current = health.max);
                }
                self.begin_fight(board, None);
                self.tourney(|game| {
                    game.boards.push(id);
                    game.draft = None;
                });
            }
            TourneyEvent::Saluted { .. } => {
                self.turn(|turn| (turn.action_left, turn.is_salute) = (false, true))
            }
            TourneyEvent::RopesClosed { ropes } => self.fight(|fight| fight.ropes = ropes),
            TourneyEvent::GiftLanded { gift } => self.fight(|fight| {
                fight.gifts.retain(|other| other.at != gift.at);
                fight.gifts.push(gift);
            }),
            TourneyEvent::GiftTaken { gift, .. } => {
                self.fight(|fight| fight.gifts.retain(|other| other.at != gift.at));
            }
            TourneyEvent::BoutWon { winner } => {
                self.end_turn();
                self.tourney(|game| game.winners.push(winner));
            }
            TourneyEvent::DraftOpened { ref relics } => {
                self.tourney(|game| {
                    game.draft = Some(Draft { relics: relics.clone(), taken: Vec::new() })
                });
            }
            TourneyEvent::Drafted { relic, ref sheet } => {
                self.rewrite(sheet);
                self.tourney(|game| {
                    if let Some(draft) = &mut game.draft {
                        draft.relics.retain(|&left| left != relic);
                        draft.taken.push(relic);
                    }
                });
            }
        }
    }

    fn detail(&mut self, detail: &Detail) {
        match *detail {
            Detail::FightRules(rules) => self.fight(|fight| fight.rules = rules),
            Detail::ActionSpent => self.turn(|turn| turn.action_left = false),
            Detail::Steps(steps) => self.turn(|turn| turn.steps_left = steps),
            Detail::WeaponDropped { actor, at } => self.insert(actor, DroppedWeapon(at)),
            Detail::Undo(undo) => self.turn(|turn| turn.undo = undo),
            Detail::Initiative { actor, place } => self.insert(actor, place),
            Detail::Teleported { actor, to } => self.insert(actor, Position(to)),
            Detail::StatusTicked { actor, status, turns_left } => {
                self.change(actor, |held: &mut Statuses| held.set_turns(status, turns_left));
            }
            Detail::Cooldown { actor, ability, turns_left } => {
                self.change(actor, |waits: &mut Cooldowns| waits.set(ability, turns_left));
            }
            Detail::TraitLost { actor, id } => {
                self.change(actor, |held: &mut Traits| held.remove_one(id));
                self.change(actor, |held: &mut Statuses| held.set_turns(id, Turns(0)));
            }
            Detail::HoardTaken => self.fight(|fight| fight.hoard = None),
            Detail::DoorsLeft(doors) => self.map(|map| {
                map.doors_left = Some(doors);
                map.rooms.locked.retain(|_| doors == 0);
            }),
            Detail::Purse(purse) => self.progress(|game| game.purse = purse),
            Detail::Room { room, ref contents } => self.map(|map| {
                if let Some(room) = map.rooms.visit(room) {
                    room.contents.clone_from(contents);
                }
            }),
            Detail::Promotions(ref list) => self.progress(|game| game.promotions.clone_from(list)),
            Detail::Converted { ref rules, ref sheets } => {
                self.progress(|game| game.delve = Some(rules.clone()));
                sheets.iter().for_each(|sheet| self.rewrite(sheet));
            }
        }
    }

    fn rewrite(&mut self, sheet: &Sheet) {
        if let Some(entity) = self.entity(sheet.id) {
            self.write_sheet(entity, sheet);
        }
    }

    fn write_sheet(&mut self, entity: Entity, sheet: &Sheet) {
        let game = self.world.get::<Progress>(self.game);
        let traits = game.map(|game| Traits::of(&sheet.traits, game.catalog())).unwrap_or_default();
        sheet.insert_into(&mut self.world.entity_mut(entity), traits);
    }

    fn lay(&mut self, cells: &[Cell], terrain: Terrain) {
        self.fight(|fight| cells.iter().for_each(|&cell| fight.board.set(cell, terrain)));
    }

    fn begin_fight(&mut self, board: &Board, hoard: Option<Hoard>) {
        self.world.entity_mut(self.game).insert(Fight::on(board.clone(), hoard));
    }

    /// Takes away all that belongs to a fight.
    fn end_fight(&mut self) {
        self.world.entity_mut(self.game).remove::<Fight>();
        self.despawn_monsters();
        for hero in self.actors().to_vec() {
            let mut hero = self.world.entity_mut(hero);
            hero.remove::<(Position, Initiative, ActiveTurn, Disarmed, DroppedWeapon, WindUp)>();
            hero.insert((Statuses::default(), Cooldowns::default()));
        }
    }

    fn begin_map(&mut self, map: Map) {
        let above = self.world.entity_mut(self.game).take::<Map>();
        self.progress(|game| {
            game.floors_above.extend(above);
            game.totals.depth = map.depth;
        });
        self.world.entity_mut(self.game).insert(map);
    }

    fn despawn_monsters(&mut self) {
        while let Some(monster) = self.first_with::<Monster>() {
            self.world.despawn(monster);
        }
    }

    fn end_turn(&mut self) {
        if let Some(active) = self.first_with::<ActiveTurn>() {
            self.world.entity_mut(active).remove::<ActiveTurn>();
        }
    }

    fn walk(&mut self, actor: ActorId, to: Cell, steps_left: Steps) {
        self.change(actor, |position: &mut Position| position.0 = to);
        self.change(actor, |turn: &mut ActiveTurn| turn.steps_left = steps_left);
    }

    fn wound(&mut self, actor: ActorId, hp: Hp, cause: Cause, attacker: Option<ActorId>) {
        self.set_hp(actor, hp);
        // Burning and poison finish the work of whoever struck last.
        if attacker != Some(actor) {
            self.change(actor, |last: &mut LastAttacker| last.0 = attacker);
        }
        if !self.is_monster(actor) {
            self.progress(|game| game.last_harm = Some((cause, attacker)));
        }
    }

    fn set_hp(&mut self, actor: ActorId, hp: Hp) {
        self.change(actor, |health: &mut Health| health.current = hp.min(health.max));
    }
}
