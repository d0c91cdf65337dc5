//! Finished games: watching them, playing their seeds again, and the best runs.

use super::Menus;
use crate::{
    present::Narrator,
    state::Event,
    store::{Record, Replay, best_runs},
    terminal::{
        console::TermResult,
        play::{move_delay, summary},
    },
};

/// How lists show when a game was played.
pub(super) const TIME: &str = "%Y-%m-%d %H:%M";
const PAGE: usize = 10;

/// An entry of the history.
enum Entry<'a> {
    Game(&'a Record),
    BestRuns,
    Older,
}

impl Menus {
    pub(super) fn history(&mut self) -> TermResult {
        let records = self.launch.store.history();
        if records.is_empty() {
            return self.console.say("No game has been finished yet.");
        }
        let pages = records.len().div_ceil(PAGE);
        for (number, page) in (1..).zip(records.chunks(PAGE)) {
            self.console.heading(format_args!("History, page {number} of {pages}"))?;
            let games = page.iter().map(|record| (label(record), Entry::Game(record)));
            let older = (number < pages).then(|| ("Older games".to_owned(), Entry::Older));
            let best = ("Best runs".to_owned(), Entry::BestRuns);
            match self.choose_or_back(games.chain([best]).chain(older))? {
                Some(Entry::Game(record)) => return self.revisit(record),
                Some(Entry::BestRuns) => return self.best_runs(&records),
                Some(Entry::Older) => {}
                None => break,
            }
        }
        Ok(())
    }

    fn best_runs(&mut self, records: &[Record]) -> TermResult {
        self.console.heading("Best runs")?;
        let runs = best_runs(records);
        if runs.is_empty() {
            return self.console.say("No run in the dungeon or in Delve qualifies yet.");
        }
        let entries = runs.into_iter().map(|(heading, record, merit)| {
            (format!("{heading}: {merit} (seed {})", record.game.seed), record)
        });
        self.choose_or_back(entries)?.map_or(Ok(()), |record| self.revisit(&record))
    }

    fn revisit(&mut self, record: &Record) -> TermResult {
        self.console.heading(label(record))?;
        match self.choose_or_back([("Watch", true), ("Play this seed again", false)])? {
            Some(true) => match Replay::read(&record.replay) {
                Ok(replay) => self.watch(&replay),
                Err(error) => self.cannot(error),
            },
            Some(false) => self.play(record.game.again(record.game.seed)),
            None => Ok(()),
        }
    }

    /// Prints a game's log at the speed of play, and then its summary.
    pub(super) fn watch(&self, Replay { game, events, .. }: &Replay) -> TermResult {
        self.console.heading(format_args!("Replay of {}", game.title()))?;
        if self.console.is_live() {
            self.console.say("Enter skips to the end.")?;
        }
        let (mut narrator, mut is_skipping) = (Narrator::default(), false);
        for event in events {
            if !is_skipping && matches!(event, Event::TurnBegan { .. } | Event::RoomEntered { .. })
            {
                is_skipping = self.console.is_interrupted_within(move_delay(&self.launch))?;
            }
            self.console.say_each(narrator.tell(event))?;
        }
        self.console.say(summary(game, events, game.own_terms()))
    }
}

fn label(Record { game, result, finished, .. }: &Record) -> String {
    format!("{} ({}, seed {}): {result}", game.billing(), finished.format(TIME), game.seed)
}
