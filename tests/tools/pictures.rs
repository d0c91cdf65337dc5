//! Takes the README's pictures from the real game: `cargo run --example pictures [FOLDER]`.
//!
//! It builds the game, unless `GROANHOLD_BINARY` names one, and writes to `docs/images`. It needs
//! Linux, Xvfb, openbox, xdotool and ImageMagick.

#[path = "../rig/mod.rs"]
pub mod rig;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use rig::{Desktop, Figure, Frame, Game, Home, output};

const DUEL: &str = "duel Brannoch Sigrun --quick";
const TOURNEY: &str =
    "tourney Brannoch Sigrun --class thief,scholar --players human,master --board quad --seed 1";
/// A pointer here lights nothing up.
const ASIDE: [f64; 2] = [1279.0, 719.0];
/// The game counts a long frame as 60 ms, so that is how far apart the frames of a film are.
const HUNDREDTHS_A_FRAME: &str = "6";
const LARGEST_FILM: u64 = 2_500_000;
const FLASH_SECONDS: f64 = 0.16;
const MOST_MOVES: usize = 60;

/// What every picture needs.
struct Studio {
    desktop: Desktop,
    binary: PathBuf,
    folder: PathBuf,
}

fn main() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let folder = env::args_os().nth(1).map_or_else(|| root.join("docs/images"), PathBuf::from);
    fs::create_dir_all(&folder).unwrap();
    let binary = env::var_os("GROANHOLD_BINARY").map_or_else(build, PathBuf::from);
    let binary = fs::canonicalize(binary).unwrap();
    let studio = Studio { desktop: Desktop::start(), binary, folder };

    studio.still("title", "", |_| {});
    studio.still("creation", "--seed 1", creation);
    studio.still("duel", &format!("{DUEL} --seed 1"), duel);
    studio.still("dungeon", "dungeon 6 --class warrior --seed 2", dungeon);
    studio.still("delve", "delve Brannoch --seed 1", delve);
    studio.still("tourney", TOURNEY, tourney);
    studio.still("lobby", "host delve Brannoch", |game| {
        game.wait("the invitation", |frame| frame.widget("Copy the invitation").is_some());
        game.settle();
    });
    studio.film("play", &format!("{DUEL} --seed 1"));
}

/// Builds the game, and returns where Cargo put it.
fn build() -> PathBuf {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--bin", "groanhold", "--message-format", "json-render-diagnostics"]);
    let messages = output(cargo.stderr(Stdio::inherit()));
    let executable = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    executable.expect("Cargo named no executable")
}

impl Studio {
    fn shoot(&self, arguments: &str, direct: impl FnOnce(&mut Game)) {
        let home = Home::new(&self.binary).without_hints();
        let mut game = home.open(&self.desktop, arguments);
        game.point_at(ASIDE);
        game.settle();
        direct(&mut game);
        game.process.signal("CONT");
    }

    fn still(&self, name: &str, arguments: &str, pose: fn(&mut Game)) {
        let file = self.folder.join(name).with_extension("png");
        self.shoot(arguments, |game| {
            pose(game);
            self.desktop.photograph(&file);
        });
        // Without its dates, an unchanged picture is an unchanged file.
        output(Command::new("convert").arg(&file).arg("-strip").arg(&file));
        report(&file);
    }

    /// The first turns of a duel, a frame at a time, so that a slow machine films it just as well.
    fn film(&self, name: &str, arguments: &str) {
        let (reel, mut frames) = (tempfile::tempdir().unwrap(), Vec::new());
        self.shoot(arguments, |game| {
            game.play_a_move();
            game.settle();
            for _ in 0..4 {
                game.process.signal("STOP");
                game.send("key f");
                let mut has_begun = false;
                loop {
                    let frame = advance(game);
                    frames.push(reel.path().join(format!("{}.ppm", frames.len())));
                    self.desktop.photograph(frames.last().unwrap());
                    has_begun |= !frame.keys.is_empty() || !frame.idle;
                    if has_begun && !frame.moving {
                        break;
                    }
                }
            }
        });
        let file = self.folder.join(name).with_extension("gif");
        animate(&frames, &file);
        assert!(report(&file) < LARGEST_FILM, "the film is too large for a README");
    }
}

