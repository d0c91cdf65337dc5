//! Measures the window against its targets: `cargo bench --bench window [-- NAME]`.
//!
//! A name runs only the groups that contain it. `GROANHOLD_BINARY` measures another build, and
//! `GROANHOLD_GAMES` shortens the run of 200 games. It needs Linux, Xvfb, openbox and xdotool.

#[path = "window/friends.rs"]
mod friends;
#[path = "window/growth.rs"]
mod growth;
#[path = "../rig/mod.rs"]
pub mod rig;
#[path = "window/rivals.rs"]
mod rivals;
mod spread;

use std::{
    env, fs,
    path::PathBuf,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use rig::{Desktop, Frame, Game, Home, count_from, output, tour};
use spread::{RUNS, spread};

const GROUPS: [(&str, fn(&Desktop)); 10] = [
    ("launch", launch),
    ("rest", rest),
    ("rivals", rivals::measure),
    ("frames", frames),
    ("response", response),
    ("friends", friends::measure),
    ("large", large),
    ("growth", growth::measure),
    ("binary", binary_size),
    ("games", games),
];
const DUEL: &str = "duel Brannoch Sigrun";
const DELVE: &str = "delve Brannoch Sigrun";
/// Flames flicker for three seconds after the last input.
const CALMING: Duration = Duration::from_millis(3_500);
/// How long the processor is watched at rest. It is counted in hundredths of a second.
const RESTING: Duration = Duration::from_secs(5);
/// How long a game is played for its frame rate.
const PLAYING: Duration = Duration::from_secs(7);

fn main() {
    // `cargo test --all-targets` starts benchmarks too, but without this argument.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let filter = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut groups = GROUPS.to_vec();
    groups.retain(|(name, _)| filter.as_ref().is_none_or(|filter| name.contains(filter)));
    assert!(!groups.is_empty(), "the groups are {:?}", GROUPS.map(|(name, _)| name));

    let cores = thread::available_parallelism().unwrap();
    println!(
        "1280 × 720 under Xvfb, sound off, {cores} cores. Memory is resident; 1 MB = 10⁶ B.\n\
         A figure with a range is the median of {RUNS} runs.\n"
    );
    row("", "Measured", "Target");
    let desktop = Desktop::start();
    groups.into_iter().for_each(|(_, measure)| measure(&desktop));
}

fn row(label: &str, measured: &str, target: &str) {
    println!("{label:<44} {measured:<30} {target}");
}

fn binary() -> PathBuf {
    let path = env::var_os("GROANHOLD_BINARY").unwrap_or(env!("CARGO_BIN_EXE_groanhold").into());
    fs::canonicalize(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn new_home() -> Home {
    Home::new(binary()).without_hints()
}

fn percent(share: f64) -> String {
    format!("{:.1}% of a core", share * 100.0)
}

/// A frame is traced before it is rendered, so the menu counts as usable one frame after it has the
/// focus.
fn launch(desktop: &Desktop) {
    let seconds = [(); RUNS].map(|()| {
        let home = new_home();
        let mut game = home.open_for_timing(desktop, "");
        let shown = |frames: &[Frame]| frames.iter().skip_while(|f| !f.has_focus).nth(1).cloned();
        game.watch("the menu", |frames| shown(frames).is_some());
        shown(game.frames()).unwrap().time - game.launched
    });
    row("Launch to a usable menu, s", &spread(seconds, 2), "0.5");
}

fn rest(desktop: &Desktop) {
    for (place, arguments, moves) in [("the menu", "", 0), ("a duel", DUEL, 3)] {
        let home = new_home();
        let mut game = home.open_for_timing(desktop, &format!("{arguments} --seed 1"));
        (0..moves).for_each(|_| _ = game.play_a_move());
        thread::sleep(CALMING);
        let load = game.process.load(RESTING);
        row(&format!("CPU at rest, in {place}"), &percent(load), "1% of a core");
    }
}

/// Plays at normal speed, and returns the mean time of the frames in which an event was playing.
fn frame_seconds(game: &mut Game) -> f64 {
    game.settle();
    let (first, start) = (game.frames().len(), Instant::now());
    while start.elapsed() < PLAYING {
        if game.play_a_move().ended {
            game.press("Return");
        }
    }
    animated_frame_seconds(&game.frames()[first..])
}

fn animated_frame_seconds(frames: &[Frame]) -> f64 {
    let animated = frames.windows(2).filter(|pair| !pair[0].idle);
    let times: Vec<f64> = animated.map(|pair| pair[1].time - pair[0].time).collect();
    times.iter().sum::<f64>() / times.len() as f64
}

/// The frame time and the memory after a spell of play.
fn play(desktop: &Desktop, arguments: &str) -> (f64, f64) {
    let home = new_home();
    let mut game = home.open_for_timing(desktop, &format!("{arguments} --seed 1"));
    (frame_seconds(&mut game), game.process.megabytes())
}

fn frames(desktop: &Desktop) {
    let modes = [("duel", DUEL), ("dungeon", "dungeon --class warrior"), ("delve", DELVE)];
    for (mode, arguments) in modes {
        let runs = [(); RUNS].map(|()| play(desktop, arguments));
        let rate = spread(runs.map(|(seconds, _)| 1.0 / seconds), 0);
        row(&format!("Frames/s while animating, {mode}"), &rate, "40");
        let memory = spread(runs.map(|(_, megabytes)| megabytes), 0);
        row(&format!("Memory in a {mode}, MB"), &memory, "below Crawl's");
    }
    let rates = [(); RUNS].map(|()| 1.0 / crowded_fight(desktop));
    row("Frames/s while animating, a crowded fight", &spread(rates, 0), "50");
}

/// The frame time while two heroes let five monsters surround them and strike.
fn crowded_fight(desktop: &Desktop) -> f64 {
    let home = new_home();
    let mut game = home.open_for_timing(desktop, &format!("{DELVE} --seed 3"));
    game.settle();
    game.tap("w");
    assert_eq!(game.settle().figures.len(), 7, "this seed no longer leads to a crowd");
    let first = game.frames().len();
    for _ in 0..6 {
        game.tap_anew("space");
        game.await_idle();
    }
    animated_frame_seconds(&game.frames()[first..])
}

/// Counts from the frame that reads a step key to the first that draws the hero elsewhere, both
/// included.
fn response(desktop: &Desktop) {
    let home = new_home();
    let mut game = home.open_for_timing(desktop, &format!("{DUEL} --seed 1"));
    let feet = |frame: &Frame| frame.active().map(|hero| hero.feet);
    let counts = ["w", "u", "s", "u", "a", "u"].map(|key| {
        let before = feet(&game.settle());
        let first = game.frames().len();
        game.tap(key);
        game.settle();
        let mut since = game.frames()[first..].iter().skip_while(|frame| frame.keys.is_empty());
        1 + since.position(|frame| feet(frame) != before).expect("the hero never moved")
    });
    let worst = counts.into_iter().max().unwrap();
    row("Frames from key to response, worst of 6", &worst.to_string(), "2");
}

fn large(desktop: &Desktop) {
    let runs = [(); RUNS]
        .map(|()| [10, 1000].map(|side| play(desktop, &format!("dungeon {side} --class warrior"))));
    let time = spread(runs.map(|[small, large]| large.0 / small.0), 2);
    row("1000 × 1000 against 10 × 10, frame time", &time, "within 1.2×");
    let memory = spread(runs.map(|[small, large]| large.1 - small.1), 1);
    row("1000 × 1000 against 10 × 10, more MB", &memory, "20");
}

fn binary_size(_: &Desktop) {
    let folder = tempfile::tempdir().unwrap();
    let stripped = folder.path().join("groanhold");
    output(Command::new("strip").arg("-o").arg(&stripped).arg(binary()));
    let megabytes = fs::metadata(stripped).unwrap().len() as f64 / 1e6;
    row("Stripped binary", &format!("{megabytes:.1} MB"), "50 MB");
}

/// The first lap loads what each mode needs, so growth is counted from its end.
fn games(desktop: &Desktop) {
    let samples = tour::play(&new_home(), desktop, count_from("GROANHOLD_GAMES", 200));
    let later: Vec<_> = samples.iter().filter(|sample| sample.games >= tour::LAP).collect();
    assert!(later.len() > 1, "too few games to compare");
    for sample in (0..=4).map(|quarter| later[(later.len() - 1) * quarter / 4]) {
        let held = format!("{} entities, {:.0} MB", sample.entities, sample.megabytes);
        row(&format!("After {} games", sample.games), &held, "flat");
    }
}
