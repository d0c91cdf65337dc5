//! Random input never crashes the game or leaves it stuck.
//!
//! `GROANHOLD_MONKEY` sets the number of actions, and `GROANHOLD_MONKEY_SEED` the dice. The run is
//! cut into legs. Each begins by finding the title and then one place by keys alone, which shows
//! that the leg before left a way out.

use std::{collections::BTreeMap, fs};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{DUEL, set_up};
use crate::{
    network::{Player, Script},
    rig::{Frame, Game, Mode, count_from, tour},
    sandbox::Sandbox,
};

/// This many actions are sent at once, without waiting for the game.
const BURST: usize = 20;
const LONGEST_LEG: usize = 400;
const PLAY_KEYS: &str =
    "w a s d w a s d q e z c Up Down Left Right 1 1 1 2 3 4 f f f f space space";
const OTHER_KEYS: &str =
    "5 6 7 y n g u t h r p m equal minus x BackSpace Prior Next Tab shift+Tab Return F1";
const SIZES: [[i32; 2]; 6] =
    [[640, 400], [800, 600], [643, 701], [1001, 403], [1280, 720], [200, 100]];

/// Where an action lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Playing(Mode),
    /// As the guest of a script in a terminal.
    Visiting(Mode),
    Replay,
    Menus,
}

impl Place {
    const ALL: [Self; 8] = [
        Self::Playing(Mode::Duel),
        Self::Playing(Mode::Dungeon),
        Self::Playing(Mode::Delve),
        Self::Playing(Mode::Tourney),
        Self::Visiting(Mode::Tourney),
        Self::Visiting(Mode::Delve),
        Self::Replay,
        Self::Menus,
    ];

    fn of(frame: &Frame) -> Self {
        match frame.mode {
            Some(_) if frame.page.is_some() => Self::Menus,
            Some(_) if frame.replay => Self::Replay,
            Some(mode) if frame.shared => Self::Visiting(mode),
            Some(mode) => Self::Playing(mode),
            None => Self::Menus,
        }
    }
}

struct Monkey {
    dice: Xoshiro256PlusPlus,
    /// How many actions each place has had.
    tally: BTreeMap<Place, usize>,
}

impl Monkey {
    fn actions(&self) -> usize {
        self.tally.values().sum()
    }

    fn neglected_place(&self) -> Place {
        Place::ALL.into_iter().min_by_key(|place| self.tally[place]).unwrap()
    }

