//! What `simulate relics` prints.

use serde::Serialize;

use super::percent;
use crate::{
    ai::relic_report::Report,
    cli::{
        Context, Failure,
        output::{TextTable, print, print_json},
    },
    rules::{Seed, seed_with_text},
};

#[derive(Serialize)]
struct Seeded<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(flatten, with = "seed_with_text")]
    seed: Seed,
}

pub(super) fn show(
    title: &str,
    report: &Report,
    seed: Seed,
    context: &Context,
) -> Result<(), Failure> {
    if context.options.json {
        return print_json(&Seeded { report, seed });
    }
    let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let plain = share(report.wins, report.games);
    let mut relics = TextTable::new(&["Relic", "Offered", "Picked", "Wins if granted", "Points"]);
    for row in &report.relics {
        let (picked, wins) = (share(row.picked, row.offered), share(row.wins, report.games));
        let points = format!("{:+.1}", 100.0 * (wins - plain));
        relics.row(&[&row.id, &row.offered, &percent(picked), &percent(wins), &points]);
    }
    let all = report.deaths.iter().map(|row| row.deaths).sum();
    let mut deaths = TextTable::new(&["Killed by", "Deaths", "Share"]);
    for row in &report.deaths {
        let killer = format!("{}{}", row.killer, if row.is_boss { " (boss)" } else { "" });
        deaths.row(&[&killer, &row.deaths, &percent(share(row.deaths, all))]);
    }
    let (games, plain) = (report.games, percent(plain));
    print(format_args!("{title}: wins {plain} of {games} from seed {seed}\n\n{relics}\n\n{deaths}"))
}
