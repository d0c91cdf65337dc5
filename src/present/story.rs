//! How games open and close.

use chrono::NaiveDate;

use super::{tourney, words::list_of};
use crate::{
    content::{Name, Unscored},
    state::{ActorId, Cause, DelveEnding, Ending, Fate, GameState, Mode},
};

/// The paragraphs that open a game and state its goal. A duel needs none.
pub(crate) fn prologue(state: &GameState) -> Vec<String> {
    match (state.mode, &state.delve) {
        (Some(Mode::Dungeon { goal }), _) => vec![
            "You owe the evil Professor for a course that you do not remember taking.".to_owned(),
            "He has kindly locked you in Groanhold, where earlier students left their \
             savings, and in some cases themselves."
                .to_owned(),
            format!("Collect {goal} gold pieces before your HP reaches 0, and the door will open."),
        ],
        (_, Some(rules)) => vec![
            "The Professor has found a further charge on your account, and will discuss \
             it only in person."
                .to_owned(),
            format!(
                "His study lies {} floors down. Each stair has a guardian, and a toll of {} gp. \
                 On each floor you may try only a few rooms before the bell.",
                rules.floors.len(),
                rules.toll
            ),
            format!("At the bottom, pay his fee of {} gp or dispute it with a weapon.", rules.fee),
        ]
        .into_iter()
        .chain(terms_in_force(state))
        .collect(),
        _ => {
            let rival = state.tourney.as_ref().and_then(|game| game.rival());
            Vec::from_iter(rival.map(|it| format!("{}: “{}”", it.name, it.greets)))
        }
    }
}

/// What sets a delve apart from a standard one that counts.
pub(crate) fn terms_in_force(state: &GameState) -> Vec<String> {
    let (terms, catalog) = (&state.terms, state.catalog());
    let variants = state.delve.iter().flat_map(|rules| rules.variants(terms));
    let rules = variants.filter(|def| Some(def.id) != terms.twist).map(|def| catalog.entry(def.id));
    let rules = rules.collect::<Vec<_>>().join(" ");
    let difficulty =
        (!rules.is_empty()).then(|| format!("Difficulty {}. {rules}", terms.difficulty));
    let twist = terms.twist.map(|id| format!("{SAME_FOR_ALL} {}", catalog.entry(id)));
    let unscored = terms.unscored.map(|why| format!("This run is not scored: {}.", excuse(why)));
    [difficulty, twist, unscored].into_iter().flatten().collect()
}

pub(crate) const SAME_FOR_ALL: &str =
    "The daily delve has the same hero, twist and relics for everyone.";

fn excuse(why: Unscored) -> &'static str {
    match why {
        Unscored::LockedClass => "you have yet to unlock its class",
        Unscored::LockedDifficulty => "you have yet to open its difficulty",
        Unscored::NotTheDailyHero => "the daily counts only with the day's own hero and class",
        Unscored::DailyTried => "only the day's first try counts",
    }
}

/// A daily delve's result, to pass on.
pub(crate) fn daily_result(date: NaiveDate, ending: DelveEnding, state: &GameState) -> String {
    let classes = list_of(state.heroes().filter_map(|hero| Some(hero.training?.class)));
    let twist = state.terms.twist.map_or("no twist", |id| state.catalog().name(id));
    let result = epilogue(Ending::Delve(ending), state).title.to_lowercase();
    let (depth, score) = (ending.totals.depth.0, ending.score);
    let counts = if state.terms.unscored.is_some() { " (unscored)" } else { "" };
    format!(
        "Groanhold daily {date}, {classes}, {twist}: {result} at depth {depth}, {score} points{counts}"
    )
}

/// The words of an end screen.
pub(crate) struct Epilogue {
    pub(crate) title: String,
    pub(crate) text: String,
}

pub(crate) fn epilogue(ending: Ending, state: &GameState) -> Epilogue {
    let title = match ending {
        Ending::Won { winner, loser, resigned: false } if let Some(game) = &state.tourney => {
            let score = [winner, loser].map(|id| game.score()[id.seat()]);
            format!("{} wins {}", state.name(winner), tourney::tally(score))
        }
        Ending::Won { winner, .. } => format!("{} wins", state.name(winner)),
        Ending::Paid => "Paid in full".to_owned(),
        Ending::Slain => "Slain".to_owned(),
        Ending::Exhausted => "Short of gold".to_owned(),
        Ending::Abandoned => "Dropped out".to_owned(),
        Ending::Delve(ending) => match ending.fate {
            Fate::PaidFee => "Account closed",
            Fate::BeatProfessor => "Appeal upheld",
            Fate::Died => "Lost in the keep",
            Fate::GaveUp => "Dropped out",
        }
        .to_owned(),
    };
    Epilogue { title, text: afterword(ending, state) }
}

