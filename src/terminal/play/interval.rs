//! Tourney between two bouts: the draft, and the choice of a board.

use super::dialog::{Dialog, Request};
use crate::{
    present::tourney::{offers, question, score_line},
    rules::{Interval, Pick},
    state::GameState,
    terminal::console::{index_among, numbered},
};

const HELP: &str = "\
1, 2, ...      take that relic, or that board
look N         draw that board";

pub(super) struct IntervalDialog<'a> {
    pub(super) interval: Interval<'a>,
    pub(super) state: GameState<'a>,
}

impl Dialog for IntervalDialog<'_> {
    fn prompt(&self) -> String {
        self.state.name(self.interval.chooser).to_owned()
    }

    fn drawing(&self) -> Option<String> {
        None
    }

    fn status(&self, _: bool) -> Vec<String> {
        let Self { interval, state } = self;
        let last_words = interval.game.rival().zip(interval.game.winners.last());
        let last_words = last_words.map(|(rival, &winner)| {
            format!("{}: “{}”", rival.name, rival.after(winner.seat() == 1))
        });
        let offers =
            numbered(offers(interval).into_iter().map(|(name, terms)| format!("{name}: {terms}")));
        let question =
            format!("{}. {}:", score_line(interval.game, state), question(interval, state));
        last_words.into_iter().chain([question, offers]).collect()
    }

    fn help(&self) -> String {
        HELP.to_owned()
    }

    fn interpret(&self, words: &[&str]) -> Request {
        let offers = self.interval.offers();
        match (words, self.interval.pick) {
            ([number], _) if let Some(place) = index_among(offers.len(), number) => {
                Request::act(self.interval.chooser, offers[place])
            }
            (["look", number], Pick::Board(boards))
                if let Some(place) = index_among(boards.len(), number) =>
            {
                Request::Answer(boards[place].rows.join("\n"))
            }
            _ => Request::Unclear("Type the number of your pick, help or quit."),
        }
    }
}
