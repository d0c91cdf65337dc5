//! `simulate tourney` and `simulate entries`.

use serde::Serialize;

use super::{
    batch::{Batch, computers, games, heading, interval, shares},
    percent, progress_bar,
};
use crate::{
    ai::{
        simulation::{ActionCounts, Totals},
        tourney::{
            field::{self, BoutTotals, Entrant},
            screening::{Entry, Ranking},
        },
    },
    cli::{
        Context, Failure, fighter,
        output::{TextTable, print, print_json},
        values,
    },
    content::{HeroClass, Player},
    launch::Seeds,
    rules::{Seed, seed_with_text},
};

#[derive(clap::Args)]
pub(in crate::cli) struct Bouts {
    /// A hero's name, or a build such as Ada=5/5/0:Spear [default: a random one for each bout]
    #[arg(value_name = "FIGHTER")]
    first: Option<String>,
    /// The foe, likewise
    #[arg(value_name = "FIGHTER")]
    second: Option<String>,
    /// warrior, thief, scholar or caretaker, for the given fighters or for each [default: random for a random build, else warrior]
    #[arg(long = "class", value_name = "C[,C]", value_parser = values::hero_class, value_delimiter = ',')]
    classes: Vec<HeroClass>,
    /// Who plays each side: novice, brawler or master
    #[arg(long, value_name = "P,P", value_parser = computers, default_value = "master,master")]
    players: [Player; 2],
    #[command(flatten)]
    batch: Batch,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Screening {
    /// How many bouts each entry plays; the best five play five times as many more
    #[arg(long, value_name = "N", value_parser = games, default_value = "200")]
    #[arg(allow_negative_numbers = true)]
    games: u32,
}

#[derive(Serialize)]
struct BoutReport {
    games: u64,
    wins: [u64; 2],
    mean_rounds: f64,
    first_mover_wins: u64,
    /// The bouts in which both used three different actions or more.
    varied: u64,
    actions: ActionCounts,
    #[serde(flatten, with = "seed_with_text")]
    seed: Seed,
}

#[derive(Serialize)]
struct EntryRow {
    build: String,
    class: HeroClass,
    games: u64,
    wins: u64,
}

#[derive(Serialize)]
struct EntryReport {
    entries: Vec<EntryRow>,
    best: Vec<EntryRow>,
    #[serde(flatten, with = "seed_with_text")]
    seed: Seed,
}

impl Bouts {
    pub(super) fn run(self, context: &Context) -> Result<(), Failure> {
        if self.classes.len() > 2 {
            return Err(Failure::usage("--class names more than two classes"));
        }
        let arguments: Vec<String> = self.first.into_iter().chain(self.second).collect();
        let heroes = fighter::heroes(&arguments, context.store, &context.lists.delve_weapons())?;
        let entrants = [0, 1].map(|seat| {
            let build = heroes.get(seat).map(|hero| (hero.stats(), hero.weapon().clone()));
            // One class is for the given fighters, and not for the field.
            let shared = self.classes.first().filter(|_| heroes.len() != 1);
            let class = self.classes.get(seat).or(shared).copied();
            let class = class.or(build.is_some().then_some(HeroClass::Warrior));
            Entrant { build, class, player: self.players[seat] }
        });
        let (seed, games) = (Seeds::new(context.options.seed).next_game(), self.batch.games.into());
        let bar = progress_bar(games, "games");
        let BoutTotals { totals, first_mover_wins, varied, actions } =
            field::play(&entrants, seed, games, &|done| bar.inc(done))?;
        drop(bar);

        let (sides, mean_rounds) = ([totals, totals.reversed()], totals.mean_length());
        if context.options.json {
            let wins = sides.map(|side| side.wins);
            return print_json(&BoutReport {
                games,
                wins,
                mean_rounds,
                first_mover_wins,
                varied,
                actions,
                seed,
            });
        }
        let mut table =
            TextTable::new(&["Build", "Class", "Player", "Wins", "Rate", "95% interval"]);
        for (seat, (entrant, side)) in entrants.iter().zip(sides).enumerate() {
            let build =
                heroes.get(seat).map_or("random".to_owned(), |hero| hero.build().to_string());
            let class = entrant.class.map_or("random".to_owned(), |class| class.to_string());
            table.row(&[
                &build,
                &class,
                &entrant.player,
                &side.wins,
                &percent(side.win_rate()),
                &interval(side),
            ]);
        }
        let [first, varied] =
            [first_mover_wins, varied].map(|bouts| percent(bouts as f64 / games as f64));
        print(format_args!(
            "Tourney: {}\n\n{table}\n\nMean rounds: {mean_rounds:.2}\nWon by the first to move: {first}\n\
             With three different actions or more by each: {varied}{}",
            heading(totals, seed),
            shares(&actions)
        ))
    }
}

impl Screening {
    pub(super) fn run(self, context: &Context) -> Result<(), Failure> {
        let (seed, games) = (Seeds::new(context.options.seed).next_game(), self.games.into());
        let bar = progress_bar(Ranking::bouts(games), "games");
        let Ranking { entries, best } = Ranking::play(seed, games, &|done| bar.inc(done))?;
        drop(bar);
        if context.options.json {
            let row = |(entry, totals): (Entry, Totals)| EntryRow {
                build: entry.build(),
                class: entry.class,
                games: totals.games,
                wins: totals.wins,
            };
            let [entries, best] = [entries, best].map(|rows| rows.into_iter().map(row).collect());
            return print_json(&EntryReport { entries, best, seed });
        }
        let [entries, best] = [entries, best].map(|rows| {
            let mut table = TextTable::new(&["Build", "Class", "Rate", "95% interval"]);
            for (entry, totals) in rows {
                table.row(&[
                    &entry.build(),
                    &entry.class,
                    &percent(totals.win_rate()),
                    &interval(totals),
                ]);
            }
            table
        });
        print(format_args!(
            "Tourney's entries against the field, from seed {seed}\n\n{entries}\n\nThe best five, on fresh bouts\n\n{best}"
        ))
    }
}
