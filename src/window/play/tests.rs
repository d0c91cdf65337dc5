//! From wishes to the view, in an app that has the rules and the playback but no window.

use std::time::Duration;

use bevy::{
    input::keyboard::KeyboardInput, prelude::*, state::app::StatesPlugin, window::WindowEvent,
};

use super::{beat::timing, *};
use crate::{
    content::{BUILT_IN, Class, Hp, Pace, Stat},
    opponent::{
        Player,
        delve::{Delver, Policy},
    },
    rules::{
        ActorId, Cell, DelveEvent, Direction, Event, Referee, RulesPlugin, Scenario, Seed, Setup,
        Situation, Size, delve::Camp,
    },
    store::{NewGame, Replay},
    view::View,
    window::{keys::Control, profile::Profile, pulse::Pulse, scene, scene::Keyboard},
};

const FRAME: Duration = Duration::from_millis(25);

struct Bench {
    app: App,
    _folder: tempfile::TempDir,
}

impl Bench {
    fn showing(start: Start) -> Self {
        let (profile, _folder) = Profile::fresh();
        let mut app = App::new();
        app.add_plugins((StatesPlugin, RulesPlugin, scene::plugin, plugin))
            .configure_sets(Update, (Stage::Listen, Stage::Play).chain())
            .add_message::<KeyboardInput>()
            .add_message::<WindowEvent>()
            .init_resource::<Pulse>()
            .init_resource::<Time>()
            .insert_resource(Keyboard::Game)
            .insert_resource(profile);
        start.apply(app.world_mut());
        Self { app, _folder }
    }

    fn playing(setup: Setup, seed: u64, players: [Player; 2]) -> Self {
        let mut bench = Self::showing(Start::New(Box::new(NewGame {
            setup,
            seed: Seed(seed),
            players,
            daily: None,
        })));
        bench.settle();
        bench
    }

    fn duel(players: [Player; 2]) -> Self {
        let [first, second] = BUILT_IN.heroes.clone();
        Self::playing(Setup::duel(first, second, Pace::Quick).unwrap(), 1, players)
    }

    /// A dungeon whose first room to the east holds a monster, or does not.
    fn dungeon(monster_next_door: bool) -> Self {
        let start = |seed| {
            Self::playing(Setup::dungeon(Class::Warrior, Size::default()), seed, [Player::Human; 2])
        };
        let fits = |&seed: &u64| {
            let mut bench = start(seed);
            bench.frame(&[step(Direction::Right)]);
            bench.in_encounter() == monster_next_door
        };
        start((0..).find(fits).unwrap())
    }

    fn frame(&mut self, wishes: &[Wish]) {
        self.app.world_mut().resource_mut::<Wishes>().extend(wishes);
        self.app.world_mut().resource_mut::<Time>().advance_by(FRAME);
        self.app.update();
    }

    /// Lets ten seconds pass.
    fn settle(&mut self) {
        (0..400).for_each(|_| self.frame(&[]));
    }

    fn playback(&self) -> &Playback {
        self.app.world().resource()
    }

    fn view(&self) -> &View {
        &self.playback().view
    }

    fn active(&self) -> ActorId {
        self.view().turn().unwrap().actor
    }

    fn in_encounter(&self) -> bool {
        matches!(self.app.world().situation(), Situation::Crawl(crawl) if crawl.monster.is_some())
    }

    fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.playback().shown.iter().filter(|event| wanted(event)).count()
    }
}

fn step(direction: Direction) -> Wish {
    Wish::Press(Control::Step(direction))
}

#[test]
fn presses_within_one_frame_all_act_and_in_order() {
    let mut bench = Bench::duel([Player::Human; 2]);
    let (actor, start) = (bench.active(), bench.view().actor(bench.active()).unwrap().at.unwrap());
    bench.frame(&[
        step(Direction::Up),
        step(Direction::Up),
        Wish::Press(Control::TakeBack),
        step(Direction::Down),
    ]);
    bench.settle();
    assert_eq!(bench.view().actor(actor).unwrap().at, Some(start.step(Direction::Down)));
}

#[test]
fn a_press_during_a_passing_turn_only_finishes_the_animation() {
    let mut bench = Bench::duel([Player::Human; 2]);
    let first = bench.active();
    bench.frame(&[Wish::Press(Control::Fight)]);
    assert_eq!(bench.active(), first, "the view lags while the attack plays");
    bench.frame(&[Wish::Press(Control::Fight), Wish::Press(Control::Fight)]);
    assert!(bench.playback().is_idle());
    assert_ne!(bench.active(), first);
    assert_eq!(bench.count(|event| matches!(event, Event::Attacked { .. })), 1);
}

#[test]
fn a_held_key_stops_at_the_other_players_turn() {
    let mut bench = Bench::duel([Player::Human; 2]);
    let held = Wish::Hold(Control::Step(Direction::Up));
    bench.frame(&[step(Direction::Up)]);
    bench.settle();
    bench.frame(&[held]);
    bench.frame(&[Wish::Press(Control::EndTurn)]);
    bench.settle();
    bench.frame(&[Wish::Point(Cell::new(-1, -1))]);
    bench.frame(&[held]);
    bench.settle();
    assert_eq!(bench.count(|event| matches!(event, Event::Moved { .. })), 2);
}