    fn key(&mut self, keys: &'static str) -> &'static str {
        keys.split(' ').collect::<Vec<_>>().choose(&mut self.dice).unwrap()
    }

    /// A move of the pointer to anywhere, or to something that answers clicks.
    fn aim(&mut self, frame: &Frame) -> String {
        let on_board = frame.figures.iter().filter_map(|figure| figure.at);
        let on_board: Vec<_> = on_board.chain(frame.doors.iter().map(|door| door.at)).collect();
        let target = match self.dice.random_range(0..3) {
            0 => frame.widgets.choose(&mut self.dice).map(|widget| widget.centre()),
            1 => on_board.choose(&mut self.dice).copied(),
            _ => None,
        };
        let anywhere = frame.size.map(|side| self.dice.random_range(0..side).into());
        let [x, y] = target.unwrap_or(anywhere).map(|at| at.max(0.0).round());
        format!("mousemove {x} {y}")
    }

    /// One action, as an xdotool script.
    fn action(&mut self, frame: &Frame) -> String {
        let press = |key| format!("key --delay 0 {key}");
        match self.dice.random_range(0..100) {
            0..42 => press(self.key(PLAY_KEYS)),
            42..60 => press(self.key(OTHER_KEYS)),
            60..62 => press("Escape"),
            62..82 => format!("{} mousedown 1 mouseup 1", self.aim(frame)),
            82..88 => {
                let button = self.key("1 1 1 2 3");
                let (from, to) = (self.aim(frame), self.aim(frame));
                format!("{from} mousedown {button} {to} mouseup {button}")
            }
            88..95 => format!("mousedown {0} mouseup {0}", self.key("4 5")),
            _ => self.aim(frame),
        }
    }

    /// Now and then, does something to the window itself.
    fn meddle(&mut self, game: &mut Game, window: &str) {
        let (away, back) = match self.dice.random_range(0..20) {
            0..3 => {
                let [width, height] = SIZES.choose(&mut self.dice).unwrap();
                return game.send(&format!("windowsize {window} {width} {height}"));
            }
            3 => return game.send("key --delay 0 F11"),
            4 => (format!("windowminimize {window}"), format!("windowactivate {window}")),
            5 => {
                let key = self.key(PLAY_KEYS);
                (format!("keydown {key} set_desktop 1"), format!("keyup {key} set_desktop 0"))
            }
            _ => return,
        };
        let desktop = game.desktop;
        for (script, active) in [(away, false), (back, true)] {
            game.send(&script);
            game.watch(&script, |_| desktop.xdotool("getactivewindow").is_ok() == active);
        }
        game.catch_up();
    }

    /// Plays for `length` actions, or until it has left `place` for good or exited the game.
    fn run_leg(&mut self, game: &mut Game, place: Place, length: usize) {
        let window = game.desktop.xdotool("getactivewindow").unwrap();
        for _ in 0..length.div_ceil(BURST) {
            let frame = game.now();
            if place != Place::Menus && frame.mode.is_none() {
                return;
            }
            // Left alone, it would spend most of a leg in the pages that it opens.
            if place != Place::Menus && frame.page.is_some() && self.dice.random_bool(0.7) {
                game.send("key --delay 0 Escape");
                game.catch_up();
            }
            let frame = game.now();
            *self.tally.entry(Place::of(&frame)).or_default() += BURST;
            let actions: Vec<String> = (0..BURST).map(|_| self.action(&frame)).collect();
            if game.has_exited() {
                return;
            }
            game.send(&actions.join(" "));
            game.catch_up();
            if game.has_exited() {
                return;
            }
            self.meddle(game, window.trim());
        }
    }
}

/// Finds the title by keys that cannot be rebound.
fn return_to_title(game: &mut Game) {
    let mut frame = game.glance();
    for _ in 0..40 {
        frame = match frame.page.as_deref() {
            None if frame.is_title() => return,
            Some("Paused") => game.choose("Main menu"),
            _ => game.press("Escape"),
        };
    }
    panic!("stuck at {frame:?}");
}

/// Returns the host of a visit, which lasts as long as it is kept.
fn enter(game: &mut Game, place: Place) -> Option<(Player, Sandbox)> {
    let mut host = None;
    match place {
        Place::Visiting(mode) => {
            let (home, mode) = (Sandbox::new(), format!("{mode:?}").to_lowercase());
            let command = home.command(&format!("--text --seed 1 host {mode} Ada=5/3/2:Spear"));
            let invitation = host
                .insert((Player::start(command, Script::Leads), home))
                .0
                .await_words("Invite: ");
            game.choose("Play with a Friend");
            game.choose("Join");
            game.write(&invitation);
            game.press("Return");
            game.wait("the lobby", |frame| frame.widget("Ready").is_some_and(|it| it.enabled));
            game.choose("Ready");
        }
        Place::Playing(mode) => tour::begin(game, mode, Game::choose),
        Place::Replay => {
            game.choose("History");
            game.choose("Watch");
        }
        Place::Menus => {}
    }
    game.wait("the place to open", |frame| Place::of(frame) == place);
    host
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn random_input_never_crashes_or_sticks() {
    let total = count_from("GROANHOLD_MONKEY", 500);
    let seed = count_from("GROANHOLD_MONKEY_SEED", 1) as u64;
    let tally = Place::ALL.map(|place| (place, 0)).into();
    let mut monkey = Monkey { dice: Xoshiro256PlusPlus::seed_from_u64(seed), tally };
    let (desktop, home) = set_up();
    home.type_in(&format!("{DUEL} --players master,novice"), &[]);

    let (mut game, mut launches) = (home.open(&desktop, &format!("--seed {seed}")), 1);
    let length = (total / 10).clamp(BURST, LONGEST_LEG);
    for leg in 1.. {
        return_to_title(&mut game);
        let place = monkey.neglected_place();
        let _host = enter(&mut game, place);
        if monkey.actions() >= total && monkey.tally[&place] >= total / 16 {
            break;
        }
        assert!(monkey.actions() <= 3 * total, "{place:?} is hardly reached: {:?}", monkey.tally);
        monkey.run_leg(&mut game, place, length);
        game.catch_up();

        if leg % 4 == 0 && !game.has_exited() {
            game.tap("f 1 d");
            match monkey.key("close INT TERM") {
                "close" => game.send("key alt+F4"),
                signal => game.process.signal(signal),
            }
            game.await_exit();
        }
        if game.has_exited() {
            home.reset_settings();
            // Its hosts are gone, and would be waited for.
            fs::remove_dir_all(home.path("data/meetings")).ok();
            let has_save = home.type_in("continue", &[]).status.success();
            let opening = if has_save { "continue" } else { "" };
            game = home.open(&desktop, &format!("{opening} --seed {}", seed + leg));
            launches += 1;
        }
    }
    game.close();
    println!("{} actions in {launches} launches: {:?}", monkey.actions(), monkey.tally);
}