/// Joins `frames` into a GIF. One palette and no dithering keep the pixels crisp. Each frame is cut
/// down to what changed in it first, because Debian lets ImageMagick hold only a few whole ones.
fn animate(frames: &[PathBuf], file: &Path) {
    let convert = || Command::new("convert");
    let palette = frames[0].with_file_name("palette.png");
    let one_palette = ["-append", "+dither", "-colors", "255", "-unique-colors"];
    output(convert().args(frames.iter().step_by(8)).args(one_palette).arg(&palette));

    let whole: Vec<PathBuf> = frames.iter().map(|frame| frame.with_extension("gif")).collect();
    for (frame, mapped) in frames.iter().zip(&whole) {
        output(convert().arg(frame).args(["+dither", "-remap"]).arg(&palette).arg(mapped));
    }
    let changes = whole.windows(2).map(|pair| {
        let change = pair[1].with_extension("change.gif");
        output(convert().args(pair).args(["-layers", "Optimize", "-delete", "0"]).arg(&change));
        change
    });
    let timing = ["-delay", HUNDREDTHS_A_FRAME, "-loop", "0"];
    output(convert().args(timing).arg(&whole[0]).args(changes).arg(file));
}

fn report(file: &Path) -> u64 {
    let bytes = fs::metadata(file).unwrap().len();
    println!("{}: {} kB", file.display(), bytes / 1000);
    bytes
}

/// Lets the game make one more frame, and stops it there.
fn advance(game: &mut Game) -> Frame {
    let last = game.now().number;
    game.process.signal("CONT");
    let frame = game.wait("the next frame", |frame| frame.number > last);
    game.process.signal("STOP");
    frame
}

/// Plays on until the moment is `right`.
fn play_until(game: &mut Game, right: impl Fn(&Frame) -> bool) -> Frame {
    let moment =
        (0..MOST_MOVES).map(|_| game.play_a_move()).find(|frame| frame.ended || right(frame));
    assert!(moment.is_some_and(|frame| !frame.ended), "this seed no longer leads to the moment");
    game.settle()
}

/// Presses `key` until a blow lands on whoever `is_victim`, and stops while its number is in the air.
fn stop_at_a_hit(game: &mut Game, key: &str, is_victim: fn(&Figure) -> bool) {
    let health = |frame: &Frame| -> i64 {
        frame.figures.iter().filter(|figure| is_victim(figure)).map(|figure| figure.hp).sum()
    };
    for _ in 0..MOST_MOVES {
        let before = game.settle();
        game.tap_anew(key);
        let after = game.wait("a hit or a miss", |now| health(now) < health(&before) || now.idle);
        if health(&after) < health(&before) {
            game.wait("the flash to pass", |now| now.time > after.time + FLASH_SECONDS);
            advance(game);
            return;
        }
    }
    panic!("nobody is ever hit");
}

fn creation(game: &mut Game) {
    game.click("Create Characters");
    game.write("Isolde");
    for button in ["Next", "Manual stats"] {
        game.click(button);
    }
    for (stat, points) in [("Add STR", 4), ("Add DEX", 4), ("Add CON", 2)] {
        (0..points).for_each(|_| _ = game.click(stat));
    }
    let weapons = game.click("Finish");
    game.point_at(weapons.widget("Longsword").unwrap().centre());
    game.settle();
}

fn duel(game: &mut Game) {
    (0..2).for_each(|_| _ = game.play_a_move());
    stop_at_a_hit(game, "f", |_| true);
}

fn dungeon(game: &mut Game) {
    play_until(game, |frame| frame.shown > 20 && frame.monsters().any(|monster| monster.hp > 15));
    stop_at_a_hit(game, "1", |figure| !figure.hero);
}

/// The Warrior aims a leap at a pack that stands by barrels and oil.
fn delve(game: &mut Game) {
    game.tap("s");
    assert_eq!(game.settle().monsters().count(), 4, "this seed no longer leads to a crowd");
    game.tap("5");
    game.settle();
}

/// The Thief aims a parcel, once the ropes have closed in.
fn tourney(game: &mut Game) {
    (0..2).for_each(|_| _ = game.play_a_move());
    game.settle();
    game.tap("7");
    game.settle();
}
