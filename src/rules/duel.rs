//! The duel: where its fighters start, and how it ends.

use bevy::prelude::*;

use super::{
    combat::initiative::RollInitiative,
    engine::{AddRule, CheckEnding, EndGame, Resign, RuleContext},
    generation,
    setup::Venue,
};
use crate::{
    content::{Hero, Pace, Theme},
    state::{
        ActorId, Board, Cell, Detail, Direction, Ending, Event, FightRules, Health, Sheet, Side,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(open_duel).add_rule(check_ending).add_rule(resign);
}

/// Six cells apart, so whoever wins initiative can reach the other and strike first.
const ARENA_STARTS: [Cell; 2] = [Cell::new(9, 12), Cell::new(15, 12)];
const SEATS: [(ActorId, Side); 2] =
    [(ActorId::FIRST, Side::First), (ActorId::SECOND, Side::Second)];

/// Task: a duel begins.
pub(super) struct OpenDuel {
    pub(super) heroes: [Hero; 2],
    pub(super) pace: Pace,
    pub(super) venue: Venue,
}

fn open_duel(In(OpenDuel { heroes, pace, venue }): In<OpenDuel>, mut ctx: RuleContext) {
    let (board, starts) = match venue {
        Venue::Arena => (Board::arena(), ARENA_STARTS),
        Venue::Delve => {
            let theme = ctx.dice.pick(&[Theme::Cellar, Theme::Crypt, Theme::Library]).copied();
            let starts = [Direction::Left, Direction::Right].map(generation::entry);
            (generation::generate(&mut ctx.dice, theme.unwrap_or_default()), starts)
        }
    };
    ctx.report(Event::DuelBegan { pace, board });
    ctx.report(Detail::FightRules(FightRules::duel(pace.rules())));
    for ((hero, (id, side)), at) in heroes.iter().zip(SEATS).zip(starts) {
        let sheet = Box::new(Sheet::of_hero(id, side, hero, pace.rules()));
        ctx.report(Event::Joined { sheet, at: Some(at) });
    }
    ctx.tasks.next(RollInitiative);
}

fn check_ending(_: In<CheckEnding>, mut ctx: RuleContext, fighters: Query<(&ActorId, &Health)>) {
    if let Some((&loser, _)) = fighters.iter().find(|(_, health)| health.is_down()) {
        ctx.tasks.next(lost_by(loser, false));
    }
}

fn resign(In(Resign(loser)): In<Resign>, mut ctx: RuleContext) {
    ctx.tasks.next(lost_by(loser, true));
}

fn lost_by(loser: ActorId, resigned: bool) -> EndGame {
    EndGame(Ending::Won { winner: loser.opponent(), loser, resigned })
}