/// What an end screen adds to its title.
fn afterword(ending: Ending, state: &GameState) -> String {
    let (gold, round) = (state.purse.gold, state.fight.map_or(0, |fight| fight.round.0));
    let place = state.map.and_then(|map| map.name.as_ref()).map_or("the keep", Name::as_str);
    match ending {
        Ending::Won { loser, resigned: true, .. } => {
            format!("{} resigned in round {round}.", state.name(loser))
        }
        Ending::Won { winner, .. } if let Some(game) = &state.tourney => {
            tourney::afterword(game, winner)
        }
        Ending::Won { winner, loser, .. } => {
            let left = state.actor(winner).map(|winner| winner.hp()).unwrap_or_default();
            format!("{} fell in round {round}. The winner had {left} HP left.", state.name(loser))
        }
        Ending::Paid => format!("With {gold} gp the debt is settled, and you are free to go."),
        Ending::Slain => format!("Killed by {}, with {gold} gp in hand.", killer(state)),
        Ending::Exhausted => format!("Every room is visited, and they held only {gold} gp."),
        Ending::Abandoned => format!("You gave up with {gold} gp, and the debt stands."),
        Ending::Delve(ending) => match ending.fate {
            Fate::PaidFee => "The fee is paid. You may go.".to_owned(),
            Fate::BeatProfessor => "The Professor is retired, and the debt with him.".to_owned(),
            Fate::Died => format!("Killed by {} in {place}.", killer(state)),
            Fate::GaveUp => format!("You turned back in {place}."),
        },
    }
}

/// Who or what last wounded a hero.
pub(crate) fn killer(state: &GameState) -> String {
    let Some((cause, source)) = state.last_harm else { return "the keep".to_owned() };
    match (cause, source.and_then(|id| state.actor(id)).filter(|it| !it.is_hero())) {
        (Cause::Effect(id), Some(monster)) => {
            format!("{}'s {}", monster.name, state.catalog().name(id))
        }
        _ => cause_name(cause, state),
    }
}

/// Who or what wounded or healed someone, as a noun within a sentence.
pub(crate) fn cause_name(cause: Cause, state: &GameState) -> String {
    match cause {
        Cause::Attack(attacker) => state.name(attacker).to_owned(),
        Cause::Effect(id) => state.catalog().name(id).to_lowercase(),
        Cause::Spikes => "spikes".to_owned(),
        Cause::Collision => "collision".to_owned(),
        Cause::Pit => "pit".to_owned(),
        Cause::Blast => "blast".to_owned(),
        Cause::Trap => "trap".to_owned(),
        Cause::Crowd => "crowd".to_owned(),
        Cause::Incident => "ordeal".to_owned(),
        Cause::Curse => "shrine's curse".to_owned(),
        Cause::HelpedUp | Cause::Rest => "rest".to_owned(),
    }
}

/// The same standing alone, where a name keeps its capitals.
pub(super) fn cause_title(cause: Cause, state: &GameState) -> String {
    match cause {
        Cause::Effect(id) => state.catalog().name(id).to_owned(),
        _ => super::words::capitalised(cause_name(cause, state)),
    }
}

/// The last sentence of a log.
pub(super) fn verdict(ending: Ending, state: &GameState) -> String {
    let (hero, gold) = (state.name(ActorId::FIRST), state.purse.gold);
    let killer = state.last_harm.map_or("the keep".to_owned(), |(by, _)| cause_name(by, state));
    match ending {
        Ending::Won { winner, loser, resigned: true } => {
            let contest = if state.tourney.is_some() { "match" } else { "duel" };
            format!("{} resigns, and {} wins the {contest}.", state.name(loser), state.name(winner))
        }
        Ending::Won { winner, .. } if let Some(game) = &state.tourney => {
            format!("{} wins the match, {}", state.name(winner), tourney::afterword(game, winner))
        }
        Ending::Won { winner, .. } => {
            let round = state.fight.map_or(0, |fight| fight.round.0);
            format!("{} wins the duel in round {round}.", state.name(winner))
        }
        Ending::Paid => format!(
            "{hero} wins with {gold} gp: the Professor counts it twice, and opens the door."
        ),
        Ending::Slain => format!(
            "{hero} loses, slain by {killer} with {gold} gp; the Professor bills the next of kin."
        ),
        Ending::Exhausted => {
            format!(
                "{hero} loses, with every room visited and only {gold} gp; the Professor \
                 does not round up."
            )
        }
        Ending::Abandoned => format!("{hero} gives up with {gold} gp; the debt stands."),
        Ending::Delve(ending) => {
            let (depth, score) = (ending.totals.depth.0, ending.score);
            match ending.fate {
                Fate::PaidFee => format!(
                    "The fee is paid and the Professor, disappointed, writes a receipt: the \
                     delve is won with a score of {score}."
                ),
                Fate::BeatProfessor => format!(
                    "The Professor is retired and the debt with him: the delve is won with a \
                     score of {score}."
                ),
                Fate::Died => format!(
                    "Slain by {killer} at depth {depth}: the delve is lost with a score of {score}."
                ),
                Fate::GaveUp => {
                    format!("The delve is given up at depth {depth} with a score of {score}.")
                }
            }
        }
    }
}
