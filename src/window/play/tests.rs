//! From inputs to what is shown, in an app that has the rules and the playback but no window.

mod delve;
mod tourney;

use std::time::Duration;

use bevy::{prelude::*, state::app::StatesPlugin, window::WindowEvent};

use super::*;
use crate::{
    content::{BUILT_IN, Class, Hp, Pace, Player},
    present::Amount,
    rules::{Seed, Setup, Situation},
    session::Session,
    state::{ActorId, Cell, Direction, Event, GameState, GameWorld, Size, beats},
    store::{NewGame, Replay, Speed},
    window::{
        app_state::{self, Keyboard},
        key_press::KeyPress,
        keys::Control,
        player_data::PlayerData,
        redraw::Redraw,
    },
};

const FRAME: Duration = Duration::from_millis(25);

struct TestGame {
    app: App,
    _folder: tempfile::TempDir,
}

impl TestGame {
    fn showing(start: Start) -> Self {
        let (player_data, _folder) = PlayerData::fresh();
        let mut app = App::new();
        app.add_plugins((StatesPlugin, app_state::plugin, plugin))
            .configure_sets(Update, (UpdateSet::Input, UpdateSet::Play).chain())
            .add_message::<KeyPress>()
            .add_message::<WindowEvent>()
            .init_resource::<Redraw>()
            .init_resource::<Time>()
            .init_resource::<Time<Real>>()
            .insert_resource(Keyboard::Game)
            .insert_resource(player_data);
        start.apply(app.world_mut());
        Self { app, _folder }
    }

    fn playing(setup: Setup, seed: u64, players: [Player; 2]) -> Self {
        let mut game =
            Self::showing(Start::New(Box::new(NewGame::new(setup, Seed(seed), players))));
        game.settle();
        game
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
            let mut game = start(seed);
            game.frame(&[step(Direction::Right)]);
            game.in_encounter() == monster_next_door
        };
        start((0..).find(fits).unwrap())
    }

    fn frame(&mut self, inputs: &[Input]) {
        self.app.world_mut().resource_mut::<InputQueue>().extend(inputs);
        self.app.world_mut().resource_mut::<Time>().advance_by(FRAME);
        self.app.world_mut().resource_mut::<Time<Real>>().advance_by(FRAME);
        self.app.update();
    }

    /// Presses a key so many `times`, a tenth of a second apart.
    fn hammer(&mut self, code: KeyCode, times: usize) {
        for _ in 0..times {
            let press = KeyPress::Plain { code, repeat: false, types_text: true };
            self.app.world_mut().write_message(press);
            (0..4).for_each(|_| self.frame(&[]));
        }
    }

    fn at_instant_speed(mut self) -> Self {
        self.app.world_mut().resource_mut::<PlayerData>().settings.speed = Speed::Instant;
        self
    }

    /// Lets ten seconds pass.
    fn settle(&mut self) {
        (0..400).for_each(|_| self.frame(&[]));
    }

    fn playback(&self) -> &Playback {
        self.app.world().resource()
    }

    fn state(&self) -> GameState<'_> {
        self.playback().state()
    }

    /// The game as the rules have it, which is ahead of the playback.
    fn session(&self) -> &Session {
        self.app.world().resource::<Controller>().session()
    }

    fn active(&self) -> ActorId {
        self.state().active().unwrap().id
    }

    fn in_encounter(&self) -> bool {
        matches!(self.session().situation(), Situation::Crawl(crawl) if crawl.monster.is_some())
    }

    fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.playback().shown.iter().filter(|event| wanted(event)).count()
    }
}

fn step(direction: Direction) -> Input {
    Input::Press(Control::Step(direction))
}

