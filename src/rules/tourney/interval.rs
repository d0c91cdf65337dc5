//! Between two bouts: the loser drafts a relic, then the winner, and the loser picks the board.

use bevy::prelude::*;

use super::bout::OpenBout;
use crate::{
    content::{Id, tourney::BoardDef},
    rules::engine::{Action, AddRule, Command, DelveAction, Refusal, Resign, RuleContext, Tasks},
    state::{ActorId, GameState, Match, StateQuery, TourneyEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(draft);
}

/// Who is to choose, and among what.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Interval<'a> {
    pub(crate) game: &'a Match,
    pub(crate) chooser: ActorId,
    pub(crate) pick: Pick<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick<'a> {
    Relic(&'a [Id]),
    Board(&'a [BoardDef]),
}

/// Task: this fighter takes this relic from the offer.
struct Draft(ActorId, Id);

impl<'a> Interval<'a> {
    pub(crate) fn of(state: &GameState<'a>) -> Option<Self> {
        let game = state.progress.tourney.as_deref()?;
        let (draft, &winner) = game.draft.as_ref().zip(game.winners.last())?;
        let (chooser, pick) = match draft.taken.len() {
            0 => (winner.opponent(), Pick::Relic(&draft.relics)),
            1 => (winner, Pick::Relic(&draft.relics)),
            _ => (winner.opponent(), Pick::Board(&game.rules.boards)),
        };
        Some(Self { game, chooser, pick })
    }

    /// In the order of the list.
    pub(crate) fn offers(&self) -> Vec<DelveAction> {
        match self.pick {
            Pick::Relic(relics) => (0..relics.len()).map(DelveAction::Claim).collect(),
            Pick::Board(boards) => (0..boards.len()).map(DelveAction::Choose).collect(),
        }
    }

    pub(in crate::rules) fn plan(
        &self,
        command: Command,
        tasks: &mut Tasks,
    ) -> Result<(), Refusal> {
        match (command.action, self.pick) {
            _ if command.actor != self.chooser => return Err(Refusal::NotYourTurn),
            (Action::Resign, _) => tasks.last(Resign(self.chooser)),
            (Action::Delve(DelveAction::Claim(place)), Pick::Relic(relics)) => {
                tasks.last(Draft(self.chooser, *relics.get(place).ok_or(Refusal::NotOffered)?));
            }
            (Action::Delve(DelveAction::Choose(place)), Pick::Board(boards)) => {
                tasks.last(OpenBout(boards.get(place).ok_or(Refusal::NotOffered)?.id));
            }
            _ => return Err(Refusal::NotHere),
        }
        Ok(())
    }
}

fn draft(In(Draft(actor, relic)): In<Draft>, mut ctx: RuleContext, query: StateQuery) {
    let Some(mut sheet) = query.actor(actor).map(|it| Box::new(it.sheet())) else { return };
    sheet.traits.push(relic);
    ctx.report(TourneyEvent::Drafted { relic, sheet });
}
