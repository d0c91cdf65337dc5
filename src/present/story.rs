//! How games open and close.

use crate::{
    content::Name,
    state::{ActorId, Cause, Ending, Fate, GameState, Mode},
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
                "His study lies {} floors down. Each stair takes a toll of {} gp, \
                 and each floor holds enough, if you can get it from the residents.",
                rules.floors.len(),
                rules.toll
            ),
            format!("At the bottom, pay his fee of {} gp or dispute it with a weapon.", rules.fee),
        ],
        _ => Vec::new(),
    }
}

/// The words of an end screen.
pub(crate) struct Epilogue {
    pub(crate) title: String,
    pub(crate) text: String,
}

pub(crate) fn epilogue(ending: Ending, state: &GameState) -> Epilogue {
    let title = match ending {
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

fn killer(state: &GameState) -> String {
    state.last_harm.map_or_else(|| "the keep".to_owned(), |cause| cause_name(cause, state))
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
        Cause::Curse => "shrine's curse".to_owned(),
        Cause::HelpedUp | Cause::Rest => "rest".to_owned(),
    }
}

/// The last sentence of a log.
pub(super) fn verdict(ending: Ending, state: &GameState) -> String {
    let (hero, gold) = (state.name(ActorId::FIRST), state.purse.gold);
    let killer = killer(state);
    match ending {
        Ending::Won { winner, loser, resigned: true } => {
            format!("{} resigns, and {} wins the duel.", state.name(loser), state.name(winner))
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