#[test]
fn presses_within_one_frame_all_act_and_in_order() {
    let mut game = TestGame::duel([Player::Human; 2]);
    let (actor, start) =
        (game.active(), game.state().actor(game.active()).unwrap().position.unwrap());
    game.frame(&[
        step(Direction::Up),
        step(Direction::Up),
        Input::Press(Control::TakeBack),
        step(Direction::Down),
    ]);
    game.settle();
    assert_eq!(game.state().actor(actor).unwrap().position, Some(start.step(Direction::Down)));
}

#[test]
fn a_press_during_a_passing_turn_only_finishes_the_animation() {
    let mut game = TestGame::duel([Player::Human; 2]);
    let first = game.active();
    game.frame(&[Input::Press(Control::Fight)]);
    assert_eq!(game.active(), first, "the state lags while the attack plays");
    game.frame(&[Input::Press(Control::Fight), Input::Press(Control::Fight)]);
    assert!(game.playback().is_idle());
    assert_ne!(game.active(), first);
    assert_eq!(game.count(|event| matches!(event, Event::Attacked { .. })), 1);
}

#[test]
fn without_animations_a_doubled_key_still_leaves_the_other_players_turn_alone() {
    let mut game = TestGame::duel([Player::Human; 2]).at_instant_speed();
    let first = game.active();
    game.hammer(KeyCode::Space, 2);
    assert_ne!(game.active(), first);
    game.settle();
    game.hammer(KeyCode::Space, 1);
    assert_eq!(game.active(), first);
}

#[test]
fn a_held_key_stops_at_the_other_players_turn() {
    let mut game = TestGame::duel([Player::Human; 2]);
    let held = Input::Hold(Control::Step(Direction::Up));
    game.frame(&[step(Direction::Up)]);
    game.settle();
    game.frame(&[held]);
    game.frame(&[Input::Press(Control::EndTurn)]);
    game.settle();
    game.frame(&[Input::Point(Cell::new(-1, -1))]);
    game.frame(&[held]);
    game.settle();
    assert_eq!(game.count(|event| matches!(event, Event::Moved { .. })), 2);
}

#[test]
fn a_press_during_a_new_encounter_does_not_fight_it() {
    let mut game = TestGame::dungeon(true);
    game.frame(&[step(Direction::Right), Input::Press(Control::First)]);
    game.settle();
    assert_eq!(game.count(|event| matches!(event, Event::Struck { .. })), 0);
    assert!(game.in_encounter());
}

#[test]
fn a_click_walks_through_visited_rooms_and_no_farther_than_the_known() {
    let mut game = TestGame::dungeon(false);
    for input in [step(Direction::Right), step(Direction::Left), Input::Point(Cell::new(5, 5))] {
        game.frame(&[input]);
        game.settle();
    }
    assert_eq!(game.state().map.unwrap().here, Cell::new(0, 0));
    game.frame(&[Input::Point(Cell::new(2, 0))]);
    game.settle();
    assert!(game.state().map.unwrap().route.ends_with(&[
        Cell::new(0, 0),
        Cell::new(1, 0),
        Cell::new(2, 0)
    ]));
}

#[test]
fn hp_drops_only_when_the_blow_lands() {
    let mut game = TestGame::dungeon(true);
    game.frame(&[step(Direction::Right)]);
    game.settle();
    game.frame(&[Input::Press(Control::Second)]);
    let hp = |game: &TestGame| game.state().actor(ActorId::FIRST).unwrap().hp();
    assert_eq!(hp(&game), Hp(100));
    game.settle();
    assert!(hp(&game) < Hp(100));
}

#[test]
fn a_lent_duel_can_be_taken_back_and_lent_again_to_its_end() {
    let mut game = TestGame::duel([Player::Human, Player::Brawler]);
    game.frame(&[Input::Press(Control::Autoplay)]);
    (0..30).for_each(|_| game.frame(&[]));
    game.frame(&[Input::Press(Control::Autoplay)]);
    game.settle();
    assert_eq!(game.active(), ActorId::FIRST);
    game.frame(&[Input::Press(Control::Autoplay)]);
    (0..12).for_each(|_| game.settle());
    assert!(game.state().ending.is_some());
}

