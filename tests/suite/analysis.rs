//! `odds`, `simulate` and `balance`, against the exact values of the rules.

use serde_json::Value;

use crate::sandbox::Sandbox;

const PAIRING: &str = "Ada=5/5/0:Longsword Bo=3/6/1:Greataxe";

fn holding(name: &str, text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, text);
    sandbox
}

/// The output of a command that succeeds, shows no progress and saves nothing.
#[track_caller]
fn output(sandbox: &Sandbox, arguments: &str) -> String {
    let run = sandbox.run(arguments, "");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    assert!(!sandbox.path("data").exists());
    run.out
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, arguments: &str, cause: &str) {
    let run = sandbox.run(arguments, "");
    assert!(run.code == Some(2) && run.out.is_empty() && run.err.contains(cause), "{run:?}");
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, within: f64) {
    let found = found.as_f64().unwrap();
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

/// Allows three and a half standard errors.
#[track_caller]
fn assert_rate(wins: &Value, games: f64, chance: f64) {
    assert_near(wins, games * chance, 3.5 * (games * chance * (1.0 - chance)).sqrt());
}

#[test]
fn odds_match_the_exact_values() {
    let keys = ["hit", "disarm", "initiative", "win_attacking_only", "win"];
    for (pairing, exact) in [
        ("5/5/0:Longsword 3/6/1:Greataxe", [0.30, 0.5725, 0.448_819, 0.473_746, 0.670_431]),
        ("4/3/3:Warhammer 4/3/3:Warhammer", [0.40, 0.4750, 0.5, 0.5, 0.5]),
        ("8/2/0:Dagger 4/6/0:Longsword", [0.30, 0.6600, 0.3125, 0.148_395, 0.648_402]),
        ("10/0/0:Dagger 0/10/0:Dagger", [0.0, 0.8625, 0.115_385, 0.0, 0.0]),
    ] {
        let fighters = &Sandbox::new().json(&format!("odds {pairing}"))["fighters"];
        for (key, exact) in keys.into_iter().zip(exact) {
            assert_near(&fighters[0][key], exact, 1e-6);
        }
        assert_near(&fighters[1]["win"], 1.0 - exact[4], 1e-6);
    }
}

#[test]
fn the_manual_shows_what_odds_prints() {
    let printed = output(&Sandbox::new(), &format!("odds {PAIRING}"));
    assert!(include_str!("../../docs/odds.md").replace('\r', "").contains(&printed), "{printed}");
}

#[test]
fn odds_warn_of_unequal_ranges_and_of_a_fighter_who_cannot_hit() {
    let sandbox =
        holding("arms.csv", "name,damage,bonus,range\nCannon,100d1000+1000,0,9\nFan,1d2,-50,1\n");
    let printed = output(&sandbox, "odds Ada=5/5/0:Cannon Bo=5/5/0:Fan --weapons arms.csv");
    assert!(printed.contains("toe-to-toe") && printed.contains("Bo can never hit"), "{printed}");
    assert_refused(
        &sandbox,
        "simulate duel 5/5/0:Fan 5/5/0:Fan --weapons arms.csv",
        "neither fighter",
    );
}

#[test]
fn balance_ranks_all_330_builds() {
    let ranking = Sandbox::new().json("balance");
    let wins: Vec<f64> =
        ranking.as_array().unwrap().iter().map(|row| row["win"].as_f64().unwrap()).collect();
    assert_eq!((wins.len(), ranking[0]["build"].as_str()), (330, Some("0/10/0:Greataxe")));
    assert_near(&ranking[0]["win"], 0.945_682, 1e-6);
    assert!(wins.is_sorted_by(|a, b| a >= b));
}

#[test]
fn balance_uses_custom_weapons_and_refuses_too_many() {
    let list = |count| {
        let rows = (0..count).map(|number| format!("Club {number},1d6,0,1\n"));
        holding("arms.csv", &format!("name,damage,bonus,range\n{}", rows.collect::<String>()))
    };
    let printed = output(&list(1), "balance --quick --weapons arms.csv");
    assert_eq!(printed.matches(":Club 0").count(), 66);
    assert_refused(&list(31), "balance --weapons arms.csv", "31 weapons make too many builds");
}

#[test]
fn simulated_duels_agree_with_the_exact_odds() {
    for (players, chance) in [("brawler,brawler", 0.473_746), ("master,master", 0.670_431)] {
        let command = format!("simulate duel {PAIRING} --players {players} --games 2000 --seed 1");
        let report = Sandbox::new().json(&command);
        assert_rate(&report["wins"][0], 2000.0, chance);
        assert_eq!(report["wins"][1], 2000 - report["wins"][0].as_u64().unwrap());
        assert!((15.0..100.0).contains(&report["mean_rounds"].as_f64().unwrap()), "{report}");
    }
}

#[test]
fn simulated_dungeons_agree_with_the_exact_values() {
    for (class, policy, chance, rooms) in [
        ("warrior", "fight", 0.5525, 22.54),
        ("warrior", "run", 0.9376, 27.79),
        ("thief", "fight", 0.2349, 13.05),
        ("thief", "run", 0.8378, 22.33),
    ] {
        let command =
            format!("simulate dungeon --class {class} --policy {policy} --games 3000 --seed 1");
        let report = Sandbox::new().json(&command);
        assert_rate(&report["wins"], 3000.0, chance);
        assert_near(&report["mean_rooms"], rooms, 0.5);
    }
}

#[test]
fn a_simulated_dungeon_uses_custom_monsters() {
    let sandbox = holding("beasts.csv", "name,hp,most damage\nMoth,1,1\n");
    let report =
        sandbox.json("simulate dungeon --class thief --games 50 --seed 1 --monsters beasts.csv");
    assert_eq!(report["wins"], 50);
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for game in
        ["duel Sigrun Sigrun --quick --players novice,master", "dungeon", "delve --policy mash"]
    {
        let printed = |seed: u8, threads: &str| {
            let mut command =
                sandbox.command(&format!("simulate {game} --games 40 --seed {seed} --json"));
            let run = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
            let mut report: Value = serde_json::from_slice(&run.stdout).unwrap();
            assert_eq!((report["seed"].take(), &report["games"]), (seed.into(), &40.into()));
            assert_eq!(report["seed_text"].take(), seed.to_string());
            report
        };
        let alone = printed(1, "1");
        assert_eq!(alone, printed(1, "3"), "{game}");
        assert_ne!(alone, printed(2, "3"), "{game}");
    }
}

#[test]
fn a_seed_that_javascript_would_round_is_also_given_as_text() {
    let seed = (1_u64 << 53) + 1;
    for game in ["duel Sigrun Sigrun --quick --players novice,novice", "dungeon", "delve"] {
        let report = Sandbox::new().json(&format!("simulate {game} --games 1 --seed {seed}"));
        assert_eq!(report["seed"], seed, "{game}");
        assert_eq!(report["seed_text"], "9007199254740993", "{game}");
    }
}

#[test]
fn a_table_gives_the_interval_and_the_seed_that_repeats_it() {
    let (sandbox, command) =
        (Sandbox::new(), format!("simulate duel {PAIRING} --quick --games 30"));
    let printed = output(&sandbox, &command);
    let seed = printed.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert!(printed.contains("95% interval"), "{printed}");
    assert_eq!(printed, output(&sandbox, &format!("{command} --seed {seed}")));
}

#[test]
fn wrong_usage_names_its_cause() {
    for (arguments, cause) in [
        ("odds Sigrun", "<FIGHTER>"),
        ("odds Sigrun 5/5/1:Dagger", "add up to 10"),
        ("simulate duel Sigrun Brannoch --players human,master", "novice, brawler and master"),
        ("simulate dungeon --policy sensible", "fight or run"),
        ("simulate dungeon --games 0", "from 1 to"),
        ("simulate delve --games -5", "from 1 to"),
        ("simulate delve Nobody", "no hero has that name"),
    ] {
        assert_refused(&Sandbox::new(), arguments, cause);
    }
}
