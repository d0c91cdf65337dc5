//! Times the solver and the simulations against their targets: `cargo bench --bench rules`.

use std::{
    error::Error,
    fs,
    hint::black_box,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use groanhold::{Hero, Pace, Weapon};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each figure is the median of this many runs.
const RUNS: usize = 5;
const PAIRINGS: u64 = 2_000;
const DUEL: &str = "simulate duel 5/5/0:Longsword 3/6/1:Greataxe";

fn main() -> Outcome<()> {
    // `cargo test --all-targets` starts benchmarks too, but without this argument.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    println!(
        "Threads: {}. Each figure is the median of {RUNS} runs.\n",
        thread::available_parallelism()?
    );
    row("", "Measured", "Target");

    let pairing = median(time_pairing)?;
    row("One pairing solved", &format!("{:.1} µs", pairing * 1e6), "50 µs or less");
    let balance = median(|| Ok(run("balance")?.seconds))?;
    row("balance", &format!("{balance:.2} s"), "1.5 s or less");

    for (label, command, games, target) in [
        (
            "Classic duels, brawlers",
            format!("{DUEL} --players brawler,brawler"),
            20_000,
            "5000/s or more",
        ),
        (
            "Classic duels, masters",
            format!("{DUEL} --players master,master"),
            10_000,
            "5000/s or more",
        ),
        ("Dungeons", "simulate dungeon --class warrior --policy fight".into(), 20_000, ""),
        ("Delve runs", "simulate delve --policy sensible".into(), 500, "200/s or more"),
    ] {
        let seconds = median(|| Ok(run(&format!("{command} --games {games}"))?.seconds))?;
        row(label, &format!("{:.0}/s", f64::from(games) / seconds), target);
    }

    for (games, target) in [(1_000, ""), (50_000, "no more")] {
        let command = format!("{DUEL} --players brawler,brawler --games {games}");
        let peak = median(|| Ok(run(&command)?.peak_kib))?;
        let peak =
            if peak > 0.0 { format!("{:.1} MB", peak * 1024.0 / 1e6) } else { "Linux only".into() };
        row(&format!("Peak memory, {games} duels"), &peak, target);
    }
    Ok(())
}

fn row(label: &str, measured: &str, target: &str) {
    println!("{}", format!("{label:<26}{measured:>12}   {target}").trim_end());
}

fn median(measure: impl Fn() -> Outcome<f64>) -> Outcome<f64> {
    let mut figures = (0..RUNS).map(|_| measure()).collect::<Outcome<Vec<f64>>>()?;
    figures.sort_by(f64::total_cmp);
    Ok(figures[RUNS / 2])
}

/// The mean seconds that [`groanhold::odds`] takes for random classic builds, on one thread.
fn time_pairing() -> Outcome<f64> {
    let heroes = (0..2 * PAIRINGS).map(|seed| Hero::random("Ada", Weapon::standard(), seed));
    let heroes = heroes.collect::<Result<Vec<Hero>, _>>()?;
    let start = Instant::now();
    for pair in heroes.chunks_exact(2) {
        black_box(groanhold::odds(&pair[0], &pair[1], Pace::Classic));
    }
    Ok(start.elapsed().as_secs_f64() / PAIRINGS as f64)
}

/// What one run of the program took, from its start to its exit.
struct Cost {
    seconds: f64,
    /// 0 where the system does not tell.
    peak_kib: f64,
}

fn run(arguments: &str) -> Outcome<Cost> {
    let data = tempfile::tempdir()?;
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_groanhold"))
        .args(arguments.split(' '))
        .args(["--seed", "1", "--json", "--data-dir"])
        .arg(data.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut peak_kib = 0.0;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        peak_kib = peak_resident_kib(child.id()).unwrap_or(peak_kib);
        thread::sleep(Duration::from_millis(5));
    };
    if !status.success() {
        return Err(format!("`groanhold {arguments}` failed: {status}").into());
    }
    Ok(Cost { seconds: start.elapsed().as_secs_f64(), peak_kib })
}

fn peak_resident_kib(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
