//! `balance`: every build, ranked.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use serde::Serialize;

use super::{percent, progress_bar};
use crate::{
    cli::{
        Context, Failure,
        output::{TextTable, print, print_json},
    },
    content::{Pace, Stats, Weapon},
    odds::{RankedBuild, TooManyBuilds, balance},
    present::TOE_TO_TOE,
};

/// How often the progress bar is brought up to date.
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Serialize)]
struct Row {
    build: String,
    win: f64,
}

pub(super) fn run(pace: Pace, context: &Context) -> Result<(), Failure> {
    let weapons = &context.lists.weapons;
    let row = |RankedBuild { stats, weapon, win }| Row { build: weapon.build(stats), win };
    let ranking = rank_with_progress(weapons, pace).map_err(Failure::usage)?;
    let rows: Vec<Row> = ranking.into_iter().map(row).collect();
    if context.options.json {
        return print_json(&rows);
    }

    let mut table = TextTable::new(&["Rank", "Build", "Win"]);
    for (rank, Row { build, win }) in (1..).zip(&rows) {
        table.row(&[&rank, build, &percent(*win)]);
    }
    let builds = rows.len();
    print(format!("{pace}: the mean chance to win against all {builds} builds, with best play"))?;
    if weapons.windows(2).any(|pair| pair[0].range() != pair[1].range()) {
        print(TOE_TO_TOE)?;
    }
    print(format_args!("\n{table}"))
}

fn rank_with_progress(weapons: &[Weapon], pace: Pace) -> Result<Vec<RankedBuild>, TooManyBuilds> {
    let bar = progress_bar((Stats::all_splits().count() * weapons.len()) as u64, "builds");
    let done = &AtomicUsize::new(0);
    thread::scope(|scope| {
        // Dropping the sender, at the end of this closure, stops the watcher at once.
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(done.load(Ordering::Relaxed) as u64);
            }
        });
        balance(weapons, pace, done)
    })
}
