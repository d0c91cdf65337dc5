//! New content needs only data: `tests/fixtures/extra-content.toml` adds some, and no Rust knows it.

use std::sync::Arc;

use super::{
    scene::{MISS, MOG, NOG, OGG, Scene, hit},
    trial::{ADA, BO, Trial, at, delve, id},
};
use crate::{
    ai::delve::{Delver, Policy},
    content::{Class, DELVE_DEFINITIONS, DELVE_NUMBERS, DataFile, Turns, delve::DelveRules},
    present::forecast,
    rules::{
        Action::{Attack, EndTurn, MoveTo},
        Command, Deed, DelveAction, Plan, Refusal, Seed,
    },
    state::Cell,
    store::{LogTarget, NewGame, Recorder, Replay, Store},
};

pub(super) const EXTRA: &str = include_str!("../../../tests/fixtures/extra-content.toml");

fn read(numbers: &str, extra: &str) -> Result<DelveRules, String> {
    let files = [&DELVE_DEFINITIONS[..], &[DataFile { name: "extra.toml", text: extra }]].concat();
    DelveRules::read(DataFile { text: numbers, ..DELVE_NUMBERS }, &files)
        .map_err(|error| error.to_string())
}

/// Both classes start with the flask and the relic, and every goblin is an alchemist.
pub(super) fn extended_rules() -> Arc<DelveRules> {
    let numbers =
        DELVE_NUMBERS.text.replace("traits = [", r#"traits = ["flask_belt", "tuition_bell", "#);
    let swap = |numbers: String, usual| numbers.replace(usual, r#""alchemist""#);
    let numbers = [r#""goblin""#, r#""goblin_archer""#, r#""rat""#].into_iter().fold(numbers, swap);
    read(&numbers, EXTRA).unwrap().into()
}

fn throw(to: Cell) -> DelveAction {
    DelveAction::Use(id("acid_flask"), to)
}

fn with_flask(drawing: &str) -> Scene {
    Scene::fight(drawing).gift(ADA, "flask_belt").rooted(MOG)
}

#[test]
fn descriptions_are_made_from_the_numbers() {
    let rules = extended_rules();
    assert_eq!(
        ["acid_flask", "poison", "tuition_bell"].map(|each| rules.catalog.entry(id(each))),
        [
            "Acid Flask: Deals 1d6 to all within 1 of a cell up to 4 away, and poisons foes for 2 turns.",
            "Poison: Deals 2 at the start of each turn, for each of up to 3 stacks.",
            "Tuition Bell: A kill deals 3 to every foe within 9.",
        ]
    );
}

#[test]
fn an_area_ability_does_what_its_preview_says() {
    let mut trial = with_flask("A.Bmn.o").rooted(NOG).rooted(OGG).begin();
    let (fight, aim) = (trial.fight(), at(3, 0));
    let plan = Plan::of(&fight, Command::new(ADA, throw(aim).into())).unwrap();
    assert_eq!(plan.deed, Some(Deed::Use(id("acid_flask"), aim)));
    assert_eq!(
        trial.preview(throw(aim)),
        ["Bo: takes 1–6", "Mog: takes 1–6, poison", "Nog: takes 1–6, poison"]
    );
    trial.play(throw(aim), &[1, 6, 3]);
    assert_eq!(
        trial.told,
        [
            "Ada uses Acid Flask at (3, 0).",
            "Bo takes 1 from Acid Flask, leaving 19 HP.",
            "Mog takes 6 from Acid Flask, leaving 14 HP.",
            "Nog takes 3 from Acid Flask, leaving 17 HP.",
            "Mog has Poison for 2 turns.",
            "Nog has Poison for 2 turns.",
        ]
    );
    assert_eq!([ADA, BO, OGG].map(|each| trial.hp(each)), [20, 19, 20]);
}

#[test]
fn an_ability_needs_its_trait_its_aim_the_action_and_its_cooldown() {
    assert_eq!(Scene::fight("A..m").begin().refusal(throw(at(3, 0))), Refusal::NoSuchAbility);
    let mut trial = with_flask("A.#..... .......m").begin();
    let refusals =
        [at(2, 0), at(4, 0), at(5, 1), at(0, 9)].map(|cell| trial.refusal(throw(cell)).to_string());
    assert_eq!(
        refusals,
        [
            "A pillar is in the way.",
            "A pillar blocks your line of sight.",
            "The foe is out of reach: get within 4 cells.",
            "That is off the grid."
        ]
    );
    trial.play(throw(at(2, 1)), &[]);
    assert_eq!(trial.refusal(Attack(MOG)), Refusal::ActionUsed);
    for wait in [2, 1] {
        trial.play(EndTurn, &[]);
        assert_eq!(trial.refusal(throw(at(2, 1))), Refusal::CoolingDown(Turns(wait)));
    }
    trial.play(EndTurn, &[]);
    trial.play(throw(at(2, 1)), &[]);
}

#[test]
fn a_poison_stacks_bites_each_turn_and_wears_off() {
    let mut trial = with_flask("A.B.m").gift(BO, "flask_belt").begin();
    trial.play(throw(at(4, 0)), &[1]);
    trial.play(EndTurn, &[]);
    trial.play(throw(at(4, 0)), &[1]);
    assert!(trial.says("Mog has Poison × 2 for 2 turns."));
    for hp in [14, 10, 10] {
        trial.play(EndTurn, &[]);
        assert_eq!(trial.hp(MOG), hp);
        trial.play(EndTurn, &[]);
    }
    assert!(trial.fighter(MOG).statuses.is_empty());
}

#[test]
fn a_monster_that_dies_of_poison_passes_the_turn_on() {
    let mut trial = with_flask("A...m....n").hp(MOG, 2).rooted(NOG).begin();
    trial.play(throw(at(4, 0)), &[1]);
    trial.play(EndTurn, &[]);
    assert_eq!(
        trial.told[1..],
        [
            "Mog takes 2 from Poison, leaving 0 HP.",
            "Mog falls.",
            "Round 1: Nog's turn.",
            "Round 2: Ada's turn."
        ]
    );
}

#[test]
fn a_relic_triggers_on_a_kill_and_on_the_kills_that_it_makes() {
    let mut trial = Scene::fight("Am..n.o").gift(ADA, "tuition_bell").hp(MOG, 1).hp(NOG, 3).begin();
    trial.play(Attack(MOG), &hit(1));
    assert!(trial.says("Nog takes 3 from Tuition Bell, leaving 0 HP.") && trial.says("Nog falls."));
    assert_eq!(trial.hp(OGG), 14);
}

#[test]
fn a_trait_that_is_held_twice_counts_twice() {
    let mut trial = Scene::fight("Am").gift(ADA, "opportunist").gift(ADA, "opportunist").begin();
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.hp(MOG), 13);
}

#[test]
fn a_monster_announces_the_ability_uses_it_and_waits_for_it() {
    let mut trial = Scene::fight("A..m").gift(MOG, "thrower").rooted(MOG).begin();
    for throws in [true, false, false, true] {
        let intent = trial.forecast(EndTurn).intents.remove(0);
        assert_eq!(intent.full, if throws { "use Acid Flask at (0, 0)" } else { "wait" });
        trial.play(EndTurn, if throws { &[1] } else { &[] });
        assert_eq!(trial.says("Mog uses Acid Flask at (0, 0)."), throws);
    }
}

#[test]
fn a_paths_preview_names_every_blow_that_the_walk_draws() {
    let mut trial = Scene::fight("A...m").gift(MOG, "watchful").begin();
    let fight = trial.fight();
    let plan = Plan::of(&fight, Command::new(ADA, MoveTo(at(3, 0)))).unwrap();
    assert_eq!(
        forecast::perils(&fight, &trial.fighter(ADA), &plan),
        ["Free blow from Mog: 55% for 1–6"]
    );
    trial.play(MoveTo(at(3, 0)), &MISS);
    assert!(trial.says("Mog takes a free blow at Ada"));
}

#[test]
fn effects_that_trigger_each_other_without_end_are_stopped_and_reported() {
    let mut trial = Scene::fight("Am").gift(ADA, "spite").gift(MOG, "spite").begin();
    trial.play(Attack(MOG), &hit(1));
    let stops = trial
        .told
        .iter()
        .filter(|line| line.contains("setting each other off, and are stopped at Spite"));
    assert_eq!(stops.count(), 1);
    assert!(trial.told.len() < 250);
    trial.play(EndTurn, &MISS);
    assert_eq!(trial.decider(), ADA);
}

#[test]
fn one_occasion_cannot_start_countless_effects() {
    let hoarder = |scene: Scene, _| scene.gift(ADA, "tuition_bell");
    let mut trial = (0..100).fold(Scene::fight("Am.n.o").hp(MOG, 1), hoarder).begin();
    trial.play(Attack(MOG), &hit(1));
    assert!(trial.says("are stopped at Tuition Bell"));
    assert_eq!(trial.hp(NOG), 20);
}

#[test]
fn a_run_with_new_content_is_saved_continued_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path().to_owned()));
    let game = NewGame::new(delve(&[Class::Warrior]), Seed(2), [crate::content::Player::Human; 2]);
    let (mut trial, opening) = Trial::begin_with(&game.setup, 2, &[], &extended_rules());
    let mut recorder = Recorder::begin(&store, game, &LogTarget::default());
    recorder.record(&opening, &trial.told, &trial.state(), trial.host.secrets());

    let (mut delver, mut log, mut continued) = (Delver::new(Policy::Fight), trial.told.clone(), 0);
    while let Some(usual) = delver.decide(&trial.state()) {
        let foe = trial.state().monsters().find_map(|monster| monster.position);
        let flask = foe.map(|cell| Command::new(usual.actor, throw(cell).into()));
        let events = flask
            .and_then(|flask| trial.send(flask).ok())
            .unwrap_or_else(|| trial.send(usual).unwrap());
        recorder.record(&events, &trial.told, &trial.state(), trial.host.secrets());
        log.extend(trial.told.clone());
        if trial.says("has Poison") && trial.state().ending.is_none() && continued < 5 {
            // The host goes on from the file alone, and each command compares it with the replica.
            store.flush();
            let saved = store.load(&store.unfinished()[0].id).unwrap();
            trial.host.resume(saved.secrets, &saved.events);
            continued += 1;
        }
    }
    store.flush();
    let replay = Replay::read(&recorder.replay_path()).unwrap();
    assert_eq!(replay.log_lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>(), log);
    assert!(continued > 0);
    assert!(
        log.iter().any(|line| line.starts_with("Alchemist") && line.contains("uses Acid Flask"))
    );
    for words in ["Ada uses Acid Flask", "from Poison", "from Tuition Bell"] {
        assert!(log.iter().any(|line| line.contains(words)), "{words}");
    }
}

