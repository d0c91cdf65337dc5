//! What a frame costs once a player has much more of something.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{
    new_home,
    rig::{Desktop, Game, Home},
    row,
    spread::{RUNS, spread},
};

const TARGET: &str = "within 1.3×";
const WATCHING: Duration = Duration::from_secs(3);

pub fn measure(desktop: &Desktop) {
    let runs = [(); RUNS].map(|()| [1_000, 10_000].map(|commands| replay(desktop, commands)));
    let ratio = |figure: fn(&Replayed) -> f64| {
        spread(runs.each_ref().map(|[short, long]| figure(long) / figure(short)), 2)
    };
    row("Replay of 10,000 against 1,000, frame time", &ratio(|replay| replay.playing), TARGET);
    row("The same, stepping back from the end", &ratio(|replay| replay.stepping), TARGET);
    let memory = runs.each_ref().map(|[short, long]| long.megabytes - short.megabytes);
    row("The same, more MB", &spread(memory, 0), "");

    let runs = [(); RUNS].map(|()| [50, 5_000].map(|count| roster(desktop, count)));
    let time = spread(runs.map(|[few, many]| many / few), 2);
    row("5,000 heroes against 50, frame time", &time, TARGET);
}

/// The mean time of a frame that follows another at once, while `act` is repeated.
fn frame_seconds(game: &mut Game, mut act: impl FnMut(&mut Game)) -> f64 {
    let (first, start) = (game.frames().len(), Instant::now());
    while start.elapsed() < WATCHING {
        act(game);
    }
    let busy = game.frames()[first..].windows(2).filter(|pair| pair[0].moving);
    let times: Vec<f64> = busy.map(|pair| pair[1].time - pair[0].time).collect();
    times.iter().sum::<f64>() / times.len() as f64
}

struct Replayed {
    playing: f64,
    /// From a key to the frame that has read it.
    stepping: f64,
    megabytes: f64,
}

/// Of a duel in which both pass, and so err, at every turn.
fn replay(desktop: &Desktop, commands: usize) -> Replayed {
    let home = new_home();
    let typed = [vec!["end"; commands], vec!["resign"]].concat();
    home.type_in("duel Brannoch Sigrun --seed 1", &typed);
    let file = fs::read_dir(home.path("data/replays")).unwrap().next().unwrap().unwrap().path();
    let mut game = home.open(desktop, &format!("replay {}", file.display()));
    let playing = frame_seconds(&mut game, |_| thread::sleep(WATCHING));

    let [_, top, right, bottom] = game.now().widget("Position").unwrap().rect.map(f64::from);
    game.point_at([right - 12.0, (top + bottom) / 2.0]);
    game.send("mousedown 1");
    game.wait("the end", |frame| frame.shown > commands * 9 / 10);
    game.send("mouseup 1");
    game.settle();
    let start = Instant::now();
    (0..40).for_each(|_| game.tap("a"));
    Replayed {
        playing,
        stepping: start.elapsed().as_secs_f64(),
        megabytes: game.process.megabytes(),
    }
}

/// While the list is scrolled.
fn roster(desktop: &Desktop, count: usize) -> f64 {
    let home = new_home();
    write_heroes(&home, count);
    let mut game = home.open(desktop, "");
    game.click("Heroes");
    frame_seconds(&mut game, |game| _ = game.press("Next Next Prior Prior"))
}

fn write_heroes(home: &Home, count: usize) {
    let weapon = json!({ "name": "Longsword", "damage": "1d10", "bonus": 1, "range": 1 });
    let saved = |number| {
        let name = format!("Hero {number}");
        let hero = json!({
            "name": name, "created": "2026-03-14", "stats": [4, 4, 2], "weapon": weapon, "look": "knight"
        });
        json!({ "hero": hero, "wins": 0, "losses": 0 })
    };
    let heroes: Vec<_> = (0..count).map(saved).collect();
    home.write_data("heroes", &json!({ "heroes": heroes, "counted": [] }));
}
