//! A match of Tourney: its score, its draft, its ropes, and the events that only it has.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    board::{Board, BoardRows},
    components::ActorId,
    geometry::{Cell, Size},
    sheet::Sheet,
};
use crate::content::{
    Hp, Id, Rival,
    tourney::{BoardDef, GiftDef, MatchTerms, RopeRules, TourneyRules},
};

/// Something that happened in Tourney, apart from its fights' own events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(private_interfaces, reason = "Tourney is not part of the public library")]
pub enum TourneyEvent {
    Began {
        rules: Arc<TourneyRules>,
        terms: MatchTerms,
    },
    /// On the board with this `id`. Both fighters are whole again, and have yet to take their places.
    BoutBegan {
        id: Id,
        board: Board,
    },
    /// Whoever moves first may only walk in that turn.
    Saluted {
        actor: ActorId,
    },
    RopesClosed {
        ropes: Ropes,
    },
    GiftLanded {
        gift: Gift,
    },
    GiftTaken {
        actor: ActorId,
        gift: Gift,
    },
    BoutWon {
        winner: ActorId,
    },
    DraftOpened {
        relics: Vec<Id>,
    },
    Drafted {
        relic: Id,
        sheet: Box<Sheet>,
    },
}

/// A match as far as it has gone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub(crate) rules: Arc<TourneyRules>,
    pub(crate) terms: MatchTerms,
    /// The board of each bout that has begun.
    pub(crate) boards: Vec<Id>,
    /// The winner of each that has ended.
    pub(crate) winners: Vec<ActorId>,
    pub(crate) draft: Option<Draft>,
}

/// The offer between two bouts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    /// Those that are left.
    pub(crate) relics: Vec<Id>,
    /// The loser's first.
    pub(crate) taken: Vec<Id>,
}

impl Match {
    /// The bouts that each fighter has won.
    pub(crate) fn score(&self) -> [usize; 2] {
        [ActorId::FIRST, ActorId::SECOND]
            .map(|id| self.winners.iter().filter(|&&it| it == id).count())
    }

    pub(crate) fn is_between_bouts(&self) -> bool {
        self.winners.len() == self.boards.len()
    }

    /// The present bout's, or between two the last one's.
    pub(crate) fn board(&self) -> Option<&BoardDef> {
        self.rules.board(*self.boards.last()?)
    }

    pub(crate) fn rival(&self) -> Option<&'static Rival> {
        Rival::find(self.terms.rival?)
    }
}

impl BoardDef {
    /// Unless its rows are broken.
    pub(crate) fn board(&self) -> Option<Board> {
        let drawn = Board::try_from(BoardRows::new(self.theme, self.rows.clone()));
        drawn.ok().map(Board::with_crowd)
    }
}

/// Where the two fighters start.
pub(crate) fn corners(size: Size) -> [Cell; 2] {
    let middle = size.middle();
    [Cell::new(0, middle.y), Cell::new(size.width().cast_signed() - 1, middle.y)]
}

/// Something on the floor, which works on whoever steps there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gift {
    pub(crate) what: Id,
    pub(crate) at: Cell,
}

impl Gift {
    pub(crate) fn of(def: GiftDef, size: Size) -> Self {
        Self { what: def.what, at: Cell::new(size.middle().x, def.row.into()) }
    }
}

/// How many times the ropes have closed in. Other fights have none, and so stay at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Ropes(pub(crate) u8);

impl Ropes {
    /// As they stand in a round.
    pub(crate) fn in_round(round: u32, rules: RopeRules) -> Self {
        let since = round.checked_sub(rules.first_round.into());
        let times = since.map_or(0, |since| since / u32::from(rules.every.get()) + 1);
        Self(times.try_into().unwrap_or(u8::MAX))
    }

    /// Each closing takes a column from both ends, and rows in proportion.
    pub(crate) fn hold(self, cell: Cell, size: Size) -> bool {
        let [width, height] = [size.width(), size.height()].map(i32::from);
        let (columns, rows) = (i32::from(self.0), i32::from(self.0) * height / width);
        (columns..width - columns).contains(&cell.x.into())
            && (rows..height - rows).contains(&cell.y.into())
    }

    /// What ending a turn outside them costs.
    pub(crate) fn damage(self, rules: RopeRules) -> Hp {
        rules.damage + Hp(self.0.into())
    }
}
