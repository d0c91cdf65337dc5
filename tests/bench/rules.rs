//! Times the solver and the simulations against their targets: `cargo bench --bench rules`.
//!
//! `GROANHOLD_BINARY` names another build to take turns with this one, so that both meet the same load.

mod spread;

use std::{
    array, env, fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use groanhold::{Hero, Pace, Weapon};
use serde_json::Value;
use spread::{RUNS, spread};

const PAIRINGS: u64 = 2_000;
const DUEL: &str = "simulate duel 5/5/0:Longsword 3/6/1:Greataxe";

fn main() {
    // `cargo test --all-targets` starts benchmarks too, but without this argument.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let threads = thread::available_parallelism().unwrap();
    println!("Threads: {threads}. Each figure is the median of {RUNS} runs, with their range.\n");
    row("", &["Measured".into(), "Target".into(), "The other build".into()]);
    let pairing = spread(array::from_fn(|_| time_pairing() * 1e6), 1);
    row("One pairing solved, µs", &[pairing, "50".into()]);
    measure("balance, s", "balance", "1.5", 2, |run| run.seconds);

    let rounds = |run: &Run| run.number("games") * run.number("mean_rounds") / run.seconds;
    let games = |run: &Run| run.number("games") / run.seconds;
    let duels = |player, count| format!("{DUEL} --players {player},{player} --games {count}");
    measure("Brawlers' duels, rounds/s", &duels("brawler", 20_000), "", 0, rounds);
    measure("Masters' duels, rounds/s", &duels("master", 10_000), "", 0, rounds);
    measure("Dungeons/s", "simulate dungeon --games 20000", "", 0, games);
    measure("Delve runs/s", "simulate delve --games 200", "10", 0, games);
    for (count, target) in [(1_000, ""), (50_000, "no more")] {
        let label = format!("Peak MB, {count} duels");
        measure(&label, &duels("brawler", count), target, 1, |run| run.peak_kib * 1024.0 / 1e6);
    }
    // The summary rates a hero unasked against up to 20 weapons, so that is the longest wait.
    for weapons in [20, 300, 10_000] {
        compare(&format!("New hero, {weapons} weapons, s"), "0.2", 2, |binary| {
            time_creation(binary, weapons)
        });
    }
}

fn row(label: &str, cells: &[String]) {
    let cells: String = cells.iter().map(|cell| format!("{cell:<28}")).collect();
    println!("{label:<28}{}", cells.trim_end());
}

fn measure(label: &str, arguments: &str, target: &str, decimals: usize, figure: fn(&Run) -> f64) {
    compare(label, target, decimals, |binary| figure(&run(binary, arguments)));
}

/// A row for this build and for any other, which take turns.
fn compare(label: &str, target: &str, decimals: usize, once: impl Fn(&Path) -> f64) {
    let other = env::var_os("GROANHOLD_BINARY").map(PathBuf::from);
    let this = Path::new(env!("CARGO_BIN_EXE_groanhold"));
    let pairs = [(); RUNS].map(|()| (once(this), other.as_deref().map_or(0.0, &once)));
    let mut cells = vec![spread(pairs.map(|pair| pair.0), decimals), target.into()];
    cells.extend(other.map(|_| spread(pairs.map(|pair| pair.1), decimals)));
    row(label, &cells);
}

/// The mean seconds that [`groanhold::odds`] takes for random classic builds, on one thread.
fn time_pairing() -> f64 {
    let heroes = (0..2 * PAIRINGS).map(|seed| Hero::random("Ada", Weapon::standard(), seed));
    let heroes: Vec<Hero> = heroes.map(Result::unwrap).collect();
    let start = Instant::now();
    for pair in heroes.chunks_exact(2) {
        black_box(groanhold::odds(&pair[0], &pair[1], Pace::Classic));
    }
    start.elapsed().as_secs_f64() / PAIRINGS as f64
}

/// The seconds from the start to the exit of a terminal sitting that creates one hero, with a list
/// of as many different weapons.
fn time_creation(binary: &Path, weapons: usize) -> f64 {
    let data = tempfile::tempdir().unwrap();
    let row = |at: usize| format!("Club {at},{}d{},{}\n", 1 + at / 100, 4 + at % 20, at / 20 % 5);
    fs::write(data.path().join("weapons.csv"), (0..weapons).map(row).collect::<String>()).unwrap();
    // Create Characters, a name, random stats, the first weapon, confirm.
    fs::write(data.path().join("input"), "2\nAda\n2\n1\n1\n").unwrap();
    let start = Instant::now();
    let output = Command::new(binary)
        .args(["--text", "--seed", "1", "--data-dir"])
        .arg(data.path())
        .stdin(fs::File::open(data.path().join("input")).unwrap())
        .output()
        .unwrap_or_else(|error| panic!("{}: {error}", binary.display()));
    let seconds = start.elapsed().as_secs_f64();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Second hero"), "no hero was created");
    seconds
}

/// One run of the program, from its start to its exit.
struct Run {
    seconds: f64,
    /// 0 where the system does not tell.
    peak_kib: f64,
    json: Value,
}

impl Run {
    fn number(&self, key: &str) -> f64 {
        self.json[key].as_f64().unwrap_or_else(|| panic!("no {key} in {}", self.json))
    }
}

fn run(binary: &Path, arguments: &str) -> Run {
    let data = tempfile::tempdir().unwrap();
    let output = data.path().join("output");
    let start = Instant::now();
    let mut child = Command::new(binary)
        .args(arguments.split(' '))
        .args(["--seed", "1", "--json", "--data-dir"])
        .arg(data.path())
        .stdout(fs::File::create(&output).unwrap())
        .stderr(Stdio::null())
        .spawn()
        .unwrap_or_else(|error| panic!("{}: {error}", binary.display()));
    let mut peak_kib = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak_kib = peak_resident_kib(child.id()).unwrap_or(peak_kib);
        thread::sleep(Duration::from_millis(5));
    }
    let seconds = start.elapsed().as_secs_f64();
    assert!(child.wait().unwrap().success(), "`groanhold {arguments}` failed");
    Run { seconds, peak_kib, json: serde_json::from_slice(&fs::read(output).unwrap()).unwrap() }
}

fn peak_resident_kib(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
