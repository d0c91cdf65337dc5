//! The numbered menus. A number always means the same, so that scripts can rely on it.

mod codex;
mod creation;
mod delve;
mod duel;
mod dungeon;
mod friend;
mod history;
mod roster;
mod settings;
mod tourney;

use std::{error::Error, fmt};

use super::{
    console::{Console, Leave, TermResult},
    play::TextGame,
    wording::briefing,
};
use crate::{
    content::{Difficulty, Hero, Pace, Player},
    launch::{Launch, Opening},
    rules::{Scenario, Setup, Venue},
    state::Size,
    store::{LastTourney, NewGame},
};

const PEOPLE: [Player; 2] = [Player::Human; 2];

/// Everything outside a game.
pub(super) struct Menus {
    console: Console,
    launch: Launch,
    /// The heroes that were created or played last, who are the first to be offered.
    recent: Vec<Hero>,
    /// The game that was begun last.
    last_game: Option<NewGame>,
}

/// What a menu's entry does.
type Entry = fn(&mut Menus) -> TermResult;

impl Menus {
    pub(super) fn new(launch: Launch) -> Self {
        let console = Console::new(launch.store.clone());
        Self { console, launch, recent: Vec::new(), last_game: None }
    }

    /// Does what the command line asked for. Only the main menu outlasts its game.
    pub(super) fn open(&mut self, opening: Opening) -> TermResult {
        match opening {
            Opening::Menu => self.main_menu(),
            Opening::DuelForm { pace, players, venue, first } => {
                self.set_up_duel(pace, players, venue, first)
            }
            Opening::DungeonForm { size } => self.set_up_dungeon(size),
            Opening::DelveForm { classes, difficulty } => {
                self.set_up_delve(&classes, difficulty.unwrap_or_default())
            }
            Opening::TourneyForm { form, first } => self.set_up_tourney(form, first),
            Opening::Play(game) => {
                self.console.say_each(briefing(&game.setup))?;
                self.play(game)
            }
            Opening::Host { mode, entrant, relay } => self.host(mode, entrant, relay),
            Opening::Join { invitation, entrant } => self.join(invitation, entrant),
            Opening::Continue(unfinished) => self.resume(*unfinished),
            Opening::Replay(replay) => self.watch(&replay),
        }
    }

    pub(super) fn main_menu(&mut self) -> TermResult {
        loop {
            self.console.heading("Groanhold")?;
            let entries: [(&str, Entry); _] = [
                ("Start Game", Self::start_game),
                ("Create Characters", |menus| menus.create_pair().map(drop)),
                ("Exit", |_| Err(Leave::Quit)),
                ("Continue", Self::continue_game),
                ("Heroes", Self::roster),
                ("History", Self::history),
                ("Settings", Self::settings),
                ("Play again, with new dice", Self::play_again),
                ("Codex", Self::codex),
            ];
            match self.console.choose(entries)?(self) {
                Err(Leave::Disconnected(error)) => self.cannot(error)?,
                Err(Leave::Done) => {}
                result => result?,
            }
        }
    }

    /// Offers a person the chance to stay if leaving would lose something, and tells whether it is taken.
    pub(super) fn stays_to_save(&self) -> bool {
        let Some(loss) = self.launch.store.save_all().err().filter(|_| self.console.is_live())
        else {
            return false;
        };
        let ask = || {
            self.console.hint(format_args!("Saving fails: {}.", loss.cause))?;
            self.console.say("If you leave now, you lose:")?;
            self.console.say_each(loss.things.iter().map(|thing| format!("- {thing}")))?;
            self.console.either("Stay; saving resumes once it can", "Leave and lose it")
        };
        matches!(ask(), Ok(true) | Err(Leave::ToMenu))
    }

    fn start_game(&mut self) -> TermResult {
        self.console.heading("Start Game")?;
        let entries: [(&str, Entry); _] = [
            ("Quick duel", |menus| menus.set_up_duel(Pace::Quick, PEOPLE, Venue::Arena, None)),
            ("Classic duel", |menus| menus.set_up_duel(Pace::Classic, PEOPLE, Venue::Arena, None)),
            ("Dungeon", |menus| menus.set_up_dungeon(Size::default())),
            ("Delve", |menus| menus.set_up_delve(&[], Difficulty::STANDARD)),
            ("Daily delve", Self::set_up_daily),
            ("Quick duel against the computer", Self::duel_the_computer),
            ("Back", |_| Ok(())),
            ("Tourney: a tactical duel, over several bouts", |menus| {
                menus.set_up_tourney(LastTourney::default(), None)
            }),
            ("Tourney's ladder: eight rivals, for one player", Self::ladder),
            ("Host a game for a friend on another computer", Self::set_up_hosting),
            ("Join a friend's game", Self::set_up_joining),
        ];
        self.console.choose(entries)?(self)
    }

    fn continue_game(&mut self) -> TermResult {
        self.console.heading("Continue")?;
        let saves = self.launch.store.unfinished();
        if saves.is_empty() {
            return self.console.say("There is no unfinished game.");
        }
        let labels = saves.iter().map(|save| {
            format!("{}, {} ({})", save.title, save.progress, save.played.format(history::TIME))
        });
        let Some(save) = self.choose_or_back(labels.zip(&saves))? else { return Ok(()) };
        match self.choose_or_back([("Play on", true), ("Discard", false)])? {
            Some(true) => match self.launch.store.reopen(&save.id) {
                Ok(unfinished) => self.resume(unfinished),
                Err(error) => self.cannot(error),
            },
            Some(false) if self.confirm(&format!("Discard {} for good?", save.title))? => {
                self.report(self.launch.store.discard(&save.id))
            }
            _ => Ok(()),
        }
    }

    fn play_again(&mut self) -> TermResult {
        let Some(last) = self.last_game.take() else {
            return self.console.say("No game has been begun in this sitting.");
        };
        let seed = self.launch.seeds.next_game();
        // The history has its ending, unless it was left unfinished.
        let has_a_score = matches!(last.setup.scenario(), Scenario::Tourney { .. });
        let records = if has_a_score { self.launch.store.history() } else { Vec::new() };
        match records.iter().find(|it| it.game.seed == last.seed && it.game.setup == last.setup) {
            Some(record) => self.play(last.rematch(seed, record.ending)),
            None => self.play(last.again(seed)),
        }
    }

    /// Plays with the next seed.
    fn begin(&mut self, setup: Setup, players: [Player; 2]) -> TermResult {
        let seed = self.launch.seeds.next_game();
        self.play(NewGame::new(setup, seed, players))
    }

    fn play(&mut self, game: NewGame) -> TermResult {
        self.last_game = Some(game.clone());
        TextGame::begin(&self.console, &self.launch, game)
    }

    /// A numbered choice whose last entry is Back.
    fn choose_or_back<T>(
        &self,
        options: impl IntoIterator<Item = (impl fmt::Display, T)>,
    ) -> TermResult<Option<T>> {
        let options = options.into_iter().map(|(label, value)| (label.to_string(), Some(value)));
        self.console.choose(options.chain([("Back".to_owned(), None)]))
    }

    fn confirm(&self, question: &str) -> TermResult<bool> {
        self.console.say(question)?;
        self.console.either("Yes", "No")
    }

    /// Says why something was not done, if it was not.
    fn report(&self, result: Result<(), impl Error>) -> TermResult {
        result.or_else(|error| self.cannot(error))
    }

    fn cannot(&self, error: impl Error) -> TermResult {
        self.console.hint(format_args!("Sorry: {}.", error.to_string().trim_end_matches('.')))
    }
}
