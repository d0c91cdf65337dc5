//! One game in the terminal: show the situation, read a command, print the log, until it ends.

mod camp;
mod crawl;
mod dialog;
mod fight;
mod fight_moves;
mod fight_odds;
mod interval;
mod summary;
#[cfg(test)]
mod tests;
mod together;

use std::time::Duration;

pub(super) use summary::summary;

use self::{
    camp::CampDialog,
    crawl::CrawlDialog,
    dialog::{Dialog, Request},
    fight::FightDialog,
    interval::IntervalDialog,
};
use super::{
    console::{Console, Leave, TermResult},
    interrupt,
};
use crate::{
    launch::Launch,
    odds::DuelOdds,
    present::prologue,
    rules::{Command, Situation},
    session::{IN_PERSON, Peer, Played, Seat, Session},
    state::{ActorId, GameState},
    store::{LogTarget, NewGame, Speed},
};

/// A game on the console.
pub(super) struct TextGame<'a> {
    console: &'a Console,
    launch: &'a Launch,
    session: Session,
    /// Solved once for a duel.
    odds: Option<DuelOdds>,
    /// Off for players who would rather not hear a grid read aloud.
    draws: bool,
}

/// How long each of the computer's moves stays the last thing on the screen.
pub(super) fn move_delay(launch: &Launch) -> Duration {
    Duration::from_millis(match launch.speed.unwrap_or_else(|| launch.store.settings().speed) {
        Speed::Slow => 1200,
        Speed::Normal => 500,
        Speed::Fast => 150,
        Speed::Instant => 0,
    })
}

/// The terminal prints each sentence itself, so that it notices a closed pipe.
pub(super) fn log_target(launch: &Launch) -> LogTarget {
    LogTarget::file(launch.log.clone())
}

impl<'a> TextGame<'a> {
    /// Plays a new game.
    pub(super) fn begin(console: &'a Console, launch: &'a Launch, game: NewGame) -> TermResult {
        console.heading(format_args!("{}, seed {}", game.title(), game.seed))?;
        let (session, opening) =
            interrupt::hold_off(|| Session::begin(&launch.store, game, &log_target(launch)));
        console.say_each(prologue(&session.state()).into_iter().chain(opening.sentences))?;
        Self::play(console, launch, session)
    }

    /// Plays on, at this computer alone.
    pub(super) fn play(console: &'a Console, launch: &'a Launch, session: Session) -> TermResult {
        let mut game = Self::new(console, launch, session);
        let result = game.play_to_the_end();
        game.close(result)
    }

    /// Plays with a friend, and hands the game back once it has ended or the host goes on alone.
    pub(super) fn together(
        console: &'a Console,
        launch: &'a Launch,
        (session, news): (Session, Played),
        peer: &mut Peer,
    ) -> TermResult<Session> {
        let is_new = news.events.len() == session.events().len();
        console.heading(format_args!(
            "{}{}",
            if is_new { "" } else { "Continuing " },
            session.title()
        ))?;
        console.say_each(
            prologue(&session.state()).into_iter().filter(|_| is_new).chain(news.sentences),
        )?;
        let mut game = Self::new(console, launch, session);
        let result = game.play_together(peer);
        game.close(result).map(|()| game.session)
    }

    fn new(console: &'a Console, launch: &'a Launch, session: Session) -> Self {
        Self { console, launch, odds: DuelOdds::of(&session.state()), session, draws: true }
    }

    /// Says what has become of the game, and passes `result` on.
    fn close(&self, result: TermResult) -> TermResult {
        match (&result, self.session.finished_game()) {
            (Ok(()), Some(game)) => {
                self.console.say(summary(game, self.session.events(), self.session.own_terms()))?;
                self.say_once_saved(&format!(
                    "The replay is {}",
                    self.session.replay_path().display()
                ))?;
            }
            (Err(Leave::ToMenu | Leave::Quit | Leave::Disconnected(_)), _) => {
                self.say_once_saved(
                    "Saved. Continue, or \"groanhold continue\", resumes the game.",
                )?;
            }
            _ => {}
        }
        result
    }

