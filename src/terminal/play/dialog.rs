//! What the three kinds of situation have in common, as the terminal presents them.

use crate::{
    content::Player,
    rules::{Action, Command},
    session::StandIn,
    state::{ActorId, Direction},
};

const COMMON_HELP: &str = "\
map            show the scene again; map off and map on hide and show the drawing
resign         give up the game
menu, quit     leave; the game is saved, and Continue resumes it";

/// A situation put into text, and the commands that make sense in it.
pub(super) trait Dialog {
    fn prompt(&self) -> String;
    fn drawing(&self) -> Option<String>;
    /// The lines below the drawing. With the drawing left out, they must be enough to play by.
    fn status(&self, is_drawn: bool) -> Vec<String>;
    fn help(&self) -> String;
    /// What a line's words mean, other than those that every dialog shares.
    fn interpret(&self, words: &[&str]) -> Request;

    /// What a line in lower case means, when `decider` is to act.
    fn read(&self, line: &str, decider: ActorId) -> Request {
        let words = words(line);
        match *words {
            ["help" | "?"] => Request::Answer(format!("{}\n{COMMON_HELP}", self.help())),
            ["map"] => Request::Show(None),
            ["map", switch @ ("on" | "off")] => Request::Show(Some(switch == "on")),
            ["resign"] => Request::act(decider, Action::Resign),
            _ => self.interpret(&words),
        }
    }
}

/// Brackets and commas are dropped, so that a cell can be typed as the log writes it.
pub(super) fn words(line: &str) -> Vec<&str> {
    let is_gap = |each: char| each.is_whitespace() || ",()".contains(each);
    line.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// What a typed line asks for.
pub(super) enum Request {
    /// Commands for the rules, in order.
    Play(Vec<Command>),
    HandOver(ActorId, StandIn),
    /// Other players for a duel.
    Seat([Player; 2]),
    /// The situation again, perhaps with its drawing switched on or off.
    Show(Option<bool>),
    /// Only something to read.
    Answer(String),
    /// Nothing that is understood; a hint.
    Unclear(&'static str),
}

impl Request {
    pub(super) fn act(actor: ActorId, action: impl Into<Action>) -> Self {
        Self::Play(vec![Command::new(actor, action.into())])
    }
}

/// The key and the plain word for each door.
const DOORS: [(Direction, &str, &str); 4] = [
    (Direction::Up, "w", "up"),
    (Direction::Left, "a", "left"),
    (Direction::Down, "s", "down"),
    (Direction::Right, "d", "right"),
];

/// The direction that a word means: `w`, `up` or `north`, and for diagonals `north-east`.
pub(super) fn direction(word: &str) -> Option<Direction> {
    let door = DOORS.into_iter().find(|&(_, key, plain)| word == key || word == plain);
    let is_named = |each: &Direction| each.to_string().replace('-', "") == word.replace('-', "");
    door.map(|(door, ..)| door).or_else(|| Direction::ALL.into_iter().find(is_named))
}

/// The key that takes a door.
pub(super) fn key(door: Direction) -> &'static str {
    DOORS.into_iter().find(|&(each, ..)| each == door).map_or("", |(_, key, _)| key)
}
