//! How games open and close.

use crate::{
    rules::{ActorId, Ending, Fate},
    view::{Culprit, Mode, View},
};

/// The paragraphs that open a game and state its goal. A duel needs none.
pub(crate) fn prologue(mode: Mode) -> Vec<String> {
    match mode {
        Mode::Duel(_) => Vec::new(),
        Mode::Dungeon { goal } => vec![
            "You owe the evil Professor for a course that you do not remember taking.".to_owned(),
            "He has kindly locked you in Groanhold, where earlier students left their \
             savings, and in some cases themselves."
                .to_owned(),
            format!("Collect {goal} gold pieces before your HP reaches 0, and the door will open."),
        ],
        Mode::Delve { toll, fee, floors } => vec![
            "The Professor has found a further charge on your account, and will discuss \
             it only in person."
                .to_owned(),
            format!(
                "His study lies {floors} floors down. Each stair takes a toll of {toll} gp, \
                 and each floor holds enough, if you can get it from the residents."
            ),
            format!("At the bottom, pay his fee of {fee} gp or dispute it with a weapon."),
        ],
    }
}

/// The words of an end screen.
pub(crate) struct Epilogue {
    pub(crate) title: String,
    pub(crate) text: String,
}

pub(crate) fn epilogue(ending: Ending, view: &View) -> Epilogue {
    let title = match ending {
        Ending::Won { winner, .. } => format!("{} wins", view.name(winner)),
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
    Epilogue { title, text: verdict(ending, view) }
}

/// The last sentence of a log.
pub(super) fn verdict(ending: Ending, view: &View) -> String {
    let (hero, gold) = (view.name(ActorId::FIRST), view.purse.gold);
    let killer = match &view.last_harm {
        Some(Culprit::Actor(name)) => name.as_str(),
        Some(Culprit::Spikes) => "spikes",
        None => "the keep",
    };
    match ending {
        Ending::Won { winner, loser, resigned: true } => {
            format!("{} resigns, and {} wins the duel.", view.name(loser), view.name(winner))
        }
        Ending::Won { winner, .. } => {
            format!(
                "{} wins the duel in round {}.",
                view.name(winner),
                view.fight.as_ref().map_or(0, |fight| fight.round.0)
            )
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
            let (depth, score) = (ending.tally.depth.0, ending.score);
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
