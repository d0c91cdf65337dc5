//! What is seen and heard of each event, beyond the figures' own poses.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;
use rand::{RngExt, rngs::ThreadRng};

use super::{
    effects::{Ageing, Caption, Floater, Lifetime, Particle, ParticleLook},
    framing::Viewfinder,
    layout::Layout,
    pose,
    sprites::{Sprites, colour},
};
use crate::{
    content::Hp,
    rules::{ActorId, Blow, Cure, DelveEvent, Ending, Event, Harm, Improvement, Roll},
    store::Speed,
    window::{
        art::{self, Figure, shot_picture},
        play::{Cue, Moment, Playback, Refused, Session},
        profile::Profile,
        scene::{Scene, Stage},
        sound::{Audio, Sound},
        theme::colours::{DIM, EMBER, GOLD, ICE, LEAF, LILAC, ROSE, WHITE, side_text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        stage_cues.before(Ageing).in_set(Stage::Draw).run_if(in_state(Scene::Board)),
    )
    .add_systems(OnEnter(Scene::Board), |audio: Res<Audio>| audio.stop_theme());
}

/// How far above the feet a figure's chest and the space over its head are.
const CHEST: Vec2 = Vec2::new(0.0, -10.0);
const OVERHEAD: Vec2 = Vec2::new(0.0, -24.0);

/// All that a cue can call on.
#[derive(SystemParam)]
struct Stagehands<'w, 's> {
    commands: Commands<'w, 's>,
    floaters: Query<'w, 's, (Entity, &'static Floater)>,
    playback: Res<'w, Playback>,
    session: Option<Res<'w, Session>>,
    sprites: Res<'w, Sprites>,
    audio: Res<'w, Audio>,
    profile: Res<'w, Profile>,
    finder: ResMut<'w, Viewfinder>,
}

fn stage_cues(
    mut cues: MessageReader<Cue>,
    mut refusals: MessageReader<Refused>,
    mut hands: Stagehands,
) {
    if refusals.read().count() > 0 {
        hands.audio.play(Sound::Refused);
    }
    let mut banner = None;
    for Cue { event, moment } in cues.read() {
        match (moment, event) {
            (Moment::Began, _) => hands.begin(event),
            (Moment::Landed, Event::Delve(event)) => hands.land_in_delve(event),
            (Moment::Landed, _) => hands.land(event),
        }
        banner = hands.banner(event).filter(|_| *moment == Moment::Landed).or(banner);
    }
    if let Some(banner) = banner {
        hands.clear(|floater| matches!(floater.caption, Caption::Banner(..)));
        hands.float(Vec2::ZERO, banner, 1.1);
    }
}

impl Stagehands<'_, '_> {
    fn begin(&mut self, event: &Event) {
        match *event {
            Event::InitiativeRolled { actor, roll } => {
                self.die(
                    actor,
                    roll,
                    String::new(),
                    WHITE,
                    if self.playback.view.is_delve() { 1.0 } else { 1.5 },
                );
            }
            Event::Attacked { attacker, target, blow, roll, armor, damage, .. } => {
                self.die(
                    attacker,
                    roll,
                    format!(" vs AC {armor}"),
                    if damage.is_some() { GOLD } else { DIM },
                    0.95,
                );
                self.shoot(attacker, target);
                match blow {
                    Blow::Action => {}
                    Blow::Free => self.say(attacker, "free blow", EMBER),
                    Blow::Riposte => self.say(attacker, "riposte", EMBER),
                }
            }
            Event::DisarmTried { attacker, target, attack, defence, turns } => {
                self.die(
                    attacker,
                    attack,
                    String::new(),
                    if turns.is_some() { GOLD } else { DIM },
                    1.1,
                );
                self.die(
                    target,
                    defence,
                    String::new(),
                    if turns.is_some() { DIM } else { GOLD },
                    1.1,
                );
            }
            Event::Moved { actor, .. } => {
                self.audio.play(Sound::Step);
                self.puff(actor, Vec2::NEG_Y * 3.0);
            }
            Event::RoomEntered { first, .. } => {
                self.audio.play(if first { Sound::Door } else { Sound::Step })
            }
            Event::Fell { .. } => self.audio.play(Sound::Fall),
            Event::Ran { monster, .. } => {
                self.audio.play(Sound::Step);
                self.puff(monster, CHEST);
            }
            Event::Delve(DelveEvent::Blinked { actor, .. }) => self.puff(actor, CHEST),
            Event::Delve(DelveEvent::Prayed { actor, die, needs }) => {
                self.audio.play(Sound::Dice);
                let caption = Caption::Die {
                    face: die,
                    total: format!("needs {needs}"),
                    colour: if die >= needs { GOLD } else { ROSE },
                };
                self.float_over(actor, caption, 1.6);
            }
            _ => {}
        }
    }

    fn land(&mut self, event: &Event) {
        match *event {
            Event::Joined { ref sheet, .. } => self.audio.play(match Figure::of(sheet).family() {
                "hero" => return,
                "goblin" | "imp" | "rat" | "bat" => Sound::Goblin,
                "zombie" | "ghost" | "skeleton" => Sound::Zombie,
                "orc" | "troll" => Sound::Orc,
                "deneke" | "slime" => Sound::Deneke,
                "professor" => Sound::Professor,
                _ => Sound::Beast,
            }),
            Event::Moved { .. } => self.audio.play(Sound::Step),
            Event::Attacked { attacker, target, damage: Some(damage), .. } => {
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
            Event::RoomEntered { first: false, .. } if !self.playback.view.is_delve() => {
                self.say(ActorId::FIRST, "already visited", DIM)
            }
            Event::GoldFound { actor, taken, .. } => {
                self.audio.play(Sound::Coins);
                self.float_over(actor, Caption::Number(format!("+{taken} gp"), GOLD), 1.3);
                self.show_off(actor, if taken.0 > 12 { "gold-large" } else { "gold-small" });
                self.shower(actor, ParticleLook::Frames("coin", 4), WHITE);
            }
            Event::ElixirDrunk { actor, healed, .. } => {
                self.audio.play(Sound::Elixir);
                self.show_off(actor, "elixir");
                self.heal(actor, healed);
            }
            Event::Ended { ending } => {
                let good_news = self
                    .session
                    .as_ref()
                    .map_or(ending.is_victory(), |session| session.is_good_news(ending));
                self.audio.play(if good_news { Sound::Victory } else { Sound::Defeat });
                self.audio.play_theme();
                let winner = match ending {
                    Ending::Won { winner, .. } => Some(winner),
                    _ => ending.is_victory().then_some(ActorId::FIRST),
                };
                if let Some(winner) = winner {
                    self.shower(winner, ParticleLook::Frames("coin", 4), WHITE);
                    self.shower(winner, ParticleLook::Still(art::picture("spark")), GOLD);
                }
            }
            _ => {}
        }
    }

    fn land_in_delve(&mut self, event: &DelveEvent) {
        match *event {
            DelveEvent::FloorEntered { .. } => self.audio.play(Sound::Descend),
            DelveEvent::ElixirFound { .. } => {
                self.announce(ActorId::FIRST, Sound::Elixir, "+1 elixir", LEAF);
                self.show_off(ActorId::FIRST, "elixir");
            }
            DelveEvent::Hurt { actor, by, damage, .. } => {
                self.audio.play(if by == Harm::Spikes { Sound::Spikes } else { Sound::Magic });
                self.hit(None, actor, damage);
            }
            DelveEvent::Healed { actor, by: Cure::Relentless, .. } => {
                self.announce(actor, Sound::Zombie, "gets up!", LILAC)
            }
            DelveEvent::Healed { actor, healed, .. } => self.heal(actor, healed),
            DelveEvent::Braced { actor } => self.say(actor, "braced", ICE),
            DelveEvent::ActionRegained { actor, by } => {
                self.announce(actor, Sound::Rearm, by.name(), GOLD)
            }
            DelveEvent::Summoned { by: actor } | DelveEvent::Blinked { actor, .. } => {
                self.audio.play(Sound::Magic);
                self.shower(actor, ParticleLook::Still(art::picture("spark")), LILAC);
            }
            DelveEvent::Fled { .. } => self.audio.play(Sound::Door),
            DelveEvent::Bought { actor, price, .. } => {
                self.announce(actor, Sound::Coins, &format!("−{price} gp"), GOLD)
            }
            DelveEvent::Paid { amount, .. } => {
                self.announce(ActorId::FIRST, Sound::Coins, &format!("−{amount} gp"), GOLD)
            }
            DelveEvent::Improved { ref sheet, by } => {
                self.audio.play(if by == Improvement::Weapon {
                    Sound::Rearm
                } else {
                    Sound::Shrine
                });
                self.shower(sheet.id, ParticleLook::Still(art::picture("spark")), GOLD);
            }
            _ => {}
        }
    }

    fn banner(&self, event: &Event) -> Option<Caption> {
        let view = &self.playback.view;
        let (text, colour) = match event {
            Event::TurnBegan { actor, .. } => {
                let sheet = &view.actor(*actor).filter(|actor| actor.is_hero())?.sheet;
                self.audio.play(Sound::Turn);
                (format!("{}'s turn", sheet.name), side_text(sheet.side))
            }
            Event::InitiativeTied { .. } if !view.is_delve() => {
                ("A tie: roll again".to_owned(), GOLD)
            }
            Event::InitiativeRolled { .. } => ("Initiative".to_owned(), GOLD),
            Event::OrderSettled { order } => {
                (format!("{} goes first", view.name(*order.first()?)), GOLD)
            }
            Event::Delve(DelveEvent::FloorEntered { name, .. }) => (name.to_string(), GOLD),
            Event::Delve(DelveEvent::FightEnded { won: true }) => ("Room cleared".to_owned(), GOLD),
            _ => return None,
        };
        Some(Caption::Banner(text, colour))
    }

    fn feet(&self, actor: ActorId) -> Option<Vec2> {
        pose::ground(
            self.playback.view.actor(actor)?,
            Layout::of(&self.playback.view)?,
            &self.playback,
        )
    }

    fn lasting(&self, span: f32, delay: f32) -> impl Bundle + use<> {
        (Lifetime { age: -delay, span, place: self.playback.place }, DespawnOnExit(Scene::Board))
    }

    fn clear(&mut self, stale: impl Fn(&Floater) -> bool) {
        for (entity, _) in self.floaters.iter().filter(|(_, floater)| stale(floater)) {
            self.commands.entity(entity).try_despawn();
        }
    }

    fn float(&mut self, at: Vec2, caption: Caption, span: f32) {
        let lasting = self.lasting(span, 0.0);
        self.commands.spawn((Floater { at, caption }, lasting));
    }

    fn float_over(&mut self, actor: ActorId, caption: Caption, span: f32) {
        let Some(at) = self.feet(actor).map(|feet| feet + OVERHEAD) else { return };
        // In quick play the new would be written over the old.
        self.clear(|old| {
            old.at.distance(at) < 8.0
                && std::mem::discriminant(&old.caption) == std::mem::discriminant(&caption)
        });
        self.float(at, caption, span);
    }

    fn say(&mut self, actor: ActorId, word: &str, colour: Color32) {
        self.float_over(actor, Caption::Word(word.to_owned(), colour), 0.85);
    }

    fn announce(&mut self, actor: ActorId, sound: Sound, word: &str, colour: Color32) {
        self.audio.play(sound);
        self.say(actor, word, colour);
    }

    fn die(&mut self, actor: ActorId, roll: Roll, against: String, colour: Color32, span: f32) {
        self.audio.play(Sound::Dice);
        if !against.is_empty() {
            self.clear(|old| matches!(old.caption, Caption::Die { .. }));
        }
        self.float_over(
            actor,
            Caption::Die {
                face: roll.die(),
                total: format!("{}{against}", roll.total()).replace('-', "−"),
                colour,
            },
            span,
        );
    }

    fn launch(&mut self, particle: Particle, tint: Color32, turn: f32, span: f32, delay: f32) {
        if self.profile.speed() == Speed::Instant {
            return;
        }
        let sprite = self.sprites.tinted(art::picture("spark"), colour(tint, 0.0));
        let lasting = self.lasting(span, delay);
        self.commands.spawn((
            particle,
            sprite,
            Transform::from_rotation(Quat::from_rotation_z(-turn)),
            lasting,
        ));
    }

    fn flash(&mut self, frames: &'static str, at: Vec2, turn: f32) {
        self.launch(
            Particle { look: ParticleLook::Frames(frames, 3), from: at, to: at, toss: 0.0 },
            WHITE,
            turn,
            0.24,
            0.0,
        );
    }

    fn puff(&mut self, actor: ActorId, offset: Vec2) {
        if let Some(feet) = self.feet(actor) {
            self.flash("puff", feet + offset, 0.0);
        }
    }

    fn shoot(&mut self, attacker: ActorId, target: ActorId) {
        let weapon = self
            .playback
            .view
            .actor(attacker)
            .map(|actor| &actor.sheet.weapon)
            .filter(|weapon| weapon.arms().is_missile());
        let Some((picture, (from, to))) =
            weapon.map(shot_picture).zip(self.feet(attacker).zip(self.feet(target)))
        else {
            return;
        };
        self.audio.play(Sound::Shoot);
        let shot = Particle {
            look: ParticleLook::Still(picture),
            from: from + CHEST,
            to: to + CHEST,
            toss: 3.0,
        };
        self.launch(shot, WHITE, (to - from).to_angle(), 0.14, 0.1);
    }

    fn hit(&mut self, attacker: Option<ActorId>, target: ActorId, damage: Hp) {
        self.audio.play(Sound::Hit);
        self.float_over(target, Caption::Number(format!("−{damage}"), ROSE), 0.95);
        self.finder.shake = (1.0 + f32::from(damage.0) / 6.0).min(3.0);
        let Some(feet) = self.feet(target).filter(|_| !self.profile.settings.reduced_motion) else {
            return;
        };
        self.flash("impact", feet + CHEST, 0.0);
        if let Some(offset) = attacker
            .and_then(|attacker| self.feet(attacker))
            .map(|from| feet - from)
            .filter(|offset| offset.length() < 40.0)
        {
            self.flash("slash", feet + CHEST - offset.normalize_or_zero() * 5.0, offset.to_angle());
        }
    }

    fn heal(&mut self, actor: ActorId, healed: Hp) {
        let caption = if healed == Hp(0) {
            Caption::Word("already whole".to_owned(), LEAF)
        } else {
            Caption::Number(format!("+{healed} HP"), LEAF)
        };
        self.float_over(actor, caption, 1.3);
        self.shower(actor, ParticleLook::Still(art::picture("spark")), LEAF);
    }

    /// A find leaps from beside the hero into their hands.
    fn show_off(&mut self, actor: ActorId, picture: &str) {
        if let Some(feet) = self.feet(actor) {
            let look = ParticleLook::Still(art::picture(picture));
            self.launch(
                Particle { look, from: feet + Vec2::new(18.0, -6.0), to: feet + CHEST, toss: 14.0 },
                WHITE,
                0.0,
                0.5,
                0.0,
            );
        }
    }

    fn shower(&mut self, actor: ActorId, look: ParticleLook, tint: Color32) {
        let Some(feet) = self.feet(actor) else { return };
        let mut rng = ThreadRng::default();
        for index in 0..9 {
            let scatter = Vec2::new(rng.random_range(-18.0..18.0), rng.random_range(-8.0..4.0));
            let particle = Particle {
                look,
                from: feet + scatter,
                to: feet + CHEST,
                toss: rng.random_range(10.0..24.0),
            };
            self.launch(particle, tint, 0.0, 0.45, index as f32 * 0.035);
        }
    }
}
