//! `simulate`: many games between computer players, counted.

use serde::Serialize;

use super::{
    Pairing,
    batch::{Batch, computers, heading, interval, shares},
    bouts::{Bouts, Screening},
    percent, relics,
};
use crate::{
    ai::{
        delve::Policy,
        relic_report::Report,
        simulation::{ActionCounts, DungeonPolicy, Totals},
    },
    cli::{
        Context, Failure, fighter,
        output::{TextTable, print, print_json},
        values,
    },
    content::{BUILT_IN, Class, Difficulty, Hero, HeroClass, Player, Terms, delve::DelveRules},
    rules::{Scenario, Seed, Setup, seed_with_text},
    state::Size,
};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Simulate {
    /// Duels between two computer players
    Duel(Duels),
    /// Dungeons of 10 × 10, whose hero enters a new room each turn
    Dungeon(Dungeons),
    /// Whole delves, by one hero
    Delve(Delves),
    /// Delves once more with each relic granted: pick rates, effects on winning, and causes of death
    Relics(Delves),
    /// Single bouts of Tourney: between two fighters, one against the field, or mirrors of random builds
    Tourney(Bouts),
    /// Tourney's balance: every kind of entry against the field, and the best five once more
    Entries(Screening),
}

#[derive(clap::Args)]
pub(in crate::cli) struct Duels {
    #[command(flatten)]
    pairing: Pairing,
    /// Who plays each side: novice, brawler or master
    #[arg(long, value_name = "P,P", value_parser = computers, default_value = "master,master")]
    players: [Player; 2],
    #[command(flatten)]
    batch: Batch,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Dungeons {
    /// warrior or thief
    #[arg(long, value_parser = values::class, default_value = "warrior")]
    class: Class,
    /// What the hero does about every monster: fight or run
    #[arg(long, default_value = "fight")]
    policy: DungeonPolicy,
    #[command(flatten)]
    batch: Batch,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Delves {
    /// A hero's name, or a build such as Ada=5/5/0:Spear [default: the first ready-made hero]
    fighter: Option<String>,
    /// warrior, thief, scholar or caretaker
    #[arg(long, value_parser = values::hero_class, default_value = "warrior")]
    class: HeroClass,
    /// From 0 to 8
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    difficulty: Difficulty,
    /// How the hero fights: sensible, fight (never flees), run, or mash (only attacks)
    #[arg(long, default_value = "sensible")]
    policy: Policy,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct DuelReport {
    games: u64,
    wins: [u64; 2],
    mean_rounds: f64,
    /// For each fighter, the 95% confidence interval of its win rate.
    intervals: [[f64; 2]; 2],
    #[serde(flatten, with = "seed_with_text")]
    seed: Seed,
}

#[derive(Serialize)]
struct RunReport {
    games: u64,
    wins: u64,
    mean_rooms: f64,
    interval: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    actions: Option<ActionCounts>,
    #[serde(flatten, with = "seed_with_text")]
    seed: Seed,
}

impl Simulate {
    pub(super) fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Duel(duels) => duels.run(context),
            Self::Dungeon(dungeons) => dungeons.run(context),
            Self::Delve(delves) => delves.run(context),
            Self::Relics(delves) => delves.report(context),
            Self::Tourney(bouts) => bouts.run(context),
            Self::Entries(screening) => screening.run(context),
        }
    }
}

impl Duels {
    fn run(self, context: &Context) -> Result<(), Failure> {
        let Self { pairing, players, batch } = self;
        let ([first, mut second], pace) = (pairing.heroes(context)?, pairing.pace.get());
        // A hero may meet its own double here, which a real duel would refuse for the name.
        if first.name().is(second.name().as_str()) {
            let name = if first.name().is("Double") { "Twin" } else { "Double" };
            second =
                Hero::new(name, second.stats(), second.weapon().clone()).map_err(Failure::usage)?;
        }
        let setup = Setup::duel(first.clone(), second.clone(), pace)?;
        let (totals, seed) = batch.play(&setup, context, |games| games.duels(players))?;

        let (games, mean_rounds) = (totals.games, totals.mean_length());
        let sides = [totals, totals.reversed()];
        if context.options.json {
            let (wins, intervals) = (sides.map(|side| side.wins), sides.map(Totals::interval));
            return print_json(&DuelReport { games, wins, mean_rounds, intervals, seed });
        }
        let mut table =
            TextTable::new(&["Fighter", "Build", "Player", "Wins", "Rate", "95% interval"]);
        for ((hero, player), side) in [first, second].iter().zip(players).zip(sides) {
            let rate = percent(side.win_rate());
            table.row(&[hero.name(), &hero.build(), &player, &side.wins, &rate, &interval(side)]);
        }
        let heading = heading(totals, seed);
        print(format_args!("{pace}: {heading}\n\n{table}\n\nMean rounds: {mean_rounds:.2}"))
    }
}

impl Dungeons {
    fn run(self, context: &Context) -> Result<(), Failure> {
        let Self { class, policy, batch } = self;
        let monsters = context.lists.monsters.clone();
        let setup = Scenario::Dungeon { class, size: Size::default(), monsters }.try_into()?;
        let (totals, seed) = batch.play(&setup, context, |games| games.dungeons(policy))?;
        report_runs(
            &format!("Dungeon, a {class} who always {policy}s"),
            totals,
            None,
            seed,
            context,
        )
    }
}

impl Delves {
    /// With everything unlocked, and its title.
    fn setup(&self, context: &Context) -> Result<(Setup, String), Failure> {
        let &Self { ref fighter, class, difficulty, policy, .. } = self;
        let weapons = context.lists.delve_weapons();
        let hero = fighter::heroes(fighter.as_slice(), context.store, &weapons)?.pop();
        let hero = hero.unwrap_or_else(|| BUILT_IN.heroes[0].clone());
        let title = format!(
            "Delve, {} the {class} ({}), difficulty {difficulty}, policy {policy}",
            hero.name(),
            hero.build()
        );
        Ok((Setup::delve(vec![(hero, class)], Terms { difficulty, ..Terms::default() })?, title))
    }

    fn run(self, context: &Context) -> Result<(), Failure> {
        let (setup, title) = self.setup(context)?;
        let ((totals, actions), seed) =
            self.batch.play(&setup, context, |games| games.delves(self.policy))?;
        report_runs(&title, totals, Some(actions), seed, context)
    }

    fn report(self, context: &Context) -> Result<(), Failure> {
        let (setup, title) = self.setup(context)?;
        let times = 1 + DelveRules::built_in().catalog.prizes().count() as u64;
        let (report, seed) = self
            .batch
            .play_times(times, &setup, context, |games| Report::of(&games, self.policy))?;
        relics::show(&title, &report, seed, context)
    }
}

fn report_runs(
    title: &str,
    totals: Totals,
    actions: Option<ActionCounts>,
    seed: Seed,
    context: &Context,
) -> Result<(), Failure> {
    let (Totals { games, wins, .. }, mean_rooms) = (totals, totals.mean_length());
    if context.options.json {
        let interval = totals.interval();
        return print_json(&RunReport { games, wins, mean_rooms, interval, actions, seed });
    }
    let mut table = TextTable::new(&["Wins", "Rate", "95% interval", "Mean rooms"]);
    let rate = percent(totals.win_rate());
    table.row(&[&wins, &rate, &interval(totals), &format!("{mean_rooms:.2}")]);
    let actions = actions.as_ref().map(shares).unwrap_or_default();
    print(format_args!("{title}: {}\n\n{table}{actions}", heading(totals, seed)))
}