#[test]
fn a_press_during_a_new_encounter_does_not_fight_it() {
    let mut bench = Bench::dungeon(true);
    bench.frame(&[step(Direction::Right), Wish::Press(Control::First)]);
    bench.settle();
    assert_eq!(bench.count(|event| matches!(event, Event::Struck { .. })), 0);
    assert!(bench.in_encounter());
}

#[test]
fn a_click_walks_through_visited_rooms_and_no_farther_than_the_known() {
    let mut bench = Bench::dungeon(false);
    for wish in [step(Direction::Right), step(Direction::Left), Wish::Point(Cell::new(5, 5))] {
        bench.frame(&[wish]);
        bench.settle();
    }
    assert_eq!(bench.view().map.as_ref().unwrap().here, Cell::new(0, 0));
    bench.frame(&[Wish::Point(Cell::new(2, 0))]);
    bench.settle();
    assert!(bench.view().map.as_ref().unwrap().route.ends_with(&[
        Cell::new(0, 0),
        Cell::new(1, 0),
        Cell::new(2, 0)
    ]));
}

#[test]
fn hp_drops_only_when_the_blow_lands() {
    let mut bench = Bench::dungeon(true);
    bench.frame(&[step(Direction::Right)]);
    bench.settle();
    bench.frame(&[Wish::Press(Control::Second)]);
    let hp = |bench: &Bench| bench.view().actor(ActorId::FIRST).unwrap().sheet.hp();
    assert_eq!(hp(&bench), Hp(100));
    bench.settle();
    assert!(hp(&bench) < Hp(100));
}

#[test]
fn a_lent_duel_can_be_taken_back_and_lent_again_to_its_end() {
    let mut bench = Bench::duel([Player::Human, Player::Brawler]);
    bench.frame(&[Wish::Press(Control::Autoplay)]);
    (0..30).for_each(|_| bench.frame(&[]));
    bench.frame(&[Wish::Press(Control::Autoplay)]);
    bench.settle();
    assert_eq!(bench.active(), ActorId::FIRST);
    bench.frame(&[Wish::Press(Control::Autoplay)]);
    (0..12).for_each(|_| bench.settle());
    assert!(bench.view().ending.is_some());
}

#[test]
fn a_delve_fight_that_is_lent_comes_back_when_it_ends() {
    let party = vec![(BUILT_IN.heroes[0].clone(), Class::Warrior)];
    let mut bench =
        Bench::playing(Scenario::Delve { party }.try_into().unwrap(), 1, [Player::Human; 2]);
    while bench.view().fight.is_none() {
        let map = bench.view().map.as_ref().unwrap();
        let doors = map.rooms.route(map.here, |room| map.rooms.get(room).is_none()).unwrap();
        bench.frame(&[step(doors[0])]);
        bench.settle();
    }
    bench.frame(&[Wish::Press(Control::Autoplay)]);
    (0..4).for_each(|_| bench.settle());
    assert_eq!(
        bench.count(|event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. }))),
        1
    );
    assert!(!bench.app.world().resource::<Session>().is_unattended());
}

#[test]
fn the_number_keys_pick_a_stat_and_then_a_perk() {
    let party = vec![(BUILT_IN.heroes[0].clone(), Class::Warrior)];
    let mut bench =
        Bench::playing(Scenario::Delve { party }.try_into().unwrap(), 1, [Player::Human; 2]);
    let mut delver = Delver::new(Policy::Sensible);
    let perks = loop {
        match bench.app.world().situation() {
            Situation::Camp(Camp { promotion: Some(promotion), .. }) => {
                break promotion.perks.clone();
            }
            situation => {
                let command = delver.decide(situation, bench.view()).unwrap();
                bench.frame(&[Wish::Send(command)]);
                bench.app.world_mut().resource_mut::<Playback>().finish();
            }
        }
    };
    bench.frame(
        &[Control::First, Control::TakeBack, Control::Third, Control::Second].map(Wish::Press),
    );
    bench.settle();
    let hero = &bench.view().actor(ActorId::FIRST).unwrap().sheet;
    assert_eq!(
        (Some(hero.stats), hero.traits.iter().collect()),
        (BUILT_IN.heroes[0].stats().raised(Stat::Con), vec![perks[1]])
    );
}

#[test]
fn a_replay_shows_the_same_view_and_steps_both_ways() {
    let mut live = Bench::duel([Player::Brawler; 2]);
    (0..6).for_each(|_| live.settle());
    let events = live.playback().shown.clone();
    let attacks = events.iter().filter(|event| matches!(event, Event::Attacked { .. }));
    assert!(
        attacks.map(|attack| timing(attack, live.view()).seconds).all(|seconds| seconds <= 0.6)
    );

    let game = live.app.world().resource::<Session>().game().clone();
    let mut replay = Bench::showing(Start::Replay(Box::new(Replay {
        game,
        finished: chrono::Local::now(),
        events: events.clone(),
    })));
    (0..7).for_each(|_| replay.settle());
    assert!(replay.view().ending.is_some());
    assert_eq!((replay.view(), &replay.playback().log), (live.view(), &live.playback().log));

    replay.frame(&[step(Direction::Left), step(Direction::Left), step(Direction::Left)]);
    replay.frame(&[step(Direction::Right)]);
    replay.settle();
    assert_eq!(*replay.view(), View::of(&events[..events.len() - 2]));
}
