//! What is seen and heard of each event, beyond the figures' own poses.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    effects::{Ageing, Caption},
    pose,
    vfx::{CHEST, Vfx},
};
use crate::{
    content::Id,
    present::terrain::lamp_user,
    rules::combat::barrels::BLAST_RADIUS,
    state::{
        Actor, ActorId, Blow, Cause, Cell, DelveEvent, Ending, Event, GameState, Improvement, Side,
        Terrain, TourneyEvent,
    },
    window::{
        app_state::{AppState, UpdateSet},
        art::{self, Figure, MoveArt},
        play::{Controller, Cue, Moment, Playback, Refused},
        sound::{Audio, Sound},
        theme::colours::{DIM, EMBER, GOLD, ICE, LEAF, LILAC, ROSE, WHITE, actor_text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_cues.before(Ageing).in_set(UpdateSet::Draw))
        .add_systems(OnEnter(AppState::Board), |audio: Res<Audio>| audio.stop_theme());
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut refusals: MessageReader<Refused>,
    mut vfx: Vfx,
    playback: Res<Playback>,
    controller: Option<Res<Controller>>,
) {
    if refusals.read().count() > 0 {
        vfx.audio.play(Sound::Refused);
    }
    let mut banner = None;
    for Cue { event, moment } in cues.read() {
        let state = &playback.state();
        match (moment, event) {
            (Moment::Began, _) => vfx.begin(event, state),
            (Moment::Landed, Event::Ended { ending }) => vfx.end(*ending, controller.as_deref()),
            (Moment::Landed, Event::Delve(event)) => vfx.land_in_delve(event, state),
            (Moment::Landed, Event::Tourney(event)) => vfx.land_in_tourney(event),
            (Moment::Landed, _) => vfx.land(event, state),
        }
        banner = vfx.banner(event, state).filter(|_| *moment == Moment::Landed).or(banner);
    }
    if let Some(banner) = banner {
        vfx.clear(|floating| matches!(floating.caption, Caption::Banner(..)));
        vfx.float(Vec2::ZERO, banner, 1.1);
    }
}

impl Vfx<'_, '_> {
    fn begin(&mut self, event: &Event, state: &GameState) {
        let outcome = |won: bool| if won { GOLD } else { DIM };
        match *event {
            Event::InitiativeRolled { .. } if state.is_delve() => self.audio.play(Sound::Dice),
            Event::InitiativeRolled { actor, roll } => self.die(actor, roll, "", WHITE, 1.5),
            Event::Attacked { attacker, target, blow, roll, armor, damage, .. } => {
                let against = format!(" vs {armor}");
                self.clear(|old| matches!(old.caption, Caption::Die { .. }));
                // A pack's dice would bury the board. The feed has them.
                if state.actor(attacker).is_some_and(Actor::is_hero) {
                    self.die(attacker, roll, &against, outcome(damage.is_some()), 0.95);
                }
                self.shoot(attacker, target);
                match blow {
                    Blow::Action => {}
                    Blow::Free => self.say(attacker, "free blow", EMBER),
                    Blow::Riposte => self.say(attacker, "riposte", EMBER),
                }
            }
            Event::DisarmTried { attacker, target, attack, defence, turns } => {
                self.die(attacker, attack, "", outcome(turns.is_some()), 1.1);
                self.die(target, defence, "", outcome(turns.is_none()), 1.1);
            }
            Event::Moved { actor, .. } => {
                self.audio.play(Sound::Step);
                self.puff(actor, Vec2::NEG_Y * 3.0);
            }
            Event::RoomEntered { first, .. } => {
                // They would stay behind, over nobody.
                self.clear(|old| !matches!(old.caption, Caption::Banner(..)));
                self.audio.play(if first { Sound::Door } else { Sound::Step })
            }
            Event::Fell { .. } => self.audio.play(Sound::Fall),
            Event::Delve(DelveEvent::Laid { ref cells, .. })
                if let Some(user) = lamp_user(cells, state) =>
            {
                self.announce(user, Sound::Magic, "cooldowns end", GOLD);
                self.sparkle(user, GOLD);
            }
            Event::Ran { monster, .. } => {
                self.audio.play(Sound::Step);
                self.puff(monster, CHEST);
            }
            Event::Delve(DelveEvent::AbilityUsed { actor, ability, .. })
                if pose::teleports(ability, state) =>
            {
                self.puff(actor, CHEST)
            }
            Event::Delve(DelveEvent::PushTried { attacker, target, attack, defence }) => {
                self.die(attacker, attack, "", outcome(attack.beats(defence)), 0.9);
                self.die(target, defence, "", outcome(!attack.beats(defence)), 0.9);
            }
            Event::Delve(DelveEvent::Prayed { actor, die, needs }) => {
                self.audio.play(Sound::Dice);
                let total = format!("needs {needs}");
                let colour = if die >= needs { GOLD } else { ROSE };
                self.float_over(actor, Caption::Die { face: die, total, colour }, 1.6);
            }
            _ => {}
        }
    }

    fn land(&mut self, event: &Event, state: &GameState) {
        match *event {
            Event::Joined { ref sheet, .. } if sheet.side == Side::Monsters => {
                self.audio.play(Figure::of_sheet(sheet).voice())
            }
            Event::Moved { .. } => self.audio.play(Sound::Step),
            Event::Attacked { attacker, target, damage: Some(damage), .. } => {
                if damage.critical {
                    self.announce(attacker, Sound::Critical, "CRITICAL!", GOLD);
                    self.sparkle(target, GOLD);
                }
                self.hit(Some(attacker), target, damage.total())
            }
            Event::Struck { attacker, target, damage, .. } => {
                self.hit(Some(attacker), target, damage)
            }
            Event::Attacked { target, .. } => self.announce(target, Sound::Miss, "miss", WHITE),
            Event::DisarmTried { target, turns: Some(_), .. } => {
                self.announce(target, Sound::Disarm, "disarmed!", EMBER)
            }
            Event::DisarmTried { target, .. } => {
                self.announce(target, Sound::Miss, "holds on", WHITE)
            }
            Event::DisarmTicked { actor, turns_left } if turns_left.0 == 0 => {
                self.announce(actor, Sound::Rearm, "armed", ICE)
            }
            Event::Fell { actor } => self.puff(actor, Vec2::NEG_Y * 4.0),
            Event::RoomEntered { first: false, .. } if !state.is_delve() => {
                self.say(ActorId::FIRST, "already visited", DIM)
            }
            Event::GoldFound { actor, taken, .. } => {
                self.audio.play(Sound::Coins);
                self.float_over(actor, Caption::Number(format!("+{taken} gp"), GOLD), 1.3);
                self.pick_up(actor, if taken.0 > 12 { "gold-large" } else { "gold-small" });
                self.coins(actor);
            }
            Event::ElixirDrunk { actor, healed, .. } => {
                self.audio.play(Sound::Elixir);
                self.pick_up(actor, "elixir");
                self.heal(actor, healed);
            }
            _ => {}
        }
    }

    /// A replay has no `controller`, and so nobody to feel for.
    fn end(&mut self, ending: Ending, controller: Option<&Controller>) {
        let is_good = controller.map_or(ending.is_victory(), |game| game.is_good_news(ending));
        self.audio.play(if is_good { Sound::Victory } else { Sound::Defeat });
        self.audio.play_theme();
        self.clear(|_| true);
    }

    fn land_in_delve(&mut self, event: &DelveEvent, state: &GameState) {
        match *event {
            DelveEvent::FloorEntered { .. } => self.audio.play(Sound::Descend),
            DelveEvent::ElixirFound { .. } => {
                self.announce(ActorId::FIRST, Sound::Elixir, "+1 elixir", LEAF);
                self.pick_up(ActorId::FIRST, "elixir");
            }
            DelveEvent::ItemFound { item, .. } => {
                self.audio.play(Sound::Relic);
                self.pick_up(ActorId::FIRST, &art::move_icon(item));
            }
            DelveEvent::BellRang { .. } => self.audio.play(Sound::Bell),
            DelveEvent::Washed { .. } => self.audio.play(Sound::Splash),
            DelveEvent::Laid { terrain: Terrain::Fire, .. } => self.audio.play(Sound::Ignite),
            DelveEvent::Became { actor, .. } => {
                self.audio.play(Sound::Roar);
                self.sparkle(actor, ROSE);
                self.shake();
            }
            DelveEvent::Hurt { actor, by, damage, .. } => {
                match by {
                    Cause::Spikes => self.audio.play(Sound::Spikes),
                    Cause::Trap => self.audio.play(Sound::Trap),
                    Cause::Pit => self.audio.play(Sound::Plunge),
                    Cause::Crowd => self.announce(actor, Sound::Jeer, "pelted", EMBER),
                    Cause::Curse => self.audio.play(Sound::Magic),
                    _ => {}
                }
                self.hit(None, actor, damage);
            }
            DelveEvent::Healed { actor, by: Cause::Effect(_), healed, hp } if healed == hp => {
                self.announce(actor, Sound::Zombie, "gets up!", LILAC)
            }
            DelveEvent::Healed { actor, healed, .. } => self.heal(actor, healed),
            DelveEvent::StatusGained { actor, status, .. } => {
                if state.moves().is_some_and(|moves| moves.guarded == status) {
                    self.audio.play(Sound::Guard);
                }
                self.say(actor, &state.catalog().name(status).to_lowercase(), ICE)
            }
            DelveEvent::Resisted { actor, .. } => self.say(actor, "steady", WHITE),
            DelveEvent::PlayedDead { actor } => self.say(actor, "I quit!", GOLD),
            DelveEvent::Interrupted { actor } => self.say(actor, "interrupted!", GOLD),
            DelveEvent::WoundUp { .. } => self.audio.play(Sound::WindUp),
            DelveEvent::Collided { with, .. } => {
                self.audio.play(Sound::Collision);
                self.cover(&[with], with, "impact", WHITE);
            }
            DelveEvent::Burst { at, .. } if let Some(fight) = state.fight => {
                self.audio.play(Sound::Blast);
                self.shake();
                self.cover(
                    &fight.board.around(at, BLAST_RADIUS).collect::<Vec<_>>(),
                    at,
                    "blast",
                    WHITE,
                );
            }
            DelveEvent::Ignited { .. } => self.audio.play(Sound::Ignite),
            DelveEvent::Unleashed { actor, ability, ref cells } => {
                self.shake();
                self.ability(actor, ability, cells, state);
                let catches = |it: &Actor| {
                    it.id != actor && it.position.is_some_and(|at| cells.contains(&at))
                };
                if state.tourney.is_some() && state.actors.iter().any(catches) {
                    self.audio.play(Sound::Cheer);
                }
            }
            DelveEvent::ActionRegained { actor, by } => {
                self.announce(actor, Sound::Rearm, state.catalog().name(by), GOLD)
            }
            DelveEvent::AbilityUsed { actor, ability, at } => {
                let from = state.actor(actor).and_then(|actor| actor.position).unwrap_or(at);
                let shape =
                    state.catalog().ability(ability).map(|def| def.shape).unwrap_or_default();
                let cells = state.fight.map(|fight| fight.board.cells_of(shape, from, at));
                self.ability(actor, ability, &cells.unwrap_or_default(), state);
            }
            DelveEvent::Fled { .. } => self.audio.play(Sound::Door),
            DelveEvent::Bought { actor, price, .. } => {
                self.announce(actor, Sound::Coins, &format!("−{price} gp"), GOLD)
            }
            DelveEvent::Paid { amount, .. } => {
                self.announce(ActorId::FIRST, Sound::Coins, &format!("−{amount} gp"), GOLD)
            }
            DelveEvent::Improved { ref sheet, by } => {
                self.audio.play(match by {
                    Improvement::Weapon => Sound::Rearm,
                    Improvement::Relic(_) => Sound::Relic,
                    _ => Sound::Shrine,
                });
                self.sparkle(sheet.id, GOLD);
            }
            _ => {}
        }
    }

    fn land_in_tourney(&mut self, event: &TourneyEvent) {
        match *event {
            TourneyEvent::BoutBegan { .. } => self.audio.play(Sound::Bell),
            TourneyEvent::BoutWon { winner } => {
                self.audio.play(Sound::Cheer);
                self.sparkle(winner, GOLD);
            }
            TourneyEvent::RopesClosed { .. } => self.audio.play(Sound::Hook),
            TourneyEvent::GiftLanded { gift } => self.cover(&[gift.at], gift.at, "puff", GOLD),
            TourneyEvent::GiftTaken { actor, gift } => {
                self.audio.play(Sound::Relic);
                self.pick_up(actor, &art::move_icon(gift.what));
            }
            TourneyEvent::Drafted { .. } => self.audio.play(Sound::Relic),
            _ => {}
        }
    }

    fn ability(&mut self, user: ActorId, ability: Id, cells: &[Cell], state: &GameState) {
        let from = state.actor(user).and_then(|user| user.position);
        let Some((art, from)) = MoveArt::of(ability).zip(from) else {
            self.audio.play(Sound::Magic);
            return self.sparkle(user, LILAC);
        };
        let [red, green, blue] = art.tint.unwrap_or([u8::MAX; 3]);
        self.audio.play(art.sound);
        self.cover(cells, from, &art.flash, Color32::from_rgb(red, green, blue));
    }

    fn banner(&self, event: &Event, state: &GameState) -> Option<Caption> {
        let (text, colour) = match event {
            Event::TurnBegan { actor, .. } => {
                let hero = state.actor(*actor).filter(|actor| actor.is_hero())?;
                self.audio.play(Sound::Turn);
                // A lone hero's turn needs no announcing.
                state.heroes().nth(1)?;
                (format!("{}'s turn", hero.name), actor_text(hero))
            }
            Event::InitiativeTied { .. } if !state.is_delve() => {
                ("A tie: roll again".to_owned(), GOLD)
            }
            Event::InitiativeRolled { .. } if !state.is_delve() => ("Initiative".to_owned(), GOLD),
            Event::OrderSettled { order } if !state.is_delve() => {
                (format!("{} goes first", state.name(*order.first()?)), GOLD)
            }
            Event::Delve(DelveEvent::Improved { by: Improvement::Learned(ability), .. }) => {
                (format!("New move: {}", state.catalog().name(*ability)), GOLD)
            }
            Event::Delve(DelveEvent::BellRang { .. }) => ("The bell rings".to_owned(), GOLD),
            Event::Delve(DelveEvent::Became { to, .. }) => {
                (state.catalog().name(*to).to_owned(), ROSE)
            }
            Event::Delve(DelveEvent::FloorEntered { name, .. }) => (name.to_string(), GOLD),
            Event::Delve(DelveEvent::FightEnded { won: true }) => ("Room cleared".to_owned(), GOLD),
            Event::Tourney(TourneyEvent::BoutBegan { .. }) => {
                let game = state.tourney.as_ref()?;
                (format!("Bout {}: {}", game.boards.len(), game.board()?.name), GOLD)
            }
            Event::Tourney(TourneyEvent::RopesClosed { .. }) => {
                ("The ropes close in".to_owned(), EMBER)
            }
            Event::Tourney(TourneyEvent::BoutWon { winner }) => {
                (format!("{} wins the bout", state.name(*winner)), GOLD)
            }
            Event::Tourney(TourneyEvent::Drafted { relic, sheet }) => {
                (format!("{} drafts {}", sheet.name, state.catalog().name(*relic)), GOLD)
            }
            _ => return None,
        };
        Some(Caption::Banner(text, colour))
    }
}
