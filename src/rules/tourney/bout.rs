//! How a match and each of its bouts begin and end.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    content::{
        Hero, HeroClass, Id, Rival,
        tourney::{MatchTerms, TourneyRules},
    },
    rules::{
        combat::initiative::RollInitiative,
        engine::{AddRule, CheckEnding, EndGame, Resign, RuleContext},
    },
    state::{
        ActorId, DelveEvent, Detail, Ending, Event, FightRules, Gift, Progress, Sheet, StateQuery,
        TourneyEvent, corners,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(open_match).add_rule(open_bout).add_rule(check_ending).add_rule(resign);
}

const FIGHTERS: [ActorId; 2] = [ActorId::FIRST, ActorId::SECOND];

/// Task: a match begins.
pub(in crate::rules) struct OpenMatch {
    pub(in crate::rules) fighters: [(Hero, HeroClass); 2],
    pub(in crate::rules) terms: MatchTerms,
    pub(in crate::rules) rules: Arc<TourneyRules>,
}

/// Task: a bout begins on this board.
pub(super) struct OpenBout(pub(super) Id);

fn open_match(In(OpenMatch { fighters, terms, rules }): In<OpenMatch>, mut ctx: RuleContext) {
    ctx.report(TourneyEvent::Began { rules: rules.clone(), terms });
    for (id, (hero, class)) in FIGHTERS.into_iter().zip(fighters) {
        let mut sheet = Box::new(Sheet::of_champion(id, &hero, class, &rules));
        let rival = terms.rival.and_then(Rival::find).filter(|_| id == ActorId::SECOND);
        sheet.traits.extend(rival.into_iter().flat_map(|rival| &rival.relics));
        ctx.report(Event::Joined { sheet, at: None });
    }
    let agreed = terms.board.and_then(|id| rules.board(id));
    if let Some(board) = agreed.or_else(|| ctx.dice.pick(&rules.boards)) {
        ctx.tasks.next(OpenBout(board.id));
    }
}

fn open_bout(In(OpenBout(id)): In<OpenBout>, mut ctx: RuleContext, game: Single<&Progress>) {
    let Some(rules) = game.tourney.as_ref().map(|game| &game.rules) else { return };
    let Some((def, board)) = rules.board(id).and_then(|def| Some((def, def.board()?))) else {
        return;
    };
    let size = board.size();
    ctx.report(TourneyEvent::BoutBegan { id, board });
    ctx.report(Detail::FightRules(FightRules::tourney(rules)));
    for (actor, at) in FIGHTERS.into_iter().zip(corners(size)) {
        ctx.report(DelveEvent::Deployed { actor, at });
    }
    for &gift in def.gifts.iter().filter(|gift| gift.round <= 1) {
        ctx.report(TourneyEvent::GiftLanded { gift: Gift::of(gift, size) });
    }
    ctx.tasks.next(RollInitiative);
}

/// If both fall at once, the one whose turn it is has lost, so that blowing both up never wins.
fn check_ending(_: In<CheckEnding>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let fallen = state.actors.iter().filter(|actor| actor.fallen);
    let Some((game, loser)) = state.tourney.as_ref().zip(fallen.max_by_key(|it| it.turn.is_some()))
    else {
        return;
    };
    let winner = loser.id.opponent();
    ctx.tasks.clear();
    ctx.report(TourneyEvent::BoutWon { winner });
    if game.score()[winner.seat()] + 1 >= game.terms.best_of.needed() {
        return ctx.tasks.next(EndGame(Ending::Won { winner, loser: loser.id, resigned: false }));
    }
    let mut relics = game.rules.relics.clone();
    relics.retain(|&id| !state.actors.iter().any(|actor| actor.holds(id)));
    ctx.dice.shuffle(&mut relics);
    relics.truncate(game.rules.draft_size.into());
    ctx.report(TourneyEvent::DraftOpened { relics });
}

fn resign(In(Resign(loser)): In<Resign>, mut ctx: RuleContext) {
    ctx.tasks.next(EndGame(Ending::Won { winner: loser.opponent(), loser, resigned: true }));
}
