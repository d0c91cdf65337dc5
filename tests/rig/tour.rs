//! Many games in one sitting, to see whether anything piles up.

use super::{Desktop, Frame, Game, Home, Mode};

/// Each mode is played this often before the next: once from the menu, then from its ending.
const IN_A_ROW: usize = 2;
const MOVES: usize = 5;
/// After this many games, every mode has been seen.
pub const LAP: usize = IN_A_ROW * Mode::ALL.len();

/// What the game holds on the title screen, after some games.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// How many have been played.
    pub games: usize,
    /// The entities in the world.
    pub entities: usize,
    /// Resident memory.
    pub megabytes: f64,
}

impl Mode {
    /// One of each kind.
    pub const ALL: [Self; 4] = [Self::Duel, Self::Dungeon, Self::Delve, Self::Tourney];

    /// Its button under Start Game, and the buttons that can begin it on its form.
    pub fn buttons(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Duel => ("Quick duel", &["Begin the duel", "Use ready-made heroes"]),
            Self::Dungeon => ("Dungeon", &["Enter the dungeon"]),
            Self::Delve => ("Delve", &["Begin the delve"]),
            Self::Tourney => ("Tourney", &["Begin the match"]),
        }
    }
}

/// Goes from the title into a new game, pressing each button with `press`.
pub fn begin<'a>(game: &mut Game<'a>, mode: Mode, press: fn(&mut Game<'a>, &str) -> Frame) {
    let (entry, starts) = mode.buttons();
    press(game, "Start Game");
    let form = press(game, entry);
    let start = starts.iter().find(|label| form.widget(label).is_some());
    press(game, start.unwrap_or_else(|| panic!("nothing begins the game in {form:?}")));
    game.wait("the game to begin", |frame| frame.mode == Some(mode) && frame.page.is_none());
}

/// Plays at least `games` games, the modes in turn, and takes a sample after each mode.
pub fn play(home: &Home, desktop: &Desktop, games: usize) -> Vec<Sample> {
    let mut game = home.open(desktop, "--seed 1 --speed instant");
    let visits = Mode::ALL.into_iter().cycle().zip(1..=games.div_ceil(IN_A_ROW));
    let sample = |(mode, visit)| {
        begin(&mut game, mode, Game::click);
        finish(&mut game, mode);
        for _ in 1..IN_A_ROW {
            let is_duel = matches!(mode, Mode::Duel | Mode::Tourney);
            game.click(if is_duel { "Rematch" } else { "Play again" });
            finish(&mut game, mode);
        }
        game.click("Main menu");
        let entities = game.wait("the title", |frame| frame.is_title() && !frame.moving).entities;
        Sample { games: visit * IN_A_ROW, entities, megabytes: game.process.megabytes() }
    };
    visits.map(sample).collect()
}

/// Lets the computer fight a duel out. In the other modes, plays a little and resigns.
fn finish(game: &mut Game, mode: Mode) {
    if mode == Mode::Duel {
        game.tap("p");
    } else if !(0..MOVES).any(|_| game.play_a_move().ended) {
        game.press("Escape");
        game.click("Resign");
        game.click("Resign");
    }
    game.wait("the ending", |frame| frame.ended && !frame.moving);
}
