//! The best dungeon and the best delve of each class and difficulty.

use std::{cmp::Reverse, collections::BTreeMap};

use super::history::Record;
use crate::{content::Gold, present::count, rules::Scenario, state::Ending};

/// How good a run was. Those of one kind sort from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    LostDungeon { gold: Gold },
    WonDungeon { rooms: Reverse<usize>, gold: Gold },
    Delve { score: u32 },
}

/// For each kind of run its heading, the best of `records`, and what made it best.
///
/// A won dungeon beats a lost one, and fewer rooms beat more. Of equals, the earlier one stands.
pub(crate) fn best_runs(records: &[Record]) -> Vec<(String, Record, String)> {
    let mut runs: BTreeMap<_, Vec<(Merit, &Record)>> = BTreeMap::new();
    for record in records {
        if let Some((heading, merit)) = judge(record) {
            let is_delve = matches!(merit, Merit::Delve { .. });
            runs.entry((is_delve, heading)).or_default().push((merit, record));
        }
    }
    let best_of = |((_, heading), runs): ((bool, String), Vec<(Merit, &Record)>)| {
        let best = runs.into_iter().max_by_key(|&(merit, run)| (merit, Reverse(run.finished)));
        best.map(|(merit, run)| (heading, run.clone(), describe(merit)))
    };
    runs.into_iter().filter_map(best_of).collect()
}

fn judge(record: &Record) -> Option<(String, Merit)> {
    match (record.game.setup.scenario(), record.ending) {
        (Scenario::Dungeon { class, .. }, ending) => {
            let merit = if ending.is_victory() {
                Merit::WonDungeon { rooms: Reverse(record.rooms), gold: record.gold }
            } else {
                Merit::LostDungeon { gold: record.gold }
            };
            Some((format!("Dungeon, {class}"), merit))
        }
        (Scenario::Delve { party, terms }, Ending::Delve(ending)) if terms.unscored.is_none() => {
            let mut classes: Vec<_> = party.iter().map(|(_, class)| class.to_string()).collect();
            classes.sort();
            let merit = Merit::Delve { score: ending.score };
            let classes = classes.join(" and ");
            let heading = match (ending.wounds, record.game.daily) {
                (None, _) => format!("Delve, {classes}, by the old rules"),
                (_, Some(_)) => "Daily delve".to_owned(),
                _ => format!("Delve, {classes}, difficulty {}", terms.difficulty),
            };
            Some((heading, merit))
        }
        _ => None,
    }
}

fn describe(merit: Merit) -> String {
    match merit {
        Merit::LostDungeon { gold } => format!("{gold} gp, and no win yet"),
        Merit::WonDungeon { rooms, gold } => {
            format!("Won in {}, with {gold} gp", count(rooms.0, "room"))
        }
        Merit::Delve { score } => format!("A score of {score}"),
    }
}