#[test]
fn a_replay_shows_the_same_state_and_steps_both_ways() {
    let mut live = TestGame::duel([Player::Brawler; 2]);
    (0..6).for_each(|_| live.settle());
    let events = live.playback().shown.clone();
    let attacks = events.iter().filter(|event| matches!(event, Event::Attacked { .. }));
    let mut beats_of_attacks =
        attacks.map(|attack| Beat::new(attack.clone(), &live.state(), default()));
    assert!(beats_of_attacks.all(|beat| beat.seconds <= 0.6));

    let game = live.session().finished_game().unwrap().clone();
    let mut replay = TestGame::showing(Start::Replay(Box::new(Replay {
        game,
        finished: chrono::Local::now(),
        events: events.clone(),
    })));
    (0..7).for_each(|_| replay.settle());
    assert!(replay.state().ending.is_some());
    assert_eq!(
        (replay.state(), &replay.playback().journal.log),
        (live.state(), &live.playback().journal.log)
    );

    replay.frame(&[step(Direction::Left), step(Direction::Left), step(Direction::Left)]);
    replay.frame(&[step(Direction::Right)]);
    replay.settle();
    let all: Vec<&[Event]> = beats(&events).collect();
    assert_eq!(replay.state(), GameWorld::after(&all[..all.len() - 2].concat()).state());
    assert_eq!(replay.playback().journal.log, live.playback().journal.log[..all.len() - 2]);
}

#[test]
fn the_steps_of_a_walk_are_one_entry_of_the_feed_and_each_walker_has_its_own() {
    let mut game = TestGame::duel([Player::Human; 2]);
    let up = step(Direction::Up);
    for inputs in [&[up, up, up, Input::Press(Control::EndTurn)][..], &[up]] {
        game.frame(inputs);
        game.settle();
    }
    let feed = game.playback().journal.feed().map(|(_, entry)| (entry.verb, entry.amount));
    assert_eq!(
        feed.collect::<Vec<_>>(),
        [("walks", Amount::Cells(1)), ("walks", Amount::Cells(3)), ("goes first", Amount::None)]
    );
}

#[test]
fn a_dropped_weapon_lies_beside_its_owner_and_stays_when_the_owner_walks_off() {
    let mut game = TestGame::duel([Player::Human; 2]);
    let disarmed = |game: &TestGame| {
        game.state()
            .actors
            .iter()
            .find(|actor| !actor.is_armed())
            .and_then(|actor| Some((actor.id, actor.position?)))
    };
    // One attack each brings them together.
    let mut keys = [Control::Fight; 2]
        .into_iter()
        .chain([Control::Second, Control::EndTurn].into_iter().cycle());
    while disarmed(&game).is_none_or(|(owner, _)| owner != game.active()) {
        game.frame(&[Input::Press(keys.next().unwrap())]);
        game.settle();
    }
    let (owner, stood) = disarmed(&game).unwrap();
    let lies = game.playback().journal.dropped_weapon(owner).unwrap();
    assert!(lies.touches(stood) && game.state().fight_view().unwrap().is_free(lies));
    game.frame(&[step(Direction::Up); 3]);
    game.settle();
    assert_ne!(disarmed(&game), Some((owner, stood)));
    assert_eq!(game.playback().journal.dropped_weapon(owner), Some(lies));
}

#[test]
fn the_last_scene_takes_a_press_of_its_own_to_skip() {
    let mut game = TestGame::duel([Player::Human; 2]);
    while game.session().state().ending.is_none() {
        game.settle();
        game.frame(&[Input::Press(Control::Fight)]);
    }
    game.frame(&[Input::Press(Control::Fight)]);
    (0..40).for_each(|_| game.frame(&[]));
    assert!(game.playback().is_in_finale());
    game.frame(&[Input::Skip]);
    assert!(game.playback().is_idle() && game.state().ending.is_some());
}
