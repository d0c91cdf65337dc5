//! Whatever a computer player does in Delve, a person can type.

use std::collections::HashSet;

use super::{dialog::Request, *};
use crate::{
    ai::delve::{Delver, Policy},
    content::{BUILT_IN, HeroClass, Player, Stat, Terms},
    rules::{Action, DelveAction, Host, Seed, Setup},
    state::{Direction, RoomContents, Ware},
    terminal::draw::mark,
};

/// The lines that the help says could mean `action`.
fn spellings(action: Action, state: &GameState) -> Vec<String> {
    let at = |verb: &str, foe| vec![format!("{verb} {}", mark(state, foe).to_ascii_lowercase())];
    let numbers = |around: &dyn Fn(u8) -> String| (1..=12).map(around).collect();
    let door = |door: Direction| vec![dialog::key(door).to_owned(), format!("run {door}")];
    let stat = |stat: Stat| stat.to_string().to_lowercase();
    match action {
        Action::MoveTo(cell) => vec![format!("move {cell}")],
        Action::Step(way) => vec![format!("move {way}")],
        Action::Attack(foe) => at("attack", foe),
        Action::Disarm(foe) => at("disarm", foe),
        Action::Engage(foe) => at("engage", foe),
        Action::Fight(foe) => at("fight", foe),
        Action::TakeBack => vec!["undo".to_owned()],
        Action::EndTurn => vec!["end".to_owned()],
        Action::Resign => vec!["resign".to_owned()],
        Action::Run => vec!["run".to_owned()],
        Action::Go(way) => door(way),
        Action::Delve(DelveAction::Drink) => {
            ["drink", "drink 1", "drink 2"].map(String::from).into()
        }
        Action::Delve(DelveAction::Advance(raised, _)) => {
            numbers(&|perk| format!("{perk} {}", stat(raised)))
        }
        Action::Delve(DelveAction::Use(ability, cell)) => vec![format!("{ability} {cell}")],
        Action::Delve(_) => numbers(&|offer| offer.to_string()),
    }
}

/// Whether it makes no difference which hero takes `action`, so that the terminal does not ask.
fn is_for_the_party(action: Action, situation: &Situation) -> bool {
    let Situation::Camp(camp) = situation else { return false };
    match (action, &camp.contents) {
        (Action::Delve(DelveAction::Buy(place)), RoomContents::Merchant(wares)) => {
            matches!(wares[place].ware, Ware::Elixir | Ware::Item(_))
        }
        _ => matches!(action, Action::Go(_)),
    }
}

/// Plays a run by typed lines alone, adds the kinds of Delve's own actions to `seen`, and
/// returns the summary.
fn type_a_run(heroes: usize, policy: Policy, seed: Seed, seen: &mut HashSet<String>) -> String {
    let party = BUILT_IN
        .heroes
        .iter()
        .cloned()
        .zip(HeroClass::ALL.into_iter().cycle().skip(seed.0 as usize / 4))
        .take(heroes)
        .collect();
    let terms = Terms { difficulty: 0.try_into().unwrap(), ..Terms::default() };
    let setup = Setup::delve(party, terms).unwrap();
    let (mut host, mut delver) = (Host::default(), Delver::new(policy));
    let mut events = host.begin(&setup, seed);

    while let Some(command) = delver.decide(&host.state()) {
        let state = host.state();
        let situation = Situation::of(&state);
        let dialog = dialog_of(state.clone(), None, None).unwrap();
        let decider = situation.decider().unwrap();
        let is_shared = is_for_the_party(command.action, &situation);
        let command = if is_shared { Command::new(decider, command.action) } else { command };
        assert!(dialog.drawing().is_some() && !dialog.status(true).is_empty());
        let means_it = |line: &String| match dialog.read(line, decider) {
            Request::Play(typed) => typed == [command],
            _ => false,
        };
        assert!(spellings(command.action, &state).iter().any(means_it), "seed {seed}: {command:?}");
        drop(dialog);

        if let Action::Delve(action) = command.action {
            seen.insert(
                format!("{action:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
            );
        }
        events.extend(host.submit(command).unwrap());
    }
    let game = NewGame::new(setup, seed, [Player::Human; 2]);
    summary(&game, &events, game.own_terms())
}

#[test]
fn every_part_of_delve_can_be_played_by_typing() {
    let mut seen = HashSet::new();
    let mut summaries = String::new();
    let parts = "Claim Choose Drink Buy Take Pray Descend Advance PayFee Challenge";
    for (seed, policy) in (0..60).zip(Policy::ALL.into_iter().cycle()) {
        let summary = type_a_run(1 + seed as usize % 2, policy, Seed(seed), &mut seen);
        for part in ["Route: ", "Total", &format!("Seed {seed}.")] {
            assert!(summary.contains(part), "{summary}");
        }
        summaries += &summary;
        let has_seen_all = parts.split(' ').all(|part| seen.contains(part));
        // Each class has four seeds.
        if seed >= 15 && has_seen_all && summaries.contains("Cause of death: ") {
            return;
        }
    }
    panic!("the runs came only to {seen:?}, or none to a death");
}
