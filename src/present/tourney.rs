//! A match of Tourney in words: its events, its score, and what lies on its board.

use super::words::{count, filled, list_of};
use crate::{
    content::{HeroClass, Id, Range, tourney::TourneyRules},
    rules::{Interval, Pick},
    state::{ActorId, Cell, Fight, GameState, Gift, Match, Ropes, Terrain, TourneyEvent},
};

pub(super) fn sentence(event: &TourneyEvent, state: &GameState) -> String {
    let (name, catalog) = (|actor: ActorId| state.name(actor), state.catalog());
    let game = state.tourney.as_deref();
    match *event {
        TourneyEvent::Began { terms, .. } => {
            format!("A match of Tourney begins, {}.", terms.best_of)
        }
        TourneyEvent::BoutBegan { id, .. } => {
            let board = game.and_then(|game| game.rules.board(id));
            let number = game.map_or(0, |game| game.boards.len()) + 1;
            format!(
                "Bout {number} begins in {}.",
                board.map_or("the ring", |def| def.name.as_str())
            )
        }
        TourneyEvent::Saluted { actor } => {
            format!("{} salutes the crowd, and may only walk in this turn.", name(actor))
        }
        TourneyEvent::RopesClosed { ropes } => {
            let damage = game.map(|game| ropes.damage(game.rules.ropes)).unwrap_or_default();
            format!("The ropes close in: ending a turn outside them now costs {damage} HP.")
        }
        TourneyEvent::GiftLanded { gift } => {
            format!("From the crowd: {}, at {}.", catalog.name(gift.what), gift.at)
        }
        TourneyEvent::GiftTaken { actor, gift } => {
            match catalog.ability(gift.what).and_then(|def| def.says.as_ref()) {
                Some(own) => filled(own, name(actor), gift.at),
                None => format!("{} takes the {}.", name(actor), catalog.name(gift.what)),
            }
        }
        TourneyEvent::BoutWon { winner } => {
            let mut score = game.map(Match::score).unwrap_or_default();
            score[winner.seat()] += 1;
            format!("{} wins the bout, which makes it {}.", name(winner), tally(score))
        }
        TourneyEvent::DraftOpened { ref relics } => {
            format!("The draft has {}.", list_of(relics.iter().map(|&id| catalog.name(id))))
        }
        TourneyEvent::Drafted { relic, ref sheet } => {
            format!("{} drafts {}.", sheet.name, catalog.name(relic))
        }
    }
}

/// Such as `2–1`.
pub(crate) fn tally<T: ToString>([first, second]: [T; 2]) -> String {
    format!("{}–{}", first.to_string(), second.to_string())
}

/// Such as `Ada 1–0 Bo, best of 3`.
pub(crate) fn score_line(game: &Match, state: &GameState) -> String {
    let [first, second] = [ActorId::FIRST, ActorId::SECOND].map(|id| state.name(id));
    format!("{first} {} {second}, {}", tally(game.score()), game.terms.best_of)
}

/// The matches that each has won since they sat down, once there has been more than one.
pub(crate) fn series_line(game: &Match, winner: Option<ActorId>) -> Option<String> {
    let mut series = Some(game.terms.series).filter(|&series| series != [0; 2])?;
    winner.into_iter().for_each(|id| series[id.seat()] = series[id.seat()].saturating_add(1));
    Some(format!("Matches so far: {}", tally(series)))
}

