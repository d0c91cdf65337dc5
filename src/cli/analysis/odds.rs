//! `odds`: the exact chances of one pairing.

use serde::Serialize;

use super::{Pairing, percent};
use crate::{
    cli::{
        Context, Failure,
        output::{TextTable, print, print_json},
    },
    odds::{DuelOdds, FighterOdds},
    present::TOE_TO_TOE,
};

#[derive(Serialize)]
struct Report {
    fighters: [FighterOdds; 2],
}

pub(super) fn run(pairing: &Pairing, context: &Context) -> Result<(), Failure> {
    let (heroes, pace) = (pairing.heroes(context)?, pairing.pace.get());
    let odds = DuelOdds::new(&heroes[0], &heroes[1], pace);
    let fighters = odds.opening();
    if context.options.json {
        return print_json(&Report { fighters });
    }

    let mut table =
        TextTable::new(&["Fighter", "Build", "Hit", "Disarm", "Initiative", "Win", "Attacks only"]);
    for (hero, odds) in heroes.iter().zip(fighters) {
        let chances = [odds.hit, odds.disarm, odds.initiative, odds.win, odds.win_attacking_only];
        let [hit, disarm, initiative, win, attacking] = chances.map(percent);
        table.row(&[hero.name(), &hero.build(), &hit, &disarm, &initiative, &win, &attacking]);
    }
    print(format_args!("{pace}\n\n{table}\n"))?;
    print("Win: both play their best. Attacks only: the chance to win if neither disarms.")?;
    for (hero, _) in heroes.iter().zip(fighters).filter(|(_, odds)| odds.hit == 0.0) {
        print(format_args!("{} can never hit this foe.", hero.name()))?;
    }
    if odds.ranges_differ() {
        print(TOE_TO_TOE)?;
    }
    Ok(())
}