#[test]
fn bad_data_names_its_file_and_its_entry() {
    for (good, bad, message) in [
        ("cooldown = 3", "cooldwn = 3", "acid_flask: unknown field `cooldwn`"),
        (
            r#"id = "poison", turns"#,
            r#"id = "venom", turns"#,
            "acid_flask: no status has the id venom",
        ),
        ("{range} away", "{reach} away", "acid_flask: it has no number for {reach}"),
        (r#""1d6" }"#, r#""six" }"#, "acid_flask: expected a number, dice"),
        (r#"on = "kill""#, r#"on = "murder""#, "tuition_bell: unknown variant `murder`"),
        (r#"id = "tuition_bell""#, r#"id = "cleave""#, "cleave: this id is used twice"),
        (r#"id = "tuition_bell""#, "", "entry 2 of relics: missing field `id`"),
        (r#"id = "tuition_bell""#, r#"id = "Bell""#, "Bell: an id is 1 to 28 small letters"),
        (r#"["thrower"]"#, r#"["poison"]"#, "alchemist: no perk, relic or habit has the id poison"),
        (r#"counts_down = "turn_start""#, "", "poison: a status counts_down"),
        ("{ damage = 3 }", r#""teleport""#, "tuition_bell: teleport and jump need an ability"),
        ("[[monsters]]", "[[beasts]]", "alchemist: there is no list called beasts"),
        ("[[monsters]]", "[[monsters]", "TOML parse error at line"),
    ] {
        assert!(EXTRA.contains(good), "{good}");
        let error = read(DELVE_NUMBERS.text, &EXTRA.replace(good, bad)).unwrap_err();
        assert!(error.starts_with(&format!("extra.toml: {message}")), "{error}");
    }
    let error = read(&DELVE_NUMBERS.text.replace(r#""orc""#, r#""ork""#), "").unwrap_err();
    assert_eq!(error, "rules.toml: The Cellars: no monster has the id ork");
}