/// When the ropes next close in, and what being outside them costs now.
pub(crate) fn ropes_line(game: &Match, fight: &Fight) -> String {
    let rules = game.rules.ropes;
    let mut rounds = (1..=u32::from(u8::MAX)).map(|more| fight.round.0.saturating_add(more));
    let next = rounds.find(|&round| Ropes::in_round(round, rules) > fight.ropes);
    let next = next.map(|round| format!("The ropes close in round {round}."));
    let cost = (fight.ropes > Ropes(0))
        .then(|| format!("Ending a turn outside costs {}.", fight.ropes.damage(rules)));
    [next, cost].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Of a gift that has yet to land.
pub(crate) fn coming_line(gift: Gift, state: &GameState) -> String {
    let second = state.heroes().max_by_key(|it| it.initiative).map_or("", |it| it.name.as_str());
    let name = state.catalog().name(gift.what);
    format!("{name} lands at {} as {second}'s next turn begins.", gift.at)
}

/// What Tourney has put on a cell, if anything.
pub(crate) fn about(cell: Cell, fight: &Fight, state: &GameState) -> Option<String> {
    let rules = &state.tourney.as_ref()?.rules;
    let gift = fight
        .gift_at(cell)
        .map(|gift| format!("{} Step here to take it.", rules.catalog.entry(gift.what)));
    let outside = (fight.board.is_open(cell) && !fight.is_within_the_ropes(cell)).then(|| {
        format!(
            "Outside the ropes: end a turn here, and the crowd pelts you for {}.",
            fight.ropes.damage(rules.ropes)
        )
    });
    let coming = state.fight_view().and_then(|it| it.coming_gifts().find(|gift| gift.at == cell));
    let coming = coming.map(|gift| {
        let terms = rules.catalog.terms(gift.what);
        format!("{} {terms} Whoever stands here catches it.", coming_line(gift, state))
    });
    let is_pit = |near| fight.board.is(near, Terrain::Pit);
    let brink = (fight.board.is_open(cell) && fight.board.around(cell, Range(1)).any(is_pit))
        .then(|| format!("Beside a pit: a push into it costs {}.", rules.moves.pit));
    [gift, coming, brink, outside]
        .into_iter()
        .flatten()
        .reduce(|first, second| format!("{first} {second}"))
}

/// What the chooser is asked between two bouts.
pub(crate) fn question(interval: &Interval, state: &GameState) -> String {
    let name = state.name(interval.chooser);
    let taken = interval.game.draft.as_ref().and_then(|draft| draft.taken.first());
    match interval.pick {
        Pick::Relic(_) if let Some(&relic) = taken => {
            let (foe, relic) =
                (state.name(interval.chooser.opponent()), state.catalog().name(relic));
            format!("{foe} took {relic}. {name} drafts next")
        }
        Pick::Relic(_) => format!("{name} lost the bout, and drafts first, for the whole match"),
        Pick::Board(_) => format!("{name} picks the next board"),
    }
}

/// The name and the terms of each thing on offer, in order.
pub(crate) fn offers(interval: &Interval) -> Vec<(String, String)> {
    let catalog = &interval.game.rules.catalog;
    match interval.pick {
        Pick::Relic(ids) => {
            ids.iter().map(|&id| (catalog.name(id).to_owned(), catalog.describe(id))).collect()
        }
        Pick::Board(defs) => {
            defs.iter().map(|def| (def.name.to_string(), def.text.fill(|_| None))).collect()
        }
    }
}

/// How a class plays, and the names of its moves.
pub(crate) fn class_summary(class: HeroClass, rules: &TourneyRules) -> String {
    let bonuses = rules.class(class);
    let plays_by = bonuses.plays_by.as_ref().map(|words| words.fill(|_| None)).unwrap_or_default();
    let name = |&id: &Id| rules.catalog.name(id);
    format!("{plays_by} Moves: {}.", list_of(bonuses.abilities.iter().map(name)))
}

/// What an end screen adds to the winner's name.
pub(super) fn afterword(game: &Match, winner: ActorId) -> String {
    let score = game.score();
    let result =
        format!("{} to {}", count(score[winner.seat()], "bout"), score[winner.opponent().seat()]);
    match game.rival() {
        Some(rival) if winner == ActorId::FIRST => {
            format!("{result}. Rung {} is climbed.", rival.rung())
        }
        _ => format!("{result}."),
    }
}