    fn say_once_saved(&self, text: &str) -> TermResult {
        self.launch.store.flush();
        if self.launch.store.saving_fails() { Ok(()) } else { self.console.say(text) }
    }

    fn play_to_the_end(&mut self) -> TermResult {
        let mut is_first_prompt = true;
        while let Some((actor, seat)) = self.session.awaited() {
            if seat == Seat::Computer {
                self.let_computer_play()?;
                continue;
            }
            if std::mem::take(&mut is_first_prompt) {
                self.console.say("Type help for the commands.")?;
            }
            self.show()?;
            while let Some(request) = self.ask(actor)?
                && !self.handle(request)?
            {}
        }
        Ok(())
    }

    fn let_computer_play(&mut self) -> TermResult {
        if !self.session.seats().is_unattended() {
            self.console.pause(move_delay(self.launch));
        } else if self.console.is_interrupted_within(move_delay(self.launch))? {
            self.session.take_back();
            return Ok(());
        }
        let played = interrupt::hold_off(|| self.session.play_computer());
        self.console.say_each(played.into_iter().flat_map(|played| played.sentences))
    }

    fn ask(&self, actor: ActorId) -> TermResult<Option<Request>> {
        self.dialog()
            .map(|dialog| Ok(dialog.read(&self.console.ask(&dialog.prompt())?, actor)))
            .transpose()
    }

    fn dialog(&self) -> Option<Box<dyn Dialog + '_>> {
        dialog_of(self.session.state(), self.odds.as_ref(), self.session.own_hero())
    }

    /// Says whether the game, or who plays it, has changed.
    fn handle(&mut self, request: Request) -> TermResult<bool> {
        match request {
            Request::Play(commands) => {
                let mut changed = false;
                for command in commands {
                    changed |= self.submit(command)?;
                }
                return Ok(changed);
            }
            Request::HandOver(..) | Request::Seat(_) if !self.session.allows_stand_ins() => {
                self.console.hint(IN_PERSON)?;
            }
            Request::HandOver(actor, stand_in) => {
                self.session.hand_over(actor, stand_in);
                if self.console.is_live() {
                    self.console.say("The computer takes over. Enter takes the fight back.")?;
                }
                return Ok(true);
            }
            Request::Seat(players) => {
                self.session.set_players(players);
                return Ok(true);
            }
            Request::Show(draws) => {
                self.draws = draws.unwrap_or(self.draws);
                self.show()?;
            }
            Request::Answer(text) => self.console.say(text)?,
            Request::Unclear(hint) => self.console.hint(hint)?,
        }
        Ok(false)
    }

    fn show(&self) -> TermResult {
        let odds = self.odds.as_ref().filter(|_| self.launch.store.settings().show_win_bar);
        let Some(dialog) = dialog_of(self.session.state(), odds, self.session.own_hero()) else {
            return Ok(());
        };
        self.console.say("")?;
        self.console.say_each(self.draws.then(|| dialog.drawing()).flatten())?;
        self.console.say_each(dialog.status(self.draws))
    }

    /// Says whether `command` was accepted. A refusal is printed, but not logged.
    fn submit(&mut self, command: Command) -> TermResult<bool> {
        match interrupt::hold_off(|| self.session.submit(Seat::Person, command)) {
            Ok(Played { sentences, .. }) => self.console.say_each(sentences).map(|()| true),
            Err(refusal) => self.console.hint(refusal).map(|()| false),
        }
    }
}

/// The dialog that fits `state`, unless the game is over.
fn dialog_of<'a>(
    state: GameState<'a>,
    odds: Option<&'a DuelOdds>,
    own: Option<ActorId>,
) -> Option<Box<dyn Dialog + 'a>> {
    Some(match Situation::of(&state) {
        Situation::Fight(fight) => Box::new(FightDialog::new(fight, state, odds)?),
        Situation::Crawl(crawl) => Box::new(CrawlDialog { crawl, state }),
        Situation::Camp(camp) => Box::new(CampDialog { camp, own }),
        Situation::Interval(interval) => Box::new(IntervalDialog { interval, state }),
        Situation::Over => return None,
    })
}
