//! The same checks for Tourney's rules, its events, and a match that is to go on.

use super::{
    content::MOST_DEFINITIONS,
    limits::{
        Check, MISPLACED, ValidationError, are_distinct, check_fight_rules, check_sheet, require,
    },
};
use crate::{
    content::{
        Range,
        tourney::{BoardDef, TourneyRules},
    },
    state::{FightRules, GameState, Gift, Match, Terrain, TourneyEvent, corners},
};

/// As many as the number keys can choose among.
const MOST_ON_OFFER: usize = 9;
/// A match of five bouts has four drafts of two picks.
const MOST_DRAFTED: usize = 8;

pub(super) fn check_rules(rules: &TourneyRules) -> Check {
    let are_few = rules.catalog.ids().count().max(rules.relics.len()) <= MOST_DEFINITIONS;
    require(are_few, "there are too many definitions")?;
    rules.check_references().map_err(ValidationError::new)?;
    check_fight_rules(FightRules::tourney(rules))?;
    let size = usize::from(rules.draft_size);
    let can_draft = (2..=MOST_ON_OFFER).contains(&size)
        && rules.relics.len() >= size + 2 * MOST_DRAFTED
        && are_distinct(&rules.relics);
    require(can_draft, "a draft is too small or too large")?;
    let boards = || rules.boards.iter();
    let are_listed =
        (1..=MOST_ON_OFFER).contains(&rules.boards.len()) && are_distinct(boards().map(|it| it.id));
    require(are_listed, "the list of boards is broken").and(boards().try_for_each(check_board))
}

fn check_board(def: &BoardDef) -> Check {
    let board = def.board().ok_or_else(|| ValidationError::new("a board is broken"))?;
    let [first, second] = corners(board.size());
    let gifts = def.gifts.iter().map(|&gift| Gift::of(gift, board.size()).at);
    let has_room = gifts.chain([first, second]).all(|cell| board.is(cell, Terrain::Floor));
    let is_sound =
        has_room && first.distance(second) > Range(0) && def.gifts.len() <= MOST_ON_OFFER;
    require(is_sound && board.doors().next().is_none(), "a board is broken")
}

impl GameState<'_> {
    pub(super) fn admit_tourney(&self, event: &TourneyEvent) -> Check {
        let game = self.tourney.as_ref().ok_or_else(|| ValidationError::new(MISPLACED))?;
        let in_a_bout = || require(!game.is_between_bouts(), MISPLACED);
        let goes_on =
            game.is_between_bouts() && !game.score().contains(&game.terms.best_of.needed());
        let gift = |gift: Gift| {
            self.catalog().check_abilities(&[gift.what]).map_err(ValidationError::new)?;
            in_a_bout().and(self.in_view(&[gift.at]))
        };
        match *event {
            TourneyEvent::Began { .. } => Err(ValidationError::new(MISPLACED)),
            TourneyEvent::BoutBegan { id, ref board } => {
                let is_drawn =
                    game.rules.board(id).and_then(BoardDef::board).as_ref() == Some(board);
                require(goes_on, MISPLACED).and(require(is_drawn, "a board is broken"))
            }
            TourneyEvent::Saluted { actor } | TourneyEvent::BoutWon { winner: actor } => {
                in_a_bout().and(self.fighter(actor))
            }
            TourneyEvent::RopesClosed { .. } => in_a_bout(),
            TourneyEvent::GiftLanded { gift: it } => gift(it),
            TourneyEvent::GiftTaken { actor, gift: it } => self.fighter(actor).and(gift(it)),
            TourneyEvent::DraftOpened { ref relics } => {
                let are_offered = (2..=MOST_ON_OFFER).contains(&relics.len())
                    && are_distinct(relics)
                    && relics.iter().all(|id| game.rules.relics.contains(id));
                require(goes_on && !game.winners.is_empty() && game.draft.is_none(), MISPLACED)?;
                require(are_offered, "a draft is too small or too large")
            }
            TourneyEvent::Drafted { relic, ref sheet } => {
                let is_left = game
                    .draft
                    .as_ref()
                    .is_some_and(|it| it.taken.len() < 2 && it.relics.contains(&relic));
                require(is_left, MISPLACED)?;
                require(self.known(sheet.id)?.side == sheet.side, "an actor changes sides")?;
                check_sheet(sheet, self.catalog())
            }
        }
    }
}

/// Between two bouts.
pub(super) fn check_interval(game: &Match) -> Check {
    require(game.draft.is_some(), "a match has neither a bout nor a draft")
}
